#include "support/text.h"

#include <stdio.h>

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

void text_format_list(Text *text, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    const int length = format_with_numbers(NULL, 0, format, measured);
    va_end(measured);
    const size_t size = (size_t)WB_MAX(length, 0);
    format_with_numbers(text_room(text, size), size + 1, format, arguments);
    text->size += size;
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, format, arguments);
    va_end(arguments);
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

void text_add_printable(Text *text, const char *bytes, size_t size, bool lines) {
    for (Span rest = {bytes, bytes + size}; !span_is_empty(rest);) {
        const Span character = span_take_char(&rest);
        if (wb_span_is_printable(character) || (lines && is_one_of(*character.at, "\n\t")))
            text_add_span(text, character);
        else
            text_add(text, wb_span_quote(character).text);
    }
}

/* By Unicode's East Asian Width, for the scripts and the emoji that names are written in. The C
 * library knows this only under an installed locale. */
static size_t width_of(int32_t code) {
    static const struct {
        int32_t first, last;
        size_t width;
    } ranges[] = {{0x0300, 0x036f, 0}, {0x1100, 0x115f, 2},  {0x1160, 0x11ff, 0},
                  {0x2e80, 0xa4cf, 2}, {0xac00, 0xd7a3, 2},  {0xf900, 0xfaff, 2},
                  {0xff00, 0xff60, 2}, {0x1f300, 0x1faff, 2}};
    for (size_t i = 0; i < WB_COUNT(ranges); i++)
        if (code >= ranges[i].first && code <= ranges[i].last) return ranges[i].width;
    return 1;
}

size_t display_width(Span span) {
    size_t width = 0;
    while (!span_is_empty(span)) width += width_of(wb_span_code_point(span_take_char(&span)));
    return width;
}

void text_add_paragraph(Text *text, const char *words) {
    enum { WIDTH = 79 };
    size_t used = 0;
    for (Span rest = span_of(words), word; !span_is_empty(word = span_take_word(&rest, " "));) {
        const bool fits = used + 1 + display_width(word) <= WIDTH;
        if (used) text_add(text, fits ? " " : "\n");
        text_add_span(text, word);
        used = (used && fits ? used + 1 : 0) + display_width(word);
    }
    text_add(text, "\n");
}

void text_free(Text *text) {
    free(text->data);
    *text = (Text){0};
}

Decimal decimal_of(double number) {
    Decimal decimal;
    char *end = decimal.text + snprintf(decimal.text, sizeof decimal.text, "%.6f", number);
    while (end[-1] == '0') end--;
    end[end[-1] == '.' ? -1 : 0] = '\0';
    return decimal;
}

Span span_find(Span text, Span wanted) {
    for (; span_size(text) >= span_size(wanted); text.at++)
        if (!memcmp(text.at, wanted.at, span_size(wanted)))
            return (Span){text.at, text.at + span_size(wanted)};
    return (Span){text.end, text.end};
}

bool is_listed(const char *list, Span word) {
    for (Span rest = span_of(list), one; !span_is_empty(one = span_take_word(&rest, " "));)
        if (span_equals(one, word)) return true;
    return false;
}

const char *file_name_of(const char *path) {
    const char *name = ON_WINDOWS && is_letter(*path) && path[1] == ':' ? path + 2 : path;
    for (const char *at = name; *at; at++)
        if (is_slash(*at)) name = at + 1;
    return name;
}

bool has_ending(const char *path, const char *endings) {
    Text ending = {0};
    for (const char *at = strrchr(path, '.'); at && *at; at++)
        text_format(&ending, "%c", is_letter(*at) ? *at | 0x20 : *at);
    const bool listed = is_listed(endings, text_span(&ending));
    text_free(&ending);
    return listed;
}

void words_format(Words *words, const char *format, ...) {
    Text word = {0};
    va_list arguments;
    va_start(arguments, format);
    text_format_list(&word, format, arguments);
    va_end(arguments);
    APPEND(words, word.data);
}

void words_add_all(Words *words, const char *const *strings) {
    for (; *strings; strings++) words_format(words, "%s", *strings);
}

void words_free(Words *words) {
    for (size_t i = 0; i < words->count; i++) free(words->at[i]);
    free(words->at);
    *words = (Words){0};
}
