/* From tiles to states. */
#include "core/plain/states.h"

#include <string.h>

enum { MAX_NARROW_BUDGET = 125 };

/* Writes narrow states, and up to seven bytes past them. */
static void unpack_row(const wb_map *map, int32_t row, uint8_t *states) {
    const Tile *tile = map_tiles(map) + tile_of(cell_id(map, (wb_position){row, 0}));
    for (int32_t col = 0, cols = map->cols; col <= cols; col += 8, tile++) {
        const uint64_t solid = ~(tile->wall | tile->floor);
        uint64_t bytes = spread_bits(tile->wall >> row % 8 * 8) * UNSEEN_WALL;
        if (solid) bytes |= spread_bits(solid >> row % 8 * 8) * UINT8_MAX;
        WB_UNROLL
        for (int i = 0; i < 8; i++) states[col + i] = (uint8_t)(bytes >> 8 * i);
    }
}

/* Writes narrow states, and then if need be widens them in place, from the end. */
wb_status wb_states_begin(StateGrid *grid, Context *context, StateArray *array, const wb_map *map,
                          uint32_t budget) {
    WB_ASSERT(budget <= MAX_RANKED_BUDGET);
    const size_t count = grid_size(map);
    *grid = (StateGrid){.stride = grid_stride(map), .wide = budget > MAX_NARROW_BUDGET};
    WB_TRY(RESERVE(&context->memory, *array, ((uint64_t)count + 8) * (grid->wide ? 2 : 1)));
    uint8_t *const narrow = grid->states = array->items;
    memset(narrow, UINT8_MAX, grid->stride);
    for (int32_t row = 0; row < map->rows; row++)
        unpack_row(map, row, narrow + grid_index(map, (wb_position){row, 0}));
    memset(narrow + count - grid->stride, UINT8_MAX, grid->stride);
    for (size_t cell = count; grid->wide && cell-- > 0;)
        set_state(*grid, cell, narrow[cell] == UINT8_MAX ? UINT16_MAX : narrow[cell]);
    return WB_OK;
}
