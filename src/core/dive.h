#ifndef WB_CORE_DIVE_H
#define WB_CORE_DIVE_H

#include "core/search.h"

/* Looks briefly for a route with no detour and no break. Returns WB_OK or UNDECIDED. */
wb_status wb_dive_run(wb_search *search);

#endif
