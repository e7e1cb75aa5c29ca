/* Cliffs: a change to the map that no answer depends on should not slow the queries. The baseline
 * is the library itself, on the map without the change. */
#include "race.h"

enum { MOST_QUERIES = 200 };

typedef struct {
    World world;
    double costs[MOST_QUERIES]; /* -1 for no route */
} Side;

typedef struct {
    Side usual, changed;
    int count;
    wb_query queries[MOST_QUERIES];
} Cliff;

static void solve_all(const Cliff *cliff, Side *side) {
    for (int i = 0; i < cliff->count; i++) {
        const wb_result *result = world_solve(&side->world, &cliff->queries[i]);
        side->costs[i] = result ? result->cost : -1;
    }
}

static void on_usual(void *state) {
    Cliff *cliff = state;
    solve_all(cliff, &cliff->usual);
}

static void on_changed(void *state) {
    Cliff *cliff = state;
    solve_all(cliff, &cliff->changed);
}

static bool agree(const void *state) {
    const Cliff *cliff = state;
    for (int i = 0; i < cliff->count; i++)
        if (cliff->usual.costs[i] != cliff->changed.costs[i]) return false;
    return true;
}

static void set_on_both(Cliff *cliff, wb_position at, uint8_t strength) {
    world_set_cell(&cliff->usual.world, at, (wb_cell){strength, 1});
    world_set_cell(&cliff->changed.world, at, (wb_cell){strength, 1});
}

static void race_and_free(const Settings *settings, const char *name, Cliff *cliff) {
    race(settings, "Cliffs", name, (Contest){on_usual, on_changed, agree, cliff->count}, cliff);
    world_free(&cliff->usual.world);
    world_free(&cliff->changed.world);
}

/* One cell in a corner is neither plain floor nor a plain wall. */
static void race_odd_cell(const Settings *settings, const char *name, wb_cell odd) {
    enum { SIDE = 256, BREAKS = 3 };
    Cliff cliff = {.usual = {world_make("dense", SIDE, 1, settings->seed)},
                   .changed = {world_make("dense", SIDE, 1, settings->seed)},
                   .count = MOST_QUERIES};
    /* No end is picked on a wall, and with floor inside the corner no route gains by entering it.
     */
    const wb_position corner = {SIDE - 1, 0};
    set_on_both(&cliff, corner, WB_WALL);
    set_on_both(&cliff, (wb_position){corner.row - 1, corner.col + 1}, WB_FLOOR);
    world_set_cell(&cliff.changed.world, corner, odd);
    wb_position starts[MOST_QUERIES], goals[MOST_QUERIES];
    world_pick(&cliff.usual.world, starts, MOST_QUERIES);
    world_pick(&cliff.usual.world, goals, MOST_QUERIES);
    for (int i = 0; i < cliff.count; i++)
        cliff.queries[i] = (wb_query){sizeof(wb_query), starts[i], &goals[i], 1, BREAKS};
    race_and_free(settings, name, &cliff);
}

typedef enum { SOLID_GOAL, SEALED_GOAL } Closure;

/* A goal close by cannot be entered, and the map around it is far larger. */
static void race_closed_goal(const Settings *settings, const char *name, Closure closure) {
    enum { REPEATS = 20 }; /* one query is too short for the clock */
    Cliff cliff = {.usual = {world_make("empty", 64, 1, settings->seed)},
                   .changed = {world_make("empty", 1024, 1, settings->seed)},
                   .count = REPEATS};
    const wb_position start = {10, 10}, goal = {10, 25};
    wb_query query = {sizeof query, start, &goal, 1, .breaks = 1};
    if (closure == SOLID_GOAL) {
        query.nearest = true;
        set_on_both(&cliff, goal, WB_SOLID);
    } else {
        query.diagonal = WB_DIAGONAL_CLEAR;
        for (int32_t row = goal.row - 1; row <= goal.row + 1; row++)
            for (int32_t col = goal.col - 1; col <= goal.col + 1; col++)
                if (row != goal.row || col != goal.col)
                    set_on_both(&cliff, (wb_position){row, col}, WB_SOLID);
    }
    for (int i = 0; i < cliff.count; i++) cliff.queries[i] = query;
    race_and_free(settings, name, &cliff);
}

void race_cliffs(const Settings *settings) {
    race_odd_cell(settings, "one far strong wall", (wb_cell){2, 1});
    race_odd_cell(settings, "one far costly cell", (wb_cell){WB_FLOOR, 2});
    race_closed_goal(settings, "nearest to a solid", SOLID_GOAL);
    race_closed_goal(settings, "sealed goal, diagonals", SEALED_GOAL);
}
