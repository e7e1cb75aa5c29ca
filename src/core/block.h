/* A block is the square of cells that the tile search floods in one visit. Here it is one tile, and
 * a set of its cells is a word. block_avx2.h has the same functions for four tiles at once. */
#ifndef WB_CORE_BLOCK_H
#define WB_CORE_BLOCK_H

#include "core/map.h"

enum { BLOCK_SIDE = 8 };

/* The operators &, |, ^ and ~ work on these as on sets. */
typedef uint64_t Cells;

typedef struct {
    Cells floor, wall;
} BlockGround;

/* `tile` is the block's top left one. */
WB_INLINE BlockGround block_ground(const Tile *tile, size_t stride) {
    (void)stride;
    return (BlockGround){tile->floor, tile->wall};
}

WB_INLINE Cells all_if(bool condition) { return condition ? ALL_CELLS : 0; }
WB_INLINE bool has_any(Cells cells) { return cells != 0; }
WB_INLINE unsigned block_count(Cells cells) { return count_cells(cells); }

/* Cells are numbered row by row. */
WB_INLINE bool block_holds(const Cells *cells, unsigned number) { return *cells >> number & 1; }

/* Where a step takes those cells that stay in the block. */
WB_INLINE Cells block_stepped(Cells cells, Side side) { return cells_stepped(cells, side); }

/* Where it takes the others, in the next block. */
WB_INLINE Cells block_crossing(Cells cells, Side side) { return cells_crossing(cells, side); }

/* The first `count` columns or rows, where `count` is 0 to BLOCK_SIDE. */
WB_INLINE Cells block_cols(int32_t count) { return first_cols(count); }
WB_INLINE Cells block_rows(int32_t count) { return first_rows(count); }

#endif
