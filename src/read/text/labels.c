/* The names of columns and the index of rows, as pandas, R and spreadsheets write them. */
#include "read/text/grid.h"

/* Fewer labels than this count up by chance. Only so many names are compared with each other. */
enum { SHORTEST_COUNT = 3, NAMES_COMPARED = 32 };

/* What a row or a column would be as labels. */
typedef struct {
    size_t size;
    Span seen[NAMES_COMPARED];
    int64_t first; /* its number, if it is one */
    bool counts;   /* 0, 1, 2 or 1, 2, 3 */
    bool lettered; /* A, B, C */
    bool named;    /* different words, of which none is a symbol */
    bool filled, could_be_cells, has_word;
} Series;

static const Series NO_LABELS = {
    .counts = true, .lettered = true, .named = true, .filled = true, .could_be_cells = true};

static void add_label(const Reader *reader, Series *series, Span label) {
    const Meaning meaning = reader_look_up(reader, label);
    const int64_t number = wb_whole_number(label);
    if (!series->size) series->first = number;
    series->counts &= (series->first == 0 || series->first == 1) &&
                      number == series->first + (int64_t)series->size;
    if (series->lettered && series->size < 'Z' - 'A')
        series->lettered = span_size(label) == 1 && is_letter(*label.at) &&
                           (!series->size || *label.at == *series->seen[0].at + (char)series->size);
    series->has_word |= span_size(label) > 1 && number == NOT_A_NUMBER;
    series->named &= !is_named(meaning) && number == NOT_A_NUMBER && !span_is_empty(label) &&
                     !is_one_of(*label.at, "#-0123456789");
    series->filled &= !span_is_empty(label);
    series->could_be_cells &= meaning.known;
    if (series->size < NAMES_COMPARED) {
        for (size_t i = 0; i < series->size; i++)
            series->named &= !span_equals(series->seen[i], label);
        series->seen[series->size] = label;
    }
    series->size++;
}

static Span cell_at(const Shape *shape, Span line, size_t column) {
    CellCursor cells = wb_cells_of(shape, line);
    Span cell = {line.end, line.end};
    for (size_t i = 0; i <= column; i++)
        if (!wb_cells_next(&cells, &cell)) return (Span){line.end, line.end};
    return cell;
}

static Series row_series(const Reader *reader, const Shape *shape, Span line, size_t first,
                         size_t end) {
    Series series = NO_LABELS;
    CellCursor cells = wb_cells_of(shape, line);
    Span cell;
    for (size_t i = 0; i < end && wb_cells_next(&cells, &cell); i++)
        if (i >= first) add_label(reader, &series, cell);
    return series;
}

static Series column_series(const Reader *reader, const Shape *shape, Span body, size_t column) {
    Series series = NO_LABELS;
    for (Span line; series.filled && !span_is_empty(line = wb_take_written_line(shape, &body));)
        add_label(reader, &series, cell_at(shape, line, column));
    return series;
}

/* Whether a column's name says that it numbers the rows. */
static bool names_index(Span name) {
    const Folded folded = wb_span_fold(name);
    return wb_span_is_any(span_of(folded.text), INDEX_NAMES);
}

/* Names differ in kind from the row below them, which has no words. Under `other` any name is a
 * cell too, so there the row must have a number. */
static bool is_names(const Series *heading, const Series *below) {
    if (heading->size < 2 || !(heading->lettered || (heading->named && heading->has_word)))
        return false;
    if (below->has_word && !(heading->lettered && !heading->could_be_cells)) return false;
    if (!heading->could_be_cells) return true;
    for (size_t i = 0; i < WB_MIN(below->size, NAMES_COMPARED); i++)
        if (wb_whole_number(below->seen[i]) != NOT_A_NUMBER) return true;
    return false;
}

/* Numbers that count up are labels if they cannot be cells. If they can, pandas may have written
 * them, so a sheet is not guessed at. */
static wb_status judge_count(Reader *reader, const Shape *shape, const Series *series,
                             const char *what, bool *is_labels) {
    *is_labels = false;
    if (!series->counts || series->size < SHORTEST_COUNT) return WB_OK;
    *is_labels = !series->could_be_cells || reader->options.header == WB_HEADER_YES;
    if (*is_labels || shape->style != STYLE_SHEET) return WB_OK;
    return REJECT_WITH_ADVICE(reader, WB_ADVICE_HEADER, series->seen[0].at,
                              "this %s counts up, so it fits both as labels and as cells", what);
}

size_t wb_find_corner(const Reader *reader, const Shape *shape, Span first, Span rest) {
    Span below = rest;
    below = wb_take_written_line(shape, &below);
    const LineStats top = wb_line_stats(reader, shape, first),
                    next = wb_line_stats(reader, shape, below);
    const bool left_out = !top.first_filled && top.cells + 1 == next.cells;
    if (!left_out && (!top.first_filled || top.filled_end < next.filled_end)) return 0;
    const Series heading = row_series(reader, shape, first, top.first_filled, top.filled_end),
                 row = row_series(reader, shape, below, WB_MAX(top.first_filled, 1), next.cells);
    const bool names = is_names(&heading, &row);
    if (heading.size < 2 || (!names && !heading.counts)) return 0;
    const size_t column = left_out ? 0 : top.first_filled - 1;
    const Series index = column_series(reader, shape, rest, column);
    if (!index.filled || next.first_filled != column) return 0;
    /* "1 2" above a row of three is a header gone wrong, and ",0,1" may be a row. */
    const bool counts = index.counts && (index.size > 1 || heading.size >= SHORTEST_COUNT);
    /* Two rows begin with 0 and 1 by chance. R, which would mean it, counts from 1. */
    const bool labelled = index.named || index.lettered || (counts && !index.could_be_cells) ||
                          (counts && (index.size >= SHORTEST_COUNT || is_blank(*first.at)));
    if (left_out) return names ? labelled : counts && (heading.first == 0 || heading.size > 3);
    return names || counts || index.named || !heading.could_be_cells ? column + 1 : 0;
}

/* A heading such as `row,0,1,2`, whose first field names the index. */
static bool has_named_corner(const Reader *reader, const Shape *shape, Span first, Span rest) {
    const Span corner = cell_at(shape, first, 0);
    if (span_is_empty(corner) || !is_letter(*corner.at) || is_named(reader_look_up(reader, corner)))
        return false;
    const Series heading = row_series(reader, shape, first, 1, SIZE_MAX);
    if (!heading.size || !heading.counts) return false;
    if (names_index(corner)) return true;
    const Series index = column_series(reader, shape, rest, 0);
    return heading.size > 1 && index.counts && index.size > 1 && index.first == heading.first &&
           (heading.size >= SHORTEST_COUNT || index.size >= SHORTEST_COUNT);
}

/* Markdown demands a heading, so a table that has none leaves it empty. */
static void skip_empty_heading(const Shape *shape, Span *body) {
    for (Span rest = *body, last = {0}; shape->separator == '|' && !span_is_empty(rest);) {
        const Span line = span_take_until(&rest, '\n');
        if (span_is_empty(span_trim(line)) || line_is_fence(line)) continue;
        if (last.at && wb_line_is_rule(line)) *body = rest;
        if (last.at || !span_is_all(line, "| ")) return;
        last = line;
    }
}

/* A heading with a field for every column. */
static wb_status find_heading(Reader *reader, const Shape *shape, Span first, Span rest,
                              bool *found) {
    const Span below = wb_take_written_line(shape, &rest);
    const LineStats top = wb_line_stats(reader, shape, first),
                    next = wb_line_stats(reader, shape, below);
    const bool spans_the_map = (!top.first_filled && top.filled_end == next.cells) ||
                               (next.has_written_floor && top.first_filled == next.first_filled &&
                                top.filled_end == next.filled_end);
    if (!spans_the_map) return WB_OK;
    const Series heading = row_series(reader, shape, first, top.first_filled, top.filled_end),
                 row = row_series(reader, shape, below, 0, next.cells);
    *found = is_names(&heading, &row);
    return *found ? WB_OK : judge_count(reader, shape, &heading, "row", found);
}

wb_status wb_skip_labels(Reader *reader, Shape *shape, Span *body, bool *found) {
    const wb_header header = reader->options.header;
    if (header != WB_HEADER_NO) skip_empty_heading(shape, body);
    Span rest = *body;
    const Span first = wb_take_written_line(shape, &rest);
    if ((header != WB_HEADER_AUTO && header != WB_HEADER_YES) ||
        span_is_empty(wb_take_written_line(shape, &(Span){rest.at, rest.end})))
        return WB_OK;
    size_t labels = wb_find_corner(reader, shape, first, rest);
    if (!labels) labels = has_named_corner(reader, shape, first, rest);
    bool has_heading = labels != 0;
    if (!has_heading) WB_TRY(find_heading(reader, shape, first, rest, &has_heading));
    if (has_heading) {
        *body = rest;
        wb_reader_note(reader, NO_ADVICE, "'%s' was skipped as the names of the columns",
                       wb_span_quote(span_trim(first)).text);
    }
    if (!labels && wb_line_stats(reader, shape, first).cells > 1) {
        bool is_index = has_heading && names_index(cell_at(shape, first, 0));
        const Series index = column_series(reader, shape, *body, 0);
        if (!is_index) WB_TRY(judge_count(reader, shape, &index, "column", &is_index));
        labels = is_index;
    }
    if (labels) wb_reader_note(reader, NO_ADVICE, "the first column was skipped as an index");
    shape->labels = labels;
    *found = has_heading || labels;
    return WB_OK;
}
