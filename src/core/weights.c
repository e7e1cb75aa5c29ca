/* A* from the goals back to the start, with one measure and no budget.
 *
 * A cell's *key* is its weight plus its distance from the start. The keys that wait at any time lie
 * close together, so the queue is a ring of buckets, each a range of keys. A bucket is not sorted:
 * a cell that is taken too early is just taken again, and all are right once it is empty. */
#include "core/weights.h"

#include <string.h>

/* With this shift, a bucket is narrower than a move. */
enum { FINEST_SHIFT = 18 };

struct Waiting {
    int64_t weight;
    wb_position at;
    Spot spot;
    uint32_t next; /* in its list, or 0 at the end */
};

static size_t bucket_for(const Weights *weights, int64_t key) {
    return (size_t)((uint64_t)key >> weights->shift) % RING_BUCKETS;
}

static wb_status grow_pool(Weights *weights) {
    wb_search *search = weights->table.search;
    if (weights->pool_count == UINT32_MAX) return WB_ERROR_MEMORY;
    WB_TRY(search_reserve(search, WEIGHT_POOL, (uint64_t)weights->pool_count + 2, sizeof(Waiting)));
    weights->pool = search_data(search, WEIGHT_POOL);
    weights->unused = ++weights->pool_count;
    weights->pool[weights->unused].next = 0;
    return WB_OK;
}

WB_INLINE wb_status offer_weight(Weights *weights, const Step *step, int64_t weight,
                                 int64_t breaks) {
    const wb_search *search = weights->table.search;
    Record *record;
    WB_TRY(table_make(&weights->table, step->spot, &record));
    if (weight >= record->first || is_solid(search->map, step->spot)) return WB_OK;
    record->first = weight;
    record->second = breaks;
    if (!weights->unused) WB_TRY(grow_pool(weights));
    const uint32_t place = weights->unused;
    const size_t bucket =
        bucket_for(weights, weight + distance_from_start(&search->query, step->to));
    weights->unused = weights->pool[place].next;
    weights->pool[place] = (Waiting){weight, step->to, step->spot, weights->buckets[bucket]};
    weights->buckets[bucket] = place;
    weights->filled[bucket / 64] |= UINT64_C(1) << bucket % 64;
    weights->waiting++;
    return WB_OK;
}

WB_INLINE wb_status expand_weight(Weights *weights, const Waiting *cell, wb_diagonal diagonal) {
    wb_search *search = weights->table.search;
    const Record *record = table_find(&weights->table, cell->spot);
    if (record->first < cell->weight) return WB_OK;
    const int64_t strength = strength_at(search->map, cell->spot);
    const int64_t cost = cost_at(search->map, cell->spot);
    const int64_t weight = cell->weight + weights->toll * strength;
    const int64_t breaks = record->second + strength;
    Step steps[MOST_STEPS];
    const int count = list_steps(search->map, diagonal, cell->at, steps);
    WB_UNROLL
    for (const Step *step = steps; step < steps + count; step++)
        WB_TRY(offer_weight(weights, step, weight + cost * step->unit, breaks));
    return search_spend(search, 1);
}

/* Raises the limit to the lowest bucket in use. After a heavy move, that is a long way. */
static size_t skip_empty_buckets(Weights *weights) {
    for (uint64_t ahead = 0; !ahead;) {
        const size_t bucket = bucket_for(weights, weights->limit);
        ahead = weights->filled[bucket / 64] >> bucket % 64;
        weights->limit += (int64_t)(ahead ? lowest_bit(ahead) : 64 - bucket % 64) << weights->shift;
    }
    return bucket_for(weights, weights->limit);
}

/* Works in rounds, a whole list at a time, which bounds how often a cell is taken again. */
static wb_status empty_lowest_bucket(Weights *weights) {
    const wb_diagonal diagonal = weights->table.search->query.diagonal;
    const size_t bucket = skip_empty_buckets(weights);
    while (weights->buckets[bucket]) {
        uint32_t place = weights->buckets[bucket];
        for (weights->buckets[bucket] = 0; place; weights->waiting--) {
            const Waiting cell = weights->pool[place];
            weights->pool[place].next = weights->unused;
            weights->unused = place;
            place = cell.next;
            /* Compiled apart, four ways needs no loop over the moves, and is a fifth faster. */
            WB_TRY(diagonal == WB_DIAGONAL_NEVER ? expand_weight(weights, &cell, WB_DIAGONAL_NEVER)
                                                 : expand_weight(weights, &cell, diagonal));
        }
    }
    weights->filled[bucket / 64] ^= UINT64_C(1) << bucket % 64;
    weights->limit += INT64_C(1) << weights->shift;
    return WB_OK;
}

/* Makes the buckets so wide that the ring spans the goals' keys, and the most that a move adds. */
static wb_status begin_ring(Weights *weights, wb_search *search) {
    const wb_query *query = &search->query;
    int64_t nearest = INT64_MAX, farthest = 0;
    for (size_t i = 0; i < query->goal_count; i++) {
        nearest = WB_MIN(nearest, distance_from_start(query, query->goals[i]));
        farthest = WB_MAX(farthest, distance_from_start(query, query->goals[i]));
    }
    const int64_t heaviest_move =
        weights->toll * WB_MAX_STRENGTH + (int64_t)DIAGONAL_COST * (WB_MAX_COST + 1);
    const int64_t span = WB_MAX(farthest - nearest, heaviest_move);
    for (weights->shift = FINEST_SHIFT; span >> weights->shift >= RING_BUCKETS - 1;)
        weights->shift++;
    weights->limit = nearest >> weights->shift << weights->shift;
    WB_TRY(search_reserve(search, WEIGHT_BUCKETS, RING_BUCKETS, sizeof(uint32_t)));
    weights->buckets = search_data(search, WEIGHT_BUCKETS);
    memset(weights->buckets, 0, RING_BUCKETS * sizeof(uint32_t));
    return WB_OK;
}

wb_status wb_weights_begin(Weights *weights, wb_search *search, int buffers, int64_t toll) {
    const wb_query *query = &search->query;
    wb_table_end(&weights->table);
    *weights = (Weights){.toll = toll};
    WB_TRY(wb_table_begin(&weights->table, search, buffers));
    WB_TRY(begin_ring(weights, search));
    for (const wb_position *goal = query->goals; goal < query->goals + query->goal_count; goal++)
        WB_TRY(
            offer_weight(weights, &(Step){.to = *goal, .spot = spot_at(search->map, *goal)}, 0, 0));
    const Spot start = spot_at(search->map, query->start);
    while (table_first(&weights->table, start) >= weights->limit) {
        if (!weights->waiting) return WB_NO_ROUTE;
        WB_TRY(empty_lowest_bucket(weights));
    }
    return WB_OK;
}

wb_status wb_weights_extend(Weights *weights, int64_t weight) {
    while (weights->waiting && weights->limit <= weight) WB_TRY(empty_lowest_bucket(weights));
    return WB_OK;
}
