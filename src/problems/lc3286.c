/* LeetCode 3286: each 1 takes one health, the ends too, and at least 1 must be left.
 * The budget is the health. */
#include "problems/problem.h"

enum { FREE_START = 1, FREE_GOAL };

static void answer(const Problem *problem, const Puzzle *puzzle, Text *text) {
    (void)problem;
    text_add(text, puzzle_best(puzzle, FEWEST_BREAKS) < puzzle->breaks ? "true" : "false");
}

static void simulate(const Problem *problem, const Puzzle *puzzle, const Flaws *flaws, Text *text) {
    (void)problem;
    Puzzle seen = puzzle_copy(puzzle);
    seen.breaks = flawed_budget(flaws->budget, puzzle->breaks) - 1;
    if (flaws->own == FREE_START) seen.cells[0] = 0;
    if (flaws->own == FREE_GOAL) seen.cells[puzzle_size(&seen) - 1] = 0;
    text_add(text, seen.breaks >= 0 && flawed_route(&seen, flaws).cells > 0 ? "true" : "false");
    puzzle_free(&seen);
}

static Route route(const Puzzle *puzzle) { return puzzle_route(puzzle, FEWEST_BREAKS); }

static const char *kind(const Puzzle *puzzle) {
    const int64_t left = puzzle->breaks - puzzle_best(puzzle, FEWEST_BREAKS);
    if (left == 0) return N_("Maps where the health runs out by just one");
    if (left == 1) return N_("Maps where the health is just enough");
    return left > 0 ? N_("Maps with health to spare") : N_("Maps with far too little health");
}

/* LeetCode writes `health = 3`, and the library's readers know `breaks = 3`. */
static int64_t take_budget(Text *input) {
    for (Span rest = text_span(input), name;
         !span_is_empty(name = span_find(rest, span_of("health"))); rest.at = name.end)
        if (!is_letter(*name.end))
            memcpy(input->data + (name.at - input->data), "breaks", span_size(name));
    return -1;
}

// clang-format off
static const char KEEP_BEST_HEALTH[] = N_(
    "The first arrival at a cell stands, though a later one may have more health. Keep the "
    "best health for each cell and go on whenever it improves, or use 0-1 BFS.");

static const Mistake MISTAKES[] = {
    {"end-not-charged", N_(
        "A 1 at the start, or at the goal, takes no health here. Every cell on the route does, "
        "both ends included."), DEPTH_RESULT, FORMS({.own = FREE_START}, {.own = FREE_GOAL})},
    {"health-off-by-one", N_(
        "The test of the health is off by one. The walk must end with 1 or more, so the 1s on the "
        "route must be fewer than the health."),
        DEPTH_RESULT, FORMS({.budget = BUDGET_ONE_MORE}, {.budget = BUDGET_ONE_FEWER})},
    {"shared-visited", KEEP_BEST_HEALTH},
    {"first-found", N_(
        "The search goes depth first and leaves its marks, so a route with little health shuts out "
        "one with more. Keep the best health for each cell, or use 0-1 BFS.")},
    {NULL}
};

static const Moves MOVES = {
    charge_for_wall, N_("That route has lost more health than the one on the right."), KEEP_BEST_HEALTH,
    .counts_walls = true};

static const Rules RULES = {
    write_usual_input, answer, simulate, route, kind, ANSWER_NUMBER, MISTAKES,
    N_("The safest route (* is the route, X a cell that takes health):"), .words = "true false",
    .synonyms = "True true 1 true False false 0 false None false undefined false",
    .moves = &MOVES, .beyond_library = true, .take_budget = take_budget,
    .broken_key = N_("Takes health")};

const Problem LC3286 = {
    "lc3286", N_("LeetCode 3286: a nested list, then the health; prints true or false"), &RULES,
    WB_FORMAT_LIST, WB_HEADER_AUTO, .least_side = 1, .most_side = 50, .least_cells = 2,
    .least_breaks = 1, .most_breaks = 100, .breaks_limit = UP_TO_ROWS_PLUS_COLS,
    .ends_may_be_walls = true, .seconds = 2, .megabytes = 512, .site = "leetcode",
    .function = "findSafeWalk", .mistakes = "shared-visited first-found right-down-only",
    .title = N_("LeetCode 3286: a safe walk"),
    .statement = N_(
        "Go from the top left to the bottom right. Each 1 on the route takes one health, at the "
        "ends too. Return whether some route ends with health left.")};
// clang-format on
