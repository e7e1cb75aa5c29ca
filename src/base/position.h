/* Comparing positions, and the moves between them, for every layer. */
#ifndef WB_BASE_POSITION_H
#define WB_BASE_POSITION_H

#include "wallbreak.h"

/* Costs are whole numbers, so every platform agrees. The ratio is sqrt(2) to twelve digits. */
#define STRAIGHT_COST 470832
#define DIAGONAL_COST 665857

static inline int32_t gap_between(int32_t a, int32_t b) { return a > b ? a - b : b - a; }

static inline int32_t manhattan(wb_position a, wb_position b) {
    return gap_between(a.row, b.row) + gap_between(a.col, b.col);
}

static inline bool same_position(wb_position a, wb_position b) {
    return a.row == b.row && a.col == b.col;
}

/* In reading order. */
static inline bool comes_before(wb_position a, wb_position b) {
    return a.row != b.row ? a.row < b.row : a.col < b.col;
}

/* Whether a route changes direction at a cell between its ends. */
static inline bool is_bend(const wb_position *at) {
    return at[1].row - at->row != at->row - at[-1].row ||
           at[1].col - at->col != at->col - at[-1].col;
}

static inline bool is_within(wb_position at, int32_t rows, int32_t cols) {
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
}

#endif
