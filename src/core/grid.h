/* A *grid* is a flat array with an item for each cell, for searches that cover the whole map. Its
 * rows have cols + 1 items, the last a border, and lie between two rows of border. */
#ifndef WB_CORE_GRID_H
#define WB_CORE_GRID_H

#include "core/context.h"

#include <string.h>

static inline uint32_t grid_stride(const wb_map *map) { return (uint32_t)map->cols + 1; }

static inline uint32_t grid_size(const wb_map *map) {
    return ((uint32_t)map->rows + 2) * grid_stride(map);
}

static inline uint32_t grid_index(const wb_map *map, wb_position at) {
    return (uint32_t)(at.row + 1) * grid_stride(map) + (uint32_t)at.col;
}

/* One row of a tile, a byte for each cell. */
typedef struct {
    uint8_t floor[8], wall[8], extra_strength[8], extra_cost[8];
} TileRow;

WB_INLINE TileRow read_tile_row(const wb_map *map, CellId first) {
    TileRow row = {0};
    store_bytes(row.floor, spread_bits(map_tiles(map)[tile_of(first)].floor >> first % 64));
    store_bytes(row.wall, spread_bits(map_tiles(map)[tile_of(first)].wall >> first % 64));
    if (map->strengths.nonzero)
        memcpy(row.extra_strength, (const uint8_t *)map->strengths.bytes.data + first, 8);
    if (map->costs.nonzero)
        memcpy(row.extra_cost, (const uint8_t *)map->costs.bytes.data + first, 8);
    return row;
}

/* A frontier that moves up or down meets a new cache line with every step. */
static inline void prefetch_rows(const void *item, size_t row_size) {
    enum { ROWS_AHEAD = 3 };
    prefetch_at(item, ROWS_AHEAD * (ptrdiff_t)row_size);
    prefetch_at(item, -ROWS_AHEAD * (ptrdiff_t)row_size);
}

/* The largest budget for which a grid keeps a cell's breaks left in two bytes. */
#define MAX_RANKED_BUDGET 32765

/* Each cell's cost in moves, or GRID_UNREACHED or a little more. The sum of two does not overflow.
 */
typedef ARRAY(uint32_t) CostGrid;

#define GRID_UNREACHED (UINT32_C(1) << 30)

/* To *fill* a CostGrid is to find each cell's least cost from any source, by four-way moves. */
typedef struct {
    const wb_position *sources;
    size_t source_count;
    bool pays_sources;         /* a source starts at its own cost, and not at 0 */
    int64_t budget;            /* up to MAX_RANKED_BUDGET, or WB_ANY_BREAKS */
    int64_t max_cost;          /* in moves; dearer cells may be left unreached */
    const wb_position *target; /* may be NULL; so may cells dearer than this one */
} FillRules;

#endif
