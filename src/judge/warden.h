/* Running other people's programs, so that nothing of them outlives the run.
 *
 * Each job slot is a *warden*: a small process that runs one program at a time, holds it to its
 * limits, and kills all that it started. A warden clears up and exits as soon as its pipe from us
 * closes, which happens however we end. This contains accidents. It is not a sandbox. */
#ifndef WB_JUDGE_WARDEN_H
#define WB_JUDGE_WARDEN_H

#include "judge/text.h"

#include <string.h>

enum { CAPTURED_BYTES = 2048 };

typedef struct {
    double seconds;
    size_t memory, stack; /* in bytes */
    bool in_place;        /* run in our own working folder, and not in a temporary one */
} Limits;

/* The two ends of what a program wrote. If it all fitted, both hold all of it. */
typedef struct {
    uint64_t total;
    char head[CAPTURED_BYTES + 1], tail[CAPTURED_BYTES + 1];
} Capture;

typedef enum {
    END_EXIT,
    END_SIGNAL,
    END_TIME,
    END_MEMORY,
    END_FLOOD,
    END_FORKS,
    END_NOT_STARTED
} Ending;

typedef struct {
    Ending ending;
    int code; /* the exit status, the signal, or errno */
    double seconds;
    size_t memory;
    Capture output, errors;
} Run;

static inline size_t captured_size(const Capture *capture) {
    return (size_t)WB_MIN(capture->total, CAPTURED_BYTES);
}

/* Whether the program wrote these words to standard error. */
static inline bool run_complained(const Run *run, const char *words) {
    return strstr(run->errors.head, words) || strstr(run->errors.tail, words);
}

/* Starts the wardens, and returns a temporary folder that goes when they do. They are stopped at
 * exit, and by the signals that would end us. */
const char *wardens_start(int count);
void wardens_stop(void);

/* Gives an idle warden a NULL-terminated command to run. */
void warden_send(int slot, const char *const *command, const Text *input, Limits limits);

/* Waits for any busy warden, and returns its slot. */
int warden_receive(Run *run);

/* The warden's side (watch.c): runs a command on the file `input`. Gives up if `leash` closes. */
void watch_program(char *const *command, const char *folder, const char *input, Limits limits,
                   int leash, Run *run);

#endif
