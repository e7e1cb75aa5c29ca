#ifndef WB_CORE_JUMPS_H
#define WB_CORE_JUMPS_H

#include "core/steps.h"

/* Like list_steps, for a query with diagonals, one goal, no breaks and no costs. It lists only
 * the moves worth making after an arrival with this heading, and makes straight ones long. */
int wb_list_jumps(const wb_search *search, wb_position from, Heading heading, Step *steps);

#endif
