/* The route and the trade-off. */
#include "binding.h"

wb_status js_search_create(size_t max_bytes) {
    const wb_memory memory = js_memory(max_bytes);
    wb_search *search;
    const wb_status status = wb_search_create(&search, &memory, &js_failure);
    ANSWER(ADDRESS(search));
    return status;
}

void js_search_free(wb_search *search) { wb_search_free(search); }

wb_status js_solve(wb_search *search, const wb_map *map) {
    const wb_result *result;
    const wb_status status = wb_search_solve(search, map, &js_query, &result, &js_failure);
    if (result)
        ANSWER((double)result->cells, (double)result->moves, result->cost, (double)result->breaks,
               ADDRESS(result->route), ADDRESS(result->broken), result->broken_count);
    return status;
}

wb_status js_tradeoff(wb_search *search, const wb_map *map) {
    const wb_point *points = NULL;
    size_t count = 0;
    const wb_status status =
        wb_search_tradeoff(search, map, &js_query, &points, &count, &js_failure);
    ANSWER(ADDRESS(points), status == WB_OK ? count : 0);
    return status;
}

void js_point(const wb_point *points, size_t index) {
    const wb_point point = points[index];
    ANSWER((double)point.breaks, (double)point.cells, (double)point.moves, point.cost);
}
