/* Mistakes that take too much time or memory. */
#include "judge/judge.h"
#include "judge/mistakes/experiments.h"
#include "judge/run/source.h"

/* Exponential time passes any limit on an open map of this side, and trying every route on one of
 * the second. */
enum { EXPLOSIVE_SIDE = 28, BACKTRACKING_SIDE = 9 };

/* As the ladder counts it. Where a thin map has as many cells as a square, that is the square's. */
static int32_t side_of(const Judge *judge, const Finding *finding) {
    const Problem *problem = judge->maker.problem;
    const Puzzle *puzzle = &finding->trial->puzzle;
    int32_t side = WB_MIN(ladder_top_side(problem), WB_MAX(puzzle->rows, puzzle->cols));
    while (problem->most_cells && (size_t)side * (size_t)side > puzzle_size(puzzle)) side--;
    return side;
}

/* Small steps at first, since exponential time soon passes the limit. Then the ladder's own sides,
 * which have mostly been run. */
static int32_t next_timed_side(const Judge *judge, int32_t side) {
    enum { FIRST_RUNG = 14, LAST_STEP = 20 };
    if (side < FIRST_RUNG) return side + 1;
    if (side < LAST_STEP) return LAST_STEP;
    return ladder_next_side(judge->maker.problem, side);
}

/* Times a shape at rising sizes up to `most_side`. If one is too much, it becomes the finding's. */
static bool time_shape(Judge *judge, Finding *finding, const char *shape, int32_t most_side) {
    Trials timings = {0};
    const Trial *trial = NULL;
    for (int32_t side = 3, last = 0; last < most_side && !(trial && is_over_limit(trial));
         last = side, side = WB_MIN(most_side, next_timed_side(judge, side)))
        if ((trial = try_shape(judge, shape, side))->expected.size) APPEND(&timings, trial);
    const bool over = trial && is_over_limit(trial);
    free(over ? finding->timings.at : timings.at);
    if (!over) return false;
    finding->trial = trial;
    finding->shape = shape;
    finding->timings = timings;
    return true;
}

static double seconds_per_cell(const Judge *judge, const Trial *trial) {
    return WB_MAX(work_seconds(judge, trial), LEAST_TELLING_SECONDS) / (double)trial_size(trial);
}

/* The longest that a linear search could take on `large`, going by the timing with a quarter of
 * its cells, or the fewest. Caches and garbage make even such a search slower for each cell. */
static double most_linear_seconds(const Judge *judge, const Trials *timings, const Trial *large) {
    const double most_slowing = 2.2;
    const Trial *small = timings->at[0];
    for (size_t i = 1; i < timings->count; i++)
        if (4 * trial_size(timings->at[i]) <= trial_size(large)) small = timings->at[i];
    return most_slowing * seconds_per_cell(judge, small) * (double)trial_size(large);
}

static bool outgrows_the_map(const Judge *judge, const Trials *timings, const Trial *large) {
    return work_seconds(judge, large) >= most_linear_seconds(judge, timings, large);
}

typedef enum { GROWTH_UNKNOWN, GROWTH_LINEAR, GROWTH_STEEPER } Growth;

/* By the last two sizes that were run to the end. It is never less than a run that was stopped. */
static void estimate_full_size(const Judge *judge, Finding *finding, const Trial *unhurried) {
    const Trials *timings = &finding->timings;
    const size_t shape = ladder_shape_named(finding->shape), count = timings->count;
    const Trial *before = count > 2 ? timings->at[count - 3] : NULL, *last = timings->at[count - 2];
    const double by_ended = forecast_seconds(judge, shape, before, last),
                 by_stopped = forecast_seconds(judge, shape, NULL, timings->at[count - 1]);
    double work = WB_MAX(by_ended, by_stopped);
    if (unhurried) {
        const double by_unhurried = forecast_seconds(judge, shape, last, unhurried);
        work = has_answered(unhurried) ? by_unhurried : WB_MAX(work, by_unhurried);
    }
    finding->full_seconds = judge->start_seconds + work;
}

/* By the last two timings. The run that was stopped would have taken longer still, so it gets all
 * the time that a linear search could need. Then it does not matter where the limit fell. */
static Growth growth_of(Judge *judge, Finding *finding) {
    if (!finding->shape || !time_shape(judge, finding, finding->shape, side_of(judge, finding)) ||
        finding->timings.count < 2)
        return GROWTH_UNKNOWN;
    const Trials *timings = &finding->timings;
    const Trial *last = timings->at[timings->count - 1], *unhurried = NULL;
    const bool is_steep = outgrows_the_map(judge, timings, last) ||
                          outgrows_the_map(judge, timings, timings->at[timings->count - 2]);
    if (last->verdict != VERDICT_TIME_LIMIT) return is_steep ? GROWTH_STEEPER : GROWTH_LINEAR;
    if (!is_steep) {
        judge->ample_limit = judge->start_seconds + most_linear_seconds(judge, timings, last);
        unhurried = try_again(judge, last, WITH_AMPLE_TIME);
    }
    estimate_full_size(judge, finding, unhurried);
    return is_steep || unhurried->verdict == VERDICT_TIME_LIMIT ? GROWTH_STEEPER : GROWTH_LINEAR;
}

/* They are compared at a size that takes a fraction of the limit. */
bool moves_to_worse_shape(Judge *judge, Finding *finding) {
    const int32_t side = side_of(judge, finding);
    Finding other = {.shape = costliest_shape(judge, side / (side > 4 * EXPLOSIVE_SIDE ? 4 : 2))};
    if (!strcmp(other.shape, finding->shape) ||
        !time_shape(judge, &other, other.shape, ladder_top_side(judge->maker.problem)))
        return false;
    const bool is_worse =
        !grows_linearly(judge, &other) || other.full_seconds > finding->full_seconds;
    free(is_worse ? finding->timings.at : other.timings.at);
    if (is_worse) *finding = other;
    return is_worse;
}

bool grows_linearly(Judge *judge, Finding *finding) {
    return finding->trial->verdict == VERDICT_TIME_LIMIT &&
           growth_of(judge, finding) == GROWTH_LINEAR;
}

static bool explodes(Judge *judge, Finding *finding) {
    const int32_t top = ladder_top_side(judge->maker.problem);
    /* The map that failed may be far larger than the least that does. */
    if (finding->shape) time_shape(judge, finding, finding->shape, side_of(judge, finding));
    return side_of(judge, finding) <= EXPLOSIVE_SIDE &&
           time_shape(judge, finding, "empty", WB_MIN(EXPLOSIVE_SIDE, top));
}

/* Where memory cannot be measured, a search that does not recurse is taken to have a queue. */
static bool fills_a_queue(const Judge *judge, const Trial *trial) {
    enum { QUEUE_BYTES = 24 << 20 };
    if (trial->verdict == VERDICT_MEMORY_LIMIT) return true;
    if (!judge->start_memory) return !source_recurses(text_span(&judge->solution->source));
    return trial->run.memory > judge->start_memory + QUEUE_BYTES;
}

static bool marks_late(Judge *judge, Finding *finding) {
    return explodes(judge, finding) && side_of(judge, finding) > BACKTRACKING_SIDE &&
           fills_a_queue(judge, finding->trial);
}

static const Trial *try_with_budget(Judge *judge, const Puzzle *puzzle, int64_t breaks) {
    Puzzle copy = puzzle_copy(puzzle);
    copy.breaks = breaks;
    return try_puzzle(judge, copy);
}

/* Walls may have to be there, as when it backtracks once for each of them. */
static bool backtracks(Judge *judge, Finding *finding) {
    /* A queue with no marks explodes in the same way. */
    if (!source_recurses(text_span(&judge->solution->source))) return false;
    return explodes(judge, finding) || (trial_size(finding->trial) <= SMALL_CELLS &&
                                        is_over_limit(try_again(judge, finding->trial, AS_JUDGED)));
}

/* Scattered walls make as many states as thick ones, so only copies of states can be to blame. */
static bool multiplies_in_walls(Judge *judge, Finding *finding) {
    /* A search that repeats its work everywhere can be a few times as slow in thick walls too. */
    enum { SLOWER_IN_WALLS = 10, LARGER_IN_WALLS = 2 };
    const Puzzle *puzzle = &finding->trial->puzzle;
    const Problem *problem = judge->maker.problem;
    const bool crosses_thick_walls =
        problem->measure == MEASURE_BREAKS || (problem_gives_budget(problem) && puzzle->breaks > 1);
    size_t walls = 0;
    for (size_t i = 0; i < puzzle_size(puzzle); i++) walls += puzzle->cells[i];
    const bool is_thick =
        2 * walls > puzzle_size(puzzle) ||
        (finding->shape && is_listed("thick-wall shut-goal", span_of(finding->shape)));
    if (!crosses_thick_walls || !is_thick || source_recurses(text_span(&judge->solution->source)) ||
        WB_MIN(puzzle->rows, puzzle->cols) <= 2)
        return false;
    /* The two are compared at the least size that is too much, where they differ most. */
    if (finding->shape && time_shape(judge, finding, finding->shape, side_of(judge, finding)))
        puzzle = &finding->trial->puzzle;
    const Puzzle scattered = family_make(family_named("sparse"), puzzle->rows, puzzle->cols,
                                         puzzle->breaks, judge->seed);
    const Trial *trial = try_puzzle(judge, scattered);
    const Limits limits = judge->solution->limits;
    return has_answered(trial) && work_seconds(judge, trial) * SLOWER_IN_WALLS < limits.seconds &&
           trial->run.memory < judge->start_memory + limits.memory / LARGER_IN_WALLS;
}

static bool keeps_needless_layers(Judge *judge, Finding *finding) {
    const Puzzle *puzzle = &finding->trial->puzzle;
    const int64_t enough = puzzle->rows + puzzle->cols;
    return problem_has_mistake(judge->maker.problem, "needless-layers") &&
           puzzle->breaks > 2 * enough && !is_over_limit(try_with_budget(judge, puzzle, enough));
}

/* With a budget of 1, walls can only double the states of a single search. Scattered ones make no
 * route longer either, so only their number can be to blame. */
static bool searches_for_each_wall(Judge *judge, Finding *finding) {
    enum { SLOWER_WITH_WALLS = 10, GREATEST_LEAP = 50 };
    const double limit = judge->solution->limits.seconds;
    if (finding->trial->verdict != VERDICT_TIME_LIMIT ||
        !problem_has_mistake(judge->maker.problem, "search-per-wall") ||
        growth_of(judge, finding) != GROWTH_STEEPER)
        return false;
    /* Twice the side takes 16 times as long. A greater leap is exponential, whatever the walls. */
    const Trials *timings = &finding->timings;
    if (timings->at[timings->count - 2]->run.seconds * GREATEST_LEAP < limit) return false;
    const int32_t side = side_of(judge, finding);
    const Trial *open = try_shape(judge, "empty", side);
    if (!has_answered(open) || work_seconds(judge, open) * SLOWER_WITH_WALLS > limit) return false;
    Puzzle walled = ladder_puzzle(&judge->maker, ladder_shape_named("sparse"), side, judge->seed);
    walled.breaks = 1;
    return try_puzzle(judge, walled)->run.seconds > limit / 4;
}

/* Whether the memory leapt from the size before, which had a quarter of the cells. */
static bool memory_leaps(Judge *judge, Finding *finding) {
    enum { GREATEST_LEAP = 12 };
    if (!finding->shape || !time_shape(judge, finding, finding->shape, side_of(judge, finding)))
        return true;
    const Trials *timings = &finding->timings;
    return timings->count > 1 && timings->at[timings->count - 2]->run.memory * GREATEST_LEAP <
                                     judge->solution->limits.memory;
}

static bool repeats_work(Judge *judge, Finding *finding) {
    if (finding->trial->verdict == VERDICT_MEMORY_LIMIT && finding->trial->run.memory)
        return memory_leaps(judge, finding);
    return growth_of(judge, finding) == GROWTH_STEEPER;
}

static bool stores_too_much(Judge *judge, Finding *finding) {
    (void)judge;
    return finding->trial->verdict == VERDICT_MEMORY_LIMIT;
}

// clang-format off
const Experiment SPEED_EXPERIMENTS[] = {
    {marks_late, {"late-marking", N_(
        "Time and memory multiply with each row and column, as they do when a state is queued once "
        "for every route to it. Mark a state when it enters the queue, not when it leaves."), DEPTH_SIZE}},
    {backtracks, {"exhaustive-dfs", N_(
        "The time multiplies with each row and column, as it does when every route is tried. An "
        "open 7x7 map has over 500 million routes. Breadth-first search visits each state once."), DEPTH_SIZE}},
    {keeps_needless_layers, {"needless-layers", N_(
        "The same map is quick with a smaller budget, so the search works through breaks that no "
        "route needs. A direct route meets fewer than rows + columns walls. Lower the budget to "
        "that, and stop at the first arrival at the goal."), DEPTH_SIZE}},
    {multiplies_in_walls, {"mismatched-mark", N_(
        "Thick walls take far more work than scattered ones, so a wall is queued once for each "
        "route to it. The mark that is tested before entering a wall is not the one that is set. "
        "Use the layer after the break for both."), DEPTH_SIZE}},
    {searches_for_each_wall, {"search-per-wall", N_(
        "An open map is quick, but the same size with walls is far slower, as when the search is "
        "run again for each wall. That takes cells x walls steps. One search over (cell, breaks "
        "used) covers every wall at once."), DEPTH_SIZE, .sign = SIGN_STARTS_AGAIN}},
    {repeats_work, {"repeated-work", N_(
        "The work grows much faster than the map. Either the same cells are handled again and "
        "again, as when a better arrival starts them afresh, or each step scans or copies a whole "
        "list. Take each state once, in order of distance, and keep the marks in an array."),
        DEPTH_SIZE}},
    {stores_too_much, {"oversized-arrays", N_(
        "What it keeps for a large map does not fit in the memory limit. Keep one small number for "
        "each state, in a few large arrays and not a small one for each "
        "cell, and queue each state once."), DEPTH_SIZE, .seen_as = ~(unsigned)SEEN_REPEATS}},
    {NULL}
};
// clang-format on
