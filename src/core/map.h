/* The map: two bits a cell, in tiles that are stored row by row. A border of solid tiles spares the
 * searches from testing for the edge. Strengths and costs take a byte a cell, but only once some
 * cell has one above 1. */
#ifndef WB_CORE_MAP_H
#define WB_CORE_MAP_H

#include "base/memory.h"
#include "base/position.h"
#include "core/tile.h"

/* A byte for each cell, by CellId, holding its strength or cost less one. */
typedef struct {
    Buffer bytes;
    size_t nonzero; /* how many bytes are; at 0 the plain engine can serve the map again */
    uint8_t most;   /* none is greater */
} Extras;

/* A multiplication in place of a division by a row's length in tiles, which would take ten times as
 * long. It is exact for a number of tiles, which is below 2^25, and a length below 2^18. */
typedef uint64_t Reciprocal;

enum { RECIPROCAL_BITS = 44 };

static inline Reciprocal reciprocal_of(uint32_t length) {
    return (UINT64_C(1) << RECIPROCAL_BITS) / length + 1;
}

static inline uint32_t quotient(uint32_t number, Reciprocal reciprocal) {
    return (uint32_t)(number * reciprocal >> RECIPROCAL_BITS);
}

struct wb_map {
    int32_t rows, cols;
    uint32_t stride; /* tiles in a row; the solid one at its start also ends the row above */
    Reciprocal per_stride;
    uint32_t tile_count;
    Buffer tiles;
    Extras strengths, costs;
    uint64_t edits;    /* calls that have written to it */
    Buffer file_goals; /* what a wb_map_info points to */
    Allocator allocator;
    Buffer self;
};

/* Rows of solid tiles above the map and below it. A search may read two at once. */
enum { BORDER_ROWS = 2 };

/* A cell's number: 64 times its tile, plus its bit. Cells just off the map have one too. */
typedef uint32_t CellId;

static inline CellId cell_id(const wb_map *map, wb_position at) {
    const uint32_t row = (uint32_t)(at.row + 8 * BORDER_ROWS), col = (uint32_t)(at.col + 8);
    return (row / 8 * map->stride + col / 8) * 64 + row % 8 * 8 + col % 8;
}

/* A cell's tile, and the cell as a set of one within it. */
static inline uint32_t tile_of(CellId id) { return id / 64; }
static inline uint64_t bit_of(CellId id) { return UINT64_C(1) << id % 64; }

/* The tile so many rows and columns of tiles away. */
static inline uint32_t tile_beside(const wb_map *map, uint32_t tile, int rows, int cols) {
    return tile + (uint32_t)rows * map->stride + (uint32_t)cols;
}

/* The inverse of cell_id, for a cell that is on the map. */
static inline wb_position position_of(const wb_map *map, CellId id) {
    const uint32_t tile = tile_of(id) - BORDER_ROWS * map->stride - 1;
    const uint32_t row = quotient(tile, map->per_stride), col = tile - row * map->stride;
    return (wb_position){(int32_t)(row * 8 + id / 8 % 8), (int32_t)(col * 8 + id % 8)};
}

/* The cell one move away, where `rows` and `cols` are each -1, 0 or 1. */
WB_INLINE CellId cell_beside(const wb_map *map, CellId id, int rows, int cols) {
    const uint32_t row_of_tiles = map->stride * 64;
    if (cols > 0) id += id % 8 == 7 ? 64 - 7 : 1;
    if (cols < 0) id -= id % 8 == 0 ? 64 - 7 : 1;
    if (rows > 0) id += id % 64 >= 56 ? row_of_tiles - 56 : 8;
    if (rows < 0) id -= id % 64 < 8 ? row_of_tiles - 56 : 8;
    return id;
}

static inline const Tile *map_tiles(const wb_map *map) { return map->tiles.data; }

static inline bool is_floor(const wb_map *map, CellId id) {
    return map_tiles(map)[tile_of(id)].floor & bit_of(id);
}

static inline bool is_wall(const wb_map *map, CellId id) {
    return map_tiles(map)[tile_of(id)].wall & bit_of(id);
}

static inline unsigned extra_at(const Extras *extras, CellId id) {
    return extras->nonzero ? ((const uint8_t *)extras->bytes.data)[id] : 0;
}

/* A tile's 64 bytes. */
static inline const uint8_t *extras_of_tile(const Extras *extras, uint32_t tile) {
    static const uint8_t none[64] = {0};
    return extras->nonzero ? (const uint8_t *)extras->bytes.data + (size_t)tile * 64 : none;
}

/* No strength, or no cost, is greater than this. */
static inline unsigned most_of(const Extras *extras) {
    return extras->nonzero ? 1U + extras->most : 1;
}

static inline unsigned strength_at(const wb_map *map, CellId id) {
    if (is_floor(map, id)) return WB_FLOOR;
    return is_wall(map, id) ? 1 + extra_at(&map->strengths, id) : WB_SOLID;
}

static inline unsigned cost_at(const wb_map *map, CellId id) {
    return 1 + extra_at(&map->costs, id);
}

static inline bool is_on_map(const wb_map *map, wb_position at) {
    return is_within(at, map->rows, map->cols);
}

static inline size_t cell_count(const wb_map *map) { return (size_t)map->rows * (size_t)map->cols; }

/* Fails unless the position is on the map. `what` names it, such as "start". */
wb_status wb_map_check_position(const wb_map *map, wb_position at, const char *what,
                                wb_error *error);

#endif
