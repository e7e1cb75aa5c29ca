#include "read/query_columns.h"

#include "read/text/labels.h"

#define ROW_NAMES "row|r|y|i"
#define COLUMN_NAMES "column|col|c|x|j"
#define START_NAMES "from|start|source|src|origin|begin|s"
#define GOAL_NAMES "to|goal|end|target|destination|dest|dst|finish|g|e|t|d"

/* A name such as from_row, xGoal or c2. Ends are in the order of their ranks. */
typedef struct {
    bool is_coordinate, is_column;
    int rank;
} Coordinate;

enum { START_RANK = -1, UNRANKED = 0, GOAL_RANK = 10 };

static bool rank_end(Span word, int *rank) {
    if (wb_span_is_any(word, START_NAMES))
        *rank = START_RANK;
    else if (wb_span_is_any(word, GOAL_NAMES))
        *rank = GOAL_RANK;
    else if (span_size(word) == 1 && is_digit(*word.at))
        *rank = *word.at - '0';
    else
        return span_is_empty(word);
    return true;
}

static Coordinate coordinate_named(Span name) {
    const Folded folded = wb_span_fold(name);
    const Span text = span_of(folded.text);
    for (const char *cut = text.at; cut <= text.end; cut++) {
        const Span parts[] = {{text.at, cut}, {cut, text.end}};
        for (int axis = 0; axis < 2; axis++) {
            int rank = UNRANKED;
            const bool is_column = wb_span_is_any(parts[axis], COLUMN_NAMES);
            if ((is_column || wb_span_is_any(parts[axis], ROW_NAMES)) &&
                rank_end(parts[!axis], &rank))
                return (Coordinate){true, is_column, rank};
        }
    }
    return (Coordinate){0};
}

static bool names_budget(Span name) {
    const Folded folded = wb_span_fold(name);
    Span text = span_of(folded.text);
    wb_span_take_any(&text, "max|num");
    return wb_span_is_any(text, "k|b") || wb_span_take_any(&text, "break|budget|wall|bomb");
}

/* Returns how many coordinates are named, and fills `ends` if there are two for each axis. */
static int find_ends(const Fields *names, int ends[END_FIELDS], bool *complete) {
    int found[2] = {0, 0}, first_rank[2] = {0, 0};
    *complete = true;
    for (int i = 0; i < names->count; i++) {
        const Coordinate coordinate = coordinate_named(names->at[i]);
        if (!coordinate.is_coordinate) continue;
        const int axis = coordinate.is_column;
        if (!found[axis]++) {
            ends[axis] = ends[2 + axis] = i;
            first_rank[axis] = coordinate.rank;
        } else {
            ends[coordinate.rank < first_rank[axis] ? axis : 2 + axis] = i;
            *complete &= coordinate.rank != first_rank[axis] || coordinate.rank == UNRANKED;
        }
    }
    *complete &= found[0] == 2 && found[1] == 2;
    return found[0] + found[1];
}

static bool is_index_heading(const Fields *names) {
    return span_is_empty(names->at[0]) || wb_names_index(names->at[0]);
}

static wb_status find_budget(Reader *reader, const Fields *names, Columns *columns) {
    for (int i = 0; i < names->count; i++) {
        const Span name = names->at[i];
        if (coordinate_named(name).is_coordinate || wb_names_index(name)) continue;
        if (span_is_empty(name)) {
            if (i) wb_reader_note(reader, NO_ADVICE, "a column with no name was ignored");
        } else if (!names_budget(name)) {
            wb_reader_note(reader, NO_ADVICE,
                           "the column '%s' was ignored; a budget's column is named 'breaks'",
                           wb_span_quote(name).text);
        } else if (columns->budget == NO_COLUMN) {
            columns->budget = i;
        } else {
            return REJECT(reader, name.at, "'%s' is a second column for the budget",
                          wb_span_quote(name).text);
        }
    }
    return WB_OK;
}

wb_status wb_read_query_heading(Reader *reader, const Fields *names, bool is_comment,
                                Columns *columns) {
    Columns named = {.count = names->count, .budget = NO_COLUMN};
    bool complete;
    const int coordinates = find_ends(names, named.ends, &complete);
    if (complete) {
        *columns = named;
        return find_budget(reader, names, columns);
    }
    if (is_comment || names->count < END_FIELDS) return WB_OK;
    /* In a,b,c,d the c is only a letter. */
    if (coordinates > 1)
        return REJECT(reader, names->at[0].at,
                      "these names do not give a row and a column for each end; name the columns "
                      "from_row, from_col, to_row and to_col");
    if (is_index_heading(names) && names->count > END_FIELDS && names->count <= END_FIELDS + 2)
        *columns = (Columns){
            names->count, {1, 2, 3, 4}, names->count > END_FIELDS + 1 ? END_FIELDS + 1 : NO_COLUMN};
    return WB_OK;
}
