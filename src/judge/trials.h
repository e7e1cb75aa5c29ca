/* Running the solution on puzzles. Every trial is kept until the judge ends, so that anything may
 * point to one, and asking again costs nothing. */
#ifndef WB_JUDGE_TRIALS_H
#define WB_JUDGE_TRIALS_H

#include "judge/cases/cases.h"
#include "judge/printed.h"
#include "judge/run/solution.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_OUTPUT_FORMAT,
    VERDICT_COMPILE_ERROR
} Verdict;

enum {
    STUCK_CELLS = 16, /* a run that is slow on a map this small will never end */
    TINY_CELLS = 25,  /* even trying every route is quick on a map this small */
    SMALL_CELLS = 400 /* such maps go to a resident, and are compared with models */
};

/* A shorter time is mostly noise. */
#define LEAST_TELLING_SECONDS 0.02

/* How an experiment departs from the judge's way of running a solution. */
typedef enum {
    AS_JUDGED,
    AS_A_CHECK,     /* no differently, but kept apart in the ledger */
    WITH_SPACES,    /* between the cells */
    WITHOUT_SPACES, /* where the problem has them */
    WITH_INPUT_TWICE,
    WITH_SMALL_STACK,
    WITH_AMPLE_MEMORY,
    WITH_AMPLE_TIME,
    WITH_SANITIZERS,
    WITH_WATCHING
} Variation;

typedef struct Trial Trial;

/* One run of the solution on one puzzle. */
struct Trial {
    Puzzle puzzle; /* a large one that passed keeps no cells */
    const Rules *rules;
    Variation variation;
    bool resident;
    double time_limit;

    Verdict verdict; /* a right answer among other output is accepted here */
    Text expected;
    Printed printed;
    Run run;

    uint64_t key;
    Trial *next_with_key;
};

typedef struct {
    const Trial **at;
    size_t count;
} Trials;

/* How much of a check is done, from 0 to 1. Each run adds a step, as far as its stage's end. */
typedef struct {
    double done, step, stage_end;
} Advance;

typedef struct {
    Maker maker;
    Solution *solution;
    int jobs;
    int spare_slots; /* beyond those of its jobs; show_progress may turn them into more jobs */
    bool thorough;
    bool only_small_maps;
    bool only_verdict;     /* no note or fix will be shown, so only shallow faults are mended */
    bool exact_time_limit; /* it was given, so it is not calibrated */
    uint64_t seed;
    void (*show_progress)(void *context, const char *stage, size_t runs);
    void *context;
    const char *stage;
    Advance progress;
    bool right_on_small_maps; /* they are done with, and none has shown a fault */

    /* How the next trials are run. */
    Variation variation;
    bool resident;        /* small maps go to a resident process */
    double hurried_limit; /* if not 0, a lower time limit, so that a hang costs little */
    double ample_limit;   /* the time limit WITH_AMPLE_TIME */
    AnswerPlaces place;

    bool has_succeeded;   /* some fresh run has ended well */
    bool has_searched;    /* and not only on the map of one cell, which may be answered at once */
    double start_seconds; /* the least that such a run has taken */
    size_t start_memory;  /* likewise; it stays 0 if the runner cannot measure memory */
    bool has_hung;        /* some run on a tiny map has timed out */
    size_t runs;
    double seconds_used; /* of processor time, by them all */
    struct {
        Trial **at;
        size_t count;
    } ledger; /* in the order of starting, so that no report depends on which run ends first */
    Trial **by_key;
} Judge;

/* Says what comes next, about how many runs it takes, and how much will be done after it. */
void begin_stage(Judge *judge, const char *stage, size_t runs, double done);

/* Which trials a search is for. A NULL `test` is for none, so that every puzzle is tried. */
typedef struct {
    bool (*test)(const void *context, const Trial *trial);
    const void *context;
} Wanted;

/* Time is rationed by what the runs have used, so that a busy machine tries the same maps. These
 * seconds are what two idle cores would take. */
static inline double deadline_after(const Judge *judge, double seconds) {
    enum { CORES = 2, THOROUGH_TIMES = 20 };
    return judge->seconds_used + seconds * CORES * (judge->thorough ? THOROUGH_TIMES : 1);
}

static inline bool has_passed(const Judge *judge, double deadline) {
    return judge->seconds_used >= deadline;
}

/* Tries puzzles in order, several at a time, and returns the first trial that is wanted, or NULL.
 * If `deadline` is not 0, it starts none after that, or once a few runs have had to be stopped.
 * `passed`, unless NULL, gets the number of puzzles at the front of the list that were tried and
 * not wanted. */
const Trial *find_trial(Judge *judge, const Puzzles *puzzles, Wanted wanted, double deadline,
                        size_t *passed);

static inline void try_puzzles(Judge *judge, const Puzzles *puzzles, double deadline) {
    find_trial(judge, puzzles, (Wanted){0}, deadline, NULL);
}

/* The trial that the judge already has for a puzzle, or NULL. */
const Trial *known_trial(const Judge *judge, const Puzzle *puzzle);

/* Takes the puzzle. If it cannot be made legal, the trial is an accepted one that never ran. */
const Trial *try_puzzle(Judge *judge, Puzzle puzzle);

/* The trial's puzzle again, in a fresh process and with the full limits. */
const Trial *try_again(Judge *judge, const Trial *trial, Variation variation);

/* Adds the trials so far that were run as the judge would, each puzzle once. */
void list_trials(const Judge *judge, Trials *trials);

/* Of those, the wanted one with the fewest cells, or NULL if none has under `cells`. */
const Trial *smallest_trial_under(const Judge *judge, Wanted wanted, size_t cells);

/* Among the small maps. */
static inline const Trial *smallest_trial(const Judge *judge, Wanted wanted) {
    return smallest_trial_under(judge, wanted, SMALL_CELLS + 1);
}

/* Judges every trial again, with the answer in one of these places. */
void set_answer_place(Judge *judge, AnswerPlaces place);

void free_trials(Judge *judge);

static inline bool has_failed(const Trial *trial) { return trial->verdict != VERDICT_ACCEPTED; }

/* As the test of a Wanted. */
static inline bool is_failure(const void *context, const Trial *trial) {
    (void)context;
    return has_failed(trial);
}

static inline size_t trial_size(const Trial *trial) { return puzzle_size(&trial->puzzle); }

/* Whether it ended by itself, rightly or wrongly. */
static inline bool has_answered(const Trial *trial) {
    return trial->verdict == VERDICT_ACCEPTED || trial->verdict == VERDICT_WRONG_ANSWER;
}

static inline bool is_over_limit(const Trial *trial) {
    return trial->verdict == VERDICT_TIME_LIMIT || trial->verdict == VERDICT_MEMORY_LIMIT;
}

static inline bool was_stopped(const Trial *trial) {
    return is_over_limit(trial) || trial->run.output.total > MEGABYTE;
}

/* Its time, less what it takes to start. */
static inline double work_seconds(const Judge *judge, const Trial *trial) {
    return WB_MAX(0, trial->run.seconds - (trial->resident ? 0 : judge->start_seconds));
}

static inline bool wants_grid(const Trial *trial) {
    return trial->rules && trial->rules->answer_kind == ANSWER_GRID;
}

/* Whether it printed one whole number, and which. */
static inline bool got_number(const Trial *trial, int64_t *number) {
    return !wants_grid(trial) && wb_span_to_integer(text_span(&trial->printed.answer), number);
}

static inline bool expected_number(const Trial *trial, int64_t *number) {
    return !wants_grid(trial) && wb_span_to_integer(text_span(&trial->expected), number);
}

#endif
