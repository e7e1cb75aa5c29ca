/* A budget or an end that is written beside a map, as in `k = 2` or `"start": [0, 1]`.
 *
 * A setting is a key with its value, and is read only where a statement begins. A comment, a string
 * or a sentence sets nothing, whatever words it holds. */
#include "read/text/around.h"
#include "read/text/code.h"

#define ROW_NAMES "row|r|y"
#define AXIS_NAMES ROW_NAMES "|col|column|c|x"

typedef enum { OTHER_KEY, BUDGET, START, GOAL, MAY_BE_AN_END } Key;

static bool name_holds(Span name, const char *words) {
    const Folded folded = wb_span_fold(name);
    for (Span rest = span_of(folded.text); !span_is_empty(rest); rest.at++)
        if (wb_span_take_any(&rest, words)) return true;
    return false;
}

static Key key_named(Span token) {
    const Folded folded = wb_span_fold(token);
    Span name = span_of(folded.text);
    if (wb_span_is_any(name, "k|maxk|breaks|maxbreaks|wallbreaks|budget|breakbudget|breaksallowed"))
        return BUDGET;
    if (wb_span_is_any(name, "x|y|x0|y0|x1|y1|sx|sy|sr|sc|gx|gy|gr|gc|ex|ey|er|ec"))
        return MAY_BE_AN_END;
    const bool starts = wb_span_take_any(&name, "start|source|src|from|begin|entrance|entry");
    if (starts || wb_span_take_any(&name, "end|goal|target|destination|dest|dst|exit|finish|to")) {
        if (span_is_empty(name) || wb_span_is_any(name, "s|pos|position|point|cell"))
            return starts ? START : GOAL;
        if (wb_span_is_any(name, AXIS_NAMES)) return MAY_BE_AN_END;
    }
    return name_holds(token, "start|goal|target|exit|player|spawn") ? MAY_BE_AN_END : OTHER_KEY;
}

bool wb_names_end(Span name) { return key_named(name) == START || key_named(name) == GOAL; }

static Span take_token(Span *rest) { return span_take_word(rest, PUNCTUATION); }

static bool is_number(Span token) { return wb_span_to_integer(token, &(int64_t){0}); }

/* ---- Dividing a statement ---- */

typedef struct {
    Span name, value, rest; /* `rest` follows the value */
} Statement;

/* Takes two numbers: the row and then the column, unless both are named otherwise. */
static bool take_pair(Span *text, int64_t pair[2]) {
    Span rest = *text;
    int axes[2], named = 0;
    for (int i = 0; i < 2; i++) {
        Span token = take_token(&rest);
        const Folded name = wb_span_fold(token);
        axes[i] = i;
        if (wb_span_is_any(span_of(name.text), AXIS_NAMES)) {
            axes[i] = !wb_span_is_any(span_of(name.text), ROW_NAMES);
            token = take_token(&rest);
            named++;
        }
        pair[axes[i]] = wb_whole_number(token);
        if (pair[axes[i]] == NOT_A_NUMBER) return false;
    }
    if (named == 1 || axes[0] == axes[1]) return false;
    *text = rest;
    return true;
}

/* How many pairs a value is, or 0 if it is anything else. Several need a bracket each. */
static size_t count_pairs(Span value) {
    size_t count = 0;
    for (; take_pair(&value, (int64_t[2]){0}); count++) {
        skip_any(&value, " \t\n," QUOTES);
        if (!span_is_empty(value) && !starts_with_any(value, CLOSERS)) return 0;
    }
    return span_is_empty(take_token(&value)) ? count : 0;
}

/* A value is a string, a group of brackets, a pair of numbers on one line, or a word. */
static Span take_value(Span *rest) {
    if (starts_with_any(*rest, OPENERS QUOTES)) return wb_take_group(rest);
    const char *start = rest->at;
    Span line = line_ahead(*rest);
    if (take_pair(&line, (int64_t[2]){0}) && !span_has((Span){start, line.at}, '#'))
        rest->at = line.at;
    else
        while (!span_is_empty(*rest) && !is_one_of(*rest->at, PUNCTUATION)) rest->at++;
    return (Span){start, rest->at};
}

static bool divide_statement(Span text, Statement *statement) {
    /* By = or :, and not as in `k 2` or a sheet's `k,2`. */
    const bool is_assigned = wb_take_key(&text, &statement->name);
    if (!is_assigned) {
        if (!starts_with_any(text, QUOTES) && starts_with_any(text, PUNCTUATION)) return false;
        statement->name = take_token(&text);
    }
    skip_any(&text, is_assigned ? " \t\n" : " \t,;\"");
    statement->value = take_value(&text);
    statement->rest = text;
    if (is_assigned) return true;
    if (is_number(statement->name) && wb_span_is_any(statement->value, "break|breaks"))
        *statement = (Statement){span_of("breaks"), statement->name, text};
    /* With no = or :, only a whole line is a budget. Anything more is prose. */
    if (key_named(statement->name) == BUDGET)
        return is_number(statement->value) && span_is_all(line_ahead(text), " \t,;\"");
    /* `Start at (0, 2)` is not understood, but must not be skipped. */
    const Span line = line_ahead(text);
    return wb_names_end(statement->name) &&
           (count_pairs(statement->value) || (span_has(line, '(') && span_has(line, ',')));
}

bool wb_line_is_setting(Span line) {
    Statement statement;
    return divide_statement(span_trim(line), &statement) && key_named(statement.name) != OTHER_KEY;
}

/* ---- Applying it ---- */

wb_status wb_set_budget(Reader *reader, Span value) {
    int64_t breaks = WB_ANY_BREAKS;
    if (!span_is(value, "any") && (!wb_span_to_integer(value, &breaks) || breaks < 0))
        return REJECT(reader, value.at, "the budget must be a whole number, 0 or more, not '%s'",
                      wb_span_quote(value).text);
    if (reader->info.breaks >= 0 && reader->info.breaks != breaks)
        return REJECT(reader, value.at, "a second budget, which differs from the first");
    reader->info.breaks = breaks;
    return WB_OK;
}

static wb_status read_budget(Reader *reader, const Statement *statement) {
    Span value = statement->value;
    const Span number = take_token(&value);
    if (wb_ends_statement(statement->rest) && span_is_empty(take_token(&value)))
        return wb_set_budget(reader, number);
    return REJECT(reader, statement->name.at,
                  "more follows the value of '%s'; write the budget alone, as k = 1",
                  wb_span_quote(statement->name).text);
}

/* The user may give the ends another way, so this is an error only if they do not. */
static void doubt_end(Reader *reader, Span name, const char *why) {
    if (*reader->info.ends_doubt) return;
    wb_reader_doubt_ends(reader, "on line %lld, '%s' %s",
                         (long long)wb_reader_line_of(reader, name.at), wb_span_quote(name).text,
                         why);
}

static wb_status read_ends(Reader *reader, const Statement *statement, Key key, wb_position size) {
    Span value = statement->value;
    if (key == MAY_BE_AN_END || !count_pairs(value) || !wb_ends_statement(statement->rest)) {
        /* `start = 2` may be the key to the map's symbols, and `Source: a book` is a title. */
        const bool is_title = !span_is_empty(value) && is_letter(*value.at) &&
                              !starts_with_any(statement->rest, "(.") && !span_is(value, "new") &&
                              name_holds(statement->name, "source|player");
        if (!is_title && !reader_look_up(reader, take_token(&value)).mark)
            doubt_end(reader, statement->name, "is not a whole end, such as start = ROW, COLUMN");
        return WB_OK;
    }
    int64_t pair[2];
    for (Span pairs = value; take_pair(&pairs, pair);) {
        if (pair[0] >= 0 && pair[0] < size.row && pair[1] >= 0 && pair[1] < size.col) continue;
        doubt_end(reader, statement->name, "is off the map, whose rows and columns count from 0");
        return WB_OK;
    }
    while (take_pair(&value, pair))
        WB_TRY(wb_reader_put_mark(reader, key == START ? WB_MARK_START : WB_MARK_GOAL,
                                  (wb_position){(int32_t)pair[0], (int32_t)pair[1]},
                                  statement->name.at));
    wb_reader_note(reader, NO_ADVICE, "the ends were read as rows and columns that count from 0");
    return WB_OK;
}

/* A key that is not known is skipped, unless it may be the budget or an end by another name. */
static wb_status read_other_key(Reader *reader, const Statement *statement, wb_position size) {
    Span value = statement->value;
    int64_t pair[2];
    if (is_number(value) && name_holds(statement->name, "break|budget|bomb|remov|elimin|maxwall") &&
        wb_ends_statement(statement->rest))
        return REJECT(reader, statement->name.at,
                      "'%s' may be the budget; if so call it k, and otherwise remove it",
                      wb_span_quote(statement->name).text);
    if (name_holds(statement->name, "size|time") || count_pairs(value) != 1 ||
        !take_pair(&value, pair))
        return WB_OK;
    if ((pair[0] != size.row || pair[1] != size.col) &&
        (pair[0] != size.col || pair[1] != size.row))
        doubt_end(reader, statement->name, "may be an end, but is not called start or goal");
    return WB_OK;
}

wb_status wb_take_setting(Reader *reader, Span *rest, wb_position size, bool *taken) {
    Statement statement;
    *taken = divide_statement(*rest, &statement);
    if (!*taken) return WB_OK;
    const Key key = key_named(statement.name);
    const Span value = statement.value;
    if (span_is_empty(value) && key != OTHER_KEY && key != MAY_BE_AN_END)
        return REJECT(reader, rest->at, "'%s' has no value", wb_span_quote(statement.name).text);
    WB_TRY(key == BUDGET      ? read_budget(reader, &statement)
           : key == OTHER_KEY ? read_other_key(reader, &statement, size)
                              : read_ends(reader, &statement, key, size));
    const bool holds_keys =
        starts_with_any(value, OPENERS) && span_has(value, ':') && !count_pairs(value);
    if (span_is_empty(value) || holds_keys || span_is(statement.name, "Input"))
        rest->at = value.at;
    else if (key != OTHER_KEY && !wb_ends_statement(statement.rest))
        rest->at = first_line_of(statement.rest).end;
    else if (wb_ends_statement(statement.rest))
        *rest = statement.rest;
    else
        *taken = false;
    return WB_OK;
}
