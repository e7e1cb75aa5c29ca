/* The cost from one source to every cell. */
#include "baselines/baselines.h"
#include "race.h"
#include "support/allocate.h"

#include <stdio.h>

typedef struct {
    World world;
    wb_query query;
    size_t cells;
    double *theirs, *ours;
} Fields;

static void by_baseline(void *state) {
    const Fields *fields = state;
    (wb_map_has_costs(fields->world.map) ? baseline_field_with_costs : baseline_field)(
        &fields->world.grid, fields->query.start, (int32_t)fields->query.breaks, fields->theirs);
}

static void by_library(void *state) {
    const Fields *fields = state;
    world_field(&fields->world, &fields->query, fields->ours);
}

static bool agree(const void *state) {
    const Fields *fields = state;
    for (size_t i = 0; i < fields->cells; i++)
        if (fields->theirs[i] != fields->ours[i]) return false;
    return true;
}

static void race_on_each_map(const Settings *settings, int32_t most_cost, int32_t breaks) {
    static const char *const MAPS[] = {"sparse", "rooms", "caves", "maze"};
    /* The baseline's work grows with the budget. */
    const int32_t side = breaks > 1 ? 512 : 1000;
    const size_t cells = (size_t)side * (size_t)side;
    char work[64];
    snprintf(work, sizeof work, "Field%s, K=%d", most_cost > 1 ? " with costs" : "", (int)breaks);
    for (size_t i = 0; i < WB_COUNT(MAPS); i++) {
        Fields fields = {.world = world_make(MAPS[i], side, most_cost, settings->seed),
                         .query = {.size = sizeof(wb_query), .breaks = breaks},
                         .cells = cells,
                         .theirs = allocate_items(cells, sizeof(double)),
                         .ours = allocate_items(cells, sizeof(double))};
        world_pick(&fields.world, &fields.query.start, 1);
        race(settings, work, MAPS[i], (Contest){by_baseline, by_library, agree, 1}, &fields);
        free(fields.theirs);
        free(fields.ours);
        world_free(&fields.world);
    }
}

void race_fields(const Settings *settings) {
    static const int32_t MOST_COSTS[] = {1, 4}, BUDGETS[] = {0, 1, 10};
    for (size_t cost = 0; cost < WB_COUNT(MOST_COSTS); cost++)
        for (size_t budget = 0; budget < WB_COUNT(BUDGETS); budget++)
            race_on_each_map(settings, MOST_COSTS[cost], BUDGETS[budget]);
}
