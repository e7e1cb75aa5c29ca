#include "read/text/around.h"

#include "read/text/list.h"
#include "read/text/row.h"

/* Whether a line is just numbers or cells, so that it cannot be prose or a comment. */
static bool is_loose(Span line) {
    Span rest = line;
    const bool has_cell =
        !span_is_empty(span_take_word(&rest, PUNCTUATION)) || span_starts(line, "##");
    return has_cell && !span_starts(line, "# ") &&
           span_is_all(line, "0123456789#.SEG \t,;" QUOTES OPENERS CLOSERS);
}

/* Such a line above a list is either its size or a row that has come loose. */
static wb_status read_loose_line(Reader *reader, Span line, wb_position size) {
    const Numbers numbers = wb_header_numbers(line);
    const Header header = wb_header_meaning(reader, &numbers);
    if (numbers.count < 2 || header.rows != size.row || header.cols != size.col)
        return REJECT(reader, line.at, "'%s' stands outside the map's list; %s",
                      wb_span_quote(line).text,
                      numbers.count == 1 ? "if it is the budget, write k = before it"
                                         : "is a bracket missing?");
    if (numbers.count == 2) return WB_OK;
    return wb_set_budget(reader, span_take_word(&(Span){numbers.places[2], line.end}, PUNCTUATION));
}

/* At the start of a line, a semicolon begins a comment. */
static void skip_separators(const Reader *reader, Span *rest) {
    while (starts_with_any(*rest, " \t\n,;`\\" OPENERS CLOSERS))
        if (*rest->at == ';' && (rest->at == reader->text.at || rest->at[-1] == '\n'))
            span_take_until(rest, '\n');
        else
            rest->at++;
}

/* Whether keys may follow a line's first word: it opens a call that goes on below, or is one of
 * several names, as in `n, m, k = 6, 5, 2`. Any other word begins a sentence. */
static bool leads_to_keys(Span line) {
    const char *start = line.at;
    if (span_take_word(&line, PUNCTUATION).at != start) return false;
    if (span_starts(line, "(")) return !span_has(line, ')');
    if (!span_starts(line, ",")) return false;
    span_take_until(&line, '=');
    skip_any(&line, " ");
    if (starts_with_any(line, OPENERS)) wb_take_group(&line);
    span_take_until(&line, ',');
    return starts_with_any(span_trim(line), "-0123456789" OPENERS);
}

/* Takes a word of the code that leads into the list, with any size after it, as in int[3,3]. */
static void skip_code_word(Span *rest) {
    rest->at += span_is_empty(span_take_word(rest, PUNCTUATION)) && !span_is_empty(*rest);
    while (span_starts(*rest, "[") && !span_is_empty(wb_take_group(rest))) continue;
    Span after = *rest;
    if (span_starts(after, " ") &&
        wb_span_to_integer(span_take_word(&after, PUNCTUATION), &(int64_t){0}))
        *rest = after;
}

/* Whether the code goes on with an operator, as in `grid = 1 - np.array(`, and not a bullet. */
static bool computes_cells(const Reader *reader, Span code) {
    if (code.at == reader->text.at || code.at[-1] == '\n') skip_any(&code, "-");
    skip_any(&code, " =0123456789");
    return !span_starts(code, "->") &&
           wb_span_take_any(&code,
                            "-|~|!|^|not |np.logical_not|np.invert|np.transpose|np.flip|np.rot90");
}

wb_status wb_read_before_map(Reader *reader, Span rest, wb_position size) {
    const bool is_list = reader->info.format == WB_FORMAT_LIST;
    /* A call that opens just above the list leads into it, as if on the list's own line. */
    const char *end = rest.end;
    while (end > rest.at && is_one_of(end[-1], " \t\n")) end--;
    if (is_list && end > rest.at && end[-1] == '(') rest.end = end;
    bool has_title = false, leads_on = false;
    for (Span line = {rest.at, rest.at}; skip_separators(reader, &rest), !span_is_empty(rest);) {
        const bool is_new = rest.at >= line.end;
        line = is_new ? first_line_of(rest) : (Span){rest.at, line.end};
        leads_on &= !is_new;
        if (is_list && (is_new || span_size(line) < LOOKAHEAD) && is_loose(line)) {
            WB_TRY(read_loose_line(reader, line, size));
            rest.at = line.end;
            continue;
        }
        bool taken = wb_take_comment(&rest);
        if (!taken) WB_TRY(wb_take_setting(reader, &rest, size, &taken));
        if (taken) continue;
        /* The line on which the list begins is all code. */
        leads_on = leads_on || line.end == rest.end || leads_to_keys(line);
        if (is_list && line.end == rest.end && computes_cells(reader, line))
            return REJECT(reader, rest.at,
                          "the code changes the list's cells; give the list alone");
        if (leads_on) {
            skip_code_word(&rest);
            continue;
        }
        if (!has_title)
            wb_reader_note(reader, NO_ADVICE, "'%s' was skipped as a title",
                           wb_span_quote(span_trim(line)).text);
        has_title = true;
        rest.at = line.end;
    }
    return WB_OK;
}

/* A bare number after the list is the budget, unless a test's code may make it the answer. */
static wb_status read_lone_number(Reader *reader, Span before, Span number) {
    if (span_has(before, '=')) return WB_OK;
    if (span_has_any(before, OPENERS))
        return REJECT(reader, number.at,
                      "more follows the end of the list: a row, after a bracket too many, or an "
                      "end that needs start = or goal = before it");
    if (span_starts(before, "),"))
        return REJECT(reader, number.at,
                      "'%s' may be the budget or the expected answer; write k = before it, or "
                      "remove it",
                      wb_span_quote(number).text);
    return wb_set_budget(reader, number);
}

wb_status wb_read_after_list(Reader *reader, Span rest) {
    const char *second_list = wb_find_nested_list(rest);
    for (;;) {
        const char *last_end = rest.at;
        do skip_any(&rest, " \t\n,;=`\\" OPENERS CLOSERS);
        while (wb_take_comment(&rest));
        /* An example pasted from a problem statement ends with "Output" and the answer. */
        if (span_is_all(rest, " \t\n" QUOTES CLOSERS) || span_starts(rest, "Output")) return WB_OK;
        const Span statement = rest;
        bool taken;
        WB_TRY(wb_take_setting(reader, &rest, reader_map_size(reader), &taken));
        if (taken && (!second_list || rest.at < second_list)) continue;
        rest = statement;
        const Span word = span_take_word(&rest, PUNCTUATION);
        if (taken || !starts_with_any(word, "-0123456789"))
            return REJECT(
                reader, statement.at,
                "'%s' comes after the list, where only settings such as k = 1 and "
                "start = [0, 0] may stand",
                wb_span_quote(span_is_empty(word) ? first_line_of(statement) : word).text);
        WB_TRY(read_lone_number(reader, (Span){last_end, word.at}, word));
    }
}
