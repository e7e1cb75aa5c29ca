/* The two queries that plan.c serves, and turning their arrivals into results. */
#include "core/nearest.h"

static wb_status fill_result(wb_search *search) {
    const wb_point *point = search_last_point(search);
    wb_result *result = &search->result;
    *result = (wb_result){
        .cells = point->cells, .moves = point->moves, .cost = point->cost, .breaks = point->breaks};
    if (!search_wants_route(search)) return WB_OK;
    const int64_t most_broken = WB_MIN(point->breaks, point->cells);
    WB_TRY(search_reserve(search, OUT_BROKEN, (uint64_t)most_broken, sizeof(wb_position)));
    wb_position *broken = search_data(search, OUT_BROKEN);
    result->route = search_data(search, OUT_ROUTE);
    result->broken = broken;
    for (int64_t i = 0; i < point->cells && (int64_t)result->broken_count < most_broken; i++)
        if (is_wall(search->map, spot_at(search->map, result->route[i])))
            broken[result->broken_count++] = result->route[i];
    return WB_OK;
}

wb_status wb_search_solve(wb_search *search, const wb_map *map, const wb_query *query,
                          const wb_result **result, wb_error *error) {
    if (!result) return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the result");
    *result = NULL;
    WB_TRY(wb_search_begin(search, map, query, error));
    wb_status status = wb_plan_run(search);
    const bool fell_short = status == WB_NO_ROUTE && search->query.nearest;
    if (fell_short) status = wb_nearest_retarget(search);
    if (fell_short && status == WB_OK) status = wb_plan_run(search);
    if (status == WB_OK) status = fill_result(search);
    if (status != WB_OK) return wb_search_end(search, status, error);
    *result = &search->result;
    return wb_search_end(search, fell_short ? WB_NEAREST : WB_OK, error);
}

wb_status wb_search_tradeoff(wb_search *search, const wb_map *map, const wb_query *query,
                             const wb_point **points, size_t *count, wb_error *error) {
    if (!points || !count)
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the points");
    *points = NULL;
    *count = 0;
    WB_TRY(wb_search_begin(search, map, query, error));
    search->all_points = true;
    search->query.fewest_breaks = false;
    const wb_status status = wb_plan_run(search);
    if (status < 0 || !search->point_count) return wb_search_end(search, status, error);
    wb_point *found = search_data(search, OUT_POINTS);
    for (size_t low = 0, high = search->point_count - 1; low < high; low++, high--) {
        const wb_point held = found[low];
        found[low] = found[high];
        found[high] = held;
    }
    *points = found;
    *count = search->point_count;
    return wb_search_end(search, WB_OK, error);
}
