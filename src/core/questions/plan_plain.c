/* The plan for the plain engine.
 *
 * 1. The dive looks briefly for a route with no detour and no break.
 * 2. The tile search runs, with regular pauses. Once it has run for a while, the plan counts the
 *    fewest breaks, since that is the quick way to learn that there is no route.
 * 3. If its visits keep settling few cells, as in a maze, the breadth-first search starts again. */
#include "core/questions/plan.h"

#include "core/plain/tiles_field.h"

enum {
    /* The tile search may fall behind breadth-first search by 1 in this many of all the states. */
    STATES_PER_CELL_OF_LOSS = 256,
    /* Whatever the budget, it seldom settles each cell more often than this. */
    MAX_LAYERS_EXPECTED = 12,
    /* Under fewest_breaks, a tile search with this budget costs as much as fewest.c. */
    MAX_FEWEST_BREAKS_FOR_TILES = 4,
    /* Up to this budget the tile search's marks are small, so it is never worth reducing. */
    MAX_SMALL_BUDGET = 125
};

static bool ends_are_opposite_corners(const Request *request) {
    const wb_map *map = request->map;
    return manhattan(request->start, request->goals[0]) == map->rows + map->cols - 2;
}

/* The tile search's *loss* is how many more cells a search cell by cell would have settled in the
 * same time, since it was last ahead. This runs it until its next review, and updates that. */
static wb_status run_until_review(const wb_search *search, TileSearch *tiles, int64_t *loss) {
    const uint64_t visits = tiles->visits, settled = tiles->settled;
    const wb_status status = wb_tiles_run(tiles, visits + search->tuning.visits_between_reviews);
    *loss +=
        tiles->visit_cost * (int64_t)(tiles->visits - visits) - (int64_t)(tiles->settled - settled);
    *loss = WB_MAX(*loss, 0);
    return status;
}

static int64_t most_loss(const Request *request) {
    const int64_t layers = WB_MIN(request->budget + 1, MAX_LAYERS_EXPECTED);
    return (int64_t)cell_count(request->map) * layers / STATES_PER_CELL_OF_LOSS;
}

/* Runs the tile search until it has the answer, or breadth-first search looks faster. */
static wb_status supervise_tiles(wb_search *search, TileSearch *tiles) {
    const Tuning *tuning = &search->tuning;
    const Request *request = tiles->request;
    const uint64_t cells = cell_count(request->map);
    const bool has_fallback = tuning->use_breadth && request->budget <= MAX_RANKED_BUDGET;
    const int64_t max_loss = has_fallback ? most_loss(request) : INT64_MAX;
    Lookout lookout = begin_lookout(search, request);
    bool breaks_counted = request->expects_route;
    for (int64_t loss = 0; loss <= max_loss;) {
        WB_TRY(run_until_review(search, tiles, &loss));
        if (tiles->state == TILES_ANSWERED) return WB_OK;
        /* Where tiles are slow, so is counting, and it pays only against a large budget. */
        if (!breaks_counted && tiles->visits > cells / tuning->cells_per_visit_before_count &&
            (!loss || request->budget >= tuning->min_budget_always_counted)) {
            breaks_counted = true;
            WB_TRY(wb_plan_count_breaks(search, request));
        }
        if (!breaks_counted) WB_TRY(wb_lookout_check(&lookout));
    }
    bool gave_up;
    return breaks_counted ? WB_OK : wb_plan_count_briefly(search, request, &gave_up);
}

/* `budget` replaces the request's, and must give the same answer. */
static wb_status solve_with_budget(wb_search *search, const Request *original, int64_t budget) {
    Request request = *original;
    request.budget = budget;
    if (search->tuning.use_tiles || budget > MAX_RANKED_BUDGET) {
        const bool two_fronts =
            search->tuning.use_two_fronts && ends_are_opposite_corners(&request);
        TileSearch tiles;
        WB_TRY(wb_tiles_begin(&tiles, &search->context, &search->tiles, &request,
                              two_fronts ? TILES_TWO_FRONTS : TILES_ONE_FRONT));
        const wb_status status = supervise_tiles(search, &tiles);
        wb_tiles_end(&tiles);
        if (status != WB_OK || tiles.state == TILES_ANSWERED) return status;
    }
    if (request.fewest_breaks)
        return wb_fewest_solve(&search->context, &search->fewest, &search->breadth.states,
                               &request);
    return wb_breadth_solve(&search->context, &search->breadth, &request);
}

wb_status wb_plan_without_detour(wb_search *search, const Request *request) {
    TileSearch tiles;
    WB_TRY(wb_tiles_begin(&tiles, &search->context, &search->tiles, request, TILES_NO_DETOUR));
    const wb_status status = wb_tiles_run(&tiles, UINT64_MAX);
    wb_tiles_end(&tiles);
    return status;
}

/* For a budget that could break every cell of a route with no detour. Such a route then exists
 * unless solid cells block them all, so look for one with just that budget, and smaller marks. */
static wb_status solve_with_huge_budget(wb_search *search, const Request *request,
                                        int64_t direct_cells) {
    Context *context = &search->context;
    Request direct = *request;
    direct.budget = direct_cells;
    const wb_status status = wb_plan_without_detour(search, &direct);
    if (status < 0) return status;
    if (!context->answer.point_count) return wb_plan_general(search, request);
    if (request->wanted != WANT_TRADEOFF) return WB_OK;
    /* The rest of the trade-off has fewer breaks than this route. */
    return solve_with_budget(search, request, last_point(context)->breaks);
}

/* The best route with the fewest breaks is the best route with a budget of that many. */
static wb_status solve_fewest_breaks(wb_search *search, const Request *request) {
    Context *context = &search->context;
    if (request->wanted == WANT_NUMBER) {
        WB_TRY(wb_plan_count_breaks(search, request));
        return wb_context_add_point(context, -1, context->answer.min_breaks, -1);
    }
    bool gave_up;
    WB_TRY(wb_plan_count_briefly(search, request, &gave_up));
    if (!gave_up && context->answer.min_breaks <= MAX_FEWEST_BREAKS_FOR_TILES) {
        Request counted = *request;
        counted.expects_route = true;
        return solve_with_budget(search, &counted, context->answer.min_breaks);
    }
    /* fewest.c first unpacks the whole map, which a short route should not pay for. */
    if (!gave_up) WB_TRY(wb_plan_general_briefly(search, request, &gave_up));
    return gave_up ? wb_fewest_solve(context, &search->fewest, &search->breadth.states, request)
                   : WB_OK;
}

wb_status wb_plan_plain(wb_search *search, const Request *request) {
    WB_ASSERT(request->goal_count == 1 && request->diagonal == WB_DIAGONAL_NEVER);
    if (search->tuning.use_dive) {
        bool gave_up;
        WB_TRY(wb_dive_solve(&search->context, &search->dive, request, &gave_up));
        if (!gave_up) return WB_OK;
    }
    if (request->fewest_breaks) return solve_fewest_breaks(search, request);
    const int64_t direct_cells = manhattan(request->start, request->goals[0]) + 1;
    if (request->budget > WB_MAX(direct_cells, MAX_SMALL_BUDGET))
        return solve_with_huge_budget(search, request, direct_cells);
    return solve_with_budget(search, request, request->budget);
}

/* ---- Fields ---- */

static wb_status supervise_field(wb_search *search, TileSearch *tiles, double *costs,
                                 bool *gave_up) {
    WB_TRY(wb_tile_field_begin(tiles));
    const int64_t max_loss = search->tuning.use_grids ? most_loss(tiles->request) : INT64_MAX;
    wb_status status = WB_OK;
    for (int64_t loss = 0; status == WB_OK && loss <= max_loss;)
        status = run_until_review(search, tiles, &loss);
    if (status < 0) return status;
    *gave_up = status == WB_OK || !wb_tile_field_write(tiles, costs);
    return WB_OK;
}

wb_status wb_plan_plain_field(wb_search *search, const Request *request, double *costs,
                              bool *gave_up) {
    *gave_up = !search->tuning.use_tiles || request->budget > MAX_SMALL_BUDGET;
    if (*gave_up) return WB_OK;
    Request unlogged = *request;
    unlogged.wanted = WANT_NUMBER;
    TileSearch tiles;
    WB_TRY(wb_tiles_begin(&tiles, &search->context, &search->tiles, &unlogged, TILES_OUTWARD));
    const wb_status status = supervise_field(search, &tiles, costs, gave_up);
    wb_tiles_end(&tiles);
    return status;
}
