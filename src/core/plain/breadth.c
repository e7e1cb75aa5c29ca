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

#include <string.h>

/* In a log entry, above the bit for each side. */
enum { FIRST_OF_LEVEL = 1 << SIDES };
enum { CELLS_AT_ONCE = 4096, SPARE_WIDTH = 64, MIN_BLIND_WIDTH = 8 };

typedef struct {
    Context *context;
    BreadthScratch *scratch;
    const Request *request; /* only for a route */
    StateGrid grid;
    uint32_t *costs; /* only for a fill */
    uint32_t goal;
    size_t level_count, log_count;
    int64_t moves; /* to the cells of the current level */
} Breadth;

/* ---- Levels ---- */

/* What is kept of each cell expanded. KEEP_ONLY_COST is for a fill with no budget, which expands a
 * cell just once, and always with rank 1. */
typedef enum { KEEP_NOTHING, KEEP_LOG, KEEP_LEAST_COST, KEEP_ONLY_COST } Keep;

WB_INLINE bool is_fill(Keep keep) { return keep == KEEP_LEAST_COST || keep == KEEP_ONLY_COST; }

/* The two levels lie in the halves of one buffer. */
typedef struct {
    uint32_t *level, *next;
    uint8_t *log;
    size_t count;
    uint32_t *costs, moves;
} Levels;

WB_INLINE void expand_level(Levels *levels, StateGrid grid, Keep keep) {
    uint32_t *const level = levels->level, *next = levels->next;
    unsigned first = FIRST_OF_LEVEL;
    for (const uint32_t *at = level + levels->count; at > level; first = 0) {
        const size_t cell = *--at;
        const unsigned twice_rank =
            keep == KEEP_ONLY_COST ? 2 : 2 * leaving_rank(state_at(grid, cell));
        if (keep == KEEP_ONLY_COST) levels->costs[cell] = levels->moves;
        if (keep == KEEP_LEAST_COST)
            levels->costs[cell] = WB_MIN(levels->costs[cell], levels->moves);
        if (is_fill(keep) && levels->count >= MIN_BLIND_WIDTH) {
            prefetch_rows(&levels->costs[cell], grid.stride * sizeof *levels->costs);
            offer_rank_blindly(grid, cell + 1, twice_rank, &next);
            offer_rank_blindly(grid, cell + grid.stride, twice_rank, &next);
            offer_rank_blindly(grid, cell - 1, twice_rank, &next);
            offer_rank_blindly(grid, cell - grid.stride, twice_rank, &next);
            continue;
        }
        unsigned entry = first;
        entry |= offer_rank(grid, cell + 1, twice_rank, &next) << RIGHT;
        entry |= offer_rank(grid, cell + grid.stride, twice_rank, &next) << DOWN;
        entry |= offer_rank(grid, cell - 1, twice_rank, &next) << LEFT;
        entry |= offer_rank(grid, cell - grid.stride, twice_rank, &next) << UP;
        if (keep == KEEP_LOG) *levels->log++ = (uint8_t)entry;
    }
    levels->count = (size_t)(next - levels->next);
    levels->level = levels->next;
    levels->next = level;
    levels->moves++;
}

/* Expands levels until the goal's rank rises, the buffers may be full, or there are none left. */
WB_INLINE wb_status expand_levels(Breadth *breadth, bool wide, Keep keep) {
    Context *context = breadth->context;
    BreadthScratch *scratch = breadth->scratch;
    /* Room for a level of up to `widest` cells, each of which may list a cell on every side. */
    const size_t widest = 2 * breadth->level_count + SPARE_WIDTH, half = SIDES * widest;
    const size_t log_room = keep == KEEP_LOG ? breadth->log_count + CELLS_AT_ONCE + widest : 0;
    WB_TRY(RESERVE(&context->memory, scratch->levels, 2 * (uint64_t)half));
    WB_TRY(RESERVE(&context->memory, scratch->log, log_room));
    uint32_t *const first = scratch->levels.items;
    uint8_t *const log = scratch->log.items;
    Levels levels = {first,
                     first + half,
                     log + breadth->log_count,
                     breadth->level_count,
                     breadth->costs,
                     (uint32_t)breadth->moves};

    const StateGrid grid = {breadth->grid.states, breadth->grid.stride, wide};
    const uint32_t goal = breadth->goal;
    const unsigned goal_before = state_at(grid, goal);
    size_t work = 0;
    do {
        work += levels.count;
        expand_level(&levels, grid, keep);
    } while (levels.count && levels.count <= widest && work < CELLS_AT_ONCE &&
             (is_fill(keep) || state_at(grid, goal) == goal_before));
    memmove(first, levels.level, levels.count * sizeof *first);
    breadth->moves = levels.moves;
    breadth->level_count = levels.count;
    breadth->log_count = (size_t)(levels.log - log);
    return count_work(context, work);
}

/* Constant arguments give each case its own copy of the inner loop. */
static wb_status expand_some(Breadth *breadth, bool logging) {
    if (breadth->grid.wide)
        return logging ? expand_levels(breadth, true, KEEP_LOG)
                       : expand_levels(breadth, true, KEEP_NOTHING);
    return logging ? expand_levels(breadth, false, KEEP_LOG)
                   : expand_levels(breadth, false, KEEP_NOTHING);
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
    const uint32_t *level = breadth->scratch->levels.items;
    const uint8_t *log = breadth->scratch->log.items;
    size_t later = 0, i = breadth->log_count;
    while (level[breadth->level_count - 1 - later] != breadth->goal) later++;
    for (int64_t moves = breadth->moves; moves > 0; moves--) {
        route[moves] = at;
        while (later >= count_children(log[--i])) later -= count_children(log[i]);
        Side side = UP;
        while (!(log[i] >> side & 1) || later-- > 0) side--;
        at = step_from(at, (side + 2) % SIDES);
        for (later = 0; !(log[i] & FIRST_OF_LEVEL); i--) later++;
    }
    route[0] = at;
    return WB_OK;
}

wb_status wb_breadth_solve(Context *context, BreadthScratch *scratch, const Request *request) {
    const wb_map *map = request->map;
    const uint32_t budget = (uint32_t)request->budget;
    context->answer.point_count = 0;
    if (is_solid(map, cell_id(map, request->goals[0]))) return WB_NO_ROUTE;
    StateGrid grid;
    context->stats.method = "breadth-first";
    WB_TRY(wb_states_begin(&grid, context, &scratch->states, map, budget));
    WB_TRY(RESERVE(&context->memory, scratch->levels, 1));
    uint32_t *level = scratch->levels.items;
    Breadth breadth = {context, scratch, request, grid, .goal = grid_index(map, request->goals[0])};
    breadth.level_count =
        offer_rank(grid, grid_index(map, request->start), 2 * (budget + 1), &level);

    const bool logging = request->wanted == WANT_ROUTE;
    for (unsigned best_rank = 0; breadth.level_count;) {
        if (leaving_rank(state_at(grid, breadth.goal)) > best_rank) {
            best_rank = leaving_rank(state_at(grid, breadth.goal));
            const uint32_t breaks = budget + 1 - best_rank;
            WB_TRY(add_plain_point(context, breaks, breadth.moves));
            if (logging) return trace_log(&breadth);
            if (!needs_more_points(context, request)) return WB_OK;
        }
        WB_TRY(expand_some(&breadth, logging));
    }
    return WB_NO_ROUTE;
}

/* ---- A fill ---- */

wb_status wb_breadth_fill(Context *context, BreadthScratch *scratch, const wb_map *map,
                          const FillRules *rules, CostGrid *grid) {
    const uint32_t count = grid_size(map), budget = (uint32_t)rules->budget;
    Breadth breadth = {.context = context, .scratch = scratch, .moves = rules->pays_sources};
    context->stats.method = "breadth-first";
    WB_TRY(wb_states_begin(&breadth.grid, context, &scratch->states, map, budget));
    WB_TRY(RESERVE_UP_TO(&context->memory, *grid, count, count));
    WB_TRY(RESERVE(&context->memory, scratch->levels, rules->source_count));
    uint32_t *const costs = breadth.costs = grid->items, *level = scratch->levels.items;
    for (uint32_t i = 0; i < count; i++) costs[i] = GRID_UNREACHED;
    WB_ASSERT(rules->source_count == 1 || !budget);
    for (size_t i = 0; i < rules->source_count; i++)
        breadth.level_count +=
            offer_rank(breadth.grid, grid_index(map, rules->sources[i]), 2 * (budget + 1), &level);
    const uint32_t *target = &costs[rules->target ? grid_index(map, *rules->target) : 0];
    while (breadth.level_count && breadth.moves <= WB_MIN(rules->max_cost, *target))
        WB_TRY(!budget             ? expand_levels(&breadth, false, KEEP_ONLY_COST)
               : breadth.grid.wide ? expand_levels(&breadth, true, KEEP_LEAST_COST)
                                   : expand_levels(&breadth, false, KEEP_LEAST_COST));
    return WB_OK;
}
