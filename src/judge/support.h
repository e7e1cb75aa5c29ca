/* What the command asks of the system. Unlike the library, it may give up and exit. */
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

double seconds_now(void);

/* getrusage gives its peak in kilobytes, except on macOS. */
static inline size_t peak_bytes_of(long max_rss) {
#ifdef __APPLE__
    return (size_t)max_rss;
#else
    return (size_t)max_rss * 1024;
#endif
}

#endif
