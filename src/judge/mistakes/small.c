/* Mistakes that show on small maps, and have no model. */
#include "judge/mistakes/experiments.h"
#include "judge/mistakes/fit.h"
#include "judge/run/source.h"

/* ---- Kinds of wrong answer, however the code comes by them ---- */

typedef struct {
    size_t wrong;      /* answers that are numbers, and that the fitted models do not predict */
    size_t impossible; /* no walk at all is so long, even through every wall */
    size_t too_short;  /* a walk is, but it breaks too much */
} WrongNumbers;

/* A grid is a chessboard, so every walk between two cells has the same parity. */
static WrongNumbers sort_wrong_numbers(const Judge *judge, const Finding *finding) {
    const Problem *problem = judge->maker.problem;
    WrongNumbers numbers = {0};
    Trials trials = {0};
    list_trials(judge, &trials);
    for (size_t i = 0; i < trials.count; i++) {
        const Trial *trial = trials.at[i];
        int64_t got, expected;
        if (trial->verdict != VERDICT_WRONG_ANSWER || trial_size(trial) == 1 ||
            trial_size(trial) > SMALL_CELLS || !got_number(trial, &got) ||
            !expected_number(trial, &expected) || predicts(problem, &finding->flaws, trial))
            continue;
        numbers.wrong++;
        if (got <= 0 || got > 2 * (int64_t)trial_size(trial)) continue;
        const int64_t cells = got - finding->flaws.miscount + (problem->measure == MEASURE_MOVES);
        const int64_t detour = cells - 1 - manhattan(trial->puzzle.start, trial->puzzle.goal);
        if (detour < 0 || detour % 2)
            numbers.impossible++;
        else
            numbers.too_short += expected < 0 || got - finding->flaws.miscount < expected;
    }
    free(trials.at);
    return numbers;
}

enum { LEAST_WRONG_NUMBERS = 6 };

static bool prints_lengths(const Judge *judge, const Finding *finding) {
    return finding->trial->verdict == VERDICT_WRONG_ANSWER &&
           judge->maker.problem->rules->answer_kind == ANSWER_LENGTH;
}

static bool counts_wrongly(Judge *judge, Finding *finding) {
    if (!prints_lengths(judge, finding)) return false;
    const WrongNumbers numbers = sort_wrong_numbers(judge, finding);
    return numbers.impossible >= LEAST_WRONG_NUMBERS && 5 * numbers.impossible >= numbers.wrong;
}

static bool breaks_too_much(Judge *judge, Finding *finding) {
    if (!prints_lengths(judge, finding) ||
        !problem_has_mistake(judge->maker.problem, "extra-break"))
        return false;
    const WrongNumbers numbers = sort_wrong_numbers(judge, finding);
    return numbers.too_short >= LEAST_WRONG_NUMBERS && 10 * numbers.too_short >= 9 * numbers.wrong;
}

/* A map and its mirror image have one answer, unless the order of the directions decides it. */
static bool depends_on_order(Judge *judge) {
    enum { MOST_MIRRORED = 40, LEAST_DIFFERENCES = 2 };
    Trials trials = {0};
    list_trials(judge, &trials);
    size_t mirrored = 0, differences = 0;
    for (size_t i = 0; i < trials.count && mirrored < MOST_MIRRORED; i++) {
        const Trial *trial = trials.at[i];
        if (trial->verdict != VERDICT_WRONG_ANSWER || trial_size(trial) > SMALL_CELLS) continue;
        const Trial *mirror = try_puzzle(judge, puzzle_transposed(&trial->puzzle));
        differences +=
            has_answered(mirror) && !texts_equal(&mirror->printed.answer, &trial->printed.answer);
        mirrored++;
    }
    free(trials.at);
    return differences >= LEAST_DIFFERENCES;
}

static bool goes_depth_first(Judge *judge, Finding *finding) {
    return finding->trial->verdict == VERDICT_WRONG_ANSWER && judge->maker.problem->rules->route &&
           source_recurses(text_span(&judge->solution->source)) && depends_on_order(judge);
}

/* Whether one mark for each cell goes wrong on the map, in any order of directions. */
static bool needs_a_later_arrival(const Problem *problem, const Trial *trial) {
    for (int order = 0; order < DIRECTION_ORDERS; order++)
        if (model_is_wrong(problem, &(Flaws){{MARK_CELL, .order = (uint8_t)order}}, &trial->puzzle,
                           &trial->expected))
            return true;
    return false;
}

/* It misses the best route, and only where a later arrival at some cell matters. */
static bool drops_later_arrivals(Judge *judge, Finding *finding) {
    const Problem *problem = judge->maker.problem;
    if (finding->trial->verdict != VERDICT_WRONG_ANSWER ||
        !problem_has_mistake(problem, "shared-visited"))
        return false;
    Trials trials = {0};
    list_trials(judge, &trials);
    size_t wrong = 0, dropped = 0;
    for (size_t i = 0; i < trials.count; i++) {
        const Trial *trial = trials.at[i];
        int64_t got, expected;
        if (trial->verdict != VERDICT_WRONG_ANSWER || trial_size(trial) == 1 ||
            trial_size(trial) > SMALL_CELLS || predicts(problem, &finding->flaws, trial))
            continue;
        wrong++;
        dropped += got_number(trial, &got) && expected_number(trial, &expected) &&
                   (got <= 0 || got > expected) && needs_a_later_arrival(problem, trial);
    }
    free(trials.at);
    return dropped >= LEAST_WRONG_NUMBERS && 20 * dropped >= 19 * wrong;
}

static bool spaces_the_cells(Judge *judge, Finding *finding) {
    (void)judge;
    const Trial *trial = finding->trial;
    const size_t cells = trial_size(trial);
    Span output = text_span(&trial->run.output.text);
    size_t tokens = 0;
    while (!span_is_empty(span_take_word(&output, " \r\n"))) tokens++;
    return wants_grid(trial) && trial->printed.extra && tokens == cells;
}

/* ---- Sizes at which even an empty map fails ---- */

/* The least side up to 20 at which the solution fails with no walls, or 0. */
static int32_t first_failing_side(Judge *judge, const Finding *finding) {
    enum { MOST_SIDE = 20 };
    if (is_over_limit(finding->trial)) return 0;
    for (int32_t side = 2; side <= MOST_SIDE; side++) {
        const Trial *trial = try_shape(judge, "empty", side);
        if (has_failed(trial) && !predicts(judge->maker.problem, &finding->flaws, trial))
            return is_over_limit(trial) ? 0 : side;
    }
    return 0;
}

static bool has_side_of(const Finding *finding, int32_t side) {
    return WB_MAX(finding->trial->puzzle.rows, finding->trial->puzzle.cols) >= side;
}

static bool reads_one_digit(Judge *judge, Finding *finding) {
    return has_side_of(finding, 10) && !judge->maker.problem->function &&
           first_failing_side(judge, finding) == 10;
}

static bool has_small_arrays(Judge *judge, Finding *finding) {
    enum { LEAST_CAPACITY = 5 };
    if (!has_side_of(finding, LEAST_CAPACITY) || ran_out_of_stack(&finding->trial->run))
        return false;
    const int32_t side = first_failing_side(judge, finding);
    return side >= LEAST_CAPACITY && has_side_of(finding, side);
}

/* ---- No answer ---- */

/* One that is stuck gets further with every megabyte, so it would pass any limit. */
static bool takes_memory_at_once(Judge *judge, Finding *finding) {
    if (finding->trial->verdict != VERDICT_MEMORY_LIMIT || judge->has_succeeded) return false;
    return has_answered(try_again(judge, finding->trial, WITH_AMPLE_MEMORY));
}

static bool never_ends(Judge *judge, Finding *finding) {
    enum { SURELY_STUCK_SECONDS = 1, HEAVY_SHARE = 4 };
    const Limits limits = judge->solution->limits;
    const Run *run = &finding->trial->run;
    if (trial_size(finding->trial) > TINY_CELLS) return false;
    if (finding->trial->verdict == VERDICT_MEMORY_LIMIT)
        return HEAVY_SHARE * judge->start_memory < limits.memory;
    return (run->ending == END_TIME && limits.seconds >= SURELY_STUCK_SECONDS) ||
           ran_out_of_stack(run);
}

// clang-format off
const Experiment SMALL_EXPERIMENTS[] = {
    {spaces_the_cells, {"spaced-output", N_(
        "It prints the cells apart. Each row of the answer is one string of digits, with nothing "
        "between them."), DEPTH_SLIP}},
    {reads_one_digit, {"one-digit-size", N_(
        "It fails as soon as a side has two digits, so the first line seems to be read a character "
        "at a time, like the rows. Split that line at the space."), DEPTH_SEARCH}},
    {has_small_arrays, {"small-capacity", N_(
        "Tiny maps are right, but a slightly larger one fails even with no walls, so an array has "
        "a fixed size that is too small. Size arrays from the input, or for the largest map."),
        DEPTH_SIZE}},
    {counts_wrongly, {"wrong-count", N_(
        "It prints numbers that no route across these maps could have, however many walls it "
        "broke, so the steps are counted wrongly. A state's count must be that of the state it "
        "came from, plus one. Look for a counter that all routes share, one that starts again "
        "after a break, or one that runs on after the goal is reached."), DEPTH_SEARCH}},
    {goes_depth_first, {"depth-first", N_(
        "The search is recursive, and its answer depends on which way it happens to go first. "
        "Marks or remembered results from one route then shut out a better one. Use a queue: "
        "breadth-first search reaches each state first by a shortest route."), DEPTH_SEARCH}},
    {drops_later_arrivals, {"shared-visited", N_(
        "It goes wrong only where an early arrival at a cell has spent more than a later one, so "
        "the marks let the first shut out the second. Keep a later arrival whenever it has more "
        "breaks left, as with visited[row][col][breaks]."), DEPTH_SEARCH}},
    {breaks_too_much, {"extra-break", N_(
        "Its wrong answers are those of routes that break more walls than they may. Check that "
        "every step, onto floor too, passes on the breaks used, and that a wall is entered only "
        "while they are below the budget."), DEPTH_SEARCH}},
    {takes_memory_at_once, {"oversized-arrays", N_(
        "It passes the memory limit even on a tiny map, so what it sets aside at the start is too "
        "large. Keep one small number for each cell and each number of breaks used."), DEPTH_SIZE}},
    {never_ends, {"endless-loop", N_(
        "It does not finish even on a tiny map, so it is stuck and not just slow. Usually a state "
        "is queued again and again, because the mark that is tested is not the one that is set. "
        "Check that both use the same layer."), DEPTH_SEARCH}},
    {NULL}
};

const Mistake SINGLE_CELL = {"single-cell", N_(
        "The map of one cell is wrong: its start is already the goal. This happens when the goal is "
        "tested only on stepping into a cell. Test it when a cell leaves the queue."), DEPTH_CORNER};

const Mistake SIDES_SWAPPED = {"sides-swapped", N_(
        "Square maps work and others do not, so the numbers of rows and columns are mixed up "
        "somewhere. Check the order in which they are read, the sizes of the arrays, the test for "
        "the edge, and the goal."), DEPTH_SEARCH};

const Mistake OUT_OF_BOUNDS = {"out-of-bounds", N_(
        "It reaches outside an array. Test an index before using it, make a queue large enough for "
        "every state, and size the marks for K + 1 layers, from 0 to K."), DEPTH_SEARCH};

const Mistake EXTRA_OUTPUT = {"extra-output", N_(
        "The solution prints more than the answer, and a judge compares the whole output. Remove "
        "the other prints, or send them to standard error."), DEPTH_SLIP};
// clang-format on
