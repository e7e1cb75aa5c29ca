/* The log that a watched solution writes to standard error, among whatever else it writes there.
 * An event is a line: "@", its kind, and then the source line, the number of the queue, and the
 * whole numbers in the entry. So "@+ 19 0 2 3 1" says that line 19 put (2, 3, 1) on queue 0.
 * A writer logs everything that might be a queue, and layout.c picks out the search's. */
#ifndef WB_JUDGE_WATCH_LOG_H
#define WB_JUDGE_WATCH_LOG_H

#include "support/text.h"

/* After MOST_EVENTS a writer logs "@!" and ends the program. */
enum { MOST_EVENTS = 20000, MOST_NUMBERS = 8, MOST_LOG_BYTES = 2 << 20 };

/* A writer logs no more tests than this. Variables are numbered from 1. */
enum { MOST_TESTS = 5000, MOST_VARIABLES = 32 };

typedef enum {
    EVENT_PUSH = '+',
    EVENT_POP = '-',
    EVENT_LOOK = '?', /* at the next entry, which stays on the queue */
    EVENT_CALL = '>', /* of a recursive function, whose arguments are the entry */
    EVENT_RETURN = '<',
    EVENT_TEST = '%',  /* an `if` is reached; its entry is pairs of a variable's number and value */
    EVENT_RESULT = '=' /* a number that is returned or printed, which has no queue */
} EventKind;

typedef struct {
    int count;
    int32_t at[MOST_NUMBERS]; /* 0 past the count */
} Entry;

typedef struct {
    EventKind kind;
    int line, queue; /* both are below MOST_EVENTS */
    Entry entry;
    int order; /* in the whole log */
} Event;

typedef struct {
    Event *at;
    size_t count;
    struct {
        Event *at;
        size_t count;
    } results, tests; /* those events, which are not among the others */
    bool cut_short;
} Log;

/* Skips every line that is not an event. */
Log read_log(Span text);
void free_log(Log *log);

/* The line that first returned or printed the answer, on its last way out; or 0. */
int line_of_answer(const Log *log, Span answer);

static inline bool entries_equal(const Entry *a, const Entry *b) {
    return !memcmp(a, b, sizeof *a);
}

#endif
