#include "judge/source.h"

#include <stdio.h>

bool source_names_input_file(const char *source) {
    for (Span rest = span_of(source); !span_is_empty(rest);) {
        Span line = span_trim(span_take_until(&rest, '\n'));
        if (span_starts(line, "#") || span_starts(line, "//") || span_starts(line, "/*") ||
            span_starts(line, "*"))
            continue;
        for (; !span_is_empty(line); line.at++)
            if (span_starts(line, ".txt\"") || span_starts(line, ".txt'")) return true;
    }
    return false;
}

/* A file that reads standard input itself is a program, whatever it names its functions. */
bool source_defines_function(const char *source, const char *function) {
    char definition[64];
    snprintf(definition, sizeof definition, "def %s",
             strrchr(function, '.') ? strrchr(function, '.') + 1 : function);
    bool reads_input = false;
    for (Span rest = span_of(source); !span_is_empty(rest);) {
        Span line = span_take_until(&rest, '\n');
        if (span_starts(line, "if __name__")) break;
        for (line = span_take_until(&line, '#'); !span_is_empty(line); line.at++)
            reads_input |= span_starts(line, "input()") || span_starts(line, "stdin") ||
                           span_starts(line, "open(0");
    }
    return strstr(source, definition) && !reads_input;
}

/* Takes the next word or symbol that is not in a comment or a literal. */
static Span take_java_token(Span *rest) {
    while (!span_is_empty(*rest)) {
        const char *start = rest->at;
        if (span_starts(*rest, "//")) {
            span_take_until(rest, '\n');
        } else if (span_starts(*rest, "/*")) {
            const char *end = strstr(start + 2, "*/");
            rest->at = end ? end + 2 : rest->end;
        } else if (is_one_of(*rest->at++, "\"'")) {
            while (rest->at < rest->end && *rest->at++ != *start)
                rest->at += rest->at[-1] == '\\' && rest->at < rest->end;
        } else if (is_one_of(*start, "{};<>(),[]")) {
            return (Span){start, rest->at};
        } else if (!is_one_of(*start, " \t\r\n/")) {
            while (rest->at < rest->end && !is_one_of(*rest->at, " \t\r\n{};<>(),[]/\"'"))
                rest->at++;
            return (Span){start, rest->at};
        }
    }
    return *rest;
}

void source_find_java_classes(Span source, Text *main_class, Text *file_name) {
    Span package = {0}, current = span_of("Main"), with_main = current, public = {0},
         before = span_of("");
    bool is_public = false;
    int depth = 0;
    for (Span token; !span_is_empty(token = take_java_token(&source)); before = token) {
        depth += span_is(token, "{") - span_is(token, "}");
        if (depth == 1 && span_is(before, "void") && span_is(token, "main")) with_main = current;
        if (depth) continue;
        if (span_is(before, "package")) package = token;
        if (span_is(before, "class")) current = token;
        if (span_is(before, "class") && is_public) public = token;
        is_public = span_is(token, "public") || (is_public && !span_is(token, "}"));
    }
    if (package.at) text_format(main_class, "%.*s.", (int)span_size(package), package.at);
    text_add_bytes(main_class, with_main.at, span_size(with_main));
    text_format(file_name, "%.*s.java", (int)span_size(public.at ? public : with_main),
                public.at ? public.at : with_main.at);
}
