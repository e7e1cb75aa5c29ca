/* The two searches that make stairs. Each starts with grids that hold no stair yet. */
#ifndef WB_CORE_GENERAL_STAIRS_MAKE_H
#define WB_CORE_GENERAL_STAIRS_MAKE_H

#include "core/general/stairs.h"

/* For one-cell units whose every move costs 1 and goes straight, with stairs made by cost. */
wb_status wb_stairs_by_levels(Stairs *stairs, Context *context, const Request *request,
                              const StairRules *rules);

/* For any request. */
wb_status wb_stairs_by_queue(Stairs *stairs, Context *context, const Request *request,
                             const StairRules *rules);

static inline uint32_t stair_budget(const Request *request) {
    return (uint32_t)WB_MIN(request->budget, MAX_STAIR_BREAKS);
}

/* Makes room for so many more stairs. */
static inline wb_status reserve_stairs(Stairs *stairs, Context *context, uint64_t more) {
    const uint64_t count = stairs->count + more;
    if (count > MAX_STAIRS) return WB_ERROR_TOO_LARGE;
    WB_TRY(RESERVE(&context->memory, stairs->stairs, count));
    WB_TRY(RESERVE(&context->memory, stairs->ways, count));
    return stairs->has_costs ? RESERVE(&context->memory, stairs->costs, count) : WB_OK;
}

/* The heading of the move that undoes one with this number. */
static inline int heading_back(int number) { return number ^ 2; }

#endif
