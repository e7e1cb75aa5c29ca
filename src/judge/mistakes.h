/* The known mistakes: what to tell the learner, and for some a model that predicts their answers.
 */
#ifndef WB_JUDGE_MISTAKES_H
#define WB_JUDGE_MISTAKES_H

#include "judge/puzzle.h"

typedef enum {
    MISTAKE_UNKNOWN,
    /* Those with a model. */
    SHARED_VISITED,
    GLOBAL_FLAG,
    SHARED_DISTANCE,
    EQUAL_LAYERS,
    UNREACHED_MINIMUM,
    MUST_BREAK,
    NEVER_BREAKS,
    MISSING_BREAK,
    EXTRA_BREAK,
    OFF_BY_ONE,
    NO_ROUTE_VALUE,
    RIGHT_DOWN_ONLY,
    MISSING_DIRECTION,
    FIRST_FOUND,
    AMBIGUOUS_KEY,
    ALIASED_MARKS,
    SINGLE_CELL,
    /* Those found by experiment. */
    SMALL_INFINITY,
    NARROW_INTEGER,
    SMALL_CAPACITY,
    DEEP_RECURSION,
    ENDLESS_LOOP,
    EXHAUSTIVE_DFS,
    LATE_MARKING,
    SEARCH_PER_WALL,
    READS_FILE,
    EXPECTS_SPACES,
    UNSTRIPPED_LINE,
    EXTRA_OUTPUT,
    MISTAKE_COUNT
} MistakeId;

/* A model's answer when the mistake prints something that no route could give. */
#define NONSENSE INT64_MIN

typedef struct {
    const char *name, *explanation;
} Mistake;

extern const Mistake MISTAKES[MISTAKE_COUNT];

/* How many ways of making the mistake are modelled for this problem; 0 if none is. */
int model_variants(MistakeId mistake, const Problem *problem);

/* What such a solution would print, given the right answer. */
int64_t model_answer(MistakeId mistake, int variant, const Problem *problem, const Puzzle *puzzle,
                     int64_t right);

#endif
