/* Judging a solution: trying it on maps, shrinking a failure, and naming the mistake. */
#ifndef WB_JUDGE_JUDGE_H
#define WB_JUDGE_JUDGE_H

#include "judge/cases.h"
#include "judge/mistakes.h"
#include "judge/solution.h"

typedef enum {
    VERDICT_ACCEPTED,
    VERDICT_WRONG_ANSWER,
    VERDICT_TIME_LIMIT,
    VERDICT_MEMORY_LIMIT,
    VERDICT_RUNTIME_ERROR,
    VERDICT_OUTPUT_FORMAT,
    VERDICT_COMPILE_ERROR
} Verdict;

/* One run of the solution on one puzzle. */
typedef struct {
    bool ran;
    Verdict verdict; /* a right answer among extra lines is accepted here, with `extra` set */
    int64_t expected, got;
    bool has_number, extra;
    Run run;
} Attempt;

/* A puzzle, which it owns, and how the solution did on it. */
typedef struct {
    Puzzle puzzle;
    Attempt attempt;
} Finding;

typedef struct {
    Maker maker;
    Solution *solution;
    int jobs;
    bool thorough;
    uint64_t seed;
    void (*show_progress)(void *context, const char *stage, size_t runs);
    void *context;

    const char *stage;
    size_t runs;
    Limits limits;            /* those in force, which experiments may lower for a while */
    bool spaced;              /* an experiment: put spaces between the cells */
    bool not_first, not_last; /* which integer line is known not to be the answer */
    double start_seconds;     /* the quickest run so far */
    size_t start_memory;
    Finding first_extra; /* the first right answer that came with extra output */
    Odometer small;      /* all small maps before this are right */
} Judge;

/* ---- Running (attempts.c) ---- */

/* Tries puzzles in order, several at a time, and returns the index of the first that fails, or the
 * count. It starts none after `deadline`, if that is not 0, nor after a failure unless `go_on`. */
size_t attempt_all(Judge *judge, const Puzzles *puzzles, Attempt *attempts, double deadline,
                   bool go_on);

/* Takes the puzzle. If it cannot be made legal, the attempt has not run and is accepted. */
Attempt attempt_one(Judge *judge, Puzzle puzzle);

/* Stores the first failure in `finding`, and returns whether there was one. `tried` may be NULL. */
bool find_failure(Judge *judge, const Puzzles *puzzles, double deadline, Finding *finding,
                  size_t *tried);

/* Learns from the opening cases whether the answer is the first or the last integer line. */
void choose_answer_line(Judge *judge, const Puzzles *opening);

/* Lowers the time limit so that a hang on a small map costs little. */
void hurry(Judge *judge);
static inline void stop_hurrying(Judge *judge) { judge->limits = judge->solution->limits; }

void replace_finding(Finding *finding, const Puzzle *puzzle, const Attempt *attempt);

static inline bool has_failed(const Finding *finding) {
    return finding->attempt.verdict != VERDICT_ACCEPTED;
}

/* ---- The whole judgement (judge.c) ---- */

enum { MOST_TIMINGS = 48 };

typedef struct {
    int32_t rows, cols;
    double seconds;
    bool over;
} Timing;

typedef struct {
    Finding finding;
    bool smallest;
    MistakeId mistake;
    size_t maps; /* tried before the first failure, or in all */

    /* For a time-out: how the time grew on one shape of the ladder. */
    const char *shape;
    Timing timings[MOST_TIMINGS];
    size_t timing_count;

    /* For an accepted solution. */
    double most_seconds;
    size_t most_memory;
    bool needs_large_stack;
} Report;

void judge_solution(Judge *judge, Report *report);

/* Goes on through the small maps of up to `most_cells`. Returns whether it got through them all,
 * or to a failure, which is then the smallest there is and is stored in `finding`. */
bool try_small_maps(Judge *judge, int32_t most_cells, Finding *finding);

/* Looks for a smaller map with the same verdict (shrink.c). */
void shrink_finding(Judge *judge, Finding *finding);

/* By comparing answers with the models' (diagnose.c). */
MistakeId diagnose_answers(Judge *judge, const Finding *finding);

/* By experiment (experiments.c). The last fills in the report's timings, and may shrink its map. */
MistakeId diagnose_input(Judge *judge, const Puzzles *opening, const Finding *finding);
MistakeId diagnose_size(Judge *judge, const Finding *finding);
MistakeId diagnose_growth(Judge *judge, Report *report);

#endif
