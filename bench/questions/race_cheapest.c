/* Routes between random cells, over costs from 1 to 4 and with no break. */
#include "base/compiler.h"
#include "baselines/baselines.h"
#include "race.h"

#include <stdio.h>

enum { MOST_COST = 4, MOST_TRIPS = 30 };

typedef struct {
    World world;
    int count;
    wb_position starts[MOST_TRIPS], goals[MOST_TRIPS];
    double theirs[MOST_TRIPS], ours[MOST_TRIPS];
} Trips;

static void by_baseline(void *state) {
    Trips *trips = state;
    for (int i = 0; i < trips->count; i++)
        trips->theirs[i] = baseline_cheapest(&trips->world.grid, trips->starts[i], trips->goals[i]);
}

static void by_library(void *state) {
    Trips *trips = state;
    for (int i = 0; i < trips->count; i++) {
        const wb_query query = {sizeof query, trips->starts[i], &trips->goals[i], 1};
        const wb_result *result = world_solve(&trips->world, &query);
        trips->ours[i] = result ? result->cost : -1;
    }
}

static bool agree(const void *state) {
    const Trips *trips = state;
    for (int i = 0; i < trips->count; i++)
        if (trips->theirs[i] != trips->ours[i]) return false;
    return true;
}

static void race_on_each_map(const Settings *settings, int32_t side, int count) {
    static const char *const MAPS[] = {"sparse", "rooms", "caves", "maze"};
    const Contest contest = {by_baseline, by_library, agree, count};
    for (size_t i = 0; i < WB_COUNT(MAPS); i++) {
        Trips trips = {world_make(MAPS[i], side, MOST_COST, settings->seed), count};
        world_pick(&trips.world, trips.starts, (size_t)count);
        world_pick(&trips.world, trips.goals, (size_t)count);
        char map[64];
        snprintf(map, sizeof map, "%s, %dx%d", MAPS[i], (int)side, (int)side);
        race(settings, "Route with costs, K=0", map, contest, &trips);
        world_free(&trips.world);
    }
}

void race_cheapest(const Settings *settings) {
    race_on_each_map(settings, 256, MOST_TRIPS);
    race_on_each_map(settings, 1000, 4);
}
