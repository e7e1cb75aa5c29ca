#ifndef WB_CORE_OUTLINE_H
#define WB_CORE_OUTLINE_H

#include "core/search.h"

/* Finds the fewest breaks on any route, or WB_NO_ROUTE if that is over budget. Returns UNDECIDED
 * if neither walker gets through in about `patience` steps. It suits the same queries as the flood.
 */
wb_status wb_outline_run(wb_search *search, uint64_t patience, int64_t *breaks);

#endif
