/* The baseline: the contest algorithm, written as well as plain C allows.
 *
 * It searches breadth first over (cell, breaks left) on a padded grid of bytes, and drops a state
 * if its cell was already reached with as many breaks left. */
#ifndef WB_BENCH_BASELINE_H
#define WB_BENCH_BASELINE_H

#include <stddef.h>
#include <stdint.h>

/* rows + 2 rows of cols + 1 bytes: 1 for a wall and 0 for floor, with a spare row at each end. */
typedef struct {
    uint8_t *walls;
    size_t rows, cols;
} PaddedGrid;

static inline size_t padded_index(const PaddedGrid *grid, size_t row, size_t col) {
    return (row + 1) * (grid->cols + 1) + col;
}

/* The cells on the shortest route between two floor cells, or -1. */
long baseline_search(const PaddedGrid *grid, size_t start, size_t goal, int breaks);

#endif
