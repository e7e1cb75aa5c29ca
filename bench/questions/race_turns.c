/* The fewest turns, against the baseline search for the length alone. Both start with no memory. */
#include "../baseline.h"
#include "puzzles/families.h"
#include "race.h"

enum { TURNS_SIDE = 1000 };

typedef struct {
    World world;
    long theirs, ours; /* cells */
} Turns;

static void by_baseline(void *state) {
    Turns *turns = state;
    const PaddedGrid grid = {turns->world.grid.strengths, TURNS_SIDE, TURNS_SIDE};
    turns->theirs = baseline_search(&grid, padded_index(&grid, 0, 0),
                                    padded_index(&grid, TURNS_SIDE - 1, TURNS_SIDE - 1), 1);
}

static void by_library(void *state) {
    Turns *turns = state;
    World fresh = turns->world;
    wb_search_create(&fresh.search, NULL, NULL);
    wb_query query = query_across(&fresh, 1);
    query.fewest_turns = true;
    const wb_result *result = world_solve(&fresh, &query);
    turns->ours = result ? (long)result->cells : -1;
    wb_search_free(fresh.search);
}

static bool agree(const void *state) {
    const Turns *turns = state;
    return turns->theirs == turns->ours;
}

void race_turns(const Settings *settings) {
    for (const Family *family = FAMILIES; family < FAMILIES + FAMILY_COUNT; family++) {
        Turns turns = {.world = world_make(family->name, TURNS_SIDE, 1, settings->seed)};
        race(settings, "Fewest turns, K=1, against the length alone", family->name,
             (Contest){by_baseline, by_library, agree, 1}, &turns);
        world_free(&turns.world);
    }
}
