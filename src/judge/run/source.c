#include "judge/run/source.h"

/* Whether a line has any of some strings that are split by spaces. */
static bool has_any_of(Span line, const char *strings) {
    for (Span rest = span_of(strings); !span_is_empty(rest);)
        if (!span_is_empty(span_find(line, span_take_until(&rest, ' ')))) return true;
    return false;
}

/* Takes the next line, as far as it is not a comment in any of our languages. */
static Span take_code_line(Span *rest) {
    Span line = span_trim(span_take_until(rest, '\n'));
    if (span_starts(line, "/*") || span_starts(line, "*")) line.end = line.at;
    line.end = span_find(line, span_of("//")).at;
    return span_take_until(&line, '#');
}

int source_line_with(Span source, const char *strings) {
    for (int number = 1; !span_is_empty(source); number++) {
        const Span line = span_trim(source), code = take_code_line(&source);
        /* C's directives begin as Python's comments do. */
        const bool includes = span_starts(line, "#include") && line.at < source.at;
        if (has_any_of(includes ? (Span){line.at, source.at} : code, strings)) return number;
    }
    return 0;
}

/* What stands under an #ifdef or #ifndef is for the learner's own machine. */
bool source_names_input_file(Span source) {
    for (int depth = 0; !span_is_empty(source);) {
        const Span line = span_trim(span_take_until(&source, '\n'));
        depth += span_starts(line, "#ifdef ") || span_starts(line, "#ifndef ");
        depth -= depth && span_starts(line, "#endif");
        if (!depth && source_line_with(line, ".txt\" .txt' .txt` .in\" .in' freopen")) return true;
    }
    return false;
}

static bool is_in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

static bool has_word(Span line, const char *word) {
    const char *const start = line.at;
    for (Span found; !span_is_empty(found = span_find(line, span_of(word))); line.at = found.end)
        if ((found.at == start || !is_in_name(found.at[-1])) &&
            (found.end == line.end || !is_in_name(*found.end)))
            return true;
    return false;
}

bool source_reads_input(Span source) {
    while (!span_is_empty(source) && !span_starts(source, "if __name__")) {
        const Span line = take_code_line(&source);
        if (has_any_of(line, "input() stdin open(0 Sync(0 System.in scanf getchar") ||
            (has_word(line, "cin") && has_any_of(line, ">> .get .rdbuf (cin")))
            return true;
    }
    return false;
}

static bool has_name(Span line, Span name) {
    const char *const start = line.at;
    for (Span found; !span_is_empty(found = span_find(line, name)); line.at = found.end) {
        const Span after = span_trim((Span){found.end, line.end});
        const bool is_function =
            span_starts(after, "(") ||
            (span_starts(after, "=") && has_any_of(after, "function => lambda"));
        if (is_function && (found.at == start || !is_in_name(found.at[-1]))) return true;
    }
    return false;
}

Span source_find_name(Span source, const char *names) {
    Span wanted = span_of(names);
    while (!span_is_empty(wanted)) {
        const Span name = span_take_until(&wanted, ' ');
        for (Span rest = source; !span_is_empty(rest);)
            if (has_name(take_code_line(&rest), name)) return name;
    }
    return wanted;
}

/* ---- Recursion ---- */

static size_t indent_of(Span text) {
    size_t indent = 0;
    while (indent < span_size(text) && is_blank(text.at[indent])) indent++;
    return indent;
}

/* The name before a line's first bracket, as in `int dfs(` or `const dfs = (`. */
static Span name_before_bracket(Span line) {
    Span name = span_take_until(&line, '(');
    name = span_trim_end(span_take_until(&name, '='));
    const char *start = name.end;
    while (start > name.at && is_in_name(start[-1])) start--;
    return (Span){start, name.end};
}

/* Whether a line of the block that starts at `rest` calls the name. */
static bool block_calls(Span rest, size_t indent, Span name) {
    while (!span_is_empty(rest)) {
        const bool is_inside = indent_of(rest) > indent;
        const Span line = span_trim(take_code_line(&rest));
        if (is_inside && has_name(line, name)) return true;
        if (!is_inside && !span_is_empty(line) && !is_one_of(*line.at, "{\r")) break;
    }
    return false;
}

bool source_recurses(Span source) {
    enum { LONGEST_SEARCHED = 1 << 16 };
    source.end = source.at + WB_MIN(span_size(source), LONGEST_SEARCHED);
    while (!span_is_empty(source)) {
        const size_t indent = indent_of(source);
        const Span line = take_code_line(&source), name = name_before_bracket(line);
        /* After a quote, it is text or code that has been commented out. */
        const Span before = {line.at, WB_MAX(name.at, line.at)};
        const bool defines = span_has(line, '(') && !span_is_empty(before) &&
                             !span_has(before, '"') && !span_has(before, '\'') &&
                             !is_listed("if elif for while switch catch return",
                                        span_take_word(&(Span){line.at, line.end}, " (}")) &&
                             !is_listed("if for while switch catch", name);
        if (defines && !span_is_empty(name) && block_calls(source, indent, name)) return true;
    }
    return false;
}

/* ---- Java ---- */

/* Takes the next word or symbol that is not in a comment or a literal. */
static Span take_java_token(Span *rest) {
    while (!span_is_empty(*rest)) {
        const char *start = rest->at;
        if (span_starts(*rest, "//")) {
            span_take_until(rest, '\n');
        } else if (span_starts(*rest, "/*")) {
            rest->at = span_find((Span){start + 2, rest->end}, span_of("*/")).end;
        } else if (is_one_of(*rest->at++, "\"'")) {
            while (rest->at < rest->end && *rest->at++ != *start)
                rest->at += rest->at[-1] == '\\' && rest->at < rest->end;
        } else if (is_one_of(*start, "{};<>(),[]")) {
            return (Span){start, rest->at};
        } else if (!is_one_of(*start, " \t\r\n/\\")) {
            while (rest->at < rest->end && !is_one_of(*rest->at, " \t\r\n{};<>(),[]/\\\"'"))
                rest->at++;
            return (Span){start, rest->at};
        }
    }
    return *rest;
}

JavaOutline source_outline_java(Span source, const char *method) {
    JavaOutline outline = {.imports_at = source.at};
    Span current = span_of("Main"), before = span_of("");
    bool is_public = false;
    int depth = 0;
    for (Span token; !span_is_empty(token = take_java_token(&source)); before = token) {
        depth += span_is(token, "{") - span_is(token, "}");
        const bool defines = depth == 1 && span_is(before, method) && span_is(token, "(");
        /* Of several classes with the method, the judge would take the one with its name. */
        if (defines && !(outline.has_method && is_listed("Main Solution", outline.owner)))
            outline.owner = current;
        outline.has_method |= defines;
        if (depth) continue;
        if (span_is(before, "package")) outline.package = token;
        if (before.at == outline.package.at) outline.imports_at = token.end;
        if (span_is(before, "class")) current = token;
        if (span_is(before, "class") && is_public) outline.public_class = token;
        is_public = span_is(token, "public") || (is_public && !span_is(token, "}"));
    }
    if (!outline.has_method) outline.owner = current;
    return outline;
}
