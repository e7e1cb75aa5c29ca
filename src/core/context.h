/* What all searches share: the memory, the count of work, and the place for the answer.
 *
 * Every search takes this context, its own scratch memory and a constant request. It returns WB_OK
 * with its answer in the context, WB_NO_ROUTE once it has proved that there is no route, or an
 * error. A search that may stop with neither has a `gave_up` argument: it sets that and returns
 * WB_OK, and another search must take over. */
#ifndef WB_CORE_CONTEXT_H
#define WB_CORE_CONTEXT_H

#include "core/array.h"
#include "core/request.h"

/* Costs are whole numbers, so every platform agrees. The ratio is sqrt(2) to twelve digits, and the
 * costliest route on the largest map leaves room to add a few more like it. */
#define STRAIGHT_COST 470832
#define DIAGONAL_COST 665857
#define MAX_ROUTE_COST (INT64_C(1) << 58)
_Static_assert((int64_t)WB_MAX_CELLS *WB_MAX_COST *DIAGONAL_COST < MAX_ROUTE_COST, "costs fit");

static inline double cost_as_number(int64_t cost) { return (double)cost / STRAIGHT_COST; }

/* The caller's two ways to stop a query, as in wb_query. */
typedef struct {
    uint64_t max_work;
    bool (*progress)(void *context, uint64_t work);
    void *progress_context;
    uint64_t next_check; /* the work at which they are next consulted */
} WorkLimits;

typedef struct {
    /* A *point* is the numbers of one route. A trade-off has several, by rising cost and falling
     * breaks, and they stand even if the search then ends with WB_NO_ROUTE. A search that takes
     * over from another starts them afresh. */
    ARRAY(wb_point) points;
    size_t point_count;
    ARRAY(wb_position) route; /* under WANT_ROUTE */
    int64_t min_breaks;       /* no route has fewer; 0 until a search has proved more */
} Answer;

typedef struct {
    ArrayMemory memory;
    wb_stats stats;
    WorkLimits limits;
    Answer answer;
    Buffer self;
} Context;

/* Makes a zeroed object of `size` bytes, whose first member is its context. */
wb_status wb_context_create(Context **context, size_t size, const wb_memory *memory,
                            wb_error *error);

/* Frees the object and all its arrays. */
void wb_context_free(Context *context);

/* Readies the context for a new query. */
void wb_context_reset(Context *context, const wb_query *query);

/* Ends a query. Searches pass failures up as bare statuses, and this gives them their messages.
 * Returns `status`. */
wb_status wb_context_end(Context *context, wb_status status, wb_error *error);

wb_status wb_context_check_limits(Context *context);

/* Fails if the work limit is passed or the caller cancels. */
static inline wb_status count_work(Context *context, uint64_t work) {
    context->stats.work += work;
    if (context->stats.work < context->limits.next_check) return WB_OK;
    return wb_context_check_limits(context);
}

/* `breaks`, or both `cost` and `moves`, may be -1 if they were not worked out. */
wb_status wb_context_add_point(Context *context, int64_t cost, int64_t breaks, int64_t moves);

/* For a route whose every move costs 1. */
static inline wb_status add_plain_point(Context *context, int64_t breaks, int64_t moves) {
    return wb_context_add_point(context, moves * STRAIGHT_COST, breaks, moves);
}

static inline const wb_point *last_point(const Context *context) {
    WB_ASSERT(context->answer.point_count > 0);
    return &context->answer.points.items[context->answer.point_count - 1];
}

/* Whether a search that has just added a point must go on, to routes with fewer breaks. */
static inline bool needs_more_points(const Context *context, const Request *request) {
    return request->wanted == WANT_TRADEOFF &&
           last_point(context)->breaks > context->answer.min_breaks;
}

/* Makes room in the answer for a route of so many moves. */
static inline wb_status reserve_route(Context *context, int64_t moves) {
    return RESERVE(&context->memory, context->answer.route, (uint64_t)moves + 1);
}

#endif
