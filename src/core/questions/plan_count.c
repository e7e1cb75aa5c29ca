/* The plan for counting the fewest breaks.
 *
 * Whichever end is shut in, a search from there is soon over. So the first try is from both ends:
 * the outline search where it applies, and otherwise short floods. A whole flood comes last. */
#include "core/questions/plan.h"

enum {
    TURN_GROWTH = 4,
    /* A lookout makes one fill, or one step round an outline, for so much of the search's work. */
    SEARCH_WORK_PER_FILL = 32,
    SEARCH_WORK_PER_STEP = 8,
    FIRST_SHORT_FLOOD = 16,
    TILES_PER_SHORT_FLOOD_FILL = 64,
    TILES_PER_BRIEF_FILL = 8,
    OUTLINE_STEPS_PER_EDGE_CELL = 40,
    BRIEF_OUTLINE_STEPS_PER_EDGE_CELL = 5
};

static wb_status flood_from_goals(wb_search *search, const Request *request, uint64_t max_work,
                                  bool *gave_up) {
    const FloodRules rules = {request->goals, request->goal_count, &request->start, max_work};
    return wb_flood_count_breaks(&search->context, &search->flood, request, &rules,
                                 &search->context.answer.min_breaks, gave_up);
}

static wb_status flood_from_start(wb_search *search, const Request *request, uint64_t max_work,
                                  bool *gave_up) {
    const FloodRules rules = {&request->start, 1, request->goals, max_work};
    return wb_flood_count_breaks(&search->context, &search->flood, request, &rules,
                                 &search->context.answer.min_breaks, gave_up);
}

/* A diagonal between two floors saves no break. */
static bool suits_outline(const wb_search *search, const Request *request) {
    return search->tuning.use_outline && request->goal_count == 1 && !has_large_unit(request) &&
           request->diagonal != WB_DIAGONAL_ALWAYS &&
           (!request->map->strengths.nonzero || request->budget == 0);
}

static wb_status walk_outlines(wb_search *search, const Request *request, uint64_t max_steps,
                               bool *gave_up) {
    return wb_outline_count_breaks(&search->context, &search->outline, request, max_steps, gave_up);
}

static wb_status try_short_ways(wb_search *search, const Request *request,
                                uint64_t steps_per_edge_cell, bool *gave_up) {
    const wb_map *map = request->map;
    const uint64_t edge_cells = (uint64_t)map->rows + (uint64_t)map->cols;
    if (suits_outline(search, request))
        return walk_outlines(search, request, steps_per_edge_cell * edge_cells, gave_up);
    *gave_up = true;
    for (uint64_t work = FIRST_SHORT_FLOOD;
         *gave_up && work <= map->tile_count / TILES_PER_SHORT_FLOOD_FILL; work *= TURN_GROWTH) {
        WB_TRY(flood_from_goals(search, request, work, gave_up));
        if (*gave_up && request->goal_count == 1)
            WB_TRY(flood_from_start(search, request, work, gave_up));
    }
    return WB_OK;
}

wb_status wb_plan_count_briefly(wb_search *search, const Request *request, bool *gave_up) {
    WB_TRY(try_short_ways(search, request, BRIEF_OUTLINE_STEPS_PER_EDGE_CELL, gave_up));
    const uint64_t max_work = request->map->tile_count / TILES_PER_BRIEF_FILL;
    return *gave_up ? flood_from_goals(search, request, max_work, gave_up) : WB_OK;
}

wb_status wb_plan_count_breaks(wb_search *search, const Request *request) {
    bool gave_up;
    WB_TRY(try_short_ways(search, request, OUTLINE_STEPS_PER_EDGE_CELL, &gave_up));
    return gave_up ? flood_from_goals(search, request, UINT64_MAX, &gave_up) : WB_OK;
}

wb_status wb_lookout_check(Lookout *lookout) {
    const wb_stats *stats = &lookout->search->context.stats;
    if (stats->work < next_look(lookout)) return WB_OK;
    wb_search *search = lookout->search;
    const Request *request = lookout->request;
    bool gave_up;
    WB_TRY(suits_outline(search, request)
               ? walk_outlines(search, request, lookout->turn / SEARCH_WORK_PER_STEP + 1, &gave_up)
               : flood_from_goals(search, request, lookout->turn / SEARCH_WORK_PER_FILL + 1,
                                  &gave_up));
    lookout->counted = !gave_up;
    lookout->turn *= TURN_GROWTH;
    lookout->turn_end = stats->work + lookout->turn;
    return WB_OK;
}
