/* The model, worked out as plainly as possible. It shares no code with src/.
 *
 * It finds the best route to every (cell, breaks spent) pair, with no pruning of any kind. For the
 * fewest turns, it does so for every last move too. */
#ifndef WB_TESTS_ORACLE_H
#define WB_TESTS_ORACLE_H

#include "wallbreak.h"

typedef struct {
    int rows, cols;
    uint8_t *strengths, *costs;
} World;

/* A cost is straight + diagonal * sqrt(2), held exactly. `moves` is -1 for no route. */
typedef struct {
    int64_t straight, diagonal, moves, breaks;
    wb_position end;
    int turns, last_move; /* the move is 0 to 8, by rows and columns, and 4 before the first */
} Best;

typedef struct {
    const World *world;
    wb_query query;
    int layers, last_moves;
    Best *states;
} Oracle;

/* All floor, at cost 1. */
World world_make(int rows, int cols);
void world_free(World *world);
wb_map *world_map(const World *world);

static inline int world_index(const World *world, wb_position at) {
    return at.row * world->cols + at.col;
}

/* Whether a unit at `at` covers a cell. */
bool unit_covers(const wb_query *query, wb_position at, wb_position cell);

/* A route that has only been put down at `start`, or no route if the unit does not fit there. */
Best route_begin(const World *world, const wb_query *query, wb_position start);

/* The route after one more move, or no route if the model does not allow it. */
Best route_extend(const World *world, const wb_query *query, Best route, wb_position to);

Oracle oracle_run(const World *world, const wb_query *query, const wb_position *sources,
                  size_t source_count);
void oracle_free(Oracle *oracle);

/* The best route to any of `goals` with at most `budget` breaks. */
Best oracle_best(const Oracle *oracle, const wb_position *goals, size_t goal_count, int64_t budget,
                 bool fewest_breaks);

/* On open ground, to the closest of them. */
Best distance_to_goals(const wb_query *query, wb_position from);

/* The route to the reachable cell that is closest to a goal. */
Best oracle_nearest(const Oracle *oracle, const wb_query *query);

double best_cost(Best best);

/* The sign of a's cost less b's. */
int compare_costs(Best a, Best b);

#endif
