/* Every wall that shortens the route from corner to corner. */
#include "base/compiler.h"
#include "base/position.h"
#include "baselines/baselines.h"
#include "race.h"

typedef struct {
    World world;
    const wb_shortcut *theirs, *ours;
    size_t their_count, our_count;
} Lists;

static void by_baseline(void *state) {
    Lists *lists = state;
    lists->their_count = baseline_shortcuts(&lists->world.grid, (wb_position){0, 0},
                                            lists->world.far_corner, &lists->theirs);
}

static void by_library(void *state) {
    Lists *lists = state;
    const wb_query query = query_across(&lists->world, WB_ANY_BREAKS);
    lists->our_count = world_shortcuts(&lists->world, &query, &lists->ours);
}

static bool same_shortcut(const wb_shortcut *a, const wb_shortcut *b) {
    return same_position(a->position, b->position) && a->strength == b->strength &&
           a->cost == b->cost && a->saves == b->saves;
}

static bool agree(const void *state) {
    const Lists *lists = state;
    if (lists->their_count != lists->our_count) return false;
    for (size_t i = 0; i < lists->our_count; i++)
        if (!same_shortcut(&lists->theirs[i], &lists->ours[i])) return false;
    return true;
}

void race_shortcuts(const Settings *settings) {
    static const char *const MAPS[] = {"sparse", "rooms", "caves", "maze", "snake-rows"};
    for (size_t i = 0; i < WB_COUNT(MAPS); i++) {
        Lists lists = {world_make(MAPS[i], 1000, 1, settings->seed)};
        race(settings, "Shortcuts", MAPS[i], (Contest){by_baseline, by_library, agree, 1}, &lists);
        world_free(&lists.world);
    }
}
