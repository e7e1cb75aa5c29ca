/* A grid of a plain map's cells, for the searches that go breadth first.
 *
 * A cell's *state* is twice its *rank*, plus 1 for a wall. The rank is 1 + the breaks left on its
 * best arrival, before a wall is paid for, or 0 if it is unseen. An unseen wall starts at rank 1,
 * so the test for a better arrival also keeps out one with no break left. A solid cell has every
 * bit set, so nothing is better, and that bounds the budget for each size of state. */
#ifndef WB_CORE_PLAIN_STATES_H
#define WB_CORE_PLAIN_STATES_H

#include "core/grid.h"

enum { UNSEEN_FLOOR = 0, UNSEEN_WALL = 3 };

typedef ARRAY(uint8_t) StateArray;

typedef struct {
    void *states;
    uint32_t stride;
    bool wide; /* a state is two bytes; if not, it is one, and *narrow* */
} StateGrid;

/* Makes every cell unseen, with states large enough for the budget. */
wb_status wb_states_begin(StateGrid *grid, Context *context, StateArray *array, const wb_map *map,
                          uint32_t budget);

WB_INLINE unsigned state_at(StateGrid grid, size_t cell) {
    return grid.wide ? ((const uint16_t *)grid.states)[cell] : ((const uint8_t *)grid.states)[cell];
}

WB_INLINE void set_state(StateGrid grid, size_t cell, unsigned state) {
    if (grid.wide)
        ((uint16_t *)grid.states)[cell] = (uint16_t)state;
    else
        ((uint8_t *)grid.states)[cell] = (uint8_t)state;
}

/* The rank with which the best arrival so far leaves the cell. */
static inline unsigned leaving_rank(unsigned state) { return (state >> 1) - (state & 1); }

/* Offers a cell an arrival, and returns whether that is its best yet, and so is listed. */
WB_INLINE unsigned offer_rank(StateGrid grid, size_t cell, unsigned twice_rank, uint32_t **next) {
    const unsigned old = state_at(grid, cell);
    if (old >= twice_rank) return 0;
    set_state(grid, cell, twice_rank | (old & 1));
    *(*next)++ = (uint32_t)cell;
    return 1;
}

/* The same with no branch. That is faster when a level has many cells, each with its own rank. */
WB_INLINE void offer_rank_blindly(StateGrid grid, size_t cell, unsigned twice_rank,
                                  uint32_t **next) {
    const unsigned old = state_at(grid, cell);
    set_state(grid, cell, WB_MAX(old, twice_rank | (old & 1)));
    **next = (uint32_t)cell;
    *next += old < twice_rank;
}

#endif
