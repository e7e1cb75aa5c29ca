#ifndef WB_CORE_BREADTH_H
#define WB_CORE_BREADTH_H

#include "core/search.h"

/* A cell's rank must fit in 15 bits, below the one that marks solid. */
#define BREADTH_MAX_BUDGET 32765

/* Solves a plain map cell by cell. */
wb_status wb_breadth_run(wb_search *search, uint32_t budget);

#endif
