/* The targets of A*: marking them, arriving at them, and the bound that an arrival sets. */
#ifndef WB_CORE_GENERAL_ASTAR_TARGETS_H
#define WB_CORE_GENERAL_ASTAR_TARGETS_H

#include "core/general/astar.h"

/* Also sets the box round them. wb_astar_end clears the marks. */
wb_status wb_astar_mark_targets(AStar *search);

/* Keeps the arrival if it is its layer's best. */
wb_status wb_astar_arrive(AStar *search, wb_position at, Value value, uint32_t log_place);

/* Sets the bound for the current layer. */
void wb_astar_set_max_cost(AStar *search, int64_t max_cost);

#endif
