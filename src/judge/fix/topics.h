/* What part of a solution an edit is about. A mistake's name comes from the answers, which other
 * faults can mimic. So a name that blames one part is contradicted by a fix to another. */
#ifndef WB_JUDGE_FIX_TOPICS_H
#define WB_JUDGE_FIX_TOPICS_H

#include "judge/fix/edit.h"

enum {
    ABOUT_LAYERS =
        1 << 0,           /* a subscript, changed to or from a constant; or lists that are shared */
    ABOUT_MARKS = 1 << 1, /* a line that sets an array, or a new test of one */
    ABOUT_ORDER = 1 << 2, /* the end of the queue that is used */
    ABOUT_STEPS = 1 << 3, /* the table of directions, or a `for` loop */
    ABOUT_SIDES = 1 << 4, /* one name for another */
    ABOUT_RESULT = 1 << 5,
    ABOUT_SIZE = 1 << 6,
    ABOUT_READING = 1 << 7,
    ABOUT_GOAL = 1 << 8
};

typedef unsigned Topics;

Topics topics_of(const Code *code, const Edit *edit);

/* Whether a fix that is about these alone shows that the solution lacks this mistake. */
bool contradicts(Topics topics, const char *mistake);

#endif
