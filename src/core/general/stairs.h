/* The best routes from every cell to the goals, for every number of breaks.
 *
 * With more breaks a route can only get cheaper, so a cell's costs form a staircase. A *stair* is
 * one of its corners, a point on the cell's Pareto front: a route that is cheaper than any with
 * fewer breaks. Most cells have one to three, whatever the budget, and only those are stored.
 *
 *      cost  |#___
 *            |    #___________         Three stairs serve all budgets from 0 to 9.
 *            |                #_____
 *            +0---2-----------7----- breaks
 *
 * What remains of such a route after a move is such a route too. So a stair needs to hold only its
 * first move, and where to go on from there. Its breaks leave out what the unit stands on.
 *
 * One search back from the goals makes the stairs in order of cost. A cell's *limit* is the breaks
 * of its latest stair: a later route is no cheaper, so it is kept only if it is below that.
 * It takes O(cells + stairs) time and memory. */
#ifndef WB_CORE_GENERAL_STAIRS_H
#define WB_CORE_GENERAL_STAIRS_H

#include "core/general/astar.h"
#include "core/general/window.h"

/* Stairs are numbered from 1, and 0 is none. */
typedef struct {
    uint32_t cheaper; /* the same cell's stair before this one, which has more breaks */
    uint32_t moves;
    uint32_t breaks; /* a trail lies above their lowest byte */
} Stair;

/* A *way* is the number of the next stair, and that of the heading which leads to it. */
enum { HEADING_BITS = 3 };

/* Following ways misses the cache at each move. So where moves are even a stair holds a *trail*
 * instead: the sides of its next few moves, the first lowest. */
enum { TRAIL_AT = 8, SIDE_BITS = 2, TRAIL_MOVES = 12 };

#define MAX_STAIRS (UINT32_MAX >> HEADING_BITS)
#define MAX_STAIR_BREAKS (UINT32_C(1) << 30)

static inline uint32_t way_of(uint32_t stair, int heading) {
    return stair << HEADING_BITS | (uint32_t)heading;
}
static inline uint32_t stair_of_way(uint32_t way) { return way >> HEADING_BITS; }
static inline int heading_of_way(uint32_t way) { return (int)(way % (1U << HEADING_BITS)); }

typedef struct {
    wb_position at;
    uint32_t way;
} RoundOffer;

typedef struct {
    Window window;
    uint32_t count; /* of stairs, and one more */
    bool has_trails;
    StrengthGrid strengths;
    ARRAY(uint32_t) latest; /* a grid: each cell's stair with the fewest breaks */
    ARRAY(Stair) stairs;
    /* By stair, unless there are trails, in which case its moves are its cost. */
    ARRAY(int64_t) costs;
    ARRAY(uint32_t) ways;

    /* For making them by levels, and by a queue. The limits are grids, and 0 shuts a cell. */
    ARRAY(uint8_t) byte_limits;
    ARRAY(uint64_t) offers;
    ARRAY(uint64_t) limits;
    ARRAY(RoundOffer) round;
    QueueScratch queue, later_queue;
} Stairs;

/* Which stairs each cell keeps. */
typedef enum { EVERY_STAIR, CHEAPEST_STAIR, FEWEST_BREAKS_STAIR } StairChoice;

typedef struct {
    Window window;
    StairChoice choice;
    /* Leave out routes that cannot be part of one from the request's start at this cost or less.
     * With INT64_MAX, the start is not used. */
    int64_t max_cost;
    /* NULL, or one from wb_budget_guide_from_start, by which heavier routes are left out too. */
    const AStar *guide;
} StairRules;

/* Makes the stairs to the request's goals, within its budget. Returns WB_ERROR_TOO_LARGE past
 * MAX_STAIRS or MAX_STAIR_BREAKS. */
wb_status wb_stairs_make(Stairs *stairs, Context *context, const Request *request,
                         const StairRules *rules);

/* Takes room for a fair share more than the last stairs needed. */
wb_status wb_stairs_leave_room(Stairs *stairs, Context *context);

static inline uint32_t stair_breaks(const Stairs *stairs, uint32_t stair) {
    return stairs->stairs.items[stair].breaks & (stairs->has_trails ? UINT8_MAX : UINT32_MAX);
}

/* The cheapest stair of a cell, by its index in the grids, with at most so many breaks, or 0. */
static inline uint32_t find_stair(const Stairs *stairs, uint32_t cell, int64_t breaks) {
    const Stair *all = stairs->stairs.items;
    uint32_t found = 0;
    for (uint32_t next = stairs->latest.items[cell]; next && stair_breaks(stairs, next) <= breaks;
         next = all[next].cheaper)
        found = next;
    return found;
}

static inline int64_t stair_cost(const Stairs *stairs, uint32_t stair) {
    return stairs->has_trails ? (int64_t)stairs->stairs.items[stair].moves * STRAIGHT_COST
                              : stairs->costs.items[stair];
}

/* Where the first move of a stair at `at` leads, which sets `breaks` to what it breaks. */
wb_position wb_stairs_step(const Stairs *stairs, uint32_t stair, wb_position at, uint32_t *breaks);

/* Writes the first cells of its route. */
void wb_stairs_route(const Stairs *stairs, uint32_t stair, wb_position at, wb_position *route,
                     size_t cells);

#endif
