/* Breadth-first search over (cell, breaks left), for corridors, where a tile holds little work.
 *
 * An arrival is kept only if it has more breaks left than every earlier one, so a cell needs one
 * *mark* whatever the budget: twice its *rank* (1 + breaks left, or 0 if unseen), plus 1 for a
 * wall. A grid is a chessboard, so a level never writes to its own cells, and a level is only a
 * list of cells whose ranks are read from the grid. A cell is settled at most once for each rank.
 *
 * For a route, a log takes a byte for each cell expanded: the sides on which it listed a neighbour.
 * Counting those leads from any entry back to its parent. A cell that is bettered within a level is
 * listed again, so each level is expanded from its end, and the best entry gets the children. */
#include "core/breadth.h"

#include <string.h>

/* An unseen wall has rank 1, so that the same test also keeps out arrivals that cannot pay.
 * Ranks in the grid are those on arrival, before the wall is paid for. Solid has every bit set. */
enum { UNSEEN_WALL = 3, MOST_NARROW_BUDGET = 125 };
enum { FIRST_OF_LEVEL = 1 << SIDES };
enum { CELLS_AT_ONCE = 4096, SPARE_WIDTH = 64 };

/* Rows of cols + 1 marks, the last solid, between two solid rows. */
typedef struct {
    void *marks;
    uint32_t stride;
    bool wide; /* a mark is two bytes, not one */
} MarkGrid;

typedef struct {
    wb_search *search;
    MarkGrid grid;
    uint32_t goal;
    size_t level_count, log_count;
    int64_t moves; /* to the cells of the level in hand */
} Breadth;

static uint32_t index_of(MarkGrid grid, wb_position at) {
    return (uint32_t)(at.row + 1) * grid.stride + (uint32_t)at.col;
}

WB_INLINE unsigned mark_at(MarkGrid grid, size_t cell) {
    return grid.wide ? ((const uint16_t *)grid.marks)[cell] : ((const uint8_t *)grid.marks)[cell];
}

WB_INLINE void set_mark(MarkGrid grid, size_t cell, unsigned mark) {
    if (grid.wide)
        ((uint16_t *)grid.marks)[cell] = (uint16_t)mark;
    else
        ((uint8_t *)grid.marks)[cell] = (uint8_t)mark;
}

/* The rank with which the best arrival so far leaves the cell. */
static inline unsigned leaving_rank(unsigned mark) { return (mark >> 1) - (mark & 1); }

/* ---- From tiles to marks ---- */

/* The low eight bits, one to a byte. */
static uint64_t spread_bits(uint64_t bits) {
    const uint64_t isolated = (bits & TOP_ROW) * LEFT_COL & UINT64_C(0x8040201008040201);
    return (isolated + ~RIGHT_COL) >> 7 & LEFT_COL;
}

/* Writes narrow marks, and up to seven bytes past them. */
static void unpack_row(const wb_map *map, int32_t row, uint8_t *marks) {
    const Tile *tile = map_tiles(map) + spot_tile(spot_at(map, (wb_position){row, 0}));
    for (int32_t col = 0, cols = map->cols; col <= cols; col += 8, tile++) {
        const uint64_t bytes = spread_bits(tile->wall >> row % 8 * 8) * UNSEEN_WALL |
                               spread_bits(~(tile->wall | tile->floor) >> row % 8 * 8) * UINT8_MAX;
        WB_UNROLL
        for (int i = 0; i < 8; i++) marks[col + i] = (uint8_t)(bytes >> 8 * i);
    }
}

static wb_status unpack_map(wb_search *search, MarkGrid *grid) {
    const wb_map *map = search->map;
    const size_t count = ((size_t)map->rows + 2) * grid->stride;
    WB_TRY(search_reserve(search, BREADTH_GRID, (uint64_t)count + 8, grid->wide ? 2 : 1));
    uint8_t *const narrow = grid->marks = search_data(search, BREADTH_GRID);
    memset(narrow, UINT8_MAX, grid->stride);
    for (int32_t row = 0; row < map->rows; row++)
        unpack_row(map, row, narrow + index_of(*grid, (wb_position){row, 0}));
    memset(narrow + count - grid->stride, UINT8_MAX, grid->stride);
    for (size_t cell = count; grid->wide && cell-- > 0;)
        set_mark(*grid, cell, narrow[cell] == UINT8_MAX ? UINT16_MAX : narrow[cell]);
    return WB_OK;
}

/* ---- Levels ---- */

/* Offers a cell an arrival, and returns whether that is its best yet, and so is listed. */
WB_INLINE unsigned offer(MarkGrid grid, size_t cell, unsigned twice_rank, uint32_t **next) {
    const unsigned old = mark_at(grid, cell);
    if (old >= twice_rank) return 0;
    set_mark(grid, cell, twice_rank | (old & 1));
    *(*next)++ = (uint32_t)cell;
    return 1;
}

/* The two levels lie in the halves of one buffer. */
typedef struct {
    uint32_t *level, *next;
    uint8_t *log;
    size_t count;
} Levels;

WB_INLINE void expand_level(Levels *levels, MarkGrid grid, bool logging) {
    uint32_t *const level = levels->level, *next = levels->next;
    unsigned first = FIRST_OF_LEVEL;
    for (const uint32_t *at = level + levels->count; at > level; first = 0) {
        const size_t cell = *--at;
        const unsigned twice_rank = 2 * leaving_rank(mark_at(grid, cell));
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

/* Expands levels until the goal is bettered, the buffers may be full, or there are none left. */
WB_INLINE wb_status expand_levels(Breadth *breadth, bool wide, bool logging) {
    wb_search *search = breadth->search;
    const size_t widest = 2 * breadth->level_count + SPARE_WIDTH, half = SIDES * widest;
    const size_t log_room = logging ? breadth->log_count + CELLS_AT_ONCE + widest : 0;
    WB_TRY(search_reserve(search, BREADTH_LEVELS, 2 * (uint64_t)half, sizeof(uint32_t)));
    WB_TRY(search_reserve(search, BREADTH_LOG, log_room, 1));
    uint32_t *const first = search_data(search, BREADTH_LEVELS);
    uint8_t *const log = search_data(search, BREADTH_LOG);
    Levels levels = {first, first + half, log + breadth->log_count, breadth->level_count};

    const MarkGrid grid = {breadth->grid.marks, breadth->grid.stride, wide};
    const uint32_t goal = breadth->goal;
    const unsigned goal_before = mark_at(grid, goal);
    size_t work = 0, moves = 0;
    do {
        work += levels.count;
        expand_level(&levels, grid, logging);
        moves++;
    } while (levels.count && levels.count <= widest && work < CELLS_AT_ONCE &&
             mark_at(grid, goal) == goal_before);
    memmove(first, levels.level, levels.count * sizeof *first);
    breadth->moves += (int64_t)moves;
    breadth->level_count = levels.count;
    breadth->log_count = (size_t)(levels.log - log);
    return search_spend(search, work);
}

static wb_status expand_some(Breadth *breadth, bool logging) {
    if (breadth->grid.wide)
        return logging ? expand_levels(breadth, true, true) : expand_levels(breadth, true, false);
    return logging ? expand_levels(breadth, false, true) : expand_levels(breadth, false, false);
}

/* ---- The route ---- */

static unsigned count_children(unsigned entry) {
    return UINT64_C(0x4332322132212110) >> 4 * (entry % FIRST_OF_LEVEL) & 15;
}

/* Reads the log backward. `later` counts the cells listed in a level after the route's. They were
 * expanded before it, and they are the last children of the level above. */
static wb_status trace_log(const Breadth *breadth) {
    wb_search *search = breadth->search;
    WB_TRY(search_reserve(search, OUT_ROUTE, (uint64_t)breadth->moves + 1, sizeof(wb_position)));
    wb_position *route = search_data(search, OUT_ROUTE), at = search->query.goals[0];
    const uint32_t *level = search_data(search, BREADTH_LEVELS);
    const uint8_t *log = search_data(search, BREADTH_LOG);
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

wb_status wb_breadth_run(wb_search *search, uint32_t budget) {
    const wb_query *query = &search->query;
    search->point_count = 0;
    if (is_solid(search->map, spot_at(search->map, query->goals[0]))) return WB_NO_ROUTE;
    MarkGrid grid = {.stride = (uint32_t)search->map->cols + 1,
                     .wide = budget > MOST_NARROW_BUDGET};
    search->stats.method = "breadth-first";
    WB_TRY(unpack_map(search, &grid));
    WB_TRY(search_reserve(search, BREADTH_LEVELS, 1, sizeof(uint32_t)));
    uint32_t *level = search_data(search, BREADTH_LEVELS);
    Breadth breadth = {.search = search, .grid = grid, .goal = index_of(grid, query->goals[0])};
    breadth.level_count = offer(grid, index_of(grid, query->start), 2 * (budget + 1), &level);

    const bool logging = search_wants_route(search);
    for (unsigned best_rank = 0; breadth.level_count;) {
        if (leaving_rank(mark_at(grid, breadth.goal)) > best_rank) {
            best_rank = leaving_rank(mark_at(grid, breadth.goal));
            const uint32_t breaks = budget + 1 - best_rank;
            WB_TRY(search_arrive_plain(search, breaks, breadth.moves));
            if (logging) return trace_log(&breadth);
            if (!search->all_points || breaks <= search->least_breaks) return WB_OK;
        }
        WB_TRY(expand_some(&breadth, logging));
    }
    return WB_NO_ROUTE;
}
