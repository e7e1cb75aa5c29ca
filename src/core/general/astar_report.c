/* From the arrivals of A* to the answer: their numbers, and the last one's route. */
#include "core/general/astar_step.h"

Totals wb_astar_totals(const AStar *search, size_t arrival) {
    const Arrival *found = &search->scratch->arrivals.items[arrival];
    const Packing *packing = &search->packing;
    return (Totals){cost_of(packing, found->value, packing->wide),
                    found->layer + measure_of(found->value, packing->breaks, packing->wide),
                    measure_of(found->value, packing->moves, packing->wide)};
}

/* Later layers overwrite the values, so with layers each cell's parent was logged. */
static void trace_parents(const AStar *search, const Arrival *end, wb_position *route,
                          int64_t moves) {
    const LoggedCell *log = search->scratch->log.items;
    for (uint32_t place = end->log_place; moves >= 0; place = log[place].parent)
        route[moves--] = position_of(search->request->map, log[place].id);
}

/* Finds a neighbour whose offer would be this cell's value, and replaces that with its own. */
static wb_position step_to_parent(const AStar *search, wb_position at, Value *value) {
    const Request *request = search->request;
    const bool wide = search->packing.wide;
    for (int number = 0;; number++) {
        WB_ASSERT(number < heading_count(request->diagonal));
        const Heading heading = heading_of(number);
        const wb_position before = moved_by(at, heading, 1);
        Value earlier;
        if (!table_find(&search->table, cell_id(request->map, before), &earlier, wide)) continue;
        const Toll toll = move_toll(request, before, opposite_of(heading));
        if (!toll.cost) continue;
        earlier.low |= IS_PENDING;
        const Value moved = with_move(search, earlier, number >= SIDES, toll.cost - 1, wide);
        if (is_less(*value, with_breaks(search, moved, toll.breaks, wide), wide)) continue;
        *value = earlier;
        return before;
    }
}

static wb_status trace_route(const AStar *search, int64_t moves) {
    WB_TRY(reserve_route(search->context, moves));
    wb_position *route = search->context->answer.route.items;
    const Arrival *end = &search->scratch->arrivals.items[search->arrival_count - 1];
    if (search->rules.walls == BREAKS_IN_LAYERS) {
        trace_parents(search, end, route, moves);
        return WB_OK;
    }
    Value value = end->value;
    for (route[moves] = end->at; moves > 0; moves--)
        route[moves - 1] = step_to_parent(search, route[moves], &value);
    return WB_OK;
}

wb_status wb_astar_report(const AStar *search) {
    WB_ASSERT(search->done && search->rules.finds_route);
    if (!search->arrival_count) return WB_NO_ROUTE;
    Context *context = search->context;
    const Wanted wanted = search->request->wanted;
    const size_t first = wanted == WANT_TRADEOFF ? 0 : search->arrival_count - 1;
    context->answer.point_count = 0;
    for (size_t i = search->arrival_count; i-- > first;) {
        const Totals totals = wb_astar_totals(search, i);
        WB_TRY(wb_context_add_point(context, totals.cost, totals.breaks, totals.moves));
    }
    return wanted == WANT_ROUTE ? trace_route(search, last_point(context)->moves) : WB_OK;
}
