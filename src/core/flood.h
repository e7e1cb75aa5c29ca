#ifndef WB_CORE_FLOOD_H
#define WB_CORE_FLOOD_H

#include "core/search.h"

/* Finds the fewest breaks on any route of a plain map, or WB_NO_ROUTE if that is over budget. */
wb_status wb_flood_run(wb_search *search, int64_t *breaks);

#endif
