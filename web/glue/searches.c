/* The route and the trade-off. */
#include "glue.h"

static struct {
    wb_map *map;
    wb_search *search;
    wb_position goal;
    wb_query query;
    wb_status status;
    wb_error error;
} posed;

void page_pose(int32_t rows, int32_t cols, const uint8_t *strengths, const uint8_t *costs,
               int32_t start, int32_t goal, int32_t budget, wb_diagonal diagonal) {
    posed.goal = position_of(goal, cols);
    posed.query = (wb_query){.size = sizeof(wb_query),
                             .start = position_of(start, cols),
                             .goals = &posed.goal,
                             .goal_count = 1,
                             .breaks = budget < 0 ? WB_ANY_BREAKS : budget,
                             .diagonal = diagonal};
    posed.status = wb_map_create(&posed.map, rows, cols, NULL, &PAGE_MEMORY, &posed.error);
    if (posed.status == WB_OK)
        posed.status = wb_map_set_rows(posed.map, 0, rows, strengths, costs, &posed.error);
    if (posed.status == WB_OK)
        posed.status = wb_search_create(&posed.search, &PAGE_MEMORY, &posed.error);
}

static void reply_cells(const char *key, const wb_position *cells, size_t count) {
    json_begin_array(&reply, key);
    for (size_t i = 0; i < count; i++)
        json_add_integer(&reply, NULL, index_of(cells[i], wb_map_cols(posed.map)));
    json_end_array(&reply);
}

static const char *reply_failure(void) {
    reply_error(&posed.error);
    return end_reply();
}

const char *page_route(void) {
    if (posed.status != WB_OK) return reply_failure();
    const wb_result *result;
    const wb_status status =
        wb_search_solve(posed.search, posed.map, &posed.query, &result, &posed.error);
    if (status == WB_NO_ROUTE) return "null";
    if (status != WB_OK) return reply_failure();
    json_begin_object(&reply, NULL);
    json_add_double(&reply, "cost", result->cost);
    json_add_integer(&reply, "breaks", result->breaks);
    reply_cells("cells", result->route, (size_t)result->cells);
    reply_cells("broken", result->broken, result->broken_count);
    return end_reply();
}

const char *page_tradeoff(uint32_t max_work) {
    if (posed.status != WB_OK) return reply_failure();
    const wb_point *points;
    size_t count;
    posed.query.max_work = max_work;
    const wb_status status =
        wb_search_tradeoff(posed.search, posed.map, &posed.query, &points, &count, &posed.error);
    if (status == WB_NO_ROUTE) return "[]";
    if (status == WB_ERROR_WORK_LIMIT || status == WB_ERROR_MEMORY_LIMIT) return "null";
    if (status != WB_OK) return reply_failure();
    json_begin_array(&reply, NULL);
    for (size_t i = 0; i < count; i++) {
        json_begin_object(&reply, NULL);
        json_add_integer(&reply, "breaks", points[i].breaks);
        json_add_double(&reply, "cost", points[i].cost);
        json_end_object(&reply);
    }
    json_end_array(&reply);
    return reply.data;
}
