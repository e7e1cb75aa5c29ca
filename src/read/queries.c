#include "read/queries.h"

#include "read/query_columns.h"
#include "read/text/settings.h"
#include "read/text/titles.h"

#include <stdlib.h>

#define FIELD_SEPARATORS " \t,;\""

enum { MAX_QUERIES = 10000000, SCENARIO_FIELDS = 7, SIZED_SCENARIO_FIELDS = 9 };

/* What the lines above the first query have said. */
typedef struct {
    Columns columns;
    bool is_indented; /* the heading, as pandas prints it above an index */
    bool has_map_size;
} QueryHeading;

static Fields split_fields(Span line) {
    Fields fields;
    fields.count = 0;
    for (Span word; fields.count < MAX_QUERY_FIELDS &&
                    !span_is_empty(word = span_take_word(&line, FIELD_SEPARATORS));)
        fields.at[fields.count++] = word;
    return fields;
}

/* Unlike split_fields, keeps the empty ones, so that each stays under its name. */
static Fields split_columns(const Shape *shape, Span line) {
    Fields fields;
    fields.count = 0;
    CellCursor cells = wb_cells_of(shape, line);
    for (Span cell; fields.count < MAX_QUERY_FIELDS && wb_cells_next(&cells, &cell);)
        fields.at[fields.count++] = cell;
    return fields;
}

static Shape shape_of(Span line) {
    for (const char *separator = ";,\t"; *separator; separator++)
        if (span_has(span_trim(line), *separator))
            return (Shape){.style = STYLE_SHEET, .separator = *separator};
    return (Shape){.style = STYLE_SPACED};
}

static bool read_integer(Span field, int64_t *value) {
    if (span_has(field, ',')) return false;
    return wb_span_to_integer(field, value) || (*value = wb_whole_number(field)) != NOT_A_NUMBER;
}

static bool is_integer(Span field) { return read_integer(field, &(int64_t){0}); }

static wb_status read_coordinate(const Reader *reader, Span field, const char *what, int32_t size,
                                 int32_t *coordinate) {
    int64_t value;
    if (!read_integer(field, &value))
        return REJECT(reader, field.at, "the %s must be a whole number, not '%s'", what,
                      wb_span_quote(field).text);
    if (value < 0 || value >= size)
        return REJECT(reader, field.at, "%s %s is off the map, whose %ss are 0 to %d", what,
                      wb_span_quote(field).text, what, size - 1);
    *coordinate = (int32_t)value;
    return WB_OK;
}

/* Reads two fields. A scenario puts the column first. */
static wb_status read_query_end(const Reader *reader, const wb_map *map, const Span *fields,
                                bool cols_first, wb_position *end) {
    WB_TRY(read_coordinate(reader, fields[cols_first], "row", wb_map_rows(map), &end->row));
    return read_coordinate(reader, fields[!cols_first], "column", wb_map_cols(map), &end->col);
}

static wb_status read_query_ends(const Reader *reader, const wb_map *map, const Span *fields,
                                 bool cols_first, ListedQuery *query) {
    WB_TRY(read_query_end(reader, map, fields, cols_first, &query->start));
    return read_query_end(reader, map, fields + 2, cols_first, &query->goal);
}

static wb_status read_budget(const Reader *reader, Span budget, ListedQuery *query) {
    if (span_is(budget, "any"))
        query->breaks = WB_ANY_BREAKS;
    else if (!read_integer(budget, &query->breaks) || query->breaks < 0)
        return REJECT(reader, budget.at,
                      "the budget must be a whole number, 0 or more, or 'any'; not '%s'",
                      wb_span_quote(budget).text);
    return WB_OK;
}

static wb_status read_named_query(const Reader *reader, const wb_map *map,
                                  const QueryHeading *heading, Span line, ListedQuery *query) {
    Columns columns = heading->columns;
    const Shape shape = shape_of(line);
    Fields fields = split_columns(&shape, line);
    while (fields.count && span_is_empty(fields.at[fields.count - 1])) fields.count--;
    /* R and pandas give the index no name. R quotes it, and pandas indents the heading. */
    const bool has_extra = fields.count == columns.count + 1;
    const bool quotes_first = span_starts(line, "\"") && has_extra && fields.at[1].at[-1] != '"';
    const int shift = has_extra && (heading->is_indented || quotes_first);
    if (has_extra && !shift && columns.count == END_FIELDS) columns.budget = columns.count++;
    Span ends[END_FIELDS];
    for (int i = 0; i < END_FIELDS; i++) {
        if (columns.ends[i] + shift >= fields.count || fields.count > columns.count + shift)
            return REJECT(reader, line.at, "this line has %d field%s, but the heading has %d",
                          fields.count, fields.count == 1 ? "" : "s", heading->columns.count);
        ends[i] = fields.at[columns.ends[i] + shift];
    }
    WB_TRY(read_query_ends(reader, map, ends, false, query));
    const int budget = columns.budget + shift;
    if (columns.budget == NO_COLUMN || budget >= fields.count || span_is_empty(fields.at[budget]))
        return WB_OK;
    return read_budget(reader, fields.at[budget], query);
}

static wb_status read_plain_query(const Reader *reader, const wb_map *map, const Fields *fields,
                                  ListedQuery *query) {
    if (fields->count != END_FIELDS && fields->count != END_FIELDS + 1)
        return REJECT(
            reader, fields->at[0].at,
            "a query is FROM_ROW FROM_COL TO_ROW TO_COL [BREAKS], but this line has %d field%s",
            fields->count, fields->count == 1 ? "" : "s");
    WB_TRY(read_query_ends(reader, map, fields->at, false, query));
    return fields->count == END_FIELDS ? WB_OK : read_budget(reader, fields->at[END_FIELDS], query);
}

/* The fields are counted from the end, because the map's path may have spaces in it. */
static wb_status read_scenario_query(const Reader *reader, const wb_map *map, const Fields *fields,
                                     bool has_map_size, ListedQuery *query) {
    if (fields->count < (has_map_size ? SIZED_SCENARIO_FIELDS : SCENARIO_FIELDS) ||
        fields->count == MAX_QUERY_FIELDS)
        return REJECT(reader, fields->at[0].at,
                      "a scenario's line is BUCKET MAP %sSTART_X START_Y GOAL_X GOAL_Y COST",
                      has_map_size ? "WIDTH HEIGHT " : "");
    const Span *ends = fields->at + fields->count - 1 - END_FIELDS;
    int64_t cols, rows;
    if (has_map_size &&
        !(wb_span_to_integer(ends[-2], &cols) && wb_span_to_integer(ends[-1], &rows) &&
          cols == wb_map_cols(map) && rows == wb_map_rows(map)))
        return REJECT(
            reader, ends[-2].at,
            "this line is not for a map %d wide and %d high; is the scenario for another map?",
            wb_map_cols(map), wb_map_rows(map));
    return read_query_ends(reader, map, ends, true, query);
}

/* An empty field would shift all those after it. */
static wb_status check_no_empty_field(const Reader *reader, Span line, const Fields *fields) {
    for (int i = 0; i < fields->count; i++) {
        int separators = i == 0;
        const char *after_last = i ? fields->at[i - 1].end : line.at;
        for (const char *at = after_last; at < fields->at[i].at; at++)
            separators += *at == ',' || *at == ';';
        if (separators > 1) return REJECT(reader, after_last, "a field is empty");
    }
    return WB_OK;
}

/* A spreadsheet's error, such as #REF! or #N/A, is not a comment. */
static Span without_comment(Span line) {
    Span comment = line;
    const Span before = span_take_until(&comment, '#');
    const char *after_capitals = comment.at;
    while (after_capitals < comment.end && *after_capitals >= 'A' && *after_capitals <= 'Z')
        after_capitals++;
    const bool sheet_error = after_capitals > comment.at && after_capitals < comment.end &&
                             is_one_of(*after_capitals, "!?/");
    const bool inside_path = !span_is_empty(before) && is_letter(before.end[-1]);
    return sheet_error || inside_path ? line : before;
}

/* A title or the names of the columns. A line that is mostly numbers is a damaged query. */
static bool is_heading(const Reader *reader, Span line, const Fields *fields) {
    if (wb_span_is_any(line, ",0,1,2,3|,0,1,2,3,4")) return true;
    int numbers = 0, names = 0;
    for (int i = 0; i < fields->count; i++) {
        numbers += is_integer(fields->at[i]);
        names += is_letter(*fields->at[i].at);
    }
    return (wb_line_has_word(reader, line) || names >= END_FIELDS) && !is_integer(fields->at[0]) &&
           numbers < END_FIELDS - 1;
}

static wb_status read_heading(Reader *reader, Span line, bool is_comment, QueryHeading *heading) {
    if (!is_comment && wb_holds_setting(line))
        return REJECT(reader, line.at,
                      "'%s' would be lost: a budget and the ends belong on each query's line",
                      wb_span_quote(line).text);
    const Shape shape = shape_of(line);
    const Fields names = split_columns(&shape, line);
    Columns columns = {0};
    WB_TRY(wb_read_query_heading(reader, &names, is_comment, &columns));
    if (columns.count) {
        heading->columns = columns;
        heading->is_indented = !is_comment && shape.style == STYLE_SPACED && is_blank(*line.at);
    } else if (!is_comment) {
        wb_note_titles(reader, span_trim(line), 1);
    }
    return WB_OK;
}

/* Reads a line above the first query, and sets `is_query` if it is that query instead. */
static wb_status read_preamble_line(Reader *reader, Span whole, const Fields *fields,
                                    QueryHeading *heading, bool *is_query) {
    const Span line = span_trim(whole);
    *is_query = false;
    if (!fields->count)
        return span_starts(line, "#")
                   ? read_heading(reader, (Span){line.at + 1, line.end}, true, heading)
                   : WB_OK;
    if (span_is(fields->at[0], "version")) {
        heading->has_map_size = true;
        return WB_OK;
    }
    const Span text = span_trim(without_comment(line));
    *is_query = !is_heading(reader, text, fields);
    return *is_query ? WB_OK : read_heading(reader, (Span){whole.at, text.end}, false, heading);
}

/* Gathers the queries in `items`, and counts them in `list`. */
static wb_status read_query_lines(Reader *reader, const wb_map *map, Buffer *items,
                                  QueryList *list) {
    QueryHeading heading = {0};
    for (Span rest = reader->text; !span_is_empty(rest);) {
        const Span whole = span_take_until(&rest, '\n'), line = without_comment(span_trim(whole));
        if (line_is_fence(line)) continue;
        const Fields fields = split_fields(line);
        bool is_query = fields.count != 0;
        if (!list->count) WB_TRY(read_preamble_line(reader, whole, &fields, &heading, &is_query));
        if (!is_query) continue;
        if (!list->count)
            list->is_scenario = heading.has_map_size ||
                                (fields.count >= SCENARIO_FIELDS && !is_integer(fields.at[1]) &&
                                 (!heading.columns.count || span_has(fields.at[1], '.')));
        if (list->count == MAX_QUERIES)
            return REJECT(reader, line.at,
                          "there are more than 10,000,000 queries; split the file");
        WB_TRY(wb_buffer_reserve(&reader->allocator, items, list->count + 1, sizeof(ListedQuery)));
        ListedQuery *query = (ListedQuery *)items->data + list->count++;
        query->breaks = -1;
        if (heading.columns.count && !list->is_scenario) {
            WB_TRY(read_named_query(reader, map, &heading, (Span){whole.at, line.end}, query));
            continue;
        }
        WB_TRY(check_no_empty_field(reader, line, &fields));
        WB_TRY(list->is_scenario
                   ? read_scenario_query(reader, map, &fields, heading.has_map_size, query)
                   : read_plain_query(reader, map, &fields, query));
    }
    return WB_OK;
}

static wb_status read_query_text(Reader *reader, const wb_map *map, Buffer *items,
                                 QueryList *list) {
    WB_TRY(wb_reader_begin_text(reader));
    WB_TRY(wb_reader_fill_all(reader));
    wb_reader_take_text(reader, reader->filled - reader->used);
    wb_reader_use_alphabet(reader, ALPHABET_DIGITS);
    return read_query_lines(reader, map, items, list);
}

wb_status wb_query_list_read(QueryList *list, const wb_map *map, wb_read_callback read,
                             void *context, wb_error *error) {
    Reader reader = {.error = error, .read = read, .context = context, .first_line = 1};
    Buffer items = {0};
    *list = (QueryList){0};
    /* With no hooks the allocator is the C library's, so the items can outlive it and go to free.
     */
    WB_TRY(wb_allocator_init(&reader.allocator, NULL, error));
    const wb_status status = read_query_text(&reader, map, &items, list);
    wb_buffer_free(&reader.allocator, &reader.window);
    list->items = items.data;
    _Static_assert(sizeof list->notes == sizeof reader.info.notes, "the notes must fit");
    memcpy(list->notes, reader.info.notes, sizeof list->notes);
    if (status != WB_OK) wb_query_list_free(list);
    return wb_allocator_explain(&reader.allocator, status, error);
}

void wb_query_list_free(QueryList *list) {
    free(list->items);
    *list = (QueryList){0};
}
