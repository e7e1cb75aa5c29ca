/* The route from corner to corner with the fewest breaks. */
#include "base/compiler.h"
#include "baselines/baselines.h"
#include "race.h"

typedef struct {
    World world;
    Fewest theirs;
    const wb_result *ours;
} Routes;

static void by_baseline(void *state) {
    Routes *routes = state;
    routes->theirs =
        baseline_fewest(&routes->world.grid, (wb_position){0, 0}, routes->world.far_corner);
}

static void by_library(void *state) {
    Routes *routes = state;
    wb_query query = query_across(&routes->world, WB_ANY_BREAKS);
    query.fewest_breaks = true;
    routes->ours = world_solve(&routes->world, &query);
}

static bool agree(const void *state) {
    const Routes *routes = state;
    return routes->ours && routes->ours->breaks == routes->theirs.breaks &&
           routes->ours->moves == routes->theirs.moves;
}

void race_fewest(const Settings *settings) {
    static const char *const MAPS[] = {"sparse", "dense", "critical",   "rooms", "caves",
                                       "halls",  "maze",  "snake-rows", "half"};
    const Contest contest = {by_baseline, by_library, agree, 1};
    for (size_t i = 0; i < WB_COUNT(MAPS); i++) {
        Routes routes = {world_make(MAPS[i], 1000, 1, settings->seed)};
        race(settings, "Fewest breaks", MAPS[i], contest, &routes);
        world_free(&routes.world);
    }
}
