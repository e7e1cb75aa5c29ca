#include "read/text/settings.h"

#define END_NAMES "start|end|goal"
#define GOALS_NAMES "goals|ends|exits|targets"
#define NUMBER_TYPES "int|Int|number|usize|u8|u16|u32|u64|i32|i64"

typedef enum { NO_SETTING, BUDGET, START, GOAL, HALF_OF_AN_END } Setting;

static Span take_token(Span *rest) { return span_take_word(rest, PUNCTUATION); }

static bool is_number(Span token) { return wb_span_to_integer(token, &(int64_t){0}); }

static Setting setting_named(Span token) {
    const Folded folded = wb_span_fold(token);
    Span name = span_of(folded.text);
    if (wb_span_is_any(name, "k|maxk|breaks|maxbreaks|wallbreaks|budget|breakbudget|breaksallowed"))
        return BUDGET;
    if (wb_span_is_any(name, GOALS_NAMES)) return GOAL;
    const bool starts = wb_span_take_any(&name, "start|source|src|from|begin|entrance|entry");
    if (!starts && !wb_span_take_any(&name, "end|goal|target|destination|dest|dst|exit|finish|to"))
        return NO_SETTING;
    if (wb_span_is_any(name, "row|col|column|x|y")) return HALF_OF_AN_END;
    if (!span_is_empty(name) && !wb_span_is_any(name, "pos|position|point|cell")) return NO_SETTING;
    return starts ? START : GOAL;
}

bool wb_names_goals(Span name) {
    const Folded folded = wb_span_fold(name);
    return wb_span_is_any(span_of(folded.text), GOALS_NAMES);
}

/* Takes two numbers: the row and then the column, unless they are named otherwise. */
static bool take_pair(Span *text, int64_t pair[2]) {
    Span rest = *text;
    bool given[2] = {false, false};
    for (int i = 0; i < 2; i++) {
        Span token = take_token(&rest);
        int axis = i;
        if (wb_span_is_any(token, "row|r|y|col|column|c|x")) {
            axis = !wb_span_is_any(token, "row|r|y");
            token = take_token(&rest);
        }
        pair[axis] = wb_whole_number(token);
        if (given[axis] || (pair[axis] == NOT_A_NUMBER && !wb_span_to_integer(token, &pair[axis])))
            return false;
        given[axis] = true;
    }
    *text = rest;
    return true;
}

/* Takes a name, and the type after it, as in `k: int = 2`. */
static Span take_declared_name(Span *rest) {
    const Span name = take_token(rest);
    if (!span_starts(*rest, ":")) return name;
    Span after = *rest;
    if (wb_span_is_any(take_token(&after), NUMBER_TYPES) && wb_span_take_any(&after, " =|="))
        rest->at = after.at - 1;
    return name;
}

/* The setting that `rest` begins with. A name alone is only a word, as in "start here". */
static Setting peek_setting(Span rest) {
    const Span name = take_declared_name(&rest);
    Span after = rest;
    const Span value = take_token(&after), between = {rest.at, value.at};
    if (is_number(name) && span_is(between, " ") && wb_span_is_any(value, "break|breaks"))
        return is_number(take_token(&after)) ? NO_SETTING : BUDGET;
    const Setting setting = setting_named(name);
    const bool assigned = span_has(between, '=') || span_has(between, ':');
    if (setting == NO_SETTING || span_is_empty(value)) return NO_SETTING;
    if (setting == BUDGET)
        return assigned || (is_number(value) && !is_number(take_token(&after))) ? BUDGET
                                                                                : NO_SETTING;
    if (take_pair(&rest, (int64_t[2]){0})) return setting;
    const Folded folded = wb_span_fold(name);
    const bool surely_an_end =
        setting == HALF_OF_AN_END || wb_span_is_any(span_of(folded.text), END_NAMES);
    return surely_an_end && assigned && is_number(value) ? HALF_OF_AN_END : NO_SETTING;
}

bool wb_holds_setting(Span text) {
    /* Every setting has a name, so a row of symbols need not be split into tokens. */
    const char *letter = text.at;
    while (letter < text.end && !is_letter(*letter)) letter++;
    if (letter == text.end) return false;
    for (; !span_is_empty(text); take_token(&text))
        if (peek_setting(text) != NO_SETTING) return true;
    return false;
}

wb_status wb_set_budget(Reader *reader, Span value) {
    int64_t breaks;
    if (!wb_span_to_integer(value, &breaks) || breaks < 0)
        return REJECT(reader, value.at, "the budget must be a whole number, 0 or more, not '%s'",
                      wb_span_quote(value).text);
    if (reader->info.breaks >= 0 && reader->info.breaks != breaks)
        return REJECT(reader, value.at, "a second budget; the first is %lld",
                      (long long)reader->info.breaks);
    reader->info.breaks = breaks;
    return WB_OK;
}

static wb_status take_ends(Reader *reader, Span name, Span *rest, wb_mark mark, wb_position size) {
    for (int64_t pair[2]; take_pair(rest, pair);) {
        if (pair[0] < 0 || pair[0] >= size.row || pair[1] < 0 || pair[1] >= size.col)
            return REJECT(reader, name.at,
                          "'%s' is off the map, whose rows are 0 to %d and columns 0 to %d",
                          wb_span_quote(name).text, size.row - 1, size.col - 1);
        const wb_position end = {(int32_t)pair[0], (int32_t)pair[1]};
        WB_TRY(wb_reader_put_mark(reader, mark, end, name.at));
        if (!wb_names_goals(name)) break;
    }
    wb_reader_note(reader, NO_ADVICE, "the ends were read as rows and columns that count from 0");
    return WB_OK;
}

/* As after the 6 in `n, m, k = 6, 5, 2`, where the first value is another name's. */
static bool begins_more_values(Span rest) {
    if (!wb_span_take_any(&rest, ", |,") || span_is_empty(rest) || !is_digit(*rest.at))
        return false;
    while (!span_is_empty(rest) && (is_digit(*rest.at) || *rest.at == ' ')) rest.at++;
    return span_is_empty(rest) || !is_letter(*rest.at);
}

wb_status wb_take_setting(Reader *reader, Span *rest, wb_position size, bool *taken) {
    const Setting setting = peek_setting(*rest);
    *taken = setting != NO_SETTING;
    if (!*taken) return WB_OK;
    const Span name = take_declared_name(rest);
    if (setting == HALF_OF_AN_END) {
        /* `start = 2` may be the key to the map's symbols. */
        if (setting_named(name) != HALF_OF_AN_END && reader_look_up(reader, take_token(rest)).mark)
            return WB_OK;
        return REJECT(reader, name.at, "'%s' is not a whole end; write one as start = ROW, COLUMN",
                      wb_span_quote(name).text);
    }
    if (setting != BUDGET)
        return take_ends(reader, name, rest, setting == START ? WB_MARK_START : WB_MARK_GOAL, size);
    const Span value = take_token(rest);
    if (begins_more_values(*rest) && !is_number(name))
        return REJECT(reader, name.at, "'%s' has several values; write the budget alone, as k = 1",
                      wb_span_quote(name).text);
    return wb_set_budget(reader, is_number(name) ? name : value);
}

wb_status wb_read_settings(Reader *reader, Span text, wb_position size, bool *has_more) {
    while (!span_is_empty(text)) {
        bool taken;
        WB_TRY(wb_take_setting(reader, &text, size, &taken));
        if (!taken && !span_is_empty(take_token(&text))) *has_more = true;
    }
    return WB_OK;
}
