/* The flood: the fewest breaks on any route, by a flood fill that works a tile at a time.
 *
 * It fills in *layers*. A layer fills all the floor that it can and marks the walls around it. Each
 * of those starts the layer that its strength pays for. So after layer k, it has filled exactly the
 * cells that k breaks can reach. It ignores distance, so each cell is marked once whatever the
 * budget: O(cells), and far less on open ground, where a tile fills in a few shifts.
 *
 * A diagonal move between two floors reaches nothing that two straight moves do not, so only the
 * rule that cuts corners matters here.
 *
 * It takes tiles nearer its *target* first, so it ends early when there is a route. */
#include "core/plain/flood.h"

#include "core/plain/flood_unit.h"

enum { FILLS_AT_ONCE = 512 };

struct FloodWalls {
    uint64_t cells;
    uint32_t tile;
};

/* What the inner loop needs, in one struct that the compiler can keep in registers. */
typedef struct {
    const Tile *tiles;
    FloodMarks *marks;
    uint32_t *stack, *marked;
    size_t depth, marked_count, wall_count;
    Reciprocal per_stride;
    uint32_t stride, target_tile_row, target_tile_col;
} Filler;

typedef struct {
    Context *context;
    FloodScratch *scratch;
    const Request *request;
    Filler filler;
    CellId target; /* with none, a cell of the border */
    uint64_t last_work;
    int64_t layer;
    Queue
        strong_walls; /* on a map with strengths: every wall touched, by the layer that it starts */
} Flood;

/* ---- One tile ---- */

/* The store is unconditional, and only the count depends on the cells, to avoid a branch. */
WB_INLINE void add_waiting(Filler *filler, uint32_t tile, uint64_t cells) {
    filler->stack[filler->depth] = tile;
    filler->depth += !filler->marks[tile].waiting & (cells != 0);
    filler->marks[tile].waiting |= cells;
}

WB_INLINE void spread_into(Filler *filler, uint32_t into, uint64_t cells) {
    if (!cells) return;
    const uint64_t enterable = filler->tiles[into].floor | filler->tiles[into].wall;
    add_waiting(filler, into, cells & enterable & ~filler->marks[into].seen);
}

/* The cells and those on either side of them, along a row or a column. */
WB_INLINE uint64_t widened(uint64_t cells, Side side) {
    return cells | cells_stepped(cells, side) | cells_stepped(cells, (side + 2) % SIDES);
}

WB_INLINE uint64_t cells_around(uint64_t cells, bool cuts_corners) {
    return cuts_corners ? widened(widened(cells, RIGHT), DOWN) : cells_beside(cells);
}

/* Where a cell beside the move is floor, the flood gets there through that, in its usual order. */
WB_INLINE void spread_over_corner(Filler *filler, uint32_t tile, uint64_t cells, Side down,
                                  Side across) {
    const uint32_t rows = down == DOWN ? filler->stride : -filler->stride;
    const uint32_t cols = across == RIGHT ? 1 : -1U;
    const uint64_t below = cells_crossing(cells, down) & ~filler->tiles[tile + rows].floor;
    const uint64_t beside = cells_crossing(cells, across) & ~filler->tiles[tile + cols].floor;
    spread_into(filler, tile + rows + cols,
                cells_crossing(below, across) & cells_crossing(beside, down));
}

/* The last tile pushed is the first taken, so those toward the target go last. */
WB_INLINE void spread_to_neighbours(Filler *filler, uint32_t tile, uint64_t cells,
                                    bool cuts_corners) {
    WB_UNROLL
    for (int corner = 0; corner < 4; corner++)
        if (cuts_corners)
            spread_over_corner(filler, tile, cells, corner / 2 ? DOWN : UP,
                               corner % 2 ? RIGHT : LEFT);
    const uint64_t wide = cuts_corners ? widened(cells, RIGHT) : cells;
    const uint64_t tall = cuts_corners ? widened(cells, DOWN) : cells;
    const uint32_t stride = filler->stride;
    const uint32_t row = quotient(tile, filler->per_stride), col = tile - row * stride;
    const bool above = row > filler->target_tile_row;
    const bool left = col > filler->target_tile_col, right = col < filler->target_tile_col;
    if (!above) spread_into(filler, tile - stride, cells_crossing(wide, UP));
    if (!left) spread_into(filler, tile - 1, cells_crossing(tall, LEFT));
    if (!right) spread_into(filler, tile + 1, cells_crossing(tall, RIGHT));
    spread_into(filler, tile + stride, cells_crossing(wide, DOWN));
    if (above) spread_into(filler, tile - stride, cells_crossing(wide, UP));
    if (left) spread_into(filler, tile - 1, cells_crossing(tall, LEFT));
    if (right) spread_into(filler, tile + 1, cells_crossing(tall, RIGHT));
}

/* Fills a tile from its waiting cells. Returns the walls newly touched. */
WB_INLINE uint64_t fill_tile(Filler *filler, uint32_t tile, bool cuts_corners) {
    const Tile cells = filler->tiles[tile];
    FloodMarks *marks = &filler->marks[tile];
    /* A waiting wall that has been seen was paid for. One that has not is only being touched. */
    uint64_t filled = marks->waiting & (cells.floor | marks->seen), around;
    const uint64_t unseen_floor = cells.floor & ~marks->seen;
    for (;;) {
        around = cells_around(filled, cuts_corners);
        if (!(around & unseen_floor & ~filled)) break;
        filled |= around & unseen_floor;
        filled |= cells_around(filled, cuts_corners) & unseen_floor;
    }
    const uint64_t walls = (around | marks->waiting) & cells.wall & ~marks->seen;
    filler->marked[filler->marked_count] = tile;
    filler->marked_count += !marks->seen;
    *marks = (FloodMarks){marks->seen | filled | walls, 0, marks->reached | filled};
    spread_to_neighbours(filler, tile, filled, cuts_corners);
    return walls;
}

/* ---- Layers ---- */

/* Fills up to `most` tiles, and stops after the target's. Returns how many it filled. */
WB_INLINE uint64_t fill_tiles(Flood *flood, uint64_t most, bool cuts_corners) {
    FloodWalls *walls = flood->scratch->walls.items;
    Filler filler = flood->filler;
    const uint32_t target_tile = tile_of(flood->target);
    uint64_t fills = 0;
    for (uint32_t tile = UINT32_MAX; filler.depth && fills < most && tile != target_tile; fills++) {
        tile = filler.stack[--filler.depth];
        const uint64_t new_walls = fill_tile(&filler, tile, cuts_corners);
        walls[filler.wall_count] = (FloodWalls){new_walls, tile};
        filler.wall_count += new_walls != 0;
    }
    flood->filler = filler;
    return fills;
}

static wb_status queue_walls(Flood *flood, FloodWalls walls) {
    const wb_map *map = flood->request->map;
    for (uint64_t cells = walls.cells; cells; cells &= cells - 1) {
        const CellId id = walls.tile * 64 + lowest_bit(cells);
        const int64_t layer = flood->layer + strength_at(map, id);
        uint32_t slot;
        if (layer <= flood->request->budget)
            WB_TRY(queue_push(&flood->strong_walls, (uint64_t)layer, (wb_position){0}, id, &slot));
    }
    return WB_OK;
}

/* Pays for the walls of the next layer that has any. The stack stays empty if there is none. */
static wb_status pay_for_walls(Flood *flood) {
    Filler *filler = &flood->filler;
    if (flood->layer == flood->request->budget) return WB_OK;
    const FloodWalls *walls = flood->scratch->walls.items, *const end = walls + filler->wall_count;
    filler->wall_count = 0;
    if (!flood->request->map->strengths.nonzero) {
        flood->layer++;
        for (; walls < end; walls++) add_waiting(filler, walls->tile, walls->cells);
        return WB_OK;
    }
    for (; walls < end; walls++) WB_TRY(queue_walls(flood, *walls));
    Queue *queue = &flood->strong_walls;
    if (!queue_peek(queue)) return WB_OK;
    do {
        const QueuedCell wall = queue_take(queue, queue_peek(queue));
        flood->layer = (int64_t)wall.key;
        add_waiting(filler, tile_of(wall.id), bit_of(wall.id));
    } while (queue_has_key(queue, (uint64_t)flood->layer));
    return WB_OK;
}

static bool has_seen_target(const Flood *flood) {
    return flood->filler.marks[tile_of(flood->target)].seen & bit_of(flood->target);
}

/* Goes on until the stack is empty, the target is seen, or the work is spent. */
static wb_status flood_layers(Flood *flood) {
    Context *context = flood->context;
    const Filler *filler = &flood->filler;
    const bool cuts_corners = flood->request->diagonal == WB_DIAGONAL_ALWAYS;
    while (filler->depth && context->stats.work < flood->last_work) {
        const uint64_t most = WB_MIN(flood->last_work - context->stats.work, FILLS_AT_ONCE);
        WB_TRY(RESERVE(&context->memory, flood->scratch->walls, filler->wall_count + most));
        WB_TRY(count_work(context, cuts_corners ? fill_tiles(flood, most, true)
                                                : fill_tiles(flood, most, false)));
        if (has_seen_target(flood)) break;
        if (!filler->depth) WB_TRY(pay_for_walls(flood));
    }
    return WB_OK;
}

/* Sets `reach` to what it has marked, even if it fails. */
static wb_status run_flood(Flood *flood, const FloodRules *rules, Reach *reach) {
    Context *context = flood->context;
    FloodScratch *scratch = flood->scratch;
    const wb_map *map = flood->request->map;
    *reach = (Reach){0};
    WB_TRY(RESERVE_MARKS(&context->memory, scratch->marks, map->tile_count));
    WB_TRY(RESERVE(&context->memory, scratch->stack, map->tile_count));
    WB_TRY(RESERVE(&context->memory, scratch->marked, map->tile_count));
    flood->target = rules->target ? cell_id(map, *rules->target) : 0;
    flood->last_work = context->stats.work + WB_MIN(rules->max_work, UINT64_MAX / 2);
    flood->strong_walls = empty_queue(&context->memory, &scratch->strong_walls);
    Filler *filler = &flood->filler;
    *filler = (Filler){.tiles = map_tiles(map),
                       .marks = scratch->marks.items,
                       .stack = scratch->stack.items,
                       .marked = scratch->marked.items,
                       .per_stride = map->per_stride,
                       .stride = map->stride,
                       .target_tile_row = tile_of(flood->target) / map->stride,
                       .target_tile_col = tile_of(flood->target) % map->stride};
    for (size_t i = 0; i < rules->source_count; i++) {
        const CellId source = cell_id(map, rules->sources[i]);
        spread_into(filler, tile_of(source), bit_of(source));
    }
    context->stats.method = "flood";
    const wb_status status = flood_layers(flood);
    for (size_t i = 0; i < filler->depth; i++) filler->marks[filler->stack[i]].waiting = 0;
    *reach = (Reach){filler->marks, filler->marked, filler->marked_count};
    return status;
}

void wb_reach_end(const Reach *reach) {
    for (size_t i = 0; i < reach->tile_count; i++) reach->marks[reach->tiles[i]] = (FloodMarks){0};
}

wb_status wb_flood_reach(Reach *reach, Context *context, FloodScratch *scratch,
                         const Request *request, const wb_position *sources, size_t source_count) {
    const FloodRules rules = {sources, source_count, NULL, UINT64_MAX};
    if (has_large_unit(request))
        return wb_flood_unit(reach, context, scratch, request, &rules, &(int64_t){0},
                             &(bool){false});
    Flood flood = {.context = context, .scratch = scratch, .request = request};
    return run_flood(&flood, &rules, reach);
}

static wb_status count_for_unit(Context *context, FloodScratch *scratch, const Request *request,
                                const FloodRules *rules, int64_t *breaks, bool *gave_up) {
    Reach reach;
    int64_t fewest;
    const wb_status status =
        wb_flood_unit(&reach, context, scratch, request, rules, &fewest, gave_up);
    wb_reach_end(&reach);
    WB_TRY(status);
    if (fewest >= 0) *breaks = fewest;
    return fewest >= 0 || *gave_up ? WB_OK : WB_NO_ROUTE;
}

wb_status wb_flood_count_breaks(Context *context, FloodScratch *scratch, const Request *request,
                                const FloodRules *rules, int64_t *breaks, bool *gave_up) {
    if (has_large_unit(request))
        return count_for_unit(context, scratch, request, rules, breaks, gave_up);
    /* A wall is seen before it is paid for, so the target's own strength comes off the budget. */
    const unsigned strength = strength_at(request->map, cell_id(request->map, *rules->target));
    *gave_up = false;
    if (strength == WB_SOLID || strength > request->budget) return WB_NO_ROUTE;
    Request before_target = *request;
    before_target.budget -= strength;
    Flood flood = {.context = context, .scratch = scratch, .request = &before_target};
    Reach reach;
    const wb_status status = run_flood(&flood, rules, &reach);
    const bool seen = status == WB_OK && has_seen_target(&flood);
    wb_reach_end(&reach);
    WB_TRY(status);
    if (seen) *breaks = flood.layer + strength;
    *gave_up = !seen && flood.filler.depth;
    return seen || *gave_up ? WB_OK : WB_NO_ROUTE;
}
