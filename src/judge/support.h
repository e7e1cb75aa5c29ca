/* Memory, text, time and randomness for the command. Unlike the library, it may give up and exit.
 */
#ifndef WB_JUDGE_SUPPORT_H
#define WB_JUDGE_SUPPORT_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { EXIT_REJECTED = 1, EXIT_ERROR = 2 };

/* Exits with a message and the reason in errno. */
_Noreturn void give_up(const char *what);

/* Returns `block`, or exits with a message if it is NULL. */
void *must_have(void *block);

/* Zeroed. */
void *allocate_items(size_t count, size_t item_size);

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

double seconds_now(void);

/* getrusage gives its peak in kilobytes, except on macOS. */
static inline size_t peak_bytes_of(long max_rss) {
#ifdef __APPLE__
    return (size_t)max_rss;
#else
    return (size_t)max_rss * 1024;
#endif
}

/* SplitMix64, so that a seed means the same on every machine. */
typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);

/* From 0 to bound - 1. */
int32_t random_below(Random *random, int32_t bound);

static inline int32_t random_between(Random *random, int32_t low, int32_t high) {
    return low + random_below(random, high - low + 1);
}

#endif
