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
 * first move, and the stair that it leads to. Its breaks leave out what the unit stands on.
 *
 * One search back from the goals makes the stairs in order of cost. A cell's *limit* is the breaks
 * of its latest stair: a later route is no cheaper, so it is kept only if it is below that.
 * It takes O(cells + stairs) time and memory. */
#ifndef WB_CORE_GENERAL_STAIRS_H
#define WB_CORE_GENERAL_STAIRS_H

#include "core/queue.h"
#include "core/steps.h"

/* Stairs are numbered from 1, and 0 is none. */
typedef struct {
    uint32_t cheaper; /* the same cell's stair before this one, which has more breaks */
    uint32_t breaks, moves;
} Stair;

/* A *way* is a stair's number and a heading's, in one word. */
enum { HEADING_BITS = 3 };

#define MAX_STAIRS (UINT32_MAX >> HEADING_BITS)
#define MAX_STAIR_BREAKS (UINT32_C(1) << 31)

static inline uint32_t way_of(uint32_t stair, int heading) {
    return stair << HEADING_BITS | (uint32_t)heading;
}
static inline uint32_t stair_of_way(uint32_t way) { return way >> HEADING_BITS; }
static inline int heading_of_way(uint32_t way) { return (int)(way % (1U << HEADING_BITS)); }

/* The part of the map that routes keep to. Its *grids* have an item for each cell, in rows of
 * cols + 1 items, with a border all round. */
typedef struct {
    wb_position corner;
    int32_t rows, cols;
} Window;

static inline Window whole_map(const wb_map *map) { return (Window){{0, 0}, map->rows, map->cols}; }

static inline uint32_t window_stride(const Window *window) { return (uint32_t)window->cols + 1; }

static inline uint32_t window_index(const Window *window, wb_position at) {
    return (uint32_t)(at.row - window->corner.row + 1) * window_stride(window) +
           (uint32_t)(at.col - window->corner.col + 1);
}

static inline bool is_in_window(const Window *window, wb_position at) {
    return is_within((wb_position){at.row - window->corner.row, at.col - window->corner.col},
                     window->rows, window->cols);
}

/* A route that has come back to a cell, or a stair that is about to be offered to its neighbours.
 */
typedef struct {
    uint32_t cell, breaks, way;
} StairOffer;

typedef struct {
    Window window;
    uint32_t count;         /* of stairs, and one more */
    bool has_costs;         /* without, a stair's cost is its moves */
    ARRAY(uint32_t) latest; /* a grid: each cell's stair with the fewest breaks */
    ARRAY(Stair) stairs;
    ARRAY(uint32_t) ways; /* by stair: its first move, and the stair that it leads to */
    ARRAY(int64_t) costs; /* by stair */

    /* Only for making them. */
    ARRAY(uint32_t) limits;   /* a grid; 0 where no route may go */
    ARRAY(uint8_t) strengths; /* a grid */
    ARRAY(StairOffer) level, offers;
    ARRAY(wb_position) round;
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
} StairRules;

/* Makes the stairs to the request's goals, within its budget. Returns WB_ERROR_TOO_LARGE past
 * MAX_STAIRS or MAX_STAIR_BREAKS. */
wb_status wb_stairs_make(Stairs *stairs, Context *context, const Request *request,
                         const StairRules *rules);

/* Takes room for a fair share more than the last stairs needed. */
wb_status wb_stairs_leave_room(Stairs *stairs, Context *context);

/* The cheapest stair of a cell, by its index in the grids, with at most so many breaks, or 0. */
static inline uint32_t find_stair(const Stairs *stairs, uint32_t cell, int64_t breaks) {
    const Stair *all = stairs->stairs.items;
    uint32_t found = 0;
    for (uint32_t next = stairs->latest.items[cell]; next && all[next].breaks <= breaks;
         next = all[next].cheaper)
        found = next;
    return found;
}

static inline int64_t stair_cost(const Stairs *stairs, uint32_t stair) {
    return stairs->has_costs ? stairs->costs.items[stair]
                             : (int64_t)stairs->stairs.items[stair].moves * STRAIGHT_COST;
}

#endif
