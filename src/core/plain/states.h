/* A *grid* of a plain map's cells, for the searches that go breadth first. It has one or two bytes
 * for each cell. Its rows have cols + 1, the last a border, and lie between two rows of border.
 *
 * A cell's *state* is twice its *rank*, plus 1 for a wall. The rank is 1 + the breaks left on its
 * best arrival, before a wall is paid for, or 0 if it is unseen. An unseen wall starts at rank 1,
 * so the test for a better arrival also keeps out one with no break left. A solid cell has every
 * bit set, so nothing is better. */
#ifndef WB_CORE_PLAIN_STATES_H
#define WB_CORE_PLAIN_STATES_H

#include "core/context.h"

enum { UNSEEN_WALL = 3 };

typedef ARRAY(uint8_t) StateGrid;

static inline uint32_t grid_stride(const wb_map *map) { return (uint32_t)map->cols + 1; }

static inline uint32_t grid_index(const wb_map *map, wb_position at) {
    return (uint32_t)(at.row + 1) * grid_stride(map) + (uint32_t)at.col;
}

static inline bool needs_wide_states(int64_t budget) { return budget > MAX_SMALL_BUDGET; }

/* Makes every cell unseen. A *wide* state has two bytes. */
wb_status wb_states_begin(StateGrid *grid, Context *context, const wb_map *map, bool wide);

#endif
