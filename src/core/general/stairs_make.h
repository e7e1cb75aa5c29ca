/* The two searches that make stairs. Each starts with grids that hold no stair yet. */
#ifndef WB_CORE_GENERAL_STAIRS_MAKE_H
#define WB_CORE_GENERAL_STAIRS_MAKE_H

#include "core/general/stairs.h"

#include <string.h>

/* For every stair of the whole map, with even moves and a budget that fits a byte. */
wb_status wb_stairs_by_levels(Stairs *stairs, Context *context, const Request *request);

/* For any request. */
wb_status wb_stairs_by_queue(Stairs *stairs, Context *context, const Request *request,
                             const StairRules *rules);

/* Makes room for so many more stairs. */
static inline wb_status reserve_stairs(Stairs *stairs, Context *context, uint64_t more) {
    const uint64_t count = stairs->count + more;
    if (count > MAX_STAIRS) return WB_ERROR_TOO_LARGE;
    WB_TRY(RESERVE(&context->memory, stairs->stairs, count));
    return stairs->has_trails ? WB_OK : RESERVE(&context->memory, stairs->costs, count);
}

#endif
