#include "judge/support.h"

#include "base/span.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

void give_up(const char *what) {
    fprintf(stderr, "wallbreak: %s: %s\n", what, strerror(errno));
    exit(EXIT_ERROR);
}

void *must_have(void *block) {
    if (block) return block;
    fputs("wallbreak: out of memory\n", stderr);
    exit(EXIT_ERROR);
}

void *allocate_items(size_t count, size_t item_size) {
    return must_have(calloc(WB_MAX(count, 1), item_size));
}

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

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

uint64_t random_next(Random *random) {
    uint64_t mixed = random->state += UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ mixed >> 31;
}

int32_t random_below(Random *random, int32_t bound) {
    return (int32_t)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}
