/* The order of the maps, and what is done with the first failure. */
#include "judge/judge.h"

#include <stdlib.h>

enum {
    OPENING_CASES = 12,
    SMALL_CELLS = 12,       /* every map up to this size is tried, time allowing */
    MOST_PROVED_CELLS = 20, /* no patience would get through every larger map */
    TINY_CELLS = 25,        /* even trying every route is quick on a map this small */
    MOST_MODELLED_CELLS = 400,
    RANDOM_MAPS = 1200,
    LEAST_RANDOM_MAPS = 200,
    MAPS_AT_ONCE = 100,
    USUAL_STACK = 8 << 20
};

#define SMALL_SECONDS 4.5
#define RANDOM_SECONDS 2.0

bool try_small_maps(Judge *judge, int32_t most_cells, Finding *finding) {
    const double deadline = judge->thorough ? 0 : seconds_now() + SMALL_SECONDS;
    for (bool more = true; more;) {
        Puzzle made[MAPS_AT_ONCE];
        Odometer ahead = judge->small;
        Puzzles puzzles = {made, 0};
        while (puzzles.count < MAPS_AT_ONCE &&
               (more = next_small_puzzle(&ahead, &judge->maker, most_cells, &made[puzzles.count])))
            puzzles.count++;
        size_t tried = 0;
        const bool failed = find_failure(judge, &puzzles, deadline, finding, &tried);
        for (size_t i = 0; i < puzzles.count; i++) puzzle_free(&made[i]);
        if (failed || tried < puzzles.count) return failed;
        judge->small = ahead;
    }
    return true;
}

/* ---- Looking for a failure ---- */

/* A slow solution is often wrong as well, and that matters more. So after a time-out on a map
 * that is not tiny, the tiny ones are still tried. */
static bool is_only_slow(const Finding *finding) {
    const Verdict verdict = finding->attempt.verdict;
    return (verdict == VERDICT_TIME_LIMIT || verdict == VERDICT_MEMORY_LIMIT) &&
           puzzle_size(&finding->puzzle) > TINY_CELLS;
}

static bool should_go_on(const Finding *finding) {
    return !has_failed(finding) || is_only_slow(finding);
}

static void try_random_maps(Judge *judge, Finding *finding) {
    const double deadline = seconds_now() + RANDOM_SECONDS;
    for (size_t count = 0; count < RANDOM_MAPS && should_go_on(finding); count += MAPS_AT_ONCE) {
        if (count >= LEAST_RANDOM_MAPS && !judge->thorough && seconds_now() > deadline) return;
        const int32_t most_side = has_failed(finding) ? 5 : count / MAPS_AT_ONCE % 2 ? 12 : 6;
        Puzzles puzzles = {0};
        for (size_t i = 0; i < MAPS_AT_ONCE; i++)
            add_puzzle(&puzzles, &judge->maker,
                       random_puzzle(&judge->maker, (Generator)(i % GENERATOR_COUNT), most_side));
        find_failure(judge, &puzzles, 0, finding, NULL);
        free_puzzles(&puzzles);
    }
}

static void climb_rung(Judge *judge, Report *report, int32_t side) {
    Puzzles puzzles = {0};
    size_t *shapes = allocate_items(ladder_shape_count(), sizeof *shapes);
    for (size_t shape = 0; shape < ladder_shape_count(); shape++)
        if (add_puzzle(&puzzles, &judge->maker,
                       ladder_puzzle(&judge->maker, shape, side, judge->seed)))
            shapes[puzzles.count - 1] = shape;
    Attempt *attempts = allocate_items(puzzles.count, sizeof *attempts);
    const size_t failure = attempt_all(judge, &puzzles, attempts, 0, false);
    for (size_t i = 0; i < failure; i++) {
        report->most_seconds = WB_MAX(report->most_seconds, attempts[i].run.seconds);
        report->most_memory = WB_MAX(report->most_memory, attempts[i].run.memory);
    }
    if (failure < puzzles.count) {
        replace_finding(&report->finding, &puzzles.at[failure], &attempts[failure]);
        report->shape = ladder_shape_name(shapes[failure]);
    }
    free(attempts);
    free(shapes);
    free_puzzles(&puzzles);
}

static void look_for_failure(Judge *judge, Report *report, const Puzzles *traps) {
    const Problem *problem = judge->maker.problem;
    Finding *finding = &report->finding;
    find_failure(judge, traps, 0, finding, NULL);
    judge->stage = "small maps";
    if (should_go_on(finding)) try_small_maps(judge, SMALL_CELLS, finding);
    judge->stage = "random maps";
    try_random_maps(judge, finding);
    judge->stage = "large maps";
    for (int32_t side = 0; !has_failed(finding) && (side = ladder_next_side(problem, side));)
        climb_rung(judge, report, side);
    report->maps = judge->runs - OPENING_CASES;
}

static bool needs_large_stack(Judge *judge) {
    const size_t snake = ladder_shape_named("diagonal");
    judge->limits.stack = USUAL_STACK;
    const Attempt attempt =
        attempt_one(judge, ladder_puzzle(&judge->maker, snake,
                                         ladder_top_side(judge->maker.problem), judge->seed));
    stop_hurrying(judge);
    return attempt.verdict == VERDICT_RUNTIME_ERROR;
}

/* ---- Explaining it ---- */

static bool shrink_and_prove(Judge *judge, Finding *finding) {
    judge->stage = "shrinking";
    shrink_finding(judge, finding);
    judge->stage = "trying every smaller map";
    const size_t cells = puzzle_size(&finding->puzzle);
    if (cells <= MOST_PROVED_CELLS + 1) return try_small_maps(judge, (int32_t)cells - 1, finding);
    if (!judge->small.cells) try_small_maps(judge, SMALL_CELLS, finding);
    return puzzle_size(&finding->puzzle) < cells;
}

/* On a small map this hurries, so a time-out that it finds is confirmed with the real limit. */
static void find_smallest(Judge *judge, Report *report) {
    Finding smaller = {0};
    replace_finding(&smaller, &report->finding.puzzle, &report->finding.attempt);
    if (smaller.attempt.verdict == VERDICT_TIME_LIMIT) hurry(judge);
    const bool proved = shrink_and_prove(judge, &smaller),
               hurried = judge->limits.seconds < judge->solution->limits.seconds;
    stop_hurrying(judge);
    if (hurried && !puzzles_equal(&smaller.puzzle, &report->finding.puzzle))
        smaller.attempt = attempt_one(judge, puzzle_copy(&smaller.puzzle));
    if (has_failed(&smaller)) replace_finding(&report->finding, &smaller.puzzle, &smaller.attempt);
    report->smallest = proved && has_failed(&smaller);
    puzzle_free(&smaller.puzzle);
}

static MistakeId diagnose_small_failure(Judge *judge, const Finding *finding,
                                        const Puzzles *opening) {
    const bool tiny = puzzle_size(&finding->puzzle) <= TINY_CELLS;
    hurry(judge);
    MistakeId mistake = tiny ? diagnose_input(judge, opening, finding) : MISTAKE_UNKNOWN;
    if (!mistake && finding->attempt.verdict == VERDICT_TIME_LIMIT)
        mistake = finding->attempt.run.seconds > 1 && tiny ? ENDLESS_LOOP : MISTAKE_UNKNOWN;
    else if (!mistake && finding->attempt.verdict == VERDICT_MEMORY_LIMIT)
        mistake = judge->start_memory && 4 * judge->start_memory < judge->limits.memory && tiny
                      ? ENDLESS_LOOP
                      : MISTAKE_UNKNOWN;
    else if (!mistake && finding->attempt.verdict != VERDICT_OUTPUT_FORMAT)
        mistake = diagnose_answers(judge, finding);
    stop_hurrying(judge);
    return mistake;
}

static void explain_failure(Judge *judge, Report *report, const Puzzles *opening) {
    Finding *finding = &report->finding;
    if (is_only_slow(finding)) {
        judge->stage = "timing";
        report->mistake = diagnose_growth(judge, report);
        if (report->mistake || report->shape == NULL ||
            puzzle_size(&finding->puzzle) > MOST_MODELLED_CELLS)
            return;
        report->timing_count = 0;
    }
    const bool from_ladder = report->shape != NULL;
    find_smallest(judge, report);
    judge->stage = "comparing with known mistakes";
    const size_t cells = puzzle_size(&finding->puzzle);
    if (cells <= MOST_MODELLED_CELLS)
        report->mistake = diagnose_small_failure(judge, finding, opening);
    if (!report->mistake && from_ladder && cells > TINY_CELLS)
        report->mistake = diagnose_size(judge, finding);
}

/* A solution that prints as it goes may be stopped on a large map for the printing alone. */
static bool drowned_in_output(const Finding *finding) {
    enum { MUCH_OUTPUT = 1 << 20 };
    const Verdict verdict = finding->attempt.verdict;
    return verdict == VERDICT_OUTPUT_FORMAT ||
           (is_only_slow(finding) && finding->attempt.run.output.total > MUCH_OUTPUT);
}

void judge_solution(Judge *judge, Report *report) {
    Puzzles traps = {0};
    add_traps(&traps, &judge->maker);
    const Puzzles opening = {traps.at, OPENING_CASES};
    stop_hurrying(judge);
    judge->stage = "built traps";
    choose_answer_line(judge, &opening);
    look_for_failure(judge, report, &traps);
    if (judge->first_extra.attempt.ran &&
        (!has_failed(&report->finding) || drowned_in_output(&report->finding))) {
        replace_finding(&report->finding, &judge->first_extra.puzzle, &judge->first_extra.attempt);
        report->finding.attempt.verdict = VERDICT_OUTPUT_FORMAT;
        report->mistake = EXTRA_OUTPUT;
    } else if (has_failed(&report->finding)) {
        explain_failure(judge, report, &opening);
    } else {
        report->needs_large_stack = needs_large_stack(judge);
    }
    puzzle_free(&judge->first_extra.puzzle);
    free_puzzles(&traps);
}
