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

/* Lowers a limit to an offer that is below it, and returns 1 if so and 0 if not. Which offers pass
 * cannot be predicted, so the searches store each, and let only a count depend on this. It takes
 * the sign of a difference, since a second comparison would compile to a branch. Both are below
 * 2^63. */
WB_INLINE uint64_t lower_blindly(uint64_t *limit, uint64_t offer) {
    const uint64_t old = *limit;
    *limit = WB_MIN(old, offer);
    return (offer - old) >> 63;
}

/* Makes room for so many more stairs. */
static inline wb_status reserve_stairs(Stairs *stairs, Context *context, uint64_t more) {
    const uint64_t count = stairs->count + more;
    if (count > MAX_STAIRS) return WB_ERROR_TOO_LARGE;
    WB_TRY(RESERVE(&context->memory, stairs->stairs, count));
    if (stairs->has_trails) return WB_OK;
    WB_TRY(RESERVE(&context->memory, stairs->ways, count));
    return RESERVE(&context->memory, stairs->costs, count);
}

#endif
