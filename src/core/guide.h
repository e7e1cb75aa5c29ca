#ifndef WB_CORE_GUIDE_H
#define WB_CORE_GUIDE_H

#include "core/search.h"

/* wb_labels_solve with guides, for a budget above 0. It starts slower, and then suits a map with
 * costs far better. */
wb_status wb_guided_solve(wb_search *search, uint64_t patience);

#endif
