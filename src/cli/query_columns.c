#include "cli/query_columns.h"

#define ROW_NAMES "row|r|y|i"
#define COLUMN_NAMES "column|col|c|x|j"
#define START_NAMES "from|start|source|src|origin|begin|s"
#define GOAL_NAMES "to|goal|end|target|destination|dest|dst|finish|g|e|t|d"
#define BUDGET_NAMES                                                                               \
    "k|b|break|breaks|budget|wall|walls|bomb|bombs|wallbreaks|breakbudget|breaksallowed"
#define REMARK_NAMES "name|label|note|comment|map|cost|cells|moves|length|distance|answer|expected"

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
    /* Otherwise `id` would be the i of the destination. */
    if (wb_span_is_any(text, INDEX_NAMES)) return (Coordinate){0};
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
    return wb_span_is_any(text, BUDGET_NAMES);
}

/* Fills `ends`, and returns whether the names give a row and a column for each end. */
static bool find_ends(const Fields *names, int ends[END_FIELDS]) {
    int found[2] = {0, 0}, first_rank[2] = {0, 0};
    for (int i = 0; i < names->count; i++) {
        const Coordinate coordinate = coordinate_named(names->at[i]);
        if (!coordinate.is_coordinate) continue;
        const int axis = coordinate.is_column;
        if (!found[axis]++) {
            ends[axis] = ends[2 + axis] = i;
            first_rank[axis] = coordinate.rank;
        } else if (coordinate.rank == first_rank[axis] && coordinate.rank != UNRANKED) {
            return false;
        } else {
            ends[coordinate.rank < first_rank[axis] ? axis : 2 + axis] = i;
        }
    }
    return found[0] == 2 && found[1] == 2;
}

static bool is_index_or_remark(const Fields *names, int i) {
    const Folded folded = wb_span_fold(names->at[i]);
    return (i == 0 && span_is_empty(names->at[i])) ||
           wb_span_is_any(span_of(folded.text), INDEX_NAMES "|" REMARK_NAMES);
}

static wb_status find_budget(const QuerySource *source, const Fields *names, Columns *columns) {
    for (int i = 0; i < names->count; i++) {
        const Span name = names->at[i];
        if (coordinate_named(name).is_coordinate || is_index_or_remark(names, i)) continue;
        if (!names_budget(name))
            columns->unknown = name;
        else if (columns->budget == NO_COLUMN)
            columns->budget = i;
        else
            return REJECT_AT(source, name.at, "'%s' is a second column for the budget",
                             wb_span_quote(name).text);
    }
    return WB_OK;
}

static int count_numbers(Span line) {
    int count = 0;
    for (const char *at = line.at; at < line.end; at++)
        count += is_digit(*at) && (at == line.at || !is_digit(at[-1]));
    return count;
}

bool is_query_title(Span line) {
    const Fields words = split_words(line);
    if (words.count == END_FIELDS || words.count == END_FIELDS + 1) return false;
    Span rest = line;
    for (Span word; !span_is_empty(word = span_take_word(&rest, " \t,;:="));)
        if (names_budget(word) || coordinate_named(word).is_coordinate) return false;
    /* A title may have one number, as "Level 3" does, but not at its start. */
    return count_numbers(line) <= (words.count && !count_numbers(words.at[0]));
}

wb_status read_query_heading(const QuerySource *source, Span line, Columns *columns) {
    const Fields names = split_columns(line);
    /* pandas numbers the columns that have no names, and puts its index before them. */
    if (wb_span_is_any(line, ",0,1,2,3|,0,1,2,3,4")) {
        *columns = (Columns){names.count, {1, 2, 3, 4}, END_FIELDS + 1};
        return WB_OK;
    }
    Columns named = {.count = names.count, .budget = NO_COLUMN};
    if (find_ends(&names, named.ends)) {
        if (names.count == MAX_QUERY_FIELDS)
            return REJECT_AT(source, line.at, "a heading may have at most %d columns",
                             MAX_QUERY_FIELDS - 1);
        *columns = named;
        return find_budget(source, &names, columns);
    }
    /* A line with a number is left to be read as a query, whose error says more. */
    const Fields words = split_words(line);
    for (int i = 0; i < words.count; i++)
        if (read_whole_number(words.at[i], &(int64_t){0})) return WB_OK;
    return REJECT_AT(source, line.at,
                     "this line is no query, and does not name a row and a column for each end; "
                     "name the columns from_row, from_col, to_row and to_col, or put # before it");
}

bool describes_other_columns(Span comment, int field_count) {
    const Fields names = split_columns(comment);
    int ends[END_FIELDS] = {0};
    if (!find_ends(&names, ends)) return false;
    if (ends[0] > ends[1] || ends[1] > ends[2] || ends[2] > ends[3]) return true;
    /* Only if the names match the fields one to one do they say what a fifth field is. */
    if (names.count != field_count || field_count != END_FIELDS + 1) return false;
    return !names_budget(names.at[END_FIELDS]);
}
