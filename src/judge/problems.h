/* The contest problems that wallbreak knows, for reading, judging and generating alike. */
#ifndef WB_JUDGE_PROBLEMS_H
#define WB_JUDGE_PROBLEMS_H

#include "wallbreak_io.h"

/* Which number of a result is the answer. */
typedef enum { MEASURE_CELLS, MEASURE_MOVES, MEASURE_COST, MEASURE_BREAKS } Measure;

typedef struct {
    const char *name, *summary;
    wb_format format;
    wb_header header;
    bool zero_is_wall;
    Measure measure;     /* MEASURE_BREAKS means the fewest breaks, with no budget */
    int32_t most_breaks; /* 1 if the budget is fixed; more if the input gives it */
    int32_t least_side, most_side, least_cells, most_cells;
    bool always_solvable;
    int seconds, megabytes; /* the judge's limits, or ours where it publishes none */
    const char *function;   /* what the judge calls in Python, if it does not run a program */
} Problem;

extern const Problem PROBLEMS[];
extern const size_t PROBLEM_COUNT;

/* NULL if there is none of that name. */
const Problem *problem_named(const char *name);

static inline bool problem_gives_budget(const Problem *problem) { return problem->most_breaks > 1; }
static inline bool problem_is_square(const Problem *problem) {
    return problem->header == WB_HEADER_SIDE;
}
static inline bool problem_gives_ends(const Problem *problem) {
    return problem->header == WB_HEADER_ENDS;
}

bool problem_allows_size(const Problem *problem, int64_t rows, int64_t cols);

/* The largest budget on a map of this size. */
int32_t problem_most_breaks(const Problem *problem, int32_t rows, int32_t cols);

#endif
