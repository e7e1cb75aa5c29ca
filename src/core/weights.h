/* The *weight* from each cell to the goals: the cost, and a toll for each break after the cell. */
#ifndef WB_CORE_WEIGHTS_H
#define WB_CORE_WEIGHTS_H

#include "core/table.h"

enum { RING_BUCKETS = 1 << 14 };

typedef struct Waiting Waiting;

/* A search's Weights share one queue, so only the last to be begun can be extended. */
typedef struct {
    Table table; /* `first` is a cell's weight, and `second` the breaks after it */
    int64_t toll;
    int64_t limit; /* a cell not settled weighs this at least, less its distance from the start */

    uint32_t *buckets;                  /* a ring of lists, of places in the pool from 1 */
    uint64_t filled[RING_BUCKETS / 64]; /* a bit for each bucket */
    unsigned shift;                     /* from a key to its bucket */
    Waiting *pool;
    uint32_t pool_count, unused, waiting;
} Weights;

/* Weighs cells, in the table with these buffers, until the start is settled. Returns WB_NO_ROUTE
 * if it never is. `weights` is zeroed or has been used before, and its table needs ending. */
wb_status wb_weights_begin(Weights *weights, wb_search *search, int buffers, int64_t toll);

/* Goes on until every cell on a route of this weight or less is settled. */
wb_status wb_weights_extend(Weights *weights, int64_t weight);

static inline int64_t distance_from_start(const wb_query *query, wb_position at) {
    return open_ground_between(query->diagonal, at, query->start).cost;
}

/* Never overshoots, and never falls by more than a move weighs. */
static inline int64_t weight_left(const Weights *weights, wb_position at, Spot spot) {
    return WB_MIN(table_first(&weights->table, spot),
                  weights->limit - distance_from_start(&weights->table.search->query, at));
}

#endif
