/* From tiles to a window's grid. */
#include "core/general/window.h"

#include "core/grid.h"

/* Writes up to seven items past the row's end. A solid cell is 0 - 1, which wraps to WB_SOLID. */
static void unpack_strengths(const wb_map *map, CellId id, int32_t cols, uint8_t *strengths) {
    for (int32_t col = 0; col < cols; col += 8, id += 64) {
        const TileRow cells = read_tile_row(map, id);
        for (int i = 0; i < 8; i++)
            strengths[col + i] = (uint8_t)(((cells.floor[i] | cells.wall[i]) - 1) |
                                           (cells.wall[i] + cells.extra_strength[i]));
    }
    strengths[cols] = WB_SOLID;
}

wb_status wb_window_unpack(const Window *window, Context *context, const wb_map *map,
                           StrengthGrid *grid) {
    WB_ASSERT(window->corner.col % 8 == 0);
    const uint32_t size = window_size(window), border = window_stride(window) + 1;
    WB_TRY(RESERVE_UP_TO(&context->memory, *grid, size + 8, size + 8));
    for (wb_position at = window->corner; at.row < window->corner.row + window->rows; at.row++)
        unpack_strengths(map, cell_id(map, at), window->cols,
                         grid->items + window_index(window, at));
    memset(grid->items, WB_SOLID, border);
    memset(grid->items + size - border, WB_SOLID, border);
    return count_work(context, size / 64);
}
