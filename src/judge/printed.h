/* Finding the answer in what a solution prints. */
#ifndef WB_JUDGE_PRINTED_H
#define WB_JUDGE_PRINTED_H

#include "problems/problem.h"

/* Where the answer stands if there is other output too. */
enum {
    PLACE_UNKNOWN, /* so no part of such output is taken for the answer */
    PLACE_LAST_LINES = 1,
    PLACE_FIRST_LINES = 2,
    PLACE_LAST_WORD = 4 /* after a label, as in "Answer: 5" */
};

/* A set of them: those that the output so far has not told apart. */
typedef unsigned AnswerPlaces;

typedef struct {
    Text answer;               /* laid out like `expected`; empty if there is none */
    bool extra;                /* there is more than the answer */
    AnswerPlaces right_places; /* if so, the likeliest that hold the right one */
} Printed;

/* Output with as many tokens as `expected` is all answer. Otherwise the answer is the right one if
 * any of the places holds that, and else what they agree on. */
Printed read_printed(Span output, Span expected, AnswerPlaces places, const Rules *rules);

/* Whether the last line, and no other, could be an answer. */
bool ends_with_only_answer(Span output, const Rules *rules);

#endif
