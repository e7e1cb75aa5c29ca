/* The map: two bits a cell in 8x8 tiles, inside a ring of solid tiles that spares the searches
 * from testing for the edge. Strengths and costs take a byte a cell, once a cell needs them. */
#ifndef WB_CORE_MAP_H
#define WB_CORE_MAP_H

#include "base/memory.h"
#include "base/position.h"
#include "core/tile.h"

/* A byte for each cell, by spot, holding its strength or cost less one. */
typedef struct {
    Buffer bytes;
    size_t nonzero; /* edits can bring this back to 0, and the map back to the tuned path */
} Extras;

struct wb_map {
    int32_t rows, cols;
    uint32_t stride; /* tiles in a row; the solid one at its start also ends the row above */
    uint32_t tile_count;
    Buffer tiles;
    Extras strengths, costs;
    Allocator allocator;
    Buffer self;
};

/* Rows of solid tiles above the map and below it. A search may read two at once. */
enum { RING_ROWS = 2 };

/* A cell's number: 64 times its tile, plus its bit. Cells just off the map have one too. */
typedef uint32_t Spot;

static inline Spot spot_at(const wb_map *map, wb_position at) {
    const uint32_t row = (uint32_t)(at.row + 8 * RING_ROWS), col = (uint32_t)(at.col + 8);
    return (row / 8 * map->stride + col / 8) * 64 + row % 8 * 8 + col % 8;
}

static inline uint32_t spot_tile(Spot spot) { return spot / 64; }
static inline uint64_t spot_bit(Spot spot) { return UINT64_C(1) << spot % 64; }

/* The position of a spot that is on the map. */
static inline wb_position spot_position(const wb_map *map, Spot spot) {
    const uint32_t tile = spot_tile(spot) - RING_ROWS * map->stride - 1;
    return (wb_position){(int32_t)(tile / map->stride * 8 + spot / 8 % 8),
                         (int32_t)(tile % map->stride * 8 + spot % 8)};
}

static inline const Tile *map_tiles(const wb_map *map) { return map->tiles.data; }

static inline bool is_floor(const wb_map *map, Spot spot) {
    return map_tiles(map)[spot_tile(spot)].floor & spot_bit(spot);
}

static inline bool is_wall(const wb_map *map, Spot spot) {
    return map_tiles(map)[spot_tile(spot)].wall & spot_bit(spot);
}

static inline bool is_solid(const wb_map *map, Spot spot) {
    const Tile *tile = &map_tiles(map)[spot_tile(spot)];
    return !((tile->floor | tile->wall) & spot_bit(spot));
}

static inline unsigned extra_at(const Extras *extras, Spot spot) {
    return extras->nonzero ? ((const uint8_t *)extras->bytes.data)[spot] : 0;
}

static inline unsigned strength_at(const wb_map *map, Spot spot) {
    if (is_floor(map, spot)) return WB_FLOOR;
    return is_wall(map, spot) ? 1 + extra_at(&map->strengths, spot) : WB_SOLID;
}

static inline unsigned cost_at(const wb_map *map, Spot spot) {
    return 1 + extra_at(&map->costs, spot);
}

static inline bool is_on_map(const wb_map *map, wb_position at) {
    return is_within(at, map->rows, map->cols);
}

static inline size_t cell_count(const wb_map *map) { return (size_t)map->rows * (size_t)map->cols; }

/* Fails, calling the position `what`, unless it is on the map. */
wb_status wb_map_check_position(const wb_map *map, wb_position at, const char *what,
                                wb_error *error);

#endif
