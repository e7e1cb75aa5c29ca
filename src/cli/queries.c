#include "cli/queries.h"

#include "cli/query_columns.h"

enum { MAX_QUERIES = 10000000, SCENARIO_FIELDS = 7, SIZED_SCENARIO_FIELDS = 9 };

typedef struct {
    QuerySource source;
    const wb_map *map;
    bool has_budget;
    QueryList *list;
    /* What the lines above the first query have said. */
    Columns columns;
    size_t heading_indent;
    bool has_version;
} ListReader;

#define REFUSE(reader, ...) REJECT_AT(&(reader)->source, __VA_ARGS__)

static bool is_number(Span field) { return read_whole_number(field, &(int64_t){0}); }

static wb_status read_coordinate(const ListReader *reader, Span field, const char *what,
                                 int32_t size, int32_t *coordinate) {
    int64_t value;
    if (!read_whole_number(field, &value))
        return REFUSE(reader, field.at, "the %s must be a whole number, not '%s'", what,
                      wb_span_quote(field).text);
    if (value < 0 || value >= size)
        return REFUSE(reader, field.at, "%s %s is off the map, whose %ss are 0 to %d", what,
                      wb_span_quote(field).text, what, size - 1);
    *coordinate = (int32_t)value;
    return WB_OK;
}

/* Reads two fields. A scenario puts the column first. */
static wb_status read_query_end(const ListReader *reader, const Span *fields, bool cols_first,
                                wb_position *end) {
    WB_TRY(read_coordinate(reader, fields[cols_first], "row", wb_map_rows(reader->map), &end->row));
    return read_coordinate(reader, fields[!cols_first], "column", wb_map_cols(reader->map),
                           &end->col);
}

static wb_status read_query_ends(const ListReader *reader, const Span *fields, bool cols_first,
                                 ListedQuery *query) {
    WB_TRY(read_query_end(reader, fields, cols_first, &query->start));
    return read_query_end(reader, fields + 2, cols_first, &query->goal);
}

static wb_status read_budget(const ListReader *reader, Span budget, ListedQuery *query) {
    if (span_is(budget, "any"))
        query->breaks = WB_ANY_BREAKS;
    else if (!read_whole_number(budget, &query->breaks) || query->breaks < 0)
        return REFUSE(reader, budget.at,
                      "the budget must be a whole number, 0 or more, or 'any'; not '%s'",
                      wb_span_quote(budget).text);
    return WB_OK;
}

/* R and pandas give the index no name. R quotes it alone, and pandas prints it left of the names.
 */
static bool starts_with_index(const ListReader *reader, Span line, const Fields *fields) {
    if (fields->count != reader->columns.count + 1) return false;
    if (span_starts(line, "\"")) return fields->at[1].at[-1] != '"';
    return !separator_of(line) && (size_t)(fields->at[0].end - line.at) < reader->heading_indent;
}

static wb_status read_named_query(const ListReader *reader, Span line, ListedQuery *query) {
    const Columns *columns = &reader->columns;
    const Fields fields = split_columns(line);
    const int shift = starts_with_index(reader, line, &fields);
    Span ends[END_FIELDS];
    for (int i = 0; i < END_FIELDS; i++) {
        if (columns->ends[i] + shift >= fields.count || fields.count > columns->count + shift)
            return REFUSE(reader, line.at, "this line has %d field%s, but the heading has %d",
                          fields.count, fields.count == 1 ? "" : "s", columns->count);
        ends[i] = fields.at[columns->ends[i] + shift];
    }
    WB_TRY(read_query_ends(reader, ends, false, query));
    const int budget = columns->budget + shift;
    if (columns->budget == NO_COLUMN || budget >= fields.count || span_is_empty(fields.at[budget]))
        return WB_OK;
    return read_budget(reader, fields.at[budget], query);
}

static wb_status read_plain_query(const ListReader *reader, const Fields *fields,
                                  ListedQuery *query) {
    if (fields->count < END_FIELDS && !is_number(fields->at[0]))
        return REFUSE(reader, fields->at[0].at,
                      "this is no query; a budget and the ends belong on each query's line, and a "
                      "remark after a #");
    if (fields->count != END_FIELDS && fields->count != END_FIELDS + 1)
        return REFUSE(
            reader, fields->at[0].at,
            "a query is FROM_ROW FROM_COL TO_ROW TO_COL [BREAKS], but this line has %d field%s",
            fields->count, fields->count == 1 ? "" : "s");
    WB_TRY(read_query_ends(reader, fields->at, false, query));
    return fields->count == END_FIELDS ? WB_OK : read_budget(reader, fields->at[END_FIELDS], query);
}

/* The fields are counted from the end, because the map's path may have spaces in it. */
static wb_status read_scenario_query(const ListReader *reader, const Fields *fields,
                                     ListedQuery *query) {
    const bool has_map_size =
        reader->has_version || (fields->count >= SIZED_SCENARIO_FIELDS &&
                                is_number(fields->at[fields->count - END_FIELDS - 2]));
    if (fields->count < (has_map_size ? SIZED_SCENARIO_FIELDS : SCENARIO_FIELDS) ||
        fields->count == MAX_QUERY_FIELDS)
        return REFUSE(reader, fields->at[0].at,
                      "a scenario's line is BUCKET MAP %sSTART_X START_Y GOAL_X GOAL_Y COST",
                      has_map_size ? "WIDTH HEIGHT " : "");
    const Span *ends = fields->at + fields->count - 1 - END_FIELDS;
    int64_t cols, rows;
    if (has_map_size &&
        !(wb_span_to_integer(ends[-2], &cols) && wb_span_to_integer(ends[-1], &rows) &&
          cols == wb_map_cols(reader->map) && rows == wb_map_rows(reader->map)))
        return REFUSE(
            reader, ends[-2].at,
            "this line is not for a map %d wide and %d high; is the scenario for another map?",
            wb_map_cols(reader->map), wb_map_rows(reader->map));
    return read_query_ends(reader, ends, true, query);
}

/* An empty field would shift all those after it. */
static wb_status check_no_empty_field(const ListReader *reader, Span line, const Fields *fields) {
    const char separator = separator_of(line);
    for (int i = 0; i < fields->count; i++) {
        int separators = i == 0;
        const char *after_last = i ? fields->at[i - 1].end : line.at;
        for (const char *at = after_last; at < fields->at[i].at; at++)
            separators += is_one_of(*at, ",;") || *at == separator;
        if (separators > 1) return REFUSE(reader, after_last, "a field is empty");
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

/* Under a heading, a # is part of a field, as in "trip #2", if the fields after it are needed. */
static Span text_of_line(const ListReader *reader, Span line) {
    const Span text = without_comment(line);
    const int count = reader->columns.count;
    const bool cuts_fields = count && text.end != line.end && separator_of(text) &&
                             split_columns(text).count < count &&
                             split_columns(line).count == count;
    return cuts_fields ? line : text;
}

static wb_status read_heading(ListReader *reader, Span line) {
    const Columns *columns = &reader->columns;
    WB_TRY(read_query_heading(&reader->source, line, &reader->columns));
    reader->heading_indent = (size_t)(span_trim(line).at - line.at);
    if (!columns->unknown.at || columns->budget != NO_COLUMN || reader->has_budget) return WB_OK;
    return REFUSE(reader, columns->unknown.at,
                  "the column '%s' is not understood; name it 'breaks' if it is the budget, or "
                  "give -k to skip it",
                  wb_span_quote(columns->unknown).text);
}

/* Reads a line that is not blank and has no query above it. `taken` is false if it is a query. */
static wb_status read_preamble_line(ListReader *reader, Span line, const Fields *fields,
                                    bool *taken) {
    *taken = true;
    if (span_is(fields->at[0], "version") && fields->count <= 2) {
        reader->has_version = true;
    } else if (reader->columns.count) {
        *taken = false;
    } else if (is_query_title(line)) {
        if (!*reader->list->title.text) reader->list->title = wb_span_quote(span_trim(line));
    } else {
        WB_TRY(read_heading(reader, line));
        *taken = reader->columns.count != 0;
    }
    return WB_OK;
}

/* A comment sets nothing, so the queries must not depend on one that names their columns. */
static wb_status check_comments(const ListReader *reader, Span above, int field_count) {
    while (!span_is_empty(above)) {
        const Span line = span_trim(span_take_until(&above, '\n'));
        if (span_starts(line, "#") &&
            describes_other_columns((Span){line.at + 1, line.end}, field_count))
            return REFUSE(reader, line.at,
                          "this comment names other columns than FROM_ROW FROM_COL TO_ROW TO_COL "
                          "[BREAKS]; remove the # to make it the heading");
    }
    return WB_OK;
}

/* Settles the layout of a list that has no heading, by its first query. */
static wb_status choose_layout(const ListReader *reader, Span line, const Fields *fields) {
    const bool names_map = !span_is_empty(span_find(line, span_of(".map")));
    reader->list->is_scenario = reader->has_version || (names_map && is_number(fields->at[0]));
    if (reader->list->is_scenario) return WB_OK;
    return check_comments(reader, (Span){reader->source.text.at, line.at}, fields->count);
}

static wb_status read_query(const ListReader *reader, Span line, const Fields *fields,
                            ListedQuery *query) {
    if (reader->columns.count) return read_named_query(reader, line, query);
    if (!reader->list->count) WB_TRY(choose_layout(reader, line, fields));
    WB_TRY(check_no_empty_field(reader, span_trim(line), fields));
    return reader->list->is_scenario ? read_scenario_query(reader, fields, query)
                                     : read_plain_query(reader, fields, query);
}

static wb_status read_line(ListReader *reader, Span line) {
    const Fields fields = split_words(line);
    if (!fields.count || span_is(span_trim(line), "```")) return WB_OK;
    bool taken = false;
    if (!reader->list->count) WB_TRY(read_preamble_line(reader, line, &fields, &taken));
    if (taken) return WB_OK;
    if (reader->list->count == MAX_QUERIES)
        return REFUSE(reader, line.at, "there are more than 10,000,000 queries; split the file");
    ListedQuery query = {.breaks = -1};
    WB_TRY(read_query(reader, line, &fields, &query));
    APPEND(reader->list, query);
    return WB_OK;
}

wb_status read_query_list(QueryList *list, Span text, const wb_map *map, bool has_budget,
                          wb_error *error) {
    *list = (QueryList){0};
    ListReader reader = {{text, error}, map, has_budget, list};
    wb_status status = WB_OK;
    while (status == WB_OK && !span_is_empty(text))
        status = read_line(&reader, text_of_line(&reader, span_take_until(&text, '\n')));
    if (status != WB_OK) free_query_list(list);
    return status;
}

void free_query_list(QueryList *list) {
    free(list->at);
    *list = (QueryList){0};
}
