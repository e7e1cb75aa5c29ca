#ifndef WB_CORE_LABELS_H
#define WB_CORE_LABELS_H

#include "core/weights.h"

typedef struct {
    Weights plain, tolled;
    int64_t most_weight; /* of a best route, by `tolled`; 0 if that is not known */
} Guides;

/* Solves the query in hand on any map. Returns UNDECIDED once it has settled `patience` labels.
 * `guides` may be NULL. */
wb_status wb_labels_solve(wb_search *search, uint64_t patience, const Guides *guides);

/* Finds the fewest breaks on any route, or WB_NO_ROUTE if that is over budget. */
wb_status wb_labels_fewest_breaks(wb_search *search, int64_t *breaks);

/* A search with no goal. */
typedef struct {
    const wb_position *sources;
    size_t source_count;
    int64_t budget, max_cost;
    bool fewest_breaks; /* the table's first measure is then breaks, not cost */
    bool reverse;       /* measure routes to the sources, not from them */
} Spread;

/* Leaves the best label of every cell within reach in `table`, which has just been begun. */
wb_status wb_labels_spread(Table *table, const Spread *spread);

#endif
