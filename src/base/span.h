/* Stretches of text that are not owned and need not end in NUL. */
#ifndef WB_BASE_SPAN_H
#define WB_BASE_SPAN_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    const char *at, *end;
} Span;

static inline Span span_of(const char *text) { return (Span){text, text + strlen(text)}; }
static inline size_t span_size(Span span) { return (size_t)(span.end - span.at); }
static inline bool span_is_empty(Span span) { return span.at == span.end; }

static inline bool span_starts(Span span, const char *text) {
    return span_size(span) >= strlen(text) && !memcmp(span.at, text, strlen(text));
}

static inline bool span_is(Span span, const char *text) {
    return span_size(span) == strlen(text) && span_starts(span, text);
}

static inline bool span_equals(Span one, Span other) {
    return span_size(one) == span_size(other) && !memcmp(one.at, other.at, span_size(one));
}

static inline bool span_has(Span span, char c) { return memchr(span.at, c, span_size(span)); }

/* These ignore the locale. */
static inline bool is_one_of(char c, const char *set) { return c && strchr(set, c); }
static inline bool is_blank(char c) { return c == ' ' || c == '\t'; }
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_letter(char c) { return (c | 0x20) >= 'a' && (c | 0x20) <= 'z'; }

/* Whether every character is one of `set`. */
static inline bool span_is_all(Span span, const char *set) {
    while (span.at < span.end && is_one_of(*span.at, set)) span.at++;
    return span_is_empty(span);
}

static inline bool span_has_any(Span span, const char *set) {
    while (*set && !span_has(span, *set)) set++;
    return *set;
}

static inline Span span_trim_end(Span span) {
    while (span.end > span.at && is_blank(span.end[-1])) span.end--;
    return span;
}

static inline Span span_trim(Span span) {
    while (span.at < span.end && is_blank(*span.at)) span.at++;
    return span_trim_end(span);
}

static inline Span span_unquote(Span text) {
    const bool quoted =
        span_size(text) >= 2 && is_one_of(*text.at, "\"'") && text.end[-1] == *text.at;
    return quoted ? span_trim((Span){text.at + 1, text.end - 1}) : text;
}

/* Takes from `rest` all before the next `separator`, and drops the separator. */
static inline Span span_take_until(Span *rest, char separator) {
    const char *found = memchr(rest->at, separator, span_size(*rest));
    const Span taken = {rest->at, found ? found : rest->end};
    rest->at = found ? found + 1 : rest->end;
    return taken;
}

/* Takes the next run of characters that are not `separators`. It is empty if there is none. */
static inline Span span_take_word(Span *rest, const char *separators) {
    while (rest->at < rest->end && is_one_of(*rest->at, separators)) rest->at++;
    const char *start = rest->at;
    while (rest->at < rest->end && !is_one_of(*rest->at, separators)) rest->at++;
    return (Span){start, rest->at};
}

/* Takes one UTF-8 character from a span that is not empty, or one byte if it is not UTF-8. */
Span wb_span_take_wide(Span *rest);

static inline Span span_take_char(Span *rest) {
    if ((unsigned char)*rest->at >= 0x80) return wb_span_take_wide(rest);
    rest->at++;
    return (Span){rest->at - 1, rest->at};
}

/* The code point of a span from span_take_char, or -1 for a byte that is not UTF-8. */
int32_t wb_span_code_point(Span character);

size_t wb_span_char_count(Span span);

/* Reads digits with an optional sign. Values past 18 digits come out as the largest or least. */
bool wb_span_to_integer(Span span, int64_t *value);

/* Whether a character can be written to a terminal without acting on it. */
bool wb_span_is_printable(Span character);

/* Text made safe for a message: control and stray bytes are escaped, and the end may be cut. */
typedef struct {
    char text[48];
} Quoted;

Quoted wb_span_quote(Span span);

/* A name's letters and digits in lower case, so that from_row and FromRow are the same. It is empty
 * if the name is long or is not ASCII. */
typedef struct {
    char text[32];
} Folded;

Folded wb_span_fold(Span name);

/* The folded headings of a column that only numbers the rows. */
#define INDEX_NAMES "index|idx|id|no|unnamed0|rowid|rownames"

/* `words` are divided by '|'. The second takes the first of them that `rest` starts with. */
bool wb_span_is_any(Span span, const char *words);
bool wb_span_take_any(Span *rest, const char *words);

/* Whether wb_text_clean drops a character. */
bool wb_span_is_invisible(Span character);

/* Rewrites text in place with plain newlines and spaces, and without invisible characters.
 * Returns the new size. */
size_t wb_text_clean(char *text, size_t size);

/* Whether the bytes start like UTF-16, with or without a byte order mark. */
bool wb_text_is_utf16(Span bytes);

/* Converts UTF-16 into `out`, which holds 3 bytes for every 2, plus 3. Returns the new size. */
size_t wb_text_from_utf16(Span bytes, char *out);

#endif
