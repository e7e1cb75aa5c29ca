/* What a move adds to a value, for A* and for the tracing of its route. */
#ifndef WB_CORE_GENERAL_ASTAR_STEP_H
#define WB_CORE_GENERAL_ASTAR_STEP_H

#include "core/general/astar.h"

/* A map with no extras has a mask of 0 and one zero byte, so these need no branch. */
WB_INLINE uint32_t extra_cost_at(const AStar *search, CellId id) {
    return search->extra_costs[id & search->cost_mask];
}

/* Of a cell that is not solid. */
WB_INLINE uint32_t breaks_at(const AStar *search, CellId id) {
    const uint64_t walls = map_tiles(search->request->map)[tile_of(id)].wall;
    return (uint32_t)(walls >> id % 64 & 1) + search->extra_strengths[id & search->strength_mask];
}

/* `extra_cost` is that of the cell which the route, read forward, enters. */
WB_INLINE Value with_move(const AStar *search, Value value, bool diagonal, uint32_t extra_cost,
                          bool wide) {
    const Packing *packing = &search->packing;
    const Value extra = value_times(packing->per_extra_cost[diagonal], extra_cost, wide);
    return value_sum(value_sum(value, packing->per_move[diagonal], wide), extra, wide);
}

WB_INLINE Value with_breaks(const AStar *search, Value value, uint32_t breaks, bool wide) {
    return value_sum(value, value_times(search->packing.per_break, breaks, wide), wide);
}

#endif
