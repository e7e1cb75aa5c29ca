/* Naming a mistake by its answers. One map proves little, since several mistakes print -1 on it.
 * So the solution is run on *probes*, chosen so that every model goes wrong on some, and a mistake
 * is named only if one model predicts nearly all the answers and no other does as well. */
#include "judge/judge.h"

#include <stdlib.h>

enum {
    PROBES_PER_MISTAKE = 8,
    PLAIN_PROBES = 24,
    NEARBY_PROBES = 20,
    MOST_CANDIDATES = 6000,
    PROBES_IN_ROUND = 50,
    PROBING_SECONDS = 8,
    TINIEST_CELLS = 4,
    SMALL_TRAP_CELLS = 16
};

/* Real solutions with these mistakes differ in details, such as the order in which they
 * queue walls and floors. So those models may miss one in MAPS_PER_MISS of the maps where they or
 * the solution are wrong. The other models must miss none. */
static bool allows_misses(MistakeId mistake) {
    return mistake == SHARED_VISITED || mistake == GLOBAL_FLAG || mistake == SHARED_DISTANCE ||
           mistake == FIRST_FOUND || mistake == AMBIGUOUS_KEY;
}

enum { MAPS_PER_MISS = 4, LEAST_EVIDENCE = 3, SURE_EVIDENCE = 8 };

static Generator quick_generator(size_t turn) { return turn % 2 ? RANDOM_THIN : RANDOM_UNIFORM; }

static void add_telling_probes(Puzzles *probes, Maker *maker) {
    const Problem *problem = maker->problem;
    int caught[MISTAKE_COUNT] = {0};
    for (size_t i = 0; i < MOST_CANDIDATES; i++) {
        const bool hard = i % 3 == 0 && i <= MOST_CANDIDATES / 4;
        Puzzle puzzle = random_puzzle(maker, hard ? RANDOM_HARD : quick_generator(i), 6);
        const int64_t right = puzzle_answer(&puzzle, problem, maker->search);
        bool wanted = i < PLAIN_PROBES;
        for (MistakeId mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            const int variants = model_variants(mistake, problem);
            if (!variants || caught[mistake] == PROBES_PER_MISTAKE * (variants > 1 ? 2 : 1))
                continue;
            if (model_answer(mistake, random_below(&maker->random, variants), problem, &puzzle,
                             right) == right)
                continue;
            caught[mistake]++;
            wanted = true;
        }
        if (wanted)
            add_puzzle(probes, maker, puzzle);
        else
            puzzle_free(&puzzle);
    }
}

/* The failing map with a cell changed: a rare mistake needs more than one wrong answer as evidence.
 */
static void add_nearby_probes(Puzzles *probes, Maker *maker, const Puzzle *failing) {
    add_puzzle(probes, maker, puzzle_copy(failing));
    add_puzzle(probes, maker, puzzle_transposed(failing));
    for (int i = 0; i < NEARBY_PROBES; i++) {
        Puzzle near = puzzle_copy(failing);
        near.cells[random_below(&maker->random, (int32_t)puzzle_size(failing))] ^= 1;
        add_puzzle(probes, maker, near);
    }
}

static bool printed(const Attempt *attempt, const Puzzle *puzzle, int64_t predicted) {
    if (attempt->verdict != VERDICT_ACCEPTED && attempt->verdict != VERDICT_WRONG_ANSWER)
        return false;
    if (predicted != NONSENSE) return attempt->has_number && attempt->got == predicted;
    return !attempt->has_number || attempt->got == 0 || attempt->got < -1 ||
           attempt->got > (int64_t)puzzle_size(puzzle);
}

typedef struct {
    MistakeId mistake;
    int variant, misses, explained;
    bool explains_failure;
} Fit;

/* The first probe is the failing map. */
static Fit fit_model(const Problem *problem, MistakeId mistake, int variant, const Puzzles *probes,
                     const Attempt *attempts) {
    Fit fit = {mistake, variant};
    for (size_t i = 0; i < probes->count; i++) {
        if (!attempts[i].ran) continue;
        const int64_t predicted =
            model_answer(mistake, variant, problem, &probes->at[i], attempts[i].expected);
        const bool hit = printed(&attempts[i], &probes->at[i], predicted),
                   wrong = predicted != attempts[i].expected;
        /* Any solution may have a slip of its own on the map of one cell. */
        fit.misses += !hit && puzzle_size(&probes->at[i]) > 1;
        fit.explained += hit && wrong;
        fit.explains_failure |= i == 0 && wrong;
    }
    return fit;
}

/* The model with the fewest misses. Its mistake is unknown if there is none, or there is a tie. */
static Fit choose_model(const Problem *problem, const Puzzles *probes, const Attempt *attempts) {
    Fit best = {.misses = INT32_MAX};
    for (MistakeId mistake = 0; mistake < SINGLE_CELL; mistake++) {
        Fit closest = {.misses = INT32_MAX};
        bool explains_failure = false;
        for (int variant = 0; variant < model_variants(mistake, problem); variant++) {
            const Fit fit = fit_model(problem, mistake, variant, probes, attempts);
            const bool near =
                allows_misses(mistake) && fit.misses * MAPS_PER_MISS <= fit.misses + fit.explained;
            explains_failure |= fit.explains_failure;
            if (fit.explained && (!fit.misses || near) && fit.misses < closest.misses)
                closest = fit;
        }
        if (!explains_failure || closest.misses > best.misses) continue;
        if (closest.misses == best.misses) closest.mistake = MISTAKE_UNKNOWN;
        best = closest;
    }
    return best;
}

/* A model that seldom goes wrong may fit on too little evidence, so look for more maps where it
 * does. */
static void add_confirming_probes(Puzzles *probes, Maker *maker, Fit fit) {
    const size_t enough = probes->count + SURE_EVIDENCE;
    for (size_t i = 0; i < MOST_CANDIDATES && probes->count < enough; i++) {
        Puzzle puzzle = random_puzzle(maker, quick_generator(i), 8);
        const int64_t right = puzzle_answer(&puzzle, maker->problem, maker->search);
        if (model_answer(fit.mistake, fit.variant, maker->problem, &puzzle, right) != right)
            add_puzzle(probes, maker, puzzle);
        else
            puzzle_free(&puzzle);
    }
}

/* Whether it fails on one cell but on no other map too small for the usual mistakes. */
static bool only_one_cell_fails(const Puzzles *probes, const Attempt *attempts) {
    for (size_t i = 1; i < probes->count; i++)
        if (puzzle_size(&probes->at[i]) <= TINIEST_CELLS &&
            (!attempts[i].ran || attempts[i].verdict != VERDICT_ACCEPTED))
            return false;
    return puzzle_size(&probes->at[0]) == 1;
}

static void add_trap_probes(Puzzles *probes, const Maker *maker, size_t most_cells) {
    Puzzles traps = {0};
    add_traps(&traps, maker);
    for (size_t i = 0; i < traps.count; i++)
        if (puzzle_size(&traps.at[i]) <= most_cells)
            add_puzzle(probes, maker, puzzle_copy(&traps.at[i]));
    free_puzzles(&traps);
}

MistakeId diagnose_answers(Judge *judge, const Finding *finding) {
    Maker *maker = &judge->maker;
    const bool wrong_answer = finding->attempt.verdict == VERDICT_WRONG_ANSWER;
    Puzzles probes = {0};
    add_nearby_probes(&probes, maker, &finding->puzzle);
    add_trap_probes(&probes, maker, TINIEST_CELLS);
    const size_t basic_count = probes.count;
    if (wrong_answer) {
        add_telling_probes(&probes, maker);
        add_trap_probes(&probes, maker, SMALL_TRAP_CELLS);
    }
    Attempt *attempts = allocate_items(probes.count + SURE_EVIDENCE, sizeof *attempts);
    const double deadline = seconds_now() + PROBING_SECONDS;
    Fit fit = {0};
    for (size_t done = 0, round;
         done < probes.count && (!fit.mistake || fit.misses || fit.explained < SURE_EVIDENCE);
         done += round) {
        round = WB_MIN(probes.count - done, PROBES_IN_ROUND + (done ? 0 : basic_count));
        attempt_all(judge, &(Puzzles){probes.at + done, round}, attempts + done,
                    done ? deadline : 0, true);
        if (wrong_answer) fit = choose_model(maker->problem, &probes, attempts);
    }
    if (fit.mistake && fit.explained < SURE_EVIDENCE) {
        const size_t done = probes.count;
        add_confirming_probes(&probes, maker, fit);
        attempt_all(judge, &(Puzzles){probes.at + done, probes.count - done}, attempts + done, 0,
                    true);
        fit = choose_model(maker->problem, &probes, attempts);
    }
    MistakeId mistake = fit.explained >= LEAST_EVIDENCE ? fit.mistake : MISTAKE_UNKNOWN;
    if (!mistake && only_one_cell_fails(&probes, attempts)) mistake = SINGLE_CELL;
    free(attempts);
    free_puzzles(&probes);
    return mistake;
}
