#ifndef WB_JUDGE_TEXT_H
#define WB_JUDGE_TEXT_H

#include "judge/support.h"

/* A growing string, which ends in NUL once anything has been added. A zeroed one is empty. */
typedef struct {
    char *data;
    size_t size, capacity;
} Text;

void text_add_bytes(Text *text, const char *bytes, size_t size);
void text_add(Text *text, const char *string);
WB_PRINTF(2) void text_format(Text *text, const char *format, ...);
void text_add_number(Text *text, int64_t number);

/* Adds a JSON string, quotes and all. Bytes that are not UTF-8 become U+FFFD. */
void text_add_json(Text *text, const char *bytes, size_t size);

/* Adds bytes with all that could act on a terminal escaped. Newlines are kept if `lines`. */
void text_add_printable(Text *text, const char *bytes, size_t size, bool lines);

static inline const char *text_string(const Text *text) { return text->size ? text->data : ""; }
void text_free(Text *text);

#endif
