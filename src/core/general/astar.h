/* A* over any map, which can be paused and resumed. astar.c explains it and its words. */
#ifndef WB_CORE_GENERAL_ASTAR_H
#define WB_CORE_GENERAL_ASTAR_H

#include "core/general/box.h"
#include "core/general/table.h"
#include "core/queue.h"

/* What a search does about walls. */
typedef enum {
    WALLS_CLOSED,    /* never enters one */
    WALLS_IGNORED,   /* takes them for floor */
    BREAKS_SECOND,   /* has no budget, and ranks routes by cost and then by breaks */
    BREAKS_FIRST,    /* has no budget, and ranks routes by breaks and then by cost */
    BREAKS_IN_LAYERS /* keeps to the request's budget */
} WallRule;

typedef struct AStar AStar;

typedef struct {
    const wb_position *sources, *targets; /* with no targets, it reaches all that it can */
    size_t source_count, target_count;
    WallRule walls;
    bool reverse;        /* measure routes to the sources, not from them */
    bool finds_route;    /* count moves, and keep what wb_astar_trace needs */
    int64_t multiplier;  /* as in Ranking */
    int64_t max_cost;    /* routes that cost more are of no interest */
    const AStar *guide;  /* NULL, or with layers a reverse search that has reached far enough */
    Precision precision; /* the one to try first */
} AStarRules;

/* The best route to a target that one layer found. */
typedef struct {
    wb_position at;
    Value value;
    int64_t layer;
    uint32_t log_place;
} Arrival;

/* A wall that has been entered, or with tolls a move, which waits for the layer that pays for it.
 */
typedef struct {
    Value value;
    uint32_t parent; /* in the log */
} HeldWall;

typedef struct {
    CellId id;
    uint32_t parent; /* in the log */
} LoggedCell;

typedef struct {
    TableScratch table;
    QueueScratch queue, wall_queue;
    ARRAY(HeldWall) held_walls; /* by slot in the wall queue */
    ARRAY(LoggedCell) log;      /* with layers: every cell expanded, if a route is wanted */
    ARRAY(Arrival) arrivals;
    ARRAY(uint64_t) target_cells; /* marks, by tile; only for several targets */
} AStarScratch;

struct AStar {
    /* What its caller reads. */
    bool done;
    bool was_cut;         /* it dropped some route for its cost */
    size_t arrival_count; /* each is cheaper than the one before, and in a later layer */
    Packing packing;
    Table table;

    Context *context;
    AStarScratch *scratch;
    const Request *request;
    AStarRules rules;
    Box box; /* round the targets */
    bool targets_marked, goes_past_target;
    bool has_tolls;
    uint32_t start_breaks; /* with tolls: what a reverse search has put in every value */
    const uint8_t *extra_costs, *extra_strengths; /* by CellId, after the mask */
    CellId cost_mask, strength_mask;

    Queue queue, wall_queue;
    int64_t layer;
    Value bound;        /* no greater value is of interest */
    uint64_t last_key;  /* the bound's key */
    int64_t max_weight; /* in this layer, for the guide */
    uint64_t expansions, seen_bits;
    uint32_t log_count;
};

/* Sets up a paused search. Whatever it returns, wb_astar_end must follow. */
wb_status wb_astar_begin(AStar *search, Context *context, AStarScratch *scratch,
                         const Request *request, const AStarRules *rules);

/* Resumes the search until it is `done`, or the context's work reaches about `until`. It may be
 * done with no arrival. */
wb_status wb_astar_run(AStar *search, uint64_t until);

/* Takes a reverse search that is done past its target, until it has the value of every cell on a
 * route of this cost or less. */
wb_status wb_astar_extend(AStar *search, int64_t max_cost);

/* Clears the marks. Safe on a zeroed search. */
void wb_astar_end(AStar *search);

typedef struct {
    int64_t cost, breaks, moves;
} Totals;

/* Of an arrival, counted from 0. */
Totals wb_astar_totals(const AStar *search, size_t arrival);

/* Returns the least cost that the search found to a cell, or INT64_MAX. */
static inline int64_t astar_cost_at(const AStar *search, CellId id) {
    Value value;
    const bool wide = search->packing.wide;
    return table_find(&search->table, id, &value, wide) ? cost_of(&search->packing, value, wide)
                                                        : INT64_MAX;
}

/* Gives the answer the last arrival's point, and its route if the request wants one. For a
 * trade-off it gives every arrival's point. Returns WB_NO_ROUTE if there is none. */
wb_status wb_astar_report(const AStar *search);

/* The rules for the request's own route, from its start to its goals. */
static inline AStarRules rules_for_route(const Request *request, WallRule walls) {
    return (AStarRules){.sources = &request->start,
                        .source_count = 1,
                        .targets = request->goals,
                        .target_count = request->goal_count,
                        .walls = walls,
                        .finds_route = true,
                        .max_cost = INT64_MAX};
}

/* The rules for a search from the request's goals back to its start, for costs alone. */
static inline AStarRules rules_from_goals(const Request *request, WallRule walls) {
    return (AStarRules){.sources = request->goals,
                        .source_count = request->goal_count,
                        .targets = &request->start,
                        .target_count = 1,
                        .walls = walls,
                        .reverse = true,
                        .max_cost = INT64_MAX};
}

#endif
