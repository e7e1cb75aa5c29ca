/* The search object, and what every search shares: the query, the work meter and the outputs. */
#ifndef WB_CORE_SEARCH_H
#define WB_CORE_SEARCH_H

#include "core/map.h"

/* Costs are whole numbers, so every platform agrees. The ratio is sqrt(2) to twelve digits, and the
 * dearest route on the largest map leaves room to add a few more like it. */
#define STRAIGHT_COST 470832
#define DIAGONAL_COST 665857
_Static_assert((int64_t)WB_MAX_CELLS *WB_MAX_COST *DIAGONAL_COST < INT64_C(1) << 58, "costs fit");

/* What a search returns when it has stopped without an answer, and another should take over. */
#define UNDECIDED ((wb_status)3)

/* Tests force each search in turn. A search that cannot serve a query is not forced. */
typedef enum {
    PLAN_BEST,
    PLAN_TILES,
    PLAN_TILES_ONE_END,
    PLAN_OUTLINE_FIRST,
    PLAN_FLOOD_FIRST,
    PLAN_BREADTH,
    PLAN_LABELS,
    PLAN_GUIDED,
    PLAN_COUNT
} Plan;

/* Every block of memory that a search keeps between queries. */
enum {
    SEARCH_SELF,
    OUT_POINTS,
    OUT_ROUTE,
    OUT_BROKEN,
    OUT_SHORTCUTS,
    NEAREST_GOALS,
    DIVE_MARKS,
    TILE_WORDS,
    TILE_QUEUE,
    TILE_TOUCHED,
    TILE_WALLS,
    TILE_SEEDS,                 /* three: the level in hand, and each front's next */
    TILE_LOG = TILE_SEEDS + 3,  /* two: one for each front */
    REACH_MARKS = TILE_LOG + 2, /* for the outline search or the flood */
    REACH_TOUCHED,
    FLOOD_STACK,
    FLOOD_WALLS,
    BREADTH_GRID,
    BREADTH_LEVELS,
    BREADTH_LOG,
    LABEL_POOL,
    LABEL_BUCKETS,
    LABEL_LOG,
    WEIGHT_POOL,
    WEIGHT_BUCKETS,
    /* A cell table takes three: its index, its blocks and their owners. */
    LABEL_CELLS,
    REVERSE_CELLS = LABEL_CELLS + 3,
    TOLLED_CELLS = REVERSE_CELLS + 3,
    BUFFER_COUNT = TOLLED_CELLS + 3
};

struct wb_search {
    Allocator allocator;
    Buffer buffers[BUFFER_COUNT];
    Plan plan;

    /* The query in hand, checked and with its defaults filled in. */
    const wb_map *map;
    wb_query query;
    wb_position corner;
    bool all_points; /* go on past the best route, to every one with fewer breaks */

    wb_stats stats;
    uint64_t next_pause;  /* the work at which the limit and the callback are next due */
    int64_t least_breaks; /* no route has fewer, so an arrival with so few ends a trade-off */
    size_t point_count;   /* arrivals at the goal, by rising cost; each search starts them afresh */
    wb_result result;
};

static inline wb_status search_reserve(wb_search *search, int buffer, uint64_t count,
                                       size_t item_size) {
    return wb_buffer_reserve(&search->allocator, &search->buffers[buffer], count, item_size);
}

static inline wb_status search_reserve_zeroed(wb_search *search, int buffer, uint64_t count,
                                              size_t item_size) {
    return wb_buffer_reserve_zeroed(&search->allocator, &search->buffers[buffer], count, item_size);
}

static inline void *search_data(const wb_search *search, int buffer) {
    return search->buffers[buffer].data;
}

static inline bool search_wants_route(const wb_search *search) {
    return !search->query.number_only && !search->all_points;
}

wb_status wb_search_pause(wb_search *search);

/* Counts work, and says whether to go on. */
static inline wb_status search_spend(wb_search *search, uint64_t work) {
    search->stats.work += work;
    return search->stats.work < search->next_pause ? WB_OK : wb_search_pause(search);
}

/* Records a route to the goal. `breaks` or `moves` is -1 if it was not worked out. */
wb_status wb_search_arrive(wb_search *search, int64_t cost, int64_t breaks, int64_t moves);

static inline wb_status search_arrive_plain(wb_search *search, int64_t breaks, int64_t moves) {
    return wb_search_arrive(search, moves * STRAIGHT_COST, breaks, moves);
}

static inline const wb_point *search_last_point(const wb_search *search) {
    return (const wb_point *)search_data(search, OUT_POINTS) + search->point_count - 1;
}

static inline double cost_as_number(int64_t cost) { return (double)cost / STRAIGHT_COST; }

static inline wb_position step_from(wb_position at, Side side) {
    return (wb_position){at.row + (side == DOWN) - (side == UP),
                         at.col + (side == RIGHT) - (side == LEFT)};
}

/* Checks a query and makes it the one in hand. */
wb_status wb_search_begin(wb_search *search, const wb_map *map, const wb_query *query,
                          wb_error *error);

/* Words any failure that a search passed up as a bare status. Returns `status`. */
wb_status wb_search_end(wb_search *search, wb_status status, wb_error *error);

/* Picks and runs the searches for the query in hand. They record arrivals, and leave the route,
 * if one is wanted, in OUT_ROUTE. A trade-off may end in WB_NO_ROUTE after some arrivals. */
wb_status wb_plan_run(wb_search *search);

#endif
