/* How the tile search numbers blocks and their cells. As with tiles, a ring surrounds the map. */
#ifndef WB_CORE_DETOUR_BLOCKS_H
#define WB_CORE_DETOUR_BLOCKS_H

#include "core/block.h"

/* Some cells of one block, reached with `layer` breaks. */
typedef struct {
    Cells cells;
    uint32_t block, layer;
} Patch;

/* The blocks that cover so many cells, and one more for the ring. */
static inline uint32_t blocks_across(int32_t cells) {
    return ((uint32_t)cells + BLOCK_SIDE - 1) / BLOCK_SIDE + 1;
}

static inline uint32_t block_at(uint32_t stride, wb_position at) {
    return (uint32_t)(at.row + BLOCK_SIDE) / BLOCK_SIDE * stride +
           (uint32_t)(at.col + BLOCK_SIDE) / BLOCK_SIDE;
}

static inline unsigned number_in_block(wb_position at) {
    return (unsigned)at.row % BLOCK_SIDE * BLOCK_SIDE + (unsigned)at.col % BLOCK_SIDE;
}

static inline Cells only_cell(wb_position at) {
    const int32_t row = at.row % BLOCK_SIDE, col = at.col % BLOCK_SIDE;
    return (block_rows(row + 1) ^ block_rows(row)) & (block_cols(col + 1) ^ block_cols(col));
}

/* The first of some cells in a block that is on the map. */
static inline wb_position first_position(uint32_t stride, uint32_t block, const Cells *cells) {
    unsigned number = 0;
    while (!block_holds(cells, number)) number++;
    return (wb_position){(int32_t)((block / stride - 1) * BLOCK_SIDE + number / BLOCK_SIDE),
                         (int32_t)((block % stride - 1) * BLOCK_SIDE + number % BLOCK_SIDE)};
}

#endif
