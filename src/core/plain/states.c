/* From tiles to states. */
#include "core/plain/states.h"

#include <string.h>

enum { MAX_NARROW_BUDGET = 125 };

/* Writes up to seven states past the row's end. A solid byte is -1, and so widens to all ones. */
WB_INLINE void unpack_row(const wb_map *map, int32_t row, void *states, bool wide) {
    const Tile *tile = map_tiles(map) + tile_of(cell_id(map, (wb_position){row, 0}));
    const size_t first = grid_index(map, (wb_position){row, 0});
    for (size_t cell = first, last = first + (size_t)map->cols; cell <= last; cell += 8, tile++) {
        const uint64_t solid = ~(tile->wall | tile->floor);
        uint64_t word = spread_bits(tile->wall >> row % 8 * 8) * UNSEEN_WALL;
        if (solid) word |= spread_bits(solid >> row % 8 * 8) * UINT8_MAX;
        int8_t bytes[8];
        store_bytes(bytes, word);
        if (!wide) memcpy((uint8_t *)states + cell, bytes, sizeof bytes);
        for (size_t i = 0; i < 8 && wide; i++) ((int16_t *)states)[cell + i] = (int16_t)bytes[i];
    }
}

wb_status wb_states_begin(StateGrid *grid, Context *context, StateArray *array, const wb_map *map,
                          uint32_t budget) {
    WB_ASSERT(budget <= MAX_RANKED_BUDGET);
    *grid = (StateGrid){.stride = grid_stride(map), .wide = budget > MAX_NARROW_BUDGET};
    const size_t size = grid->wide ? 2 : 1, row_size = size * grid->stride;
    WB_TRY(RESERVE(&context->memory, *array, ((uint64_t)grid_size(map) + 8) * size));
    uint8_t *const bytes = grid->states = array->items;
    for (int32_t row = 0; row < map->rows; row++)
        if (grid->wide)
            unpack_row(map, row, bytes, true);
        else
            unpack_row(map, row, bytes, false);
    memset(bytes, UINT8_MAX, row_size);
    memset(bytes + ((size_t)map->rows + 1) * row_size, UINT8_MAX, row_size);
    return WB_OK;
}
