/* Breadth-first search over (cell, breaks left), for corridors, where a tile holds little work.
 *
 * A *level* is the cells at one distance from the start. A later arrival at a cell is no shorter,
 * so it is kept only if it has more breaks left than every earlier one. A cell therefore needs one
 * number whatever the budget, its *state*: twice its *rank* (1 + breaks left, or 0 if unseen), plus
 * 1 for a wall. Neighbours differ in colour as on a chessboard, so expanding a level never writes
 * to its own cells, and a level can be just a list of cells, with their ranks read from the grid.
 * A cell is settled at most once for each rank: O(cells x budget) time, and O(cells) memory.
 *
 * For a route, a log takes a byte for each cell expanded: the sides on which it listed a neighbour,
 * its *children*. Counting those leads from any entry back to its parent. A cell whose rank rises
 * twice in a level is listed twice, so each level is expanded from its end, and the later, better
 * entry gets the children. */
#include "core/plain/breadth.h"

#include <string.h>

/* Ranks in the grid are those on arrival, before a wall is paid for. An unseen wall starts at rank
 * 1, so the test for a better arrival also keeps out one with no break left. A solid cell has every
 * bit set, so nothing is better, and that bounds the budget for each size of state. */
enum { UNSEEN_WALL = 3, MAX_NARROW_BUDGET = 125 };
/* In a log entry, above the bit for each side. */
enum { FIRST_OF_LEVEL = 1 << SIDES };
enum { CELLS_AT_ONCE = 4096, SPARE_WIDTH = 64 };

/* Rows of cols + 1 states, the last solid, between two solid rows. */
typedef struct {
    void *states;
    uint32_t stride;
    bool wide; /* a state is two bytes; if not, it is one, and *narrow* */
} StateGrid;

typedef struct {
    Context *context;
    BreadthScratch *scratch;
    const Request *request;
    StateGrid grid;
    uint32_t goal;
    size_t level_count, log_count;
    int64_t moves; /* to the cells of the current level */
} Breadth;

static uint32_t index_of(StateGrid grid, wb_position at) {
    return (uint32_t)(at.row + 1) * grid.stride + (uint32_t)at.col;
}

WB_INLINE unsigned state_at(StateGrid grid, size_t cell) {
    return grid.wide ? ((const uint16_t *)grid.states)[cell] : ((const uint8_t *)grid.states)[cell];
}

WB_INLINE void set_state(StateGrid grid, size_t cell, unsigned state) {
    if (grid.wide)
        ((uint16_t *)grid.states)[cell] = (uint16_t)state;
    else
        ((uint8_t *)grid.states)[cell] = (uint8_t)state;
}

/* The rank with which the best arrival so far leaves the cell. */
static inline unsigned leaving_rank(unsigned state) { return (state >> 1) - (state & 1); }

/* ---- From tiles to states ---- */

/* Writes narrow states, and up to seven bytes past them. */
static void unpack_row(const wb_map *map, int32_t row, uint8_t *states) {
    const Tile *tile = map_tiles(map) + tile_of(cell_id(map, (wb_position){row, 0}));
    for (int32_t col = 0, cols = map->cols; col <= cols; col += 8, tile++) {
        const uint64_t bytes = spread_bits(tile->wall >> row % 8 * 8) * UNSEEN_WALL |
                               spread_bits(~(tile->wall | tile->floor) >> row % 8 * 8) * UINT8_MAX;
        WB_UNROLL
        for (int i = 0; i < 8; i++) states[col + i] = (uint8_t)(bytes >> 8 * i);
    }
}

/* Writes narrow states, and then if need be widens them in place, from the end. */
static wb_status unpack_map(Context *context, BreadthScratch *scratch, const wb_map *map,
                            StateGrid *grid) {
    const size_t count = ((size_t)map->rows + 2) * grid->stride;
    WB_TRY(RESERVE(&context->memory, scratch->grid, ((uint64_t)count + 8) * (grid->wide ? 2 : 1)));
    uint8_t *const narrow = grid->states = scratch->grid.items;
    memset(narrow, UINT8_MAX, grid->stride);
    for (int32_t row = 0; row < map->rows; row++)
        unpack_row(map, row, narrow + index_of(*grid, (wb_position){row, 0}));
    memset(narrow + count - grid->stride, UINT8_MAX, grid->stride);
    for (size_t cell = count; grid->wide && cell-- > 0;)
        set_state(*grid, cell, narrow[cell] == UINT8_MAX ? UINT16_MAX : narrow[cell]);
    return WB_OK;
}

/* ---- Levels ---- */

/* Offers a cell an arrival, and returns whether that is its best yet, and so is listed. */
WB_INLINE unsigned offer(StateGrid grid, size_t cell, unsigned twice_rank, uint32_t **next) {
    const unsigned old = state_at(grid, cell);
    if (old >= twice_rank) return 0;
    set_state(grid, cell, twice_rank | (old & 1));
    *(*next)++ = (uint32_t)cell;
    return 1;
}

/* The two levels lie in the halves of one buffer. */
typedef struct {
    uint32_t *level, *next;
    uint8_t *log;
    size_t count;
} Levels;

WB_INLINE void expand_level(Levels *levels, StateGrid grid, bool logging) {
    uint32_t *const level = levels->level, *next = levels->next;
    unsigned first = FIRST_OF_LEVEL;
    for (const uint32_t *at = level + levels->count; at > level; first = 0) {
        const size_t cell = *--at;
        const unsigned twice_rank = 2 * leaving_rank(state_at(grid, cell));
        unsigned entry = first;
        entry |= offer(grid, cell + 1, twice_rank, &next) << RIGHT;
        entry |= offer(grid, cell + grid.stride, twice_rank, &next) << DOWN;
        entry |= offer(grid, cell - 1, twice_rank, &next) << LEFT;
        entry |= offer(grid, cell - grid.stride, twice_rank, &next) << UP;
        if (logging) *levels->log++ = (uint8_t)entry;
    }
    levels->count = (size_t)(next - levels->next);
    levels->level = levels->next;
    levels->next = level;
}

/* Expands levels until the goal's rank rises, the buffers may be full, or there are none left. */
WB_INLINE wb_status expand_levels(Breadth *breadth, bool wide, bool logging) {
    Context *context = breadth->context;
    BreadthScratch *scratch = breadth->scratch;
    /* Room for a level of up to `widest` cells, each of which may list a cell on every side. */
    const size_t widest = 2 * breadth->level_count + SPARE_WIDTH, half = SIDES * widest;
    const size_t log_room = logging ? breadth->log_count + CELLS_AT_ONCE + widest : 0;
    WB_TRY(RESERVE(&context->memory, scratch->levels, 2 * (uint64_t)half));
    WB_TRY(RESERVE(&context->memory, scratch->log, log_room));
    uint32_t *const first = scratch->levels.items;
    uint8_t *const log = scratch->log.items;
    Levels levels = {first, first + half, log + breadth->log_count, breadth->level_count};

    const StateGrid grid = {breadth->grid.states, breadth->grid.stride, wide};
    const uint32_t goal = breadth->goal;
    const unsigned goal_before = state_at(grid, goal);
    size_t work = 0, moves = 0;
    do {
        work += levels.count;
        expand_level(&levels, grid, logging);
        moves++;
    } while (levels.count && levels.count <= widest && work < CELLS_AT_ONCE &&
             state_at(grid, goal) == goal_before);
    memmove(first, levels.level, levels.count * sizeof *first);
    breadth->moves += (int64_t)moves;
    breadth->level_count = levels.count;
    breadth->log_count = (size_t)(levels.log - log);
    return count_work(context, work);
}

/* Constant arguments give each case its own copy of the inner loop. */
static wb_status expand_some(Breadth *breadth, bool logging) {
    if (breadth->grid.wide)
        return logging ? expand_levels(breadth, true, true) : expand_levels(breadth, true, false);
    return logging ? expand_levels(breadth, false, true) : expand_levels(breadth, false, false);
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
    WB_ASSERT(request->budget <= BREADTH_MAX_BUDGET);
    const wb_map *map = request->map;
    const uint32_t budget = (uint32_t)request->budget;
    context->answer.point_count = 0;
    if (is_solid(map, cell_id(map, request->goals[0]))) return WB_NO_ROUTE;
    StateGrid grid = {.stride = (uint32_t)map->cols + 1, .wide = budget > MAX_NARROW_BUDGET};
    context->stats.method = "breadth-first";
    WB_TRY(unpack_map(context, scratch, map, &grid));
    WB_TRY(RESERVE(&context->memory, scratch->levels, 1));
    uint32_t *level = scratch->levels.items;
    Breadth breadth = {context, scratch, request, grid, .goal = index_of(grid, request->goals[0])};
    breadth.level_count = offer(grid, index_of(grid, request->start), 2 * (budget + 1), &level);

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
