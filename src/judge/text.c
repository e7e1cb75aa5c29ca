#include "judge/text.h"

#include "base/span.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

static char *text_room(Text *text, size_t size) {
    if (!text->data || text->size + size >= text->capacity) {
        text->capacity = 2 * text->capacity + size + 1;
        text->data = must_have(realloc(text->data, text->capacity));
    }
    return text->data + text->size;
}

void text_add_bytes(Text *text, const char *bytes, size_t size) {
    memcpy(text_room(text, size), bytes, size);
    text->size += size;
    text->data[text->size] = '\0';
}

void text_add(Text *text, const char *string) { text_add_bytes(text, string, strlen(string)); }

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int size = vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    if (size < 0) return;
    va_start(arguments, format);
    vsnprintf(text_room(text, (size_t)size), (size_t)size + 1, format, arguments);
    va_end(arguments);
    text->size += (size_t)size;
}

/* A route can hold millions of numbers, for which printf is slow. */
void text_add_number(Text *text, int64_t number) {
    char digits[24], *at = digits + sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    do *--at = (char)('0' + rest % 10);
    while (rest /= 10);
    if (number < 0) *--at = '-';
    text_add_bytes(text, at, (size_t)(digits + sizeof digits - at));
}

void text_add_json(Text *text, const char *bytes, size_t size) {
    text_add(text, "\"");
    for (Span rest = {bytes, bytes + size}; !span_is_empty(rest);) {
        const Span character = span_take_char(&rest);
        const int32_t code = wb_span_code_point(character);
        if (code == '\n' || code == '"' || code == '\\')
            text_format(text, "\\%c", code == '\n' ? 'n' : code);
        else if (wb_span_is_printable(character))
            text_add_bytes(text, character.at, span_size(character));
        else
            text_format(text, "\\u%04x", code < 0 ? 0xfffdU : (unsigned)code);
    }
    text_add(text, "\"");
}

void text_add_printable(Text *text, const char *bytes, size_t size, bool lines) {
    for (Span rest = {bytes, bytes + size}; !span_is_empty(rest);) {
        const Span character = span_take_char(&rest);
        if (wb_span_is_printable(character) || (lines && is_one_of(*character.at, "\n\t")))
            text_add_bytes(text, character.at, span_size(character));
        else
            text_add(text, wb_span_quote(character).text);
    }
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}
