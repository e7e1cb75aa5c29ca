/* The moves from a cell, and the least that a distance can cost. */
#ifndef WB_CORE_GENERAL_STEPS_H
#define WB_CORE_GENERAL_STEPS_H

#include "core/context.h"

/* A direction. Each part is -1, 0 or 1. */
typedef struct {
    int rows, cols;
} Heading;

/* The straight ones come first, in the order of Side. Diagonal SIDES + s lies between the sides s
 * and s + 1. */
enum { HEADINGS = 2 * SIDES };

WB_INLINE Heading heading_of(int number) {
    static const Heading headings[HEADINGS] = {{0, 1}, {1, 0},  {0, -1},  {-1, 0},
                                               {1, 1}, {1, -1}, {-1, -1}, {-1, 1}};
    return headings[number];
}

static inline int heading_count(wb_diagonal diagonal) {
    return diagonal == WB_DIAGONAL_NEVER ? SIDES : HEADINGS;
}

static inline wb_position moved_by(wb_position at, Heading heading, int32_t moves) {
    return (wb_position){at.row + moves * heading.rows, at.col + moves * heading.cols};
}

/* Whether the rule for diagonals lets a move leave a cell. It may still lead into a solid one. Each
 * move that is allowed is allowed in reverse too. */
WB_INLINE bool allows_move(const wb_map *map, wb_diagonal diagonal, CellId from, Heading heading) {
    if (!heading.rows || !heading.cols || diagonal == WB_DIAGONAL_ALWAYS) return true;
    return is_floor(map, cell_beside(map, from, heading.rows, 0)) &&
           is_floor(map, cell_beside(map, from, 0, heading.cols));
}

/* The moves that cover a distance on *open ground*, where every cell is floor and costs 1. No route
 * has fewer, or costs less. */
typedef struct {
    uint32_t straights, diagonals;
} OpenGround;

WB_INLINE OpenGround open_ground(bool has_diagonals, int32_t rows, int32_t cols) {
    const int32_t diagonals = has_diagonals ? WB_MIN(rows, cols) : 0;
    return (OpenGround){(uint32_t)(rows + cols - 2 * diagonals), (uint32_t)diagonals};
}

static inline int64_t cost_of_moves(OpenGround moves) {
    return (int64_t)moves.straights * STRAIGHT_COST + (int64_t)moves.diagonals * DIAGONAL_COST;
}

/* The Manhattan distance, or with diagonals the octile one, as a cost. */
static inline int64_t open_ground_cost(bool has_diagonals, wb_position a, wb_position b) {
    return cost_of_moves(
        open_ground(has_diagonals, gap_between(a.row, b.row), gap_between(a.col, b.col)));
}

#endif
