/* What a drawing leaves unclear. Where a space is a floor it cannot be seen, and editors add and
 * remove spaces freely, so each reading of them that could change a route is refused. */
#include "read/text/grid.h"

static size_t written_cells(const Shape *shape, Span line) {
    const size_t width = wb_span_char_count(line), inside = width - WB_MIN(width, shape->indent);
    return shape->style == STYLE_JOINED ? (inside + 1) / 2 : inside;
}

static bool is_gathered_floor(const Reader *reader, const Grid *grid, size_t row, size_t col) {
    return ((const uint8_t *)reader->strengths.data)[row * grid->shape.cols + col] == WB_FLOOR;
}

/* Whether one row's padding touches a floor that the row above or below it has written. */
static bool padding_meets_floor(const Reader *reader, const Grid *grid, size_t row, size_t written,
                                size_t written_above) {
    const size_t floor_row = written > written_above ? row : row - 1;
    for (size_t col = WB_MIN(written, written_above); col < WB_MAX(written, written_above); col++)
        if (is_gathered_floor(reader, grid, floor_row, col)) return true;
    return false;
}

/* The first short row whose padding would let a route out, and how many there are. */
static size_t find_openings(const Reader *reader, const Grid *grid, const char **first) {
    size_t count = 0, row = 0, above = 0;
    const char *above_end = NULL, *last = NULL;
    for (Span rest = grid->body; !span_is_empty(rest);) {
        const Span line = span_take_until(&rest, '\n');
        if (!wb_line_is_row(&grid->shape, line)) continue;
        const size_t written = WB_MIN(written_cells(&grid->shape, line), grid->shape.cols);
        const char *opening = NULL;
        if (row && padding_meets_floor(reader, grid, row, written, above))
            opening = written < above ? line.end : above_end;
        else if (written && written < grid->shape.cols &&
                 is_gathered_floor(reader, grid, row, written - 1))
            opening = line.end;
        if (opening && opening != last && !count++) *first = opening;
        last = opening;
        above = written;
        above_end = line.end;
        row++;
    }
    return count;
}

/* An editor that trims spaces shortens the row of a door in the right wall. That is told from a
 * slip only if the maze needs the door, as the second of its two gaps. */
static wb_status check_padding(Reader *reader, const Grid *grid) {
    if (grid->body.at > reader->text.at && span_starts(grid->body, "#\n"))
        return REJECT_WITH_ADVICE(reader, WB_ADVICE_FORMAT, grid->body.at,
                                  "this '#' may be a comment to remove, or a row (drawn)");
    const char *opening;
    const size_t openings = grid->has_outer_wall ? find_openings(reader, grid, &opening) : 0;
    if (!openings || (openings == 1 && wb_reader_has_two_gaps(reader, (wb_position[2]){{0}})))
        return WB_OK;
    return REJECT_WITH_ADVICE(reader, WB_ADVICE_FORMAT, opening,
                              "this row is short, and padding it with floor would open the outer "
                              "wall; complete it, or have it padded as 'drawn'");
}

/* Beside an outer wall, columns of spaces are a margin. Elsewhere they may be a corridor. */
static wb_status check_blank_columns(Reader *reader, const Grid *grid) {
    if (grid->has_outer_wall || grid->shape.from_header ||
        !(grid->left_blanks || grid->right_blanks))
        return WB_OK;
    return REJECT_WITH_ADVICE(reader, WB_ADVICE_FORMAT, grid->body.at,
                              "every row %s with spaces, which may be a margin to remove, or "
                              "floor in the format 'drawn'",
                              grid->left_blanks ? "begins" : "ends");
}

/* The widest cell, in characters, that every change of cell along a row is a multiple of. */
static size_t widest_cell(const Reader *reader, size_t cols) {
    const uint8_t *strengths = reader->strengths.data, *costs = reader->costs.data;
    size_t width = cols;
    for (size_t i = 1; i < reader->cell_count && width > 1; i++) {
        if (strengths[i] == strengths[i - 1] && (!costs || costs[i] == costs[i - 1])) continue;
        for (const size_t wider = width; wider % width || i % width;) width--;
    }
    return width;
}

/* Generators draw each cell twice so that it looks square. A few '#' may pair up by chance. */
static wb_status check_cell_width(Reader *reader, const Grid *grid, size_t width) {
    const Span top = span_trim(span_take_until(&(Span){grid->body.at, grid->body.end}, '\n'));
    const bool is_ascii = width > 1 && wb_span_char_count(grid->body) == span_size(grid->body);
    if (width == 1 || (is_ascii && (!grid->has_outer_wall || *top.at == '.'))) return WB_OK;
    return REJECT_WITH_ADVICE(
        reader, WB_ADVICE_CELL_SIZE, top.at,
        "the characters come in runs of %zu, so a cell's size may be %zu or 1", width, width);
}

static wb_status join_columns(Reader *reader, const Grid *grid, int32_t width) {
    uint8_t *strengths = reader->strengths.data, *costs = reader->costs.data;
    wb_position *goals = reader->goals.data;
    reader->cell_count /= (size_t)width;
    for (size_t i = 0; i < reader->cell_count; i++) {
        strengths[i] = strengths[i * (size_t)width];
        if (costs) costs[i] = costs[i * (size_t)width];
    }
    reader->info.start.col /= width;
    for (size_t i = 0; i < reader->info.goal_count; i++) goals[i].col /= width;
    wb_map_free(reader->map);
    return wb_reader_build(reader, (int32_t)grid->shape.cols / width);
}

wb_status wb_settle_drawing(Reader *reader, const Grid *grid) {
    const int32_t asked = reader->options.cell_size;
    const size_t run = widest_cell(reader, grid->shape.cols);
    const size_t width = run == grid->shape.cols ? 1 : run;
    if (reader->options.format == WB_FORMAT_AUTO) {
        if (grid->shape.pad_with_floor) WB_TRY(check_blank_columns(reader, grid));
        if (!asked) WB_TRY(check_cell_width(reader, grid, width));
        if (grid->shape.pad_with_floor) WB_TRY(check_padding(reader, grid));
    }
    const int32_t size = WB_MAX(asked == WB_CELL_SIZE_AUTO ? (int32_t)width : asked, 1);
    if (run % (size_t)size)
        return REJECT_WITH_ADVICE(reader, WB_ADVICE_CELL_SIZE, grid->body.at,
                                  "these characters do not come in runs of %d", size);
    return size > 1 ? join_columns(reader, grid, size) : WB_OK;
}
