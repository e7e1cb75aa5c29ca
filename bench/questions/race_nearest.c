/* The route towards a far corner that the budget seldom reaches. */
#include "base/position.h"
#include "baselines/baselines.h"
#include "race.h"

#include <stdio.h>

typedef struct {
    World world;
    int32_t breaks;
    Nearest theirs;
    const wb_result *ours;
} Routes;

static void by_baseline(void *state) {
    Routes *routes = state;
    routes->theirs = baseline_nearest(&routes->world.grid, (wb_position){0, 0},
                                      routes->world.far_corner, routes->breaks);
}

static void by_library(void *state) {
    Routes *routes = state;
    wb_query query = query_across(&routes->world, routes->breaks);
    query.nearest = true;
    routes->ours = world_solve(&routes->world, &query);
}

/* Cells can tie, so the ends themselves may differ. */
static bool agree(const void *state) {
    const Routes *routes = state;
    const wb_result *ours = routes->ours;
    return ours && ours->moves == routes->theirs.moves &&
           manhattan(ours->route[ours->moves], routes->world.far_corner) == routes->theirs.gap;
}

static void race_on(const Settings *settings, const char *family, int32_t breaks) {
    Routes routes = {world_make(family, 1000, 1, settings->seed), breaks};
    char map[64];
    snprintf(map, sizeof map, "%s, K=%d", family, (int)breaks);
    race(settings, "Nearest", map, (Contest){by_baseline, by_library, agree, 1}, &routes);
    world_free(&routes.world);
}

void race_nearest(const Settings *settings) {
    race_on(settings, "sealed", 0);
    race_on(settings, "sealed", 1);
    race_on(settings, "critical", 0);
    race_on(settings, "half", 10);
}
