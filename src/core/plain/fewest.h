#ifndef WB_CORE_PLAIN_FEWEST_H
#define WB_CORE_PLAIN_FEWEST_H

#include "core/plain/states.h"

typedef struct FewestArrival FewestArrival;

typedef struct {
    ARRAY(FewestArrival) floors, walls[2]; /* the walls are this layer's and the next's, in turn */
} FewestScratch;

/* Finds the shortest of the routes with the fewest breaks, for a plain request with one goal. */
wb_status wb_fewest_solve(Context *context, FewestScratch *scratch, StateArray *states,
                          const Request *request);

#endif
