/* Breadth-first search over (cell, breaks left), for corridors, where a tile holds little work.
 *
 * An arrival is kept only if it has more breaks left than every earlier one, so a cell needs one
 * byte whatever the budget: twice its *rank* (1 + breaks left, or 0 if unseen), plus 1 for a wall.
 * A grid is a chessboard, so a level never writes to its own cells, and a level is only a list of
 * cells whose ranks are read from the grid. A cell is settled at most once for each rank. */
#include "core/breadth.h"

#include <string.h>

/* An unseen wall has rank 1, so that the same test also keeps out arrivals that cannot pay.
 * Ranks in the grid are those on arrival, before the wall is paid for. */
enum { UNSEEN_FLOOR = 0, UNSEEN_WALL = 3, BLOCKED = 255 };
enum { CELLS_AT_ONCE = 4096, SPARE_WIDTH = 64 };

typedef struct {
    wb_search *search;
    uint8_t *grid; /* rows of cols + 1 bytes, the last blocked, between two blocked rows */
    uint32_t stride;
    size_t level_count, log_count;
    int64_t moves; /* to the cells of the level in hand */
} Breadth;

static uint32_t index_of(const Breadth *breadth, wb_position at) {
    return (uint32_t)(at.row + 1) * breadth->stride + (uint32_t)at.col;
}

/* The rank with which the best arrival so far leaves the cell. */
static inline unsigned leaving_rank(uint8_t cell) { return (cell >> 1) - (cell & 1U); }

/* The low eight bits, one to a byte. */
static uint64_t spread_bits(uint64_t bits) {
    const uint64_t isolated = (bits & TOP_ROW) * LEFT_COL & UINT64_C(0x8040201008040201);
    return (isolated + ~RIGHT_COL) >> 7 & LEFT_COL;
}

static wb_status unpack_map(Breadth *breadth) {
    const wb_map *map = breadth->search->map;
    const size_t stride = breadth->stride;
    WB_TRY(
        search_reserve(breadth->search, BREADTH_GRID, ((uint64_t)map->rows + 2) * stride + 8, 1));
    uint8_t *grid = breadth->grid = search_data(breadth->search, BREADTH_GRID);
    for (int32_t row = 0; row < map->rows; row++) {
        const Tile *tile = map_tiles(map) + spot_tile(spot_at(map, (wb_position){row, 0}));
        uint8_t *out = grid + index_of(breadth, (wb_position){row, 0});
        for (int32_t col = 0; col <= map->cols; col += 8, tile++) {
            const uint64_t bytes =
                spread_bits(tile->wall >> row % 8 * 8) * UNSEEN_WALL |
                spread_bits(~(tile->wall | tile->floor) >> row % 8 * 8) * BLOCKED;
            WB_UNROLL
            for (int i = 0; i < 8; i++) out[col + i] = (uint8_t)(bytes >> 8 * i);
        }
    }
    memset(grid, BLOCKED, stride);
    memset(grid + ((size_t)map->rows + 1) * stride, BLOCKED, stride);
    return WB_OK;
}

/* Offers a cell an arrival, and lists it at `next` if that is its best yet. In a ragged
 * level the outcome is a coin toss, so it takes no branch. In a steady one a branch is cheaper. */
WB_INLINE uint32_t *offer(uint8_t *grid, uint32_t cell, unsigned twice_rank, uint32_t *next,
                          bool ragged) {
    const unsigned old = grid[cell], offered = twice_rank | (old & 1);
    if (!ragged && old >= twice_rank) return next;
    grid[cell] = (uint8_t)WB_MAX(old, offered);
    *next = cell;
    return next + (!ragged || old < offered);
}

/* The two levels lie in the halves of one buffer, beside the log of a search for the route. */
typedef struct {
    uint32_t *level, *next, *log_cells;
    uint8_t *log_ranks;
    size_t count;
} Levels;

/* Expands one level into the next. Only cells that lead somewhere are logged. */
WB_INLINE void expand_level(Levels *levels, uint8_t *grid, uint32_t stride, bool ragged,
                            bool logging) {
    uint32_t *const level = levels->level, *next = levels->next;
    for (const uint32_t *at = level, *end = level + levels->count; at < end; at++) {
        const uint32_t cell = *at, *before = next;
        const unsigned rank = leaving_rank(grid[cell]);
        next = offer(grid, cell + 1, 2 * rank, next, ragged);
        next = offer(grid, cell + stride, 2 * rank, next, ragged);
        next = offer(grid, cell - 1, 2 * rank, next, ragged);
        next = offer(grid, cell - stride, 2 * rank, next, ragged);
        if (!logging) continue;
        *levels->log_cells = cell;
        *levels->log_ranks = (uint8_t)rank;
        levels->log_cells += next != before;
        levels->log_ranks += next != before;
    }
    levels->count = (size_t)(next - levels->next);
    levels->level = levels->next;
    levels->next = level;
}

/* Expands levels until the goal is bettered, the buffers may be full, or there are none left. */
WB_INLINE wb_status expand_levels(Breadth *breadth, const uint8_t *goal, bool logging) {
    wb_search *search = breadth->search;
    const size_t widest = 2 * breadth->level_count + SPARE_WIDTH, half = SIDES * widest + 1;
    const size_t log_room = logging ? breadth->log_count + CELLS_AT_ONCE + widest : 0;
    WB_TRY(search_reserve(search, BREADTH_LEVELS, 2 * (uint64_t)half, sizeof(uint32_t)));
    WB_TRY(search_reserve(search, BREADTH_LOG_CELLS, log_room, sizeof(uint32_t)));
    WB_TRY(search_reserve(search, BREADTH_LOG_RANKS, log_room, 1));
    uint32_t *const first = search_data(search, BREADTH_LEVELS);
    uint32_t *const log_cells = search_data(search, BREADTH_LOG_CELLS);
    uint8_t *const log_ranks = search_data(search, BREADTH_LOG_RANKS), *const grid = breadth->grid;
    Levels levels = {first, first + half, log_cells + breadth->log_count,
                     log_ranks + breadth->log_count, breadth->level_count};

    const uint32_t stride = breadth->stride;
    const uint8_t goal_before = *goal;
    size_t work = 0, moves = 0, last_count = levels.count;
    for (; levels.count && levels.count <= widest && work < CELLS_AT_ONCE && *goal == goal_before;
         moves++) {
        work += levels.count;
        const bool ragged = levels.count > last_count + 1 || levels.count + 1 < last_count;
        last_count = levels.count;
        if (ragged)
            expand_level(&levels, grid, stride, true, logging);
        else
            expand_level(&levels, grid, stride, false, logging);
    }
    memmove(first, levels.level, levels.count * sizeof *first);
    breadth->moves += (int64_t)moves;
    breadth->level_count = levels.count;
    breadth->log_count = (size_t)(levels.log_cells - log_cells);
    return search_spend(search, work);
}

/* Reads the log backward. Any neighbour logged earlier with just the rank that we arrived with is
 * one move nearer the start: had it been nearer still, we would have had that rank sooner. */
static wb_status trace_log(const Breadth *breadth, wb_position at, int64_t moves) {
    wb_search *search = breadth->search;
    WB_TRY(search_reserve(search, OUT_ROUTE, (uint64_t)moves + 1, sizeof(wb_position)));
    wb_position *route = search_data(search, OUT_ROUTE);
    const uint32_t *cells = search_data(search, BREADTH_LOG_CELLS), stride = breadth->stride;
    const uint8_t *ranks = search_data(search, BREADTH_LOG_RANKS);
    uint32_t cell = index_of(breadth, at);
    unsigned rank = breadth->grid[cell] >> 1;
    route[moves] = at;
    for (size_t i = breadth->log_count; moves > 0;) {
        if (ranks[--i] != rank) continue;
        const uint32_t apart = WB_MAX(cells[i], cell) - WB_MIN(cells[i], cell);
        if (apart != 1 && apart != stride) continue;
        *(apart == 1 ? &at.col : &at.row) += cells[i] > cell ? 1 : -1;
        route[--moves] = at;
        cell = cells[i];
        rank += breadth->grid[cell] & 1U;
    }
    return WB_OK;
}

wb_status wb_breadth_run(wb_search *search, uint32_t budget) {
    Breadth breadth = {.search = search, .stride = (uint32_t)search->map->cols + 1};
    search->stats.method = "breadth-first";
    WB_TRY(unpack_map(&breadth));
    WB_TRY(search_reserve(search, BREADTH_LEVELS, 1, sizeof(uint32_t)));
    uint32_t *level = search_data(search, BREADTH_LEVELS);
    const uint32_t start = index_of(&breadth, search->query.start);
    breadth.level_count =
        (size_t)(offer(breadth.grid, start, 2 * (budget + 1), level, false) - level);

    const uint8_t *goal = breadth.grid + index_of(&breadth, search->query.goals[0]);
    const bool logging = search_wants_route(search);
    for (unsigned best_rank = 0; breadth.level_count && *goal != BLOCKED;) {
        if (leaving_rank(*goal) > best_rank) {
            best_rank = leaving_rank(*goal);
            const uint32_t breaks = budget + 1 - best_rank;
            WB_TRY(search_arrive_plain(search, breaks, breadth.moves));
            if (logging) return trace_log(&breadth, search->query.goals[0], breadth.moves);
            if (!search->all_points || breaks <= search->least_breaks) return WB_OK;
        }
        WB_TRY(logging ? expand_levels(&breadth, goal, true)
                       : expand_levels(&breadth, goal, false));
    }
    return WB_NO_ROUTE;
}
