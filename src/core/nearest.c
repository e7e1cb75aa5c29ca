/* A cell is within reach if its route with the fewest breaks is, so one label a cell is enough. */
#include "core/nearest.h"

#include "core/labels.h"
#include "core/steps.h"

static wb_status collect_closest(const Table *table, size_t *count) {
    wb_search *search = table->search;
    int64_t closest = INT64_MAX;
    for (size_t i = 0; i < table_size(table); i++) {
        if (table->records[i].first == UNREACHED) continue;
        WB_TRY(search_spend(search, 1));
        const wb_position at = spot_position(search->map, wb_table_spot(table, i));
        const int64_t distance = open_ground_to_goals(&search->query, at).cost;
        if (distance > closest) continue;
        if (distance < closest) *count = 0;
        closest = distance;
        WB_TRY(search_reserve(search, NEAREST_GOALS, *count + 1, sizeof at));
        ((wb_position *)search_data(search, NEAREST_GOALS))[(*count)++] = at;
    }
    return *count ? WB_OK : WB_NO_ROUTE;
}

wb_status wb_nearest_retarget(wb_search *search) {
    wb_query *query = &search->query;
    const Spread spread = {&query->start, 1, query->breaks, INT64_MAX, .fewest_breaks = true};
    Table table;
    size_t count = 0;
    wb_status status = wb_table_begin(&table, search, LABEL_CELLS);
    if (status == WB_OK) status = wb_labels_spread(&table, &spread);
    if (status == WB_OK) status = collect_closest(&table, &count);
    wb_table_end(&table);
    query->goals = search_data(search, NEAREST_GOALS);
    query->goal_count = count;
    return status;
}
