/* Breadth-first search over (cell, breaks left), for corridors, where a tile holds little work.
 *
 * A *level* is the cells at one distance from the start. A later arrival at a cell is no shorter,
 * so it is kept only if it has more breaks left than every earlier one. A cell therefore needs one
 * number whatever the budget, its state in states.h. Neighbours differ in colour as on a
 * chessboard, so expanding a level never writes to its own cells, and a level can be just a list of
 * cells, with their ranks read from the grid. A cell is settled at most once for each rank: O(cells
 * x budget) time, and O(cells) memory.
 *
 * For a route, a log takes a byte for each cell expanded: the sides on which it listed a neighbour,
 * its *children*. Counting those leads from any entry back to its parent. A cell whose rank rises
 * twice in a level is listed twice, so each level is expanded from its end, and the later, better
 * entry gets the children. */
#include "core/plain/breadth.h"

#include <math.h>
#include <string.h>

/* In a log entry, above the bit for each side. */
enum { FIRST_OF_LEVEL = 1 << SIDES };
enum { CELLS_AT_ONCE = 4096, SPARE_WIDTH = 64, ENTRIES_READ_PER_WORK = 8 };

/* ---- Levels ---- */

/* The states, where `wide` is a constant so that each size has its own copy of the inner loop. */
typedef struct {
    void *states;
    size_t stride;
    bool wide;
} Ranks;

static inline Ranks ranks_of(const Breadth *breadth, bool wide) {
    return (Ranks){breadth->states.items, grid_stride(breadth->request->map), wide};
}

WB_INLINE unsigned state_at(Ranks ranks, size_t cell) {
    return ranks.wide ? ((const uint16_t *)ranks.states)[cell]
                      : ((const uint8_t *)ranks.states)[cell];
}

/* The rank with which the best arrival so far leaves a cell. */
static inline unsigned leaving_rank(unsigned state) { return (state >> 1) - (state & 1); }

/* Offers a cell an arrival, and returns whether that is its best yet, and so is listed. */
WB_INLINE unsigned offer_rank(Ranks ranks, size_t cell, unsigned twice_rank, uint32_t **next) {
    const unsigned old = state_at(ranks, cell);
    if (old >= twice_rank) return 0;
    if (ranks.wide)
        ((uint16_t *)ranks.states)[cell] = (uint16_t)(twice_rank | (old & 1));
    else
        ((uint8_t *)ranks.states)[cell] = (uint8_t)(twice_rank | (old & 1));
    *(*next)++ = (uint32_t)cell;
    return 1;
}

/* What is kept of each cell expanded. */
typedef enum { KEEP_NOTHING, KEEP_LOG, KEEP_COST } Keep;

/* The two levels lie in the halves of one buffer. */
typedef struct {
    uint32_t *level, *next;
    uint8_t *log;
    size_t count;
    uint32_t moves, *costs;
} Levels;

WB_INLINE void expand_level(Levels *levels, Ranks ranks, Keep keep) {
    uint32_t *const level = levels->level, *next = levels->next;
    unsigned first = FIRST_OF_LEVEL;
    for (const uint32_t *at = level + levels->count; at > level; first = 0) {
        const size_t cell = *--at;
        const unsigned twice_rank = 2 * leaving_rank(state_at(ranks, cell));
        unsigned entry = first;
        entry |= offer_rank(ranks, cell + 1, twice_rank, &next) << RIGHT;
        entry |= offer_rank(ranks, cell + ranks.stride, twice_rank, &next) << DOWN;
        entry |= offer_rank(ranks, cell - 1, twice_rank, &next) << LEFT;
        entry |= offer_rank(ranks, cell - ranks.stride, twice_rank, &next) << UP;
        if (keep == KEEP_LOG) *levels->log++ = (uint8_t)entry;
        if (keep == KEEP_COST) levels->costs[cell] = WB_MIN(levels->costs[cell], levels->moves);
    }
    levels->count = (size_t)(next - levels->next);
    levels->level = levels->next;
    levels->next = level;
    levels->moves++;
}

/* Expands levels until the goal's rank rises, the buffers may be full, or there are none left. */
WB_INLINE wb_status expand_levels(Breadth *breadth, bool wide, Keep keep) {
    Context *context = breadth->context;
    /* Room for a level of up to `widest` cells, each of which may list a cell on every side. */
    const size_t widest = 2 * breadth->level_count + SPARE_WIDTH, half = SIDES * widest;
    const size_t log_room = keep == KEEP_LOG ? breadth->log_count + CELLS_AT_ONCE + widest : 0;
    WB_TRY(RESERVE(&context->memory, breadth->levels, 2 * (uint64_t)half));
    WB_TRY(RESERVE(&context->memory, breadth->log, log_room));
    uint32_t *const first = breadth->levels.items;
    uint8_t *const log = breadth->log.items;
    Levels levels = {first,
                     first + half,
                     log + breadth->log_count,
                     breadth->level_count,
                     (uint32_t)breadth->moves,
                     breadth->costs.items};

    const Ranks ranks = ranks_of(breadth, wide);
    const size_t goal = breadth->goal;
    const unsigned goal_before = state_at(ranks, goal);
    size_t work = 0;
    do {
        work += levels.count;
        expand_level(&levels, ranks, keep);
    } while (levels.count && levels.count <= widest && work < CELLS_AT_ONCE &&
             state_at(ranks, goal) == goal_before);
    memmove(first, levels.level, levels.count * sizeof *first);
    breadth->moves = levels.moves;
    breadth->level_count = levels.count;
    breadth->log_count = (size_t)(levels.log - log);
    context->stats.work += work;
    return PAUSED;
}

/* ---- The route ---- */

/* The constant is a table, with a hex digit for each set of sides. */
static unsigned count_children(unsigned entry) {
    return UINT64_C(0x4332322132212110) >> 4 * (entry % FIRST_OF_LEVEL) & 15;
}

/* Walks from the goal to the start, reading the log backward. `later` is how many cells were listed
 * after the route's cell in its level. They are the last children of the level before, so skipping
 * that many children finds the parent, and the side of it that the route's cell is on. */
static wb_status trace_log(const Breadth *breadth) {
    WB_TRY(reserve_route(breadth->context, breadth->moves));
    wb_position *route = breadth->context->answer.route.items, at = breadth->request->goals[0];
    const uint32_t *level = breadth->levels.items;
    const uint8_t *log = breadth->log.items;
    size_t later = 0, i = breadth->log_count;
    while (level[breadth->level_count - 1 - later] != breadth->goal) later++;
    for (int64_t moves = breadth->moves; moves > 0; moves--) {
        const size_t read_before = i;
        route[moves] = at;
        while (later >= count_children(log[--i])) later -= count_children(log[i]);
        Side side = UP;
        while (!(log[i] >> side & 1) || later-- > 0) side--;
        at = step_from(at, side_facing(side));
        for (later = 0; !(log[i] & FIRST_OF_LEVEL); i--) later++;
        WB_TRY(count_work(breadth->context, (read_before - i) / ENTRIES_READ_PER_WORK + 1));
    }
    route[0] = at;
    return WB_OK;
}

/* ---- The cost of every cell ---- */

static wb_status clear_costs(Breadth *breadth) {
    const wb_map *map = breadth->request->map;
    const size_t stride = grid_stride(map), count = ((size_t)map->rows + 2) * stride;
    WB_TRY(RESERVE_UP_TO(&breadth->context->memory, breadth->costs, count, count));
    for (uint32_t *row = breadth->costs.items; row < breadth->costs.items + count; row += stride) {
        for (size_t col = 0; col < stride; col++) row[col] = GRID_UNREACHED;
        WB_TRY(count_cells_written(breadth->context, map->cols));
    }
    return WB_OK;
}

/* A sum needs no branch, so the compiler can do several cells at once. */
static wb_status write_costs(const Breadth *breadth) {
    const wb_map *map = breadth->request->map;
    const int32_t cols = map->cols;
    double *costs = breadth->context->answer.field;
    for (int32_t row = 0; row < map->rows; row++, costs += cols) {
        const uint32_t *found = breadth->costs.items + grid_index(map, (wb_position){row, 0});
        for (int32_t col = 0; col < cols; col++)
            costs[col] =
                (double)(found[col] == GRID_UNREACHED ? INFINITY : 0) + (int32_t)found[col];
        WB_TRY(count_cells_written(breadth->context, cols));
    }
    return WB_OK;
}

static wb_status run_fill(Breadth *breadth) {
    if (breadth->level_count && breadth->costs.items[breadth->goal] == GRID_UNREACHED)
        return expand_levels(breadth, false, KEEP_COST);
    return breadth->request->wanted == WANT_FIELD ? write_costs(breadth) : WB_OK;
}

/* ---- Beginning and running ---- */

static wb_status begin_breadth(void *state, Context *context, const Request *request) {
    Breadth *breadth = state;
    const wb_map *map = request->map;
    context->answer.point_count = 0;
    const bool wide = needs_wide_states(request->budget);
    WB_TRY(wb_states_begin(&breadth->states, context, map, wide));
    WB_TRY(RESERVE(&context->memory, breadth->levels, 1));
    breadth->context = context;
    breadth->request = request;
    breadth->goal = request->goal_count ? grid_index(map, request->goals[0]) : 0;
    breadth->goal_rank = 0;
    breadth->log_count = 0;
    breadth->moves = 0;
    uint32_t *level = breadth->levels.items;
    breadth->level_count = offer_rank(ranks_of(breadth, wide), grid_index(map, request->starts[0]),
                                      2 * ((unsigned)request->budget + 1), &level);
    if (request->wanted > WANT_TRADEOFF) WB_TRY(clear_costs(breadth));
    return PAUSED;
}

static wb_status run_breadth(void *state) {
    Breadth *breadth = state;
    const Request *request = breadth->request;
    if (request->wanted > WANT_TRADEOFF) return run_fill(breadth);
    if (!breadth->level_count || breadth->moves > request->max_cost / STRAIGHT_COST)
        return WB_NO_ROUTE;
    const bool wide = needs_wide_states(request->budget), logging = request->wanted == WANT_ROUTE;
    const unsigned rank = leaving_rank(state_at(ranks_of(breadth, wide), breadth->goal));
    if (rank > breadth->goal_rank) {
        breadth->goal_rank = rank;
        WB_TRY(add_plain_point(breadth->context, request->budget + 1 - rank, breadth->moves));
        if (logging) return trace_log(breadth);
        if (!needs_more_points(breadth->context, request)) return WB_OK;
    }
    if (wide)
        return logging ? expand_levels(breadth, true, KEEP_LOG)
                       : expand_levels(breadth, true, KEEP_NOTHING);
    return logging ? expand_levels(breadth, false, KEEP_LOG)
                   : expand_levels(breadth, false, KEEP_NOTHING);
}

const Method wb_breadth = {"breadth-first", begin_breadth, run_breadth};
