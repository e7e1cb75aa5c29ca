/* A field from the log of an outward tile search. A cell's first patch has its lowest level, and so
 * gives its distance. Each cost is written once. The log is the portable kernel's, so a block is a
 * tile. */
#include "core/plain/tiles_field.h"

#include "core/plain/tiles_kernel.h"

#include <math.h>
#include <string.h>

static wb_position corner_of(const TileSearch *tiles, uint32_t block) {
    return (wb_position){(int32_t)(block / tiles->stride - 1) * 8,
                         (int32_t)(block % tiles->stride - 1) * 8};
}

wb_status wb_tile_field_begin(TileField *field, const TileSearch *tiles, double *costs) {
    *field = (TileField){costs, -1};
    WB_TRY(RESERVE(&tiles->context->memory, tiles->scratch->written, tiles->block_count));
    memset(tiles->scratch->written.items, 0, tiles->block_count * sizeof(uint64_t));
    return WB_OK;
}

void wb_tile_field_drain(TileField *field, TileSearch *tiles) {
    Front *front = &tiles->fronts[FROM_START];
    uint64_t *written = tiles->scratch->written.items;
    const size_t cols = (size_t)tiles->request->map->cols;
    const wb_position start = front->from;
    const Patch_portable *patch = front->log->patches_portable;
    for (const Patch_portable *end = patch + front->log_count; patch < end; patch++) {
        field->level += !patch->cells;
        uint64_t cells = patch->cells & ~written[patch->block];
        written[patch->block] |= cells;
        const wb_position corner = corner_of(tiles, patch->block);
        for (const int64_t detour = 2 * field->level; cells; cells &= cells - 1) {
            const int32_t bit = (int32_t)lowest_bit(cells);
            const wb_position at = {corner.row + (bit >> 3), corner.col + (bit & 7)};
            field->costs[(size_t)at.row * cols + (size_t)at.col] =
                (double)(detour + manhattan(at, start));
        }
    }
    front->log_count = 0;
}

void wb_tile_field_finish(const TileField *field, const TileSearch *tiles) {
    const wb_map *map = tiles->request->map;
    const size_t cols = (size_t)map->cols;
    for (int32_t row = 0; row < map->rows; row += 8)
        for (int32_t col = 0; col < map->cols; col += 8) {
            const uint32_t block = block_at((wb_position){row, col}, tiles->stride, 8);
            double *corner = field->costs + (size_t)row * cols + (size_t)col;
            uint64_t cells = first_rows(map->rows - row) & first_cols(map->cols - col) &
                             ~tiles->scratch->written.items[block];
            for (; cells; cells &= cells - 1)
                corner[lowest_bit(cells) / 8 * cols + lowest_bit(cells) % 8] = INFINITY;
        }
}
