#ifndef WB_CORE_NEAREST_H
#define WB_CORE_NEAREST_H

#include "core/search.h"

/* Replaces the goals of the query in hand with the reachable cells that are closest to one.
 * Returns WB_NO_ROUTE if not even the start can be entered. */
wb_status wb_nearest_retarget(wb_search *search);

#endif
