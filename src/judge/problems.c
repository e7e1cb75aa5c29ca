#include "judge/problems.h"

#include "base/compiler.h"

#include <string.h>

// clang-format off
const Problem PROBLEMS[] = {
    {"boj2206", "Baekjoon 2206: one break; prints cells",
     WB_FORMAT_PACKED, WB_HEADER_YES, .measure = MEASURE_CELLS, .most_breaks = 1,
     .least_side = 1, .most_side = 1000, .seconds = 2, .megabytes = 192},
    {"boj14442", "Baekjoon 14442: up to K breaks; prints cells",
     WB_FORMAT_PACKED, WB_HEADER_YES, .measure = MEASURE_CELLS, .most_breaks = 10,
     .least_side = 1, .most_side = 1000, .seconds = 2, .megabytes = 512},
    {"boj14923", "Baekjoon 14923: one break, ends anywhere; prints moves",
     WB_FORMAT_SEPARATED, WB_HEADER_ENDS, .measure = MEASURE_MOVES, .most_breaks = 1,
     .least_side = 2, .most_side = 1000, .seconds = 1, .megabytes = 512},
    {"boj1261", "Baekjoon 1261: columns come first; prints the fewest breaks",
     WB_FORMAT_PACKED, WB_HEADER_COLS_ROWS, .measure = MEASURE_BREAKS,
     .least_side = 1, .most_side = 100, .seconds = 1, .megabytes = 128},
    {"boj2665", "Baekjoon 2665: a square in which 0 is a wall; prints the fewest breaks",
     WB_FORMAT_PACKED, WB_HEADER_SIDE, .zero_is_wall = true, .measure = MEASURE_BREAKS,
     .least_side = 1, .most_side = 50, .seconds = 1, .megabytes = 128},
    {"lc1293", "LeetCode 1293: a nested list, then k; prints moves",
     WB_FORMAT_LIST, WB_HEADER_AUTO, .measure = MEASURE_MOVES, .most_breaks = 1600,
     .least_side = 1, .most_side = 40, .seconds = 2, .megabytes = 512,
     .function = "Solution.shortestPath"},
    {"lc2290", "LeetCode 2290: a nested list; prints the fewest breaks",
     WB_FORMAT_LIST, WB_HEADER_AUTO, .measure = MEASURE_BREAKS,
     .least_side = 1, .most_side = 100000, .least_cells = 2, .most_cells = 100000,
     .seconds = 2, .megabytes = 512, .function = "Solution.minimumObstacles"},
    {"foobar", "Google Foobar: a nested list that always has a route; prints cells",
     WB_FORMAT_LIST, WB_HEADER_AUTO, .measure = MEASURE_CELLS, .most_breaks = 1,
     .least_side = 2, .most_side = 20, .always_solvable = true, .seconds = 2, .megabytes = 512,
     .function = "solution"},
};
// clang-format on

const size_t PROBLEM_COUNT = WB_COUNT(PROBLEMS);

const Problem *problem_named(const char *name) {
    for (size_t i = 0; i < PROBLEM_COUNT; i++)
        if (!strcmp(PROBLEMS[i].name, name)) return &PROBLEMS[i];
    return NULL;
}

bool problem_allows_size(const Problem *problem, int64_t rows, int64_t cols) {
    if (WB_MIN(rows, cols) < problem->least_side || WB_MAX(rows, cols) > problem->most_side)
        return false;
    if (rows * cols < problem->least_cells ||
        (problem->most_cells && rows * cols > problem->most_cells))
        return false;
    return rows == cols || !problem_is_square(problem);
}

int32_t problem_most_breaks(const Problem *problem, int32_t rows, int32_t cols) {
    /* The one problem with a large budget ties it to the number of cells. */
    const bool tied_to_cells =
        problem->most_breaks == problem->most_side * (int64_t)problem->most_side;
    return tied_to_cells ? rows * cols : problem->most_breaks;
}
