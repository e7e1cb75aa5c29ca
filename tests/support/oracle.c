#include "oracle.h"

#include <stdlib.h>
#include <string.h>

static const Best NONE = {.moves = -1};

World world_make(int rows, int cols) {
    const size_t size = (size_t)rows * (size_t)cols;
    return (World){rows, cols, calloc(size, 1), memset(malloc(size), 1, size)};
}

void world_free(World *world) {
    free(world->strengths);
    free(world->costs);
}

wb_map *world_map(const World *world) {
    wb_map *map;
    if (wb_map_create(&map, world->rows, world->cols, NULL, NULL, NULL) != WB_OK ||
        wb_map_set_rows(map, 0, world->rows, world->strengths, world->costs, NULL) != WB_OK)
        abort();
    return map;
}

bool world_allows(const World *world, wb_diagonal diagonal, wb_position from, wb_position to) {
    if (to.row < 0 || to.row >= world->rows || to.col < 0 || to.col >= world->cols) return false;
    if (world->strengths[world_index(world, to)] == WB_SOLID) return false;
    const int rows = abs(to.row - from.row), cols = abs(to.col - from.col);
    if (rows + cols == 1) return true;
    if (rows != 1 || cols != 1 || diagonal == WB_DIAGONAL_NEVER) return false;
    return diagonal == WB_DIAGONAL_ALWAYS ||
           (!world->strengths[world_index(world, (wb_position){from.row, to.col})] &&
            !world->strengths[world_index(world, (wb_position){to.row, from.col})]);
}

double best_cost(Best best) {
    return (double)best.straight + (double)best.diagonal * 1.4142135623730951;
}

int compare_costs(Best a, Best b) {
    const int64_t whole = a.straight - b.straight, root = a.diagonal - b.diagonal;
    const int64_t larger = whole * whole > 2 * root * root ? whole : root;
    return (larger > 0) - (larger < 0);
}

typedef struct {
    int *states;
    bool *queued;
    int head, count, capacity;
} Waiting;

static void relax(Oracle *oracle, Waiting *waiting, Best route) {
    const World *world = oracle->world;
    const int strength = world->strengths[world_index(world, route.end)];
    route.breaks += strength;
    if (strength == WB_SOLID || route.breaks >= oracle->layers) return;
    const int state = world_index(world, route.end) * oracle->layers + (int)route.breaks;
    const Best old = oracle->states[state];
    const int order = compare_costs(route, old);
    if (old.moves >= 0 && (order > 0 || (order == 0 && route.moves >= old.moves))) return;
    oracle->states[state] = route;
    if (!waiting->queued[state])
        waiting->states[(waiting->head + waiting->count++) % waiting->capacity] = state;
    waiting->queued[state] = true;
}

/* A best route is simple, so it cannot spend more than all the walls together. */
static int layers_needed(const World *world, int64_t budget) {
    int total = 0;
    for (int i = 0; i < world->rows * world->cols; i++)
        total += world->strengths[i] == WB_SOLID ? 0 : world->strengths[i];
    return (budget < total ? (int)budget : total) + 1;
}

Oracle oracle_run(const World *world, const wb_query *query, const wb_position *sources,
                  size_t source_count) {
    Oracle oracle = {world, layers_needed(world, query->breaks), NULL};
    const int count = world->rows * world->cols * oracle.layers;
    oracle.states = calloc((size_t)count, sizeof(Best));
    for (int i = 0; i < count; i++) oracle.states[i] = NONE;
    Waiting waiting = {calloc((size_t)count, sizeof(int)), calloc((size_t)count, sizeof(bool)), 0,
                       0, count};
    for (size_t i = 0; i < source_count; i++) relax(&oracle, &waiting, (Best){.end = sources[i]});
    while (waiting.count) {
        const int state = waiting.states[waiting.head];
        waiting.head = (waiting.head + 1) % count;
        waiting.count--;
        waiting.queued[state] = false;
        const Best from = oracle.states[state];
        for (int i = 0; i < 9; i++) {
            Best to = from;
            to.end = (wb_position){from.end.row + i / 3 - 1, from.end.col + i % 3 - 1};
            if (!world_allows(world, query->diagonal, from.end, to.end)) continue;
            *(i % 2 ? &to.straight : &to.diagonal) += world->costs[world_index(world, to.end)];
            to.moves++;
            relax(&oracle, &waiting, to);
        }
    }
    free(waiting.states);
    free(waiting.queued);
    return oracle;
}

void oracle_free(Oracle *oracle) { free(oracle->states); }

static bool beats(const World *world, Best a, Best b, bool fewest_breaks) {
    if (a.moves < 0 || b.moves < 0) return a.moves >= 0;
    if (fewest_breaks && a.breaks != b.breaks) return a.breaks < b.breaks;
    if (compare_costs(a, b)) return compare_costs(a, b) < 0;
    if (a.breaks != b.breaks) return a.breaks < b.breaks;
    return world_index(world, a.end) < world_index(world, b.end);
}

Best oracle_best(const Oracle *oracle, const wb_position *goals, size_t goal_count, int64_t budget,
                 bool fewest_breaks) {
    Best best = NONE;
    for (size_t i = 0; i < goal_count; i++)
        for (int breaks = 0; breaks < oracle->layers && breaks <= budget; breaks++) {
            const Best route =
                oracle->states[world_index(oracle->world, goals[i]) * oracle->layers + breaks];
            if (beats(oracle->world, route, best, fewest_breaks)) best = route;
        }
    return best;
}

static Best distance_to_goals(const wb_query *query, wb_position from) {
    Best least = NONE;
    for (size_t i = 0; i < query->goal_count; i++) {
        const int rows = abs(from.row - query->goals[i].row),
                  cols = abs(from.col - query->goals[i].col);
        const int slant = query->diagonal == WB_DIAGONAL_NEVER ? 0 : rows < cols ? rows : cols;
        const Best distance = {.straight = rows + cols - 2 * slant, .diagonal = slant};
        if (least.moves < 0 || compare_costs(distance, least) < 0) least = distance;
    }
    return least;
}

Best oracle_nearest(const Oracle *oracle, const wb_query *query) {
    const World *world = oracle->world;
    Best best = NONE;
    for (int i = 0; i < world->rows * world->cols; i++) {
        const wb_position at = {i / world->cols, i % world->cols};
        const Best route = oracle_best(oracle, &at, 1, query->breaks, query->fewest_breaks);
        if (route.moves < 0) continue;
        const int order = best.moves < 0 ? -1
                                         : compare_costs(distance_to_goals(query, at),
                                                         distance_to_goals(query, best.end));
        if (order < 0 || (order == 0 && beats(world, route, best, query->fewest_breaks)))
            best = route;
    }
    return best;
}
