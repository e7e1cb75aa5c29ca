/* Sets of cells for the tile search's portable kernel. A block is one tile, and a set of its cells
 * is a word. block_avx2.h has the same types and functions for four tiles at once. */
#ifndef WB_CORE_PLAIN_BLOCK_PORTABLE_H
#define WB_CORE_PLAIN_BLOCK_PORTABLE_H

#include "core/map.h"

/* The operators &, |, ^ and ~ work on these as on sets. */
typedef uint64_t Cells_portable;

/* A *patch* is some cells of one block, reached with `layer` breaks. */
typedef struct Patch_portable {
    Cells_portable cells;
    uint32_t block, layer;
} Patch_portable;

typedef struct {
    Cells_portable floor, wall;
} BlockGround_portable;

/* `tile` is the block's top left one, and `stride` is the map's. */
WB_INLINE BlockGround_portable block_ground_portable(const Tile *tile, size_t stride) {
    (void)stride;
    return (BlockGround_portable){tile->floor, tile->wall};
}

/* Every cell of the block, or none. */
WB_INLINE Cells_portable all_if_portable(bool condition) { return condition ? ALL_CELLS : 0; }
WB_INLINE bool has_any_portable(Cells_portable cells) { return cells != 0; }
WB_INLINE unsigned block_population_portable(Cells_portable cells) { return count_cells(cells); }

/* A block's cells are numbered row by row. */
WB_INLINE bool block_holds_portable(const Cells_portable *cells, unsigned number) {
    return *cells >> number & 1;
}

/* `numbers` has one for each cell of the block. This sets those of `cells`. */
WB_INLINE void block_write_portable(uint16_t *numbers, Cells_portable cells, uint16_t number) {
    for (; cells; cells &= cells - 1) numbers[lowest_bit(cells)] = number;
}

/* Where a step takes those cells that stay in the block. */
WB_INLINE Cells_portable block_stepped_portable(Cells_portable cells, Side side) {
    return cells_stepped(cells, side);
}

/* Where it takes the others, in the next block. */
WB_INLINE Cells_portable block_crossing_portable(Cells_portable cells, Side side) {
    return cells_crossing(cells, side);
}

/* The first `count` columns or rows, where `count` is from 0 to the block's side. */
WB_INLINE Cells_portable block_cols_portable(int32_t count) { return first_cols(count); }
WB_INLINE Cells_portable block_rows_portable(int32_t count) { return first_rows(count); }

#endif
