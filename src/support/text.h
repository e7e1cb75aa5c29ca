/* Growing strings, and lists of them. */
#ifndef WB_SUPPORT_TEXT_H
#define WB_SUPPORT_TEXT_H

#include "base/span.h"
#include "support/allocate.h"

#include <stdarg.h>

#if defined(_WIN32) || defined(__wasi__)
#define CAN_FORK false
#else
#define CAN_FORK true
#endif

#ifdef _WIN32
#define ON_WINDOWS true
#define SLASH "\\"

/* As vsnprintf, with the numbered arguments of POSIX. */
int format_with_numbers(char *buffer, size_t size, const char *format, va_list arguments);
#else
#define ON_WINDOWS false
#define SLASH "/"
#define format_with_numbers vsnprintf
#endif

/* It ends in NUL once anything has been added. A zeroed one is empty. */
typedef struct {
    char *data;
    size_t size, capacity;
} Text;

void text_add_bytes(Text *text, const char *bytes, size_t size);
void text_add(Text *text, const char *string);
WB_PRINTF(2) void text_format(Text *text, const char *format, ...);
void text_format_list(Text *text, const char *format, va_list arguments);
void text_add_number(Text *text, int64_t number);

static inline void text_add_span(Text *text, Span span) {
    text_add_bytes(text, span.at, span_size(span));
}

/* Adds bytes with all that could act on a terminal escaped. Newlines are kept if `lines`. */
void text_add_printable(Text *text, const char *bytes, size_t size, bool lines);

/* The columns that it takes on a terminal, where Korean letters take two. */
size_t display_width(Span span);

/* Adds words, broken into lines that fit a terminal. */
void text_add_paragraph(Text *text, const char *words);

static inline const char *text_string(const Text *text) { return text->size ? text->data : ""; }

static inline Span text_span(const Text *text) {
    return (Span){text_string(text), text_string(text) + text->size};
}

static inline bool texts_equal(const Text *a, const Text *b) {
    return span_equals(text_span(a), text_span(b));
}

void text_free(Text *text);

typedef struct {
    char text[32];
} Decimal;

/* To six places, without trailing zeros. */
Decimal decimal_of(double number);

/* The first place of `wanted` in `text`, or an empty span at its end. */
Span span_find(Span text, Span wanted);

/* Whether `word` is among some that are split by spaces. */
bool is_listed(const char *list, Span word);

static inline bool is_slash(char letter) { return letter == '/' || letter == *SLASH; }

/* What follows a path's last slash, or its drive. */
const char *file_name_of(const char *path);

/* Whether a path ends, in either case, with one of these, such as ".c .h". */
bool has_ending(const char *path, const char *endings);

/* A list that owns its strings. A zeroed one is empty. */
typedef struct {
    char **at;
    size_t count;
} Words;

WB_PRINTF(2) void words_format(Words *words, const char *format, ...);

/* Adds every string up to a NULL. */
void words_add_all(Words *words, const char *const *strings);
#define WORDS_ADD(words, ...) words_add_all(words, (const char *[]){__VA_ARGS__, NULL})

void words_free(Words *words);

#endif
