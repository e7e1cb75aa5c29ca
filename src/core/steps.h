/* The moves that the model allows from a cell, and what they cost. */
#ifndef WB_CORE_STEPS_H
#define WB_CORE_STEPS_H

#include "core/search.h"

typedef struct {
    wb_position to;
    Spot spot;
    uint32_t unit; /* the cost on even ground, to multiply by that of the cell entered */
    uint32_t moves;
} Step;

/* Each is -1, 0 or 1. */
typedef struct {
    int8_t rows, cols;
} Heading;

static inline Heading heading_between(wb_position from, wb_position to) {
    return (Heading){(int8_t)((to.row > from.row) - (to.row < from.row)),
                     (int8_t)((to.col > from.col) - (to.col < from.col))};
}

enum { MOST_STEPS = 2 * SIDES };

/* Lists the moves from a cell, and returns how many. Some may lead into solid cells, which
 * includes those off the map. Each move is allowed in reverse too. */
WB_INLINE int list_steps(const wb_map *map, wb_diagonal diagonal, wb_position from, Step *steps) {
    int count = 0;
    WB_UNROLL
    for (Side side = RIGHT; side < SIDES; side++) {
        const wb_position to = step_from(from, side);
        steps[count++] = (Step){to, spot_at(map, to), STRAIGHT_COST, 1};
    }
    if (diagonal == WB_DIAGONAL_NEVER) return count;
    WB_UNROLL
    for (Side side = RIGHT; side < SIDES; side++) {
        const Side turn = (side + 1) % SIDES;
        if (diagonal == WB_DIAGONAL_CLEAR &&
            !(is_floor(map, steps[side].spot) && is_floor(map, steps[turn].spot)))
            continue;
        const wb_position to = step_from(steps[side].to, turn);
        steps[count++] = (Step){to, spot_at(map, to), DIAGONAL_COST, 1};
    }
    return count;
}

/* The cost and the moves to go so far on open ground. */
typedef struct {
    int64_t cost;
    uint32_t moves;
} Estimate;

static inline Estimate open_ground(wb_diagonal diagonal, int32_t rows, int32_t cols) {
    const int64_t diagonals = diagonal == WB_DIAGONAL_NEVER ? 0 : WB_MIN(rows, cols);
    const int64_t straights = rows + cols - 2 * diagonals;
    return (Estimate){straights * STRAIGHT_COST + diagonals * DIAGONAL_COST,
                      (uint32_t)(straights + diagonals)};
}

static inline Estimate open_ground_between(wb_diagonal diagonal, wb_position a, wb_position b) {
    return open_ground(diagonal, gap_between(a.row, b.row), gap_between(a.col, b.col));
}

/* The least of each over all the query's goals. */
static inline Estimate open_ground_to_goals(const wb_query *query, wb_position from) {
    Estimate least = {INT64_MAX, UINT32_MAX};
    for (const wb_position *goal = query->goals; goal < query->goals + query->goal_count; goal++) {
        const Estimate one = open_ground_between(query->diagonal, from, *goal);
        least = (Estimate){WB_MIN(least.cost, one.cost), WB_MIN(least.moves, one.moves)};
    }
    return least;
}

#endif
