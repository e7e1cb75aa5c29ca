/* The text around a nested list. It may give the budget and the ends, and must hold no row. */
#include "read/text/header.h"
#include "read/text/list.h"
#include "read/text/settings.h"
#include "read/text/titles.h"

static Span take_name(Span *rest) { return span_take_word(rest, PUNCTUATION); }

/* A line of numbers or cells above the list is either its size or a row that has come loose. */
static wb_status read_loose_line(Reader *reader, Span line) {
    const Numbers numbers = wb_header_numbers(line);
    const Header header = wb_header_meaning(reader, &numbers);
    const wb_position size = reader_map_size(reader);
    if (numbers.count > 1 && header.rows == size.row && header.cols == size.col)
        return numbers.count == 3
                   ? wb_set_budget(reader, take_name(&(Span){numbers.places[2], line.end}))
                   : WB_OK;
    return REJECT(
        reader, line.at, "'%s' stands outside the map's list; %s", wb_span_quote(line).text,
        numbers.count == 1 ? "if it is the budget, write k = before it" : "is a bracket missing?");
}

static bool is_loose(Span line) {
    Span rest = line;
    const bool has_cell = !span_is_empty(take_name(&rest)) || span_starts(line, "##");
    return has_cell && !span_starts(line, "# ") && span_is_all(line, "0123456789#.SEG \t,;" QUOTES);
}

/* Numbers in brackets may be a row too, unless they are an array's size, as in int[3,3]. */
static bool is_in_loose_row(Span before, Span name, Span after) {
    if (!is_digit(*name.at) || name.at == before.at) return false;
    const char *at = name.at;
    while (at > before.at && is_one_of(at[-1], "0123456789, ")) at--;
    const bool opened = at > before.at && is_one_of(at[-1], OPENERS);
    if (opened && at - 1 > before.at && at[-1] == '[' && is_letter(at[-2])) return false;
    return (is_one_of(name.at[-1], OPENERS) && span_starts(after, ",")) ||
           (name.at[-1] == ',' && starts_with_any(after, "]}"));
}

/* The number under a key that is not known may be a budget by another name. */
static void note_unused_number(Reader *reader, Span name, Span rest) {
    const Span value = take_name(&(Span){rest.at, rest.end}), between = {rest.at, value.at};
    const Folded key = wb_span_fold(name);
    if (span_is_all(between, " :=" QUOTES) && !span_is_all(between, " " QUOTES) &&
        wb_span_to_integer(value, &(int64_t){0}) &&
        !wb_span_is_any(span_of(key.text), "rows|cols|columns|width|height|n|m"))
        wb_reader_note(reader, NO_ADVICE, "'%s' was ignored",
                       wb_span_quote((Span){name.at, value.end}).text);
}

/* Reads the settings on one line. `rest` runs on past it, since a value may. */
static wb_status read_line_before(Reader *reader, Span line, Span *rest, bool *has_more) {
    const bool is_comment = starts_with_any(span_trim(line), "/#*");
    while (rest->at < line.end) {
        Span after = *rest;
        const Span name = take_name(&after);
        if (name.at >= line.end) break;
        bool taken;
        WB_TRY(wb_take_setting(reader, rest, reader_map_size(reader), &taken));
        if (taken) continue;
        *rest = after;
        *has_more = true;
        if (!is_comment && is_in_loose_row(line, name, after))
            return REJECT(reader, name.at,
                          "these numbers stand outside the map's list; is a bracket missing?");
        note_unused_number(reader, name, after);
    }
    rest->at = WB_MAX(rest->at, line.end);
    return WB_OK;
}

static wb_status read_before_list(Reader *reader, Span rest) {
    Span first_title = {0};
    size_t titles = 0;
    for (; !span_is_empty(rest); rest.at += span_starts(rest, "\n")) {
        const Span line = span_take_until(&(Span){rest.at, rest.end}, '\n'), text = span_trim(line);
        if (is_loose(text)) {
            WB_TRY(read_loose_line(reader, text));
            rest.at = line.end;
            continue;
        }
        bool has_more = false;
        WB_TRY(read_line_before(reader, line, &rest, &has_more));
        /* The list's own line, and one that leads into it, are its declaration. */
        if (!has_more || line.end == rest.end || is_one_of(text.end[-1], "=" OPENERS)) continue;
        if (!titles++) first_title = text;
    }
    wb_note_titles(reader, first_title, titles);
    return WB_OK;
}

/* Skips a JSON key that has a single value, as in "name": "cave". */
static bool skip_other_key(Reader *reader, Span name, Span *rest) {
    Span value = *rest;
    if (!wb_span_take_any(&value, "\":|':")) return false;
    wb_list_skip_space(&value, "");
    if (span_is_empty(value) || starts_with_any(value, OPENERS)) return false;
    note_unused_number(reader, name, *rest);
    if (starts_with_any(value, QUOTES)) {
        const char quote = *value.at++;
        span_take_until(&value, quote);
    } else {
        take_name(&value);
    }
    *rest = value;
    return true;
}

/* A bare number after the list. In a test, such as `solve(grid) == 7`, it may be the answer. */
static wb_status read_lone_number(Reader *reader, Span before, Span number) {
    const Quoted quoted = wb_span_quote(number);
    const char *equals = memchr(before.at, '=', span_size(before));
    if (equals && equals[1] == '=') {
        wb_reader_note(reader, NO_ADVICE, "'%s' was skipped as the expected answer", quoted.text);
        return WB_OK;
    }
    if (reader->info.breaks >= 0 || is_one_of(number.at[-1], OPENERS))
        return REJECT(reader, number.at, "'%s' is a second budget, or a row outside the list",
                      quoted.text);
    if (span_starts(before, "),"))
        wb_reader_note(reader, NO_ADVICE, "'%s' was read as the budget", quoted.text);
    return wb_set_budget(reader, number);
}

static wb_status read_after_list(Reader *reader, Span rest) {
    for (;;) {
        const char *last_end = rest.at;
        wb_list_skip_space(&rest, ",;:=`\\" QUOTES OPENERS CLOSERS);
        bool taken;
        WB_TRY(wb_take_setting(reader, &rest, reader_map_size(reader), &taken));
        if (taken) continue;
        const Span name = span_take_word(&rest, " \t\n,;:=`\\" QUOTES OPENERS CLOSERS);
        if (span_is_empty(name)) return WB_OK;
        /* An example pasted from a problem statement ends with "Output" and the answer. */
        if (span_is(name, "Output")) {
            wb_reader_note(reader, NO_ADVICE, "everything from 'Output' on was skipped");
            return WB_OK;
        }
        if (span_is(name, "dtype"))
            take_name(&rest);
        else if (is_one_of(*name.at, "0123456789-"))
            WB_TRY(read_lone_number(reader, (Span){last_end, name.at}, name));
        else if (!wb_span_is_any(name, "int|const|constexpr|static|final|export|let|mut|var|val") &&
                 !skip_other_key(reader, name, &rest))
            return REJECT(reader, name.at,
                          "'%s' comes after the list, where only a budget such as k = 1 and ends "
                          "such as start = [0, 0] may stand",
                          wb_span_quote(name).text);
    }
}

wb_status wb_read_around_list(Reader *reader, Span list) {
    WB_TRY(read_before_list(reader, (Span){reader->text.at, list.at}));
    return read_after_list(reader, (Span){list.end, reader->text.end});
}
