/* The search object's life, the checks on a query, and the work meter. */
#include "core/search.h"

enum { WORK_BETWEEN_PAUSES = 1 << 16 };

wb_status wb_search_create(wb_search **search, const wb_memory *memory, wb_error *error) {
    if (!search) return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the search");
    *search = NULL;
    wb_search made = {.stats.method = "none"};
    WB_TRY(wb_allocator_init(&made.allocator, memory, error));
    WB_TRY(wb_search_end(&made, search_reserve_zeroed(&made, SEARCH_SELF, 1, sizeof made), error));
    *search = search_data(&made, SEARCH_SELF);
    **search = made;
    return WB_OK;
}

void wb_search_free(wb_search *search) {
    if (!search) return;
    wb_search old = *search;
    for (int i = 0; i < BUFFER_COUNT; i++) wb_buffer_free(&old.allocator, &old.buffers[i]);
}

const wb_stats *wb_search_stats(const wb_search *search) { return search ? &search->stats : NULL; }

static void schedule_pause(wb_search *search) {
    const uint64_t limit = search->query.max_work;
    search->next_pause = search->stats.work + WORK_BETWEEN_PAUSES;
    if (limit && limit < search->next_pause) search->next_pause = limit + 1;
}

wb_status wb_search_pause(wb_search *search) {
    const wb_query *query = &search->query;
    if (query->max_work && search->stats.work > query->max_work) return WB_ERROR_WORK_LIMIT;
    if (query->progress && !query->progress(query->progress_context, search->stats.work))
        return WB_ERROR_CANCELLED;
    schedule_pause(search);
    return WB_OK;
}

static wb_status check_query(const wb_map *map, const wb_query *query, wb_error *error) {
    if (query->breaks < 0) return WB_FAIL(error, WB_ERROR_ARGUMENT, "the budget is negative");
    if ((unsigned)query->diagonal > WB_DIAGONAL_ALWAYS)
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "%d is not a wb_diagonal", (int)query->diagonal);
    if (!query->goals) return WB_FAIL(error, WB_ERROR_ARGUMENT, "goal_count is set without goals");
    if (!query->goal_count)
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "goals is set, but goal_count is 0");
    WB_TRY(wb_map_check_position(map, query->start, "start", error));
    for (size_t i = 0; i < query->goal_count; i++)
        WB_TRY(wb_map_check_position(map, query->goals[i], "goal", error));
    return WB_OK;
}

wb_status wb_search_begin(wb_search *search, const wb_map *map, const wb_query *query,
                          wb_error *error) {
    if (!search || !map) return WB_FAIL(error, WB_ERROR_ARGUMENT, "the search or the map is NULL");
    wb_query *ours = &search->query;
    const size_t first_size = WB_SIZE_THROUGH(wb_query, progress_context);
    WB_TRY(wb_options_copy(ours, sizeof *ours, first_size, query, error));
    if (!ours->goals && !ours->goal_count) {
        search->corner = (wb_position){map->rows - 1, map->cols - 1};
        ours->goals = &search->corner;
        ours->goal_count = 1;
    }
    search->map = map;
    search->all_points = false;
    search->least_breaks = 0;
    search->point_count = 0;
    search->stats.work = 0;
    search->stats.method = "none";
    schedule_pause(search);
    return check_query(map, ours, error);
}

wb_status wb_search_end(wb_search *search, wb_status status, wb_error *error) {
    search->stats.peak_bytes = search->allocator.peak;
    if (status == WB_ERROR_CANCELLED) return WB_FAIL(error, status, "the search was cancelled");
    if (status == WB_ERROR_WORK_LIMIT)
        return WB_FAIL(error, status, "the search passed its work limit of %llu",
                       (unsigned long long)search->query.max_work);
    return wb_allocator_explain(&search->allocator, status, error);
}

wb_status wb_search_arrive(wb_search *search, int64_t cost, int64_t breaks, int64_t moves) {
    WB_TRY(search_reserve(search, OUT_POINTS, search->point_count + 1, sizeof(wb_point)));
    wb_point *points = search_data(search, OUT_POINTS);
    points[search->point_count++] =
        moves < 0 ? (wb_point){breaks, -1, -1, -1}
                  : (wb_point){breaks, moves + 1, moves, cost_as_number(cost)};
    return WB_OK;
}
