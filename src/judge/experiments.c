/* Naming the mistakes that have no model, each by an experiment that tells it from its neighbours.
 */
#include "judge/judge.h"
#include "judge/source.h"

#include <stdlib.h>

static Attempt attempt_shape(Judge *judge, const char *shape, int32_t side) {
    return attempt_one(judge,
                       ladder_puzzle(&judge->maker, ladder_shape_named(shape), side, judge->seed));
}

static bool passed(Attempt attempt) { return attempt.verdict == VERDICT_ACCEPTED; }

/* ---- It cannot read the input ---- */

static size_t count_passes(Judge *judge, const Puzzles *puzzles) {
    Attempt *attempts = allocate_items(puzzles->count, sizeof *attempts);
    attempt_all(judge, puzzles, attempts, 0, true);
    size_t passes = 0;
    for (size_t i = 0; i < puzzles->count; i++) passes += passed(attempts[i]);
    free(attempts);
    return passes;
}

/* A solution that cannot see its input prints the same thing whatever the input is. */
static bool ignores_input(Judge *judge, const Puzzles *opening) {
    Attempt *attempts = allocate_items(opening->count, sizeof *attempts);
    attempt_all(judge, opening, attempts, 0, true);
    bool same = true;
    for (size_t i = 1; i < opening->count; i++)
        same &= !strcmp(attempts[i].run.output.head, attempts[0].run.output.head);
    free(attempts);
    return same;
}

MistakeId diagnose_input(Judge *judge, const Puzzles *opening, const Finding *finding) {
    const Run *run = &finding->attempt.run;
    if (run_complained(run, "FileNotFound") || run_complained(run, "NoSuchFile") ||
        run_complained(run, "ENOENT") || run_complained(run, "input.txt"))
        return READS_FILE;
    if (run_complained(run, "int() with base 10: '\\n'")) return UNSTRIPPED_LINE;
    if (source_names_input_file(text_string(&judge->solution->source)) &&
        ignores_input(judge, opening))
        return READS_FILE;
    if (judge->maker.problem->format != WB_FORMAT_PACKED) return MISTAKE_UNKNOWN;
    const size_t packed_passes = count_passes(judge, opening);
    judge->spaced = true;
    const size_t spaced_passes = count_passes(judge, opening);
    judge->spaced = false;
    return spaced_passes > packed_passes && 4 * spaced_passes >= 3 * opening->count
               ? EXPECTS_SPACES
               : MISTAKE_UNKNOWN;
}

/* ---- It fails only on large maps ---- */

/* Finds the bends of a corridor at which the solution begins to fail. Returns false if it fails
 * on the straight corridor too, or on none, so that the route's length is not the cause. */
static bool find_length_limit(Judge *judge, int32_t side, Attempt *last_right,
                              Attempt *first_wrong) {
    int32_t right = 0, wrong = side / 6;
    if (!passed(*last_right = attempt_one(judge, winding_corridor(side, right))) ||
        passed(*first_wrong = attempt_one(judge, winding_corridor(side, wrong))))
        return false;
    while (wrong - right > 1) {
        const int32_t middle = (right + wrong) / 2;
        const Attempt attempt = attempt_one(judge, winding_corridor(side, middle));
        *(passed(attempt) ? &right : &wrong) = middle;
        *(passed(attempt) ? last_right : first_wrong) = attempt;
    }
    return true;
}

static bool overflows(int64_t last_right, const Attempt *wrong) {
    static const int64_t limits[] = {INT8_MAX, UINT8_MAX, INT16_MAX, UINT16_MAX};
    const bool wrapped = wrong->has_number && wrong->got != -1 &&
                         ((uint64_t)wrong->expected - (uint64_t)wrong->got) % 256 == 0;
    for (size_t i = 0; i < WB_COUNT(limits); i++)
        if (last_right <= limits[i] + 1 && limits[i] <= wrong->expected &&
            (wrapped || limits[i] > UINT8_MAX))
            return true;
    return false;
}

static bool ran_out_of_stack(const Run *run) {
    return run_complained(run, "RecursionError") || run_complained(run, "StackOverflowError") ||
           run_complained(run, "call stack size");
}

static bool is_wrong_or_crash(Attempt attempt) {
    return attempt.verdict == VERDICT_WRONG_ANSWER || attempt.verdict == VERDICT_RUNTIME_ERROR;
}

/* A straight route through many states is hard on a queue, and easy on a distance. */
static bool fails_in_the_open(Judge *judge, int32_t side) {
    return is_wrong_or_crash(attempt_shape(judge, "sparse", side)) ||
           is_wrong_or_crash(attempt_shape(judge, "empty", side));
}

MistakeId diagnose_size(Judge *judge, const Finding *finding) {
    const Attempt *attempt = &finding->attempt;
    if (ran_out_of_stack(&attempt->run)) return DEEP_RECURSION;
    if (!is_wrong_or_crash(*attempt)) return MISTAKE_UNKNOWN;
    /* The corridor is less dense than a snake, so it takes a larger map to be as long. */
    const int32_t top = ladder_top_side(judge->maker.problem);
    const int32_t side = WB_MIN(top, 2 * WB_MAX(finding->puzzle.rows, finding->puzzle.cols));
    const bool crashed = attempt->verdict == VERDICT_RUNTIME_ERROR;
    if (fails_in_the_open(judge, side)) return SMALL_CAPACITY;
    Attempt last_right, first_wrong;
    if (judge->maker.problem->measure != MEASURE_BREAKS &&
        find_length_limit(judge, side, &last_right, &first_wrong)) {
        if (overflows(last_right.expected, &first_wrong)) return NARROW_INTEGER;
        if (!crashed)
            return first_wrong.got <= first_wrong.expected ? SMALL_INFINITY : MISTAKE_UNKNOWN;
    }
    /* Only the densest snakes are longer than the longest corridor. */
    if (!crashed && attempt->expected > (int64_t)top * top / 3 && attempt->got < attempt->expected)
        return SMALL_INFINITY;
    return side < top && fails_in_the_open(judge, top) ? SMALL_CAPACITY : MISTAKE_UNKNOWN;
}

/* ---- It is too slow ---- */

static bool is_over(Attempt attempt) {
    return attempt.verdict == VERDICT_TIME_LIMIT || attempt.verdict == VERDICT_MEMORY_LIMIT;
}

/* Times a shape at rising sizes up to `most_side`. Returns the side that was too much, or 0. */
static int32_t time_shape(Judge *judge, Report *report, const char *shape, int32_t most_side) {
    const Finding *finding = &report->finding;
    report->shape = shape;
    report->timing_count = 0;
    for (int32_t side = 3, last = 0; last < most_side;
         last = side, side = WB_MIN(most_side, side < 12 ? side + 1 : side + side / 2)) {
        Puzzle puzzle = ladder_puzzle(&judge->maker, ladder_shape_named(shape), side, judge->seed);
        const bool legal = make_legal(&judge->maker, &puzzle),
                   known = legal && puzzles_equal(&puzzle, &finding->puzzle);
        const Attempt attempt = known ? finding->attempt : attempt_one(judge, puzzle_copy(&puzzle));
        if (legal)
            report->timings[report->timing_count++] =
                (Timing){puzzle.rows, puzzle.cols, attempt.run.seconds, is_over(attempt)};
        if (is_over(attempt) && puzzle_size(&puzzle) <= puzzle_size(&finding->puzzle))
            replace_finding(&report->finding, &puzzle, &attempt);
        puzzle_free(&puzzle);
        if (is_over(attempt)) return side;
    }
    return 0;
}

MistakeId diagnose_growth(Judge *judge, Report *report) {
    enum {
        EXPLOSIVE_SIDE = 28,
        BACKTRACKING_SIDE = 9,
        SLOWER_WITH_WALLS = 20,
        QUEUE_BYTES = 24 << 20
    };
    const char *shape = report->shape;
    const int32_t side = WB_MIN(ladder_top_side(judge->maker.problem),
                                WB_MAX(report->finding.puzzle.rows, report->finding.puzzle.cols));
    if (side <= EXPLOSIVE_SIDE) {
        const int32_t open_side = time_shape(
            judge, report, "empty", WB_MIN(EXPLOSIVE_SIDE, ladder_top_side(judge->maker.problem)));
        const bool queue_grew =
            report->finding.attempt.run.memory > judge->start_memory + QUEUE_BYTES;
        if (open_side)
            return open_side > BACKTRACKING_SIDE && queue_grew ? LATE_MARKING : EXHAUSTIVE_DFS;
        if (!shape) return MISTAKE_UNKNOWN;
    }
    if (report->finding.attempt.verdict != VERDICT_TIME_LIMIT) {
        report->timing_count = 0;
        return MISTAKE_UNKNOWN;
    }
    const int32_t slow_side = time_shape(judge, report, shape, side);
    if (!slow_side) return MISTAKE_UNKNOWN;
    const Attempt open = attempt_shape(judge, "empty", slow_side);
    if (!passed(open) ||
        (open.run.seconds - judge->start_seconds) * SLOWER_WITH_WALLS > judge->limits.seconds)
        return MISTAKE_UNKNOWN;
    /* Scattered walls make no route longer, so only their number can be to blame. */
    const bool walls_are_slow =
        !strcmp(shape, "sparse") ||
        attempt_shape(judge, "sparse", slow_side).run.seconds > judge->limits.seconds / 4;
    return walls_are_slow && slow_side > EXPLOSIVE_SIDE ? SEARCH_PER_WALL : MISTAKE_UNKNOWN;
}
