/* wb_flow: the stairs of a whole map, kept for a crowd to ask. */
#include "core/general/stairs.h"

struct wb_flow {
    Context context; /* first, as wb_context_create needs */
    Stairs stairs;
    int64_t budget;
    bool is_built;
};

wb_status wb_flow_create(wb_flow **flow, const wb_memory *memory, wb_error *error) {
    if (!flow) return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the flow");
    *flow = NULL;
    Context *context;
    WB_TRY(wb_context_create(&context, sizeof(wb_flow), memory, error));
    *flow = (wb_flow *)context;
    return WB_OK;
}

void wb_flow_free(wb_flow *flow) {
    if (flow) wb_context_free(&flow->context);
}

const wb_stats *wb_flow_stats(const wb_flow *flow) { return flow ? &flow->context.stats : NULL; }

static wb_status make_flow(wb_flow *flow, const Request *request) {
    Context *context = &flow->context;
    const size_t held = context->memory.allocator.held;
    const StairRules rules = {.window = whole_map(request->map),
                              .choice = request->fewest_breaks ? FEWEST_BREAKS_STAIR : EVERY_STAIR,
                              .max_cost = INT64_MAX};
    WB_TRY(wb_stairs_make(&flow->stairs, context, request, &rules));
    if (context->memory.allocator.held == held) return WB_OK;
    /* Spare room is what lets the next build allocate nothing. A limit on memory may deny it. */
    const wb_status status = wb_stairs_leave_room(&flow->stairs, context);
    return status == WB_ERROR_MEMORY_LIMIT ? WB_OK : status;
}

wb_status wb_flow_build(wb_flow *flow, const wb_map *map, const wb_query *query, wb_error *error) {
    if (flow) flow->is_built = false;
    if (!flow || !map) return WB_FAIL(error, WB_ERROR_ARGUMENT, "the flow or the map is NULL");
    wb_query ours;
    WB_TRY(wb_query_copy(&ours, query, error));
    if (ours.nearest)
        return WB_FAIL(error, WB_ERROR_ARGUMENT,
                       "a flow leads only to goals, not to the nearest cell");
    if (ours.fewest_turns)
        return WB_FAIL(error, WB_ERROR_ARGUMENT,
                       "a flow cannot give the fewest turns, which depend on how a unit came");
    ours.start = (wb_position){0, 0};
    Request request;
    wb_position default_goal;
    WB_TRY(wb_request_make(&request, map, &ours, &default_goal, error));
    wb_context_reset(&flow->context, &ours);
    const wb_status status = make_flow(flow, &request);
    flow->budget = request.budget;
    flow->is_built = status == WB_OK;
    return wb_context_end(&flow->context, status, error);
}

static wb_status refuse_breaks_left(const wb_flow *flow, int64_t breaks_left, wb_error *error) {
    if (breaks_left < 0)
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "the breaks left must be 0 or more, not %lld",
                       (long long)breaks_left);
    if (breaks_left == WB_ANY_BREAKS)
        return WB_FAIL(error, WB_ERROR_ARGUMENT,
                       "the flow was built for 0 to %lld breaks left, not for any number",
                       (long long)flow->budget);
    return WB_FAIL(error, WB_ERROR_ARGUMENT,
                   "the flow was built for 0 to %lld breaks left, not %lld",
                   (long long)flow->budget, (long long)breaks_left);
}

static wb_status find_unit_stair(const wb_flow *flow, wb_position at, int64_t breaks_left,
                                 uint32_t *stair, wb_error *error) {
    if (!flow || !flow->is_built) return WB_FAIL(error, WB_ERROR_ARGUMENT, "the flow is not built");
    const Window *window = &flow->stairs.window;
    WB_TRY(wb_check_position(at, window->rows, window->cols, "position", error));
    if (breaks_left < 0 || breaks_left > flow->budget)
        return refuse_breaks_left(flow, breaks_left, error);
    *stair = find_stair(&flow->stairs, window_index(window, at), breaks_left);
    return *stair ? WB_OK : WB_NO_ROUTE;
}

wb_status wb_flow_step(const wb_flow *flow, wb_position at, int64_t breaks_left, wb_step *step,
                       wb_error *error) {
    if (!step) return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the step");
    uint32_t number = 0;
    WB_TRY(find_unit_stair(flow, at, breaks_left, &number, error));
    const Stairs *stairs = &flow->stairs;
    const Stair stair = stairs->stairs.items[number];
    *step = (wb_step){at, breaks_left, cost_as_number(stair_cost(stairs, number)), stair.moves,
                      stair_breaks(stairs, number)};
    if (!stair.moves) return WB_OK;
    uint32_t breaks;
    step->next = wb_stairs_step(stairs, number, at, &breaks);
    step->breaks_left -= breaks;
    return WB_OK;
}

wb_status wb_flow_route(const wb_flow *flow, wb_position at, int64_t breaks_left,
                        wb_position *route, size_t capacity, size_t *cells, wb_error *error) {
    if (!cells || (capacity && !route))
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the route");
    *cells = 0;
    uint32_t stair = 0;
    WB_TRY(find_unit_stair(flow, at, breaks_left, &stair, error));
    *cells = (size_t)flow->stairs.stairs.items[stair].moves + 1;
    if (capacity) wb_stairs_route(&flow->stairs, stair, at, route, WB_MIN(*cells, capacity));
    return WB_OK;
}
