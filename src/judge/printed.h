/* Finding the answer in what a solution prints. */
#ifndef WB_JUDGE_PRINTED_H
#define WB_JUDGE_PRINTED_H

#include "judge/warden.h"

/* The numbers that could be the answer. */
typedef struct {
    bool found, extra;
    int64_t first, last;
} Printed;

Printed read_printed(const Capture *output);

#endif
