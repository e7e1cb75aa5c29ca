/* Finding a nested list among the code or prose around it. */
#include "read/text/around.h"
#include "read/text/list.h"

/* Testing a bracket may scan far ahead, so without a limit the search would be quadratic. */
enum { MAX_OPENERS_TRIED = 256 };

/* A '#' may also be a wall among bare cells, or stand in a title such as `Maze #1`. */
static bool take_list_comment(Span *rest) {
    Span after = *rest;
    if (wb_span_take_any(&after, "# |#") &&
        (starts_with_any(after, "#.,]\n") ||
         (after.at[-1] == '#' && starts_with_any(after, "0123456789"))))
        return false;
    return wb_take_comment(rest);
}

void wb_list_skip_space(Span *rest, const char *also) {
    for (;;) {
        if (starts_with_any(*rest, " \t\n") || starts_with_any(*rest, also))
            rest->at++;
        else if (!starts_with_any(*rest, "#/-") || !take_list_comment(rest))
            return;
    }
}

static bool is_name_part(char c) { return is_letter(c) || is_digit(c) || is_one_of(c, "_.:!<>&"); }

bool wb_list_skip_constructor(Span *rest) {
    Span text = *rest;
    if (span_is_empty(text) || !(is_letter(*text.at) || *text.at == '&')) return false;
    const bool is_new = wb_span_take_any(&text, "new |new[");
    text.at -= is_new;
    wb_list_skip_space(&text, "");
    const char *name = text.at;
    while (text.at < text.end && is_name_part(*text.at)) text.at++;
    const bool is_numpy = span_starts((Span){name, text.at}, "np.");
    if (is_new) {
        /* The type's own brackets, as in new int[3] or new List<int>(). */
        if (starts_with_any(text, "[(")) {
            Span size = {text.at + 1, text.end};
            while (size.at < size.end && is_digit(*size.at)) size.at++;
            if (starts_with_any(size, "])")) text.at = size.at + 1;
        }
        wb_list_skip_space(&text, "");
    }
    const bool wrapped = span_starts(text, "([");
    /* np.int64(0) is a cell. */
    if (!starts_with_any(text, OPENERS) || (is_numpy && !wrapped)) return false;
    rest->at = text.at + wrapped;
    return wrapped;
}

/* Whether a constructor makes a row of cells, and is not just a call such as len(grid). */
static bool constructs_row(Span text) {
    const char *start = text.at;
    wb_list_skip_constructor(&text);
    if (text.at == start) return false;
    text.at++;
    wb_list_skip_space(&text, "");
    return starts_with_any(text, "-0123456789" QUOTES) ||
           wb_span_take_any(&text, "true|false|True|False");
}

/* Whether an opener begins a row of cells, as it does not in `int[][]` or `{"grid": ...}`. */
static bool opens_row(Span at_opener) {
    at_opener.at++;
    wb_list_skip_space(&at_opener, "");
    return !span_is_empty(at_opener) && !starts_with_any(at_opener, OPENERS CLOSERS) &&
           !(starts_with_any(at_opener, QUOTES) && wb_take_key(&at_opener, &(Span){0}));
}

bool wb_opens_list(Span at_opener) {
    Span inside = {at_opener.at + 1, at_opener.end};
    wb_list_skip_space(&inside, "");
    if (starts_with_any(inside, OPENERS))
        return (*inside.at == *at_opener.at || *at_opener.at == '[') && opens_row(inside);
    /* In print(f(1)) the parentheses are calls, and a row has more than one cell. */
    if (constructs_row(inside))
        return *at_opener.at != '(' || span_has(span_take_until(&inside, ')'), ',');
    if (!starts_with_any(inside, QUOTES) || *at_opener.at == '(') return false;
    const char quote = *inside.at++;
    const Span row = span_take_until(&inside, quote);
    wb_list_skip_space(&inside, "");
    return starts_with_any(inside, ",]}") && !span_has(row, '\n');
}

/* Whether a line is one row, such as `[0, 1, 0]`, as a loop of prints leaves it. A lone bracketed
 * number is more likely a title, unless another bracket comes below it. */
static bool is_bare_row(Span rest) {
    Span line = span_trim_end(span_take_until(&rest, '\n'));
    line.end -= line.end[-1] == ',';
    if (span_size(line) < 3 || line.end[-1] != closer_of(*line.at)) return false;
    const Span cells = {line.at + 1, line.end - 1};
    return span_is_all(cells, "0123456789-., ") &&
           (!span_is_all(cells, "0123456789.") || starts_with_any(span_trim(rest), OPENERS));
}

/* Whether the bracket at `at` holds a start or goals. */
static bool holds_ends(Span line, const char *at) {
    while (at > line.at && is_one_of(at[-1], " \t:=" QUOTES)) at--;
    Span name = {at, at};
    while (name.at > line.at && (is_letter(name.at[-1]) || name.at[-1] == '_')) name.at--;
    return wb_names_end(name);
}

/* Whether the bracket at `at` begins a type, as in `let grid: [[u8; 5]; 6] =`. */
static bool opens_type(Span line, const char *at) {
    const Span before = span_trim_end((Span){line.at, at});
    Span text = {at, line.end};
    if (span_is_empty(before) || before.end[-1] != ':' || !span_starts(text, "[[")) return false;
    const Span type = wb_take_group(&text);
    const bool is_name = span_size(type) > strlen("[[S]]") && type.at[2] >= 'A' &&
                         type.at[2] <= 'Z' && !span_has_any(type, ", ");
    return is_name || span_starts(span_trim(text), "=");
}

const char *wb_find_nested_list(Span text) {
    if (!span_has_any(text, OPENERS)) return NULL;
    int tried = 0;
    Span line = {text.at, text.at};
    for (Span rest = text; !span_is_empty(rest) && tried < MAX_OPENERS_TRIED;) {
        skip_any(&rest, " \t\n");
        if (span_is_empty(rest)) break;
        if (rest.at >= line.end) line = first_line_of(rest);
        const char *at = rest.at;
        if (at == line.at ? wb_take_comment(&rest) : take_list_comment(&rest)) continue;
        if (is_one_of(*at, OPENERS)) {
            tried++;
            if (holds_ends(line, at) || opens_type(line, at))
                wb_take_group(&rest);
            else if (span_starts(rest, "[[[") || wb_opens_list(rest) ||
                     (at == line.at && is_bare_row(rest)))
                return at;
        }
        rest.at += rest.at == at;
    }
    return NULL;
}

const char *wb_find_list(const Reader *reader) {
    const wb_read_options *options = &reader->options;
    for (size_t i = 0; i < options->legend_count && options->format != WB_FORMAT_LIST; i++)
        if (options->legend[i].text && is_one_of(*options->legend[i].text, OPENERS)) return NULL;
    return wb_find_nested_list(reader->text);
}
