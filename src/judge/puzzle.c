#include "judge/puzzle.h"

#include <stdlib.h>
#include <string.h>

Puzzle puzzle_make(int32_t rows, int32_t cols, int64_t breaks) {
    return (Puzzle){rows,
                    cols,
                    breaks,
                    {0, 0},
                    {rows - 1, cols - 1},
                    allocate_items((size_t)rows, (size_t)cols)};
}

Puzzle puzzle_parse(const char *rows, int64_t breaks) {
    const size_t cols = strcspn(rows, "/");
    Puzzle puzzle = puzzle_make((int32_t)((strlen(rows) + 1) / (cols + 1)), (int32_t)cols, breaks);
    for (size_t i = 0; i < puzzle_size(&puzzle); i++) puzzle.cells[i] = rows[i + i / cols] == '1';
    return puzzle;
}

Puzzle puzzle_copy(const Puzzle *puzzle) {
    Puzzle copy = *puzzle;
    copy.cells = memcpy(allocate_items(puzzle_size(puzzle), 1), puzzle->cells, puzzle_size(puzzle));
    return copy;
}

Puzzle puzzle_transposed(const Puzzle *puzzle) {
    Puzzle turned = puzzle_make(puzzle->cols, puzzle->rows, puzzle->breaks);
    turned.start = (wb_position){puzzle->start.col, puzzle->start.row};
    turned.goal = (wb_position){puzzle->goal.col, puzzle->goal.row};
    for (int32_t row = 0; row < turned.rows; row++)
        for (int32_t col = 0; col < turned.cols; col++)
            *puzzle_cell(&turned, row, col) = *puzzle_cell(puzzle, col, row);
    return turned;
}

Puzzle puzzle_reversed(const Puzzle *puzzle) {
    Puzzle turned = puzzle_make(puzzle->rows, puzzle->cols, puzzle->breaks);
    turned.start =
        (wb_position){puzzle->rows - 1 - puzzle->goal.row, puzzle->cols - 1 - puzzle->goal.col};
    turned.goal =
        (wb_position){puzzle->rows - 1 - puzzle->start.row, puzzle->cols - 1 - puzzle->start.col};
    for (size_t i = 0, size = puzzle_size(puzzle); i < size; i++)
        turned.cells[i] = puzzle->cells[size - 1 - i];
    return turned;
}

bool puzzles_equal(const Puzzle *a, const Puzzle *b) {
    return a->rows == b->rows && a->cols == b->cols && a->breaks == b->breaks &&
           same_position(a->start, b->start) && same_position(a->goal, b->goal) &&
           !memcmp(a->cells, b->cells, puzzle_size(a));
}

void puzzle_free(Puzzle *puzzle) {
    free(puzzle->cells);
    puzzle->cells = NULL;
}

void puzzle_fill(Puzzle *puzzle, int64_t top, int64_t left, int64_t bottom, int64_t right,
                 uint8_t value) {
    left = WB_MAX(left, 0);
    right = WB_MIN(right, puzzle->cols - 1);
    for (int64_t row = WB_MAX(top, 0); row <= bottom && row < puzzle->rows && left <= right; row++)
        memset(puzzle_cell(puzzle, (int32_t)row, (int32_t)left), value, (size_t)(right - left + 1));
}

void puzzle_clear_ends(Puzzle *puzzle) {
    *puzzle_cell(puzzle, puzzle->start.row, puzzle->start.col) = 0;
    *puzzle_cell(puzzle, puzzle->goal.row, puzzle->goal.col) = 0;
}

static void write_header(const Puzzle *puzzle, const Problem *problem, Text *text) {
    if (problem_is_square(problem))
        text_format(text, "%d", puzzle->rows);
    else if (problem->header == WB_HEADER_COLS_ROWS)
        text_format(text, "%d %d", puzzle->cols, puzzle->rows);
    else
        text_format(text, "%d %d", puzzle->rows, puzzle->cols);
    if (problem_gives_budget(problem)) text_format(text, " %lld", (long long)puzzle->breaks);
    if (problem_gives_ends(problem))
        text_format(text, "\n%d %d\n%d %d", puzzle->start.row + 1, puzzle->start.col + 1,
                    puzzle->goal.row + 1, puzzle->goal.col + 1);
    text_add(text, "\n");
}

void puzzle_write(const Puzzle *puzzle, const Problem *problem, Text *text) {
    const bool list = problem->format == WB_FORMAT_LIST,
               packed = problem->format == WB_FORMAT_PACKED;
    char *line = allocate_items((size_t)puzzle->cols, 2);
    if (!list) write_header(puzzle, problem, text);
    for (int32_t row = 0; row < puzzle->rows; row++) {
        size_t size = 0;
        for (int32_t col = 0; col < puzzle->cols; col++) {
            if (col && !packed) line[size++] = list ? ',' : ' ';
            line[size++] = *puzzle_cell(puzzle, row, col) != problem->zero_is_wall ? '1' : '0';
        }
        if (list) text_add(text, row ? ",[" : "[[");
        text_add_bytes(text, line, size);
        text_add(text, list ? "]" : "\n");
    }
    if (list) text_add(text, "]\n");
    if (list && problem_gives_budget(problem))
        text_format(text, "%lld\n", (long long)puzzle->breaks);
    free(line);
}

wb_map *puzzle_map(const Puzzle *puzzle) {
    wb_map *map;
    wb_map_create(&map, puzzle->rows, puzzle->cols, puzzle->cells, NULL, NULL);
    return must_have(map);
}

const wb_result *puzzle_solve(const Puzzle *puzzle, wb_search *search, bool fewest_breaks,
                              bool number_only) {
    const wb_query query = {.size = sizeof query,
                            .start = puzzle->start,
                            .goals = &puzzle->goal,
                            .goal_count = 1,
                            .breaks = fewest_breaks ? WB_ANY_BREAKS : puzzle->breaks,
                            .fewest_breaks = fewest_breaks,
                            .number_only = number_only};
    wb_map *map = puzzle_map(puzzle);
    const wb_result *result;
    /* The query is sound, so only memory can fail. */
    if (wb_search_solve(search, map, &query, &result, NULL) < 0) must_have(NULL);
    wb_map_free(map);
    return result;
}

int64_t puzzle_answer(const Puzzle *puzzle, const Problem *problem, wb_search *search) {
    const wb_result *result =
        puzzle_solve(puzzle, search, problem->measure == MEASURE_BREAKS, true);
    if (!result) return -1;
    return problem->measure == MEASURE_BREAKS  ? result->breaks
           : problem->measure == MEASURE_MOVES ? result->moves
                                               : result->cells;
}
