#ifndef WB_CORE_PLAIN_BREADTH_H
#define WB_CORE_PLAIN_BREADTH_H

#include "core/plain/states.h"

typedef struct {
    StateArray states;
    ARRAY(uint32_t) levels; /* the current level and the next */
    ARRAY(uint8_t) log;
} BreadthScratch;

/* Answers a plain request with one goal, cell by cell. */
wb_status wb_breadth_solve(Context *context, BreadthScratch *scratch, const Request *request);

/* Fills a grid on a plain map. A budget must be finite and have one source: with more, a level
 * could hold neighbours. */
wb_status wb_breadth_fill(Context *context, BreadthScratch *scratch, const wb_map *map,
                          const FillRules *rules, CostGrid *grid);

#endif
