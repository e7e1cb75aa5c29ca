/* The flood: which cells can be reached at all, one layer for each break, a tile at a time.
 *
 * It ignores distance, so each cell is marked once whatever the budget: O(cells), and far less on
 * open ground. A layer fills all the floor that it can and marks the walls around it, which then
 * start the next layer. The layer that takes in the far end is the fewest breaks.
 *
 * It runs from the goal, because a search from the start has already had its chance to find the
 * start shut in. It takes tiles nearer the start first, so it ends early when there is a route. */
#include "core/flood.h"

enum { FILLS_AT_ONCE = 512 };

typedef struct {
    uint64_t seen;
    uint64_t waiting; /* cells to spread from; a tile is on the stack while it has any */
} Puddle;

typedef struct {
    uint64_t cells;
    uint32_t tile;
} Walls;

typedef struct {
    const Tile *tiles;
    Puddle *puddles;
    uint32_t *stack, *touched;
    size_t depth, touched_count, wall_count;
    uint32_t stride, target_tile_row, target_tile_col;
} Flood;

WB_INLINE void wait_in(Flood *flood, uint32_t tile, uint64_t cells) {
    flood->stack[flood->depth] = tile;
    flood->depth += !flood->puddles[tile].waiting & (cells != 0);
    flood->puddles[tile].waiting |= cells;
}

WB_INLINE void spill(Flood *flood, uint32_t into, uint64_t cells) {
    if (!cells) return;
    const uint64_t enterable = flood->tiles[into].floor | flood->tiles[into].wall;
    wait_in(flood, into, cells & enterable & ~flood->puddles[into].seen);
}

/* The last spills are the first taken, so those toward the target go last. */
WB_INLINE void spill_all(Flood *flood, uint32_t tile, uint64_t cells) {
    const uint32_t stride = flood->stride;
    const bool target_above = tile / stride > flood->target_tile_row;
    const bool target_left = tile % stride > flood->target_tile_col;
    if (!target_above) spill(flood, tile - stride, cells_crossing(cells, UP));
    if (!target_left) spill(flood, tile - 1, cells_crossing(cells, LEFT));
    spill(flood, tile + stride, cells_crossing(cells, DOWN));
    spill(flood, tile + 1, cells_crossing(cells, RIGHT));
    if (target_above) spill(flood, tile - stride, cells_crossing(cells, UP));
    if (target_left) spill(flood, tile - 1, cells_crossing(cells, LEFT));
}

/* Fills a tile from its waiting cells. Returns the walls newly touched. */
WB_INLINE uint64_t fill(Flood *flood, uint32_t tile) {
    const Tile cells = flood->tiles[tile];
    Puddle *puddle = &flood->puddles[tile];
    /* A waiting wall that has been seen was paid for. One that has not is only being touched. */
    uint64_t filled = puddle->waiting & (cells.floor | puddle->seen), around;
    const uint64_t dry_floor = cells.floor & ~puddle->seen;
    for (;;) {
        around = cells_beside(filled);
        if (!(around & dry_floor & ~filled)) break;
        filled |= around & dry_floor;
        filled |= cells_beside(filled) & dry_floor;
    }
    const uint64_t walls = (around | puddle->waiting) & cells.wall & ~puddle->seen;
    flood->touched[flood->touched_count] = tile;
    flood->touched_count += !puddle->seen;
    *puddle = (Puddle){puddle->seen | filled | walls, 0};
    spill_all(flood, tile, filled);
    return walls;
}

static wb_status fill_layer(Flood *flood, wb_search *search, Spot target) {
    while (flood->depth && !(flood->puddles[spot_tile(target)].seen & spot_bit(target))) {
        WB_TRY(
            search_reserve(search, FLOOD_WALLS, flood->wall_count + FILLS_AT_ONCE, sizeof(Walls)));
        Walls *walls = search_data(search, FLOOD_WALLS);
        Flood local = *flood;
        uint64_t fills = 0;
        for (uint32_t tile = 0; local.depth && fills < FILLS_AT_ONCE && tile != spot_tile(target);
             fills++) {
            tile = local.stack[--local.depth];
            const uint64_t touched = fill(&local, tile);
            walls[local.wall_count] = (Walls){touched, tile};
            local.wall_count += touched != 0;
        }
        *flood = local;
        WB_TRY(search_spend(search, fills));
    }
    return WB_OK;
}

static wb_status fill_layers(Flood *flood, wb_search *search, int64_t *breaks) {
    const wb_map *map = search->map;
    const Spot source = spot_at(map, search->query.goals[0]),
               target = spot_at(map, search->query.start);
    flood->target_tile_row = spot_tile(target) / map->stride;
    flood->target_tile_col = spot_tile(target) % map->stride;
    wait_in(flood, spot_tile(source), spot_bit(source));
    for (*breaks = is_wall(map, target); *breaks <= search->query.breaks && flood->depth;
         ++*breaks) {
        WB_TRY(fill_layer(flood, search, target));
        if (flood->puddles[spot_tile(target)].seen & spot_bit(target)) return WB_OK;
        const Walls *walls = search_data(search, FLOOD_WALLS);
        for (size_t i = 0; i < flood->wall_count; i++)
            wait_in(flood, walls[i].tile, walls[i].cells);
        flood->wall_count = 0;
    }
    return WB_NO_ROUTE;
}

wb_status wb_flood_run(wb_search *search, int64_t *breaks) {
    const wb_map *map = search->map;
    WB_TRY(search_reserve_zeroed(search, REACH_MARKS, map->tile_count, sizeof(Puddle)));
    WB_TRY(search_reserve(search, FLOOD_STACK, map->tile_count, sizeof(uint32_t)));
    WB_TRY(search_reserve(search, REACH_TOUCHED, map->tile_count, sizeof(uint32_t)));
    Flood flood = {.tiles = map_tiles(map),
                   .puddles = search_data(search, REACH_MARKS),
                   .stack = search_data(search, FLOOD_STACK),
                   .touched = search_data(search, REACH_TOUCHED),
                   .stride = map->stride};
    search->stats.method = "flood";
    const wb_status status = fill_layers(&flood, search, breaks);
    for (size_t i = 0; i < flood.depth; i++) flood.puddles[flood.stack[i]] = (Puddle){0};
    for (size_t i = 0; i < flood.touched_count; i++) flood.puddles[flood.touched[i]] = (Puddle){0};
    return status;
}
