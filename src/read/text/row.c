#include "read/text/row.h"

static Span without_outer_bars(Span line) {
    line = span_trim(line);
    line.at += span_starts(line, "|");
    line.end -= !span_is_empty(line) && line.end[-1] == '|';
    return line;
}

CellCursor wb_cells_of(const Shape *shape, Span line) {
    if (shape->style == STYLE_PACKED) line = span_unquote(span_trim(line));
    if (shape->separator == '|') line = without_outer_bars(line);
    if (is_drawing(shape)) {
        line = span_trim_end(line);
        line.at += WB_MIN(shape->indent, span_size(line));
    }
    CellCursor cells = {shape, line, false};
    for (size_t i = 0; i < shape->labels; i++) wb_cells_next(&cells, &line);
    return cells;
}

/* The quote that closes a field, where "" stands for one quote. NULL if there is none. */
static const char *closing_quote(Span field) {
    while (span_starts(field, " ")) field.at++;
    if (!span_starts(field, "\"")) return NULL;
    for (const char *at = field.at + 1; at < field.end; at++) {
        if (*at != '"') continue;
        if (at + 1 == field.end || at[1] != '"') return at;
        at++;
    }
    return NULL;
}

/* A separator inside double quotes belongs to the field. */
static Span take_field(CellCursor *cells) {
    Span *rest = &cells->rest;
    const char *start = rest->at, *closing = closing_quote(*rest);
    if (closing) rest->at = closing;
    const char *end = span_take_until(rest, cells->shape->separator).end;
    cells->done = end == rest->end;
    return span_unquote(span_trim((Span){start, end}));
}

bool wb_cells_next(CellCursor *cells, Span *cell) {
    switch (cells->shape->style) {
    case STYLE_SHEET:
        if (cells->done) return false;
        *cell = take_field(cells);
        return true;
    case STYLE_SPACED:
        *cell = span_take_word(&cells->rest, " \t");
        if (span_is_empty(*cell)) return false;
        *cell = span_unquote(*cell);
        return true;
    default:
        if (span_is_empty(cells->rest)) return false;
        *cell = span_take_char(&cells->rest);
        cells->rest.at += cells->shape->style == STYLE_JOINED && span_starts(cells->rest, " ");
        return true;
    }
}

LineStats wb_line_stats(const Reader *reader, const Shape *shape, Span line) {
    LineStats stats = {.first_filled = SIZE_MAX};
    CellCursor cells = wb_cells_of(shape, line);
    for (Span cell; wb_cells_next(&cells, &cell); stats.cells++) {
        if (span_is_empty(cell) || *cell.at == ' ') {
            stats.has_blank = true;
            continue;
        }
        const Meaning meaning = reader_look_up(reader, cell);
        *(meaning.known ? &stats.known : &stats.unknown) += 1;
        stats.others += meaning.is_other;
        stats.has_written_floor |= is_plain_floor(meaning);
        stats.first_filled = WB_MIN(stats.first_filled, stats.cells);
        stats.filled_end = stats.cells + 1;
    }
    return stats;
}

bool wb_line_is_rule(Span line) {
    return span_is_all(line, "|+-: ") && span_has(line, '-') && span_has_any(line, "|+");
}

bool wb_line_is_blank(const Shape *shape, Span line) {
    if (shape->separator == '|' && wb_line_is_rule(line)) return true;
    if (shape->style == STYLE_SHEET && span_has(line, shape->separator)) return false;
    return span_is_empty(span_trim(line)) || line_is_fence(line);
}

Span wb_take_written_line(const Shape *shape, Span *rest) {
    while (!span_is_empty(*rest)) {
        const Span line = span_take_until(rest, '\n');
        if (wb_line_is_blank(shape, line)) continue;
        CellCursor cells = wb_cells_of(shape, line);
        for (Span cell; wb_cells_next(&cells, &cell);)
            if (!span_is_empty(span_trim(cell))) return line;
    }
    return *rest;
}

wb_status wb_read_row(Reader *reader, const Shape *shape, Span line) {
    CellCursor cells = wb_cells_of(shape, line);
    if (shape->style == STYLE_PACKED || shape->style == STYLE_DRAWN)
        WB_TRY(wb_reader_put_plain_cells(reader, &cells.rest, shape->cols));
    size_t count = (size_t)reader->next.col, written = 0;
    const char *excess = NULL;
    for (Span cell; wb_cells_next(&cells, &cell); count++) {
        if (count < shape->margin) continue;
        if (count - shape->margin < shape->cols) {
            WB_TRY(wb_reader_put_cell(reader, cell));
        } else if (!span_is_empty(cell) || !shape->allow_trailing_fields) {
            if (!excess && !reader_look_up(reader, cell).known)
                return wb_reader_reject_symbol(reader, cell);
            excess = excess ? excess : cell.at;
            written = count + 1 - shape->margin;
        }
    }
    if (excess)
        return wb_reject_row_width(reader, excess, written, (int64_t)shape->cols,
                                   shape->from_header);
    const size_t filled = (size_t)reader->next.col;
    const Span end = {span_trim_end(line).end, span_trim_end(line).end};
    if (filled < shape->cols && !shape->pad_with_floor)
        return wb_reject_row_width(reader, end.at, filled, (int64_t)shape->cols,
                                   shape->from_header);
    for (size_t col = filled; col < shape->cols; col++) WB_TRY(wb_reader_put_cell(reader, end));
    return WB_OK;
}
