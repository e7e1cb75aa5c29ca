/* Edits are sifted, the likeliest first, and one that survives is confirmed as a program of its
 * own. If none does, an edit that mends one map and spoils none is kept, and the search goes on
 * from there. Budgets are of processor time, so a busy machine finds the same fix. */
#include "judge/fix/search.h"

#include "judge/fix/propose.h"
#include "judge/fix/sieve.h"

#define SIFTING_SECONDS 3.0
#define THOROUGH_SIFTING_SECONDS 60.0

enum { MOST_CONFIRMATIONS = 4, MOST_BUILT_ALONE = 2 };

typedef struct {
    Judge *judge;
    const Workshop *workshop;
    Clues clues;
    Trials failures; /* every map that it is known to fail, the most telling first */
    Puzzles maps;    /* for the sieve: one that fails, those that pass, and then the rest */
    size_t sound;    /* an edit that passes so many of them has done good and no harm */
    double seconds;
    int confirmations;
    Text source; /* with the edits that have been kept */
    Found found;
} Search;

/* ---- Maps ---- */

static void add_map(Search *search, const Puzzle *puzzle) {
    if (puzzle_size(puzzle) <= SMALL_CELLS)
        add_puzzle(&search->maps, &search->judge->maker, puzzle_copy(puzzle));
}

/* Adds the first trials that failed or that passed, and a spread of the rest. */
static void add_sample(const Judge *judge, bool failed, size_t wanted, Trials *sample) {
    Trials all = {0}, alike = {0};
    list_trials(judge, &all);
    for (size_t i = 0; i < all.count; i++)
        if (has_failed(all.at[i]) == failed && all.at[i]->puzzle.cells &&
            trial_size(all.at[i]) <= SMALL_CELLS / 2)
            APPEND(&alike, all.at[i]);
    for (size_t i = 0; i < alike.count; i += i < wanted / 2 ? 1 : 1 + 2 * alike.count / wanted)
        APPEND(sample, alike.at[i]);
    free(all.at);
    free(alike.at);
}

static void choose_maps(Search *search) {
    enum { PASSED = 40, FAILED = 40, RANDOM = 40, SIDE_FOR_SPEED = 12 };
    static const char *const shapes[] = {"empty", "sparse"};
    Maker *maker = &search->judge->maker;
    const Trial *failure = search->failures.at[0];
    if (is_over_limit(failure) && trial_size(failure) > TINY_CELLS)
        for (size_t i = 0; i < WB_COUNT(shapes); i++)
            add_puzzle(&search->maps, maker,
                       ladder_puzzle(maker, ladder_shape_named(shapes[i]), SIDE_FOR_SPEED, 1));
    add_map(search, &failure->puzzle);
    if (!search->maps.count) return;
    Trials passed = {0};
    add_sample(search->judge, false, PASSED, &passed);
    for (size_t i = 0; i < passed.count; i++) add_map(search, &passed.at[i]->puzzle);
    free(passed.at);
    search->sound = search->maps.count;
    add_sample(search->judge, true, FAILED, &search->failures);
    for (size_t i = 0; i < search->failures.count; i++)
        add_map(search, &search->failures.at[i]->puzzle);
    add_opening_puzzles(&search->maps, maker);
    for (int i = 0; i < RANDOM; i++)
        add_puzzle(&search->maps, maker, random_puzzle(maker, (Generator)(i % GENERATOR_COUNT), 7));
}

static void move_to_front(Puzzles *maps, size_t index) {
    const Puzzle moved = maps->at[index];
    memmove(maps->at + 1, maps->at, index * sizeof moved);
    maps->at[0] = moved;
}

/* ---- Edits ---- */

static Text edited_source(const Code *code, const Edit *edit) {
    Text source = {0};
    add_edited(&source, code->source, edit);
    return source;
}

static void note_kept_edit(Search *search, const Code *code, const Edit *edit) {
    search->found.edits++;
    search->found.topics |= topics_of(code, edit);
}

/* A map that shows the edit to be wrong joins the sieve's. */
static Copy *confirm(Search *search, const Code *code, const Edit *edit) {
    Copy *copy = make_copy(search->judge, search->workshop, edited_source(code, edit), COPY_PLAIN);
    const Trial *failure = is_ready(copy) ? find_failure(copy, &search->failures) : NULL;
    if (is_ready(copy) && !failure) {
        note_kept_edit(search, code, edit);
        return copy;
    }
    if (failure) add_map(search, &failure->puzzle);
    /* There is no time to wait out the limit twice. */
    if (failure && is_over_limit(failure) && trial_size(failure) > SMALL_CELLS)
        search->confirmations = MOST_CONFIRMATIONS;
    free_copy(copy);
    return NULL;
}

/* Some edits cannot be switched, as in an array's size, and some show only on a large map. */
static Edits edits_to_try_alone(const Search *search, const Code *code, const Edits *edits) {
    const bool is_large = trial_size(search->failures.at[0]) > SMALL_CELLS;
    Edits alone = {0};
    for (const Edit *edit = edits->at; edit < edits->at + edits->count; edit++) {
        const bool is_fixed = is_compiled(code->dialect) && edit->at->unit.kind == UNIT_NONE &&
                              !token_is(code, edit->at->unit.range.first, "for");
        if (alone.count == MOST_BUILT_ALONE || edit->cost > (is_large ? COST_FAIR : COST_LIKELY) ||
            edit->at->enlarges != is_large || !(is_large || is_fixed) ||
            is_over_limit(search->failures.at[0]))
            continue;
        Edit copy = {.cost = edit->cost};
        for (size_t i = 0; i < edit->count; i++) add_copy_of_change(&copy, &edit->at[i]);
        APPEND(&alone, copy);
    }
    return alone;
}

/* Looks for one edit. If it finds none, but one that helps, it sets `next` to the source with it.
 */
static Copy *search_one_step(Search *search, const Code *code, bool is_first, Text *next) {
    const Trial *failure = search->failures.at[0];
    Sieve sieve = {.judge = search->judge,
                   .workshop = search->workshop,
                   .code = code,
                   .edits = propose_edits(code, search->clues),
                   .maps = &search->maps,
                   .wants_speed = is_over_limit(failure),
                   .seconds = search->seconds};
    Edits alone = is_first ? edits_to_try_alone(search, code, &sieve.edits) : (Edits){0};
    Copy *fixed = NULL;
    if (search->maps.count && begin_sieve(&sieve))
        for (const Edit *edit;
             !fixed && search->confirmations < MOST_CONFIRMATIONS && (edit = sift(&sieve));) {
            search->confirmations++;
            fixed = confirm(search, code, edit);
        }
    for (size_t i = 0; !fixed && i < alone.count; i++) fixed = confirm(search, code, &alone.at[i]);
    search->seconds = sieve.seconds - (sieve.draft ? sieve.draft->solution.compilation.seconds : 0);
    if (!fixed && sieve.furthest && sieve.most_passed >= search->sound) {
        *next = edited_source(code, sieve.furthest);
        note_kept_edit(search, code, sieve.furthest);
        move_to_front(&search->maps, sieve.most_passed);
        search->sound = sieve.most_passed + 1;
    }
    free_edits(&alone);
    end_sieve(&sieve);
    return fixed;
}

Found search_for_fix(Judge *judge, const Workshop *workshop, const Trials *failures, int line) {
    enum { MOST_STEPS = 3 };
    if (!failures->count || judge->only_verdict) return (Found){0};
    const Problem *problem = judge->maker.problem;
    Search search = {judge,
                     workshop,
                     {line, ladder_top_side(problem), problem->most_breaks},
                     .seconds = judge->thorough ? THOROUGH_SIFTING_SECONDS : SIFTING_SECONDS};
    for (size_t i = 0; i < failures->count; i++) APPEND(&search.failures, failures->at[i]);
    choose_maps(&search);
    text_add_span(&search.source, text_span(&judge->solution->source));
    for (int step = 0; step < MOST_STEPS && search.source.size && search.seconds > 0; step++) {
        Code code;
        Text next = {0};
        if (read_code(&code, text_span(&search.source), dialect_of(judge->solution)))
            search.found.copy = search_one_step(&search, &code, step == 0, &next);
        free_code(&code);
        text_free(&search.source);
        search.source = next;
    }
    text_free(&search.source);
    free_puzzles(&search.maps);
    free(search.failures.at);
    return search.found;
}
