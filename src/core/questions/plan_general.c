/* The plan for the general engine.
 *
 * With no breaks to spend, or with the fewest wanted, one pass is enough: of the jump search, the
 * terrain search or A*.
 * With a budget:
 *
 * 1. One pass finds the cheapest route with any number of breaks, which may well keep to it.
 * 2. If not, the layers of A* have a short try.
 * 3. Then it counts the fewest breaks, in case there is no route, and runs the layers with a guide.
 */
#include "core/questions/plan.h"

/* Without costs, so many routes tie on cost that only keys with the breaks in them keep order. */
static Precision precision_for(const wb_search *search, const Request *request, WallRule walls) {
    const bool needs_exact =
        walls == BREAKS_FIRST || (walls == BREAKS_SECOND && !request->map->costs.nonzero);
    return WB_MAX(search->tuning.precision, needs_exact ? EXACT_KEYS : COARSE_KEYS);
}

static wb_status watch_astar(AStar *astar, Lookout *lookout, uint64_t until) {
    while (!astar->done && astar->context->stats.work < until) {
        WB_TRY(wb_lookout_check(lookout));
        WB_TRY(wb_astar_run(astar, WB_MIN(next_look(lookout), until)));
    }
    return WB_OK;
}

/* One pass of A*, which leaves its route in the answer and its numbers in `best`. If the work
 * reaches `until` first, `best` has a cost of -1. */
static wb_status run_pass(wb_search *search, const Request *request, WallRule walls, uint64_t until,
                          Totals *best) {
    AStarRules rules = rules_for_route(request, walls);
    rules.precision = precision_for(search, request, walls);
    Lookout lookout = begin_lookout(search, request);
    lookout.counted |= walls == BREAKS_FIRST;
    AStar astar;
    *best = (Totals){.cost = -1};
    wb_status status = wb_astar_begin(&astar, &search->context, &search->astar, request, &rules);
    if (status == WB_OK) status = watch_astar(&astar, &lookout, until);
    if (status == WB_OK && astar.done) status = wb_astar_report(&astar);
    if (status == WB_OK && astar.done) *best = wb_astar_totals(&astar, 0);
    wb_astar_end(&astar);
    return status;
}

static wb_status run_jumps(wb_search *search, const Request *request) {
    Lookout lookout = begin_lookout(search, request);
    JumpSearch jumps;
    wb_status status = wb_jumps_begin(&jumps, &search->context, &search->astar.table,
                                      &search->astar.queue, &search->stops, request);
    while (status == WB_OK) {
        status = wb_jumps_run(&jumps, next_look(&lookout));
        if (status != WB_OK || jumps.done) break;
        status = wb_lookout_check(&lookout);
    }
    wb_jumps_end(&jumps);
    return status;
}

static wb_status run_terrain(wb_search *search, const Request *request, bool *gave_up) {
    Lookout lookout = begin_lookout(search, request);
    TerrainSearch terrain;
    wb_status status = wb_terrain_begin(&terrain, &search->context, &search->terrain,
                                        &search->astar.table, &search->ring, request);
    while (status == WB_OK && terrain.state == TERRAIN_PAUSED) {
        status = wb_lookout_check(&lookout);
        if (status == WB_OK) status = wb_terrain_run(&terrain, next_look(&lookout));
    }
    *gave_up = terrain.state == TERRAIN_GAVE_UP;
    wb_terrain_end(&terrain);
    return status;
}

/* Steps 1 and 2, for a request that is for the best route by cost. */
static wb_status solve_unguided(wb_search *search, OverBudget *task, uint64_t until,
                                bool *gave_up) {
    const Request *request = task->request;
    WB_TRY(run_pass(search, request, request->budget ? BREAKS_SECOND : WALLS_CLOSED, until,
                    &task->cheapest));
    *gave_up = task->cheapest.cost < 0;
    if (task->cheapest.breaks <= request->budget) return WB_OK;
    search->context.answer.point_count = 0;
    return wb_budget_solve_unguided(task, search->tuning.work_before_guide, gave_up);
}

wb_status wb_plan_general_briefly(wb_search *search, const Request *request, bool *gave_up) {
    enum { CELLS_PER_WORK = 256 };
    const uint64_t until = search->context.stats.work + cell_count(request->map) / CELLS_PER_WORK;
    OverBudget task = over_budget(search, request);
    if (!request->fewest_breaks) return solve_unguided(search, &task, until, gave_up);
    Totals best;
    WB_TRY(run_pass(search, request, BREAKS_FIRST, until, &best));
    *gave_up = best.cost < 0;
    return WB_OK;
}

static wb_status solve_by_cost(wb_search *search, const Request *request) {
    if (search->tuning.use_jumps && suits_jumps(request)) return run_jumps(search, request);
    bool gave_up = true;
    if (search->tuning.use_terrain && suits_terrain(request))
        WB_TRY(run_terrain(search, request, &gave_up));
    if (!gave_up) return WB_OK;
    OverBudget task = over_budget(search, request);
    WB_TRY(solve_unguided(search, &task, UINT64_MAX, &gave_up));
    if (!gave_up) return WB_OK;
    WB_TRY(wb_plan_count_breaks(search, request));
    return wb_budget_solve_guided(&task);
}

static wb_status solve_by_breaks(wb_search *search, const Request *request) {
    WB_TRY(wb_plan_count_breaks(search, request));
    const int64_t breaks = search->context.answer.min_breaks;
    if (request->wanted == WANT_NUMBER)
        return wb_context_add_point(&search->context, -1, breaks, -1);
    Totals best;
    if (breaks) return run_pass(search, request, BREAKS_FIRST, UINT64_MAX, &best);
    Request over_floor = *request;
    over_floor.budget = 0;
    over_floor.expects_route = true;
    return solve_by_cost(search, &over_floor);
}

/* The route with the fewest breaks is the dearest point, which bounds the rest. */
static wb_status list_tradeoff(wb_search *search, const Request *request) {
    WB_TRY(wb_plan_count_breaks(search, request));
    Totals dearest;
    WB_TRY(run_pass(search, request, BREAKS_FIRST, UINT64_MAX, &dearest));
    const OverBudget task = over_budget(search, request);
    return wb_budget_tradeoff(&task, dearest.cost);
}

wb_status wb_plan_general(wb_search *search, const Request *request) {
    if (request->budget && request->fewest_breaks) return solve_by_breaks(search, request);
    if (request->budget && request->wanted == WANT_TRADEOFF) return list_tradeoff(search, request);
    return solve_by_cost(search, request);
}
