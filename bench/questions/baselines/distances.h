/* Distances over the floor, which fields and shortcuts both need. */
#ifndef WB_BENCH_QUESTIONS_DISTANCES_H
#define WB_BENCH_QUESTIONS_DISTANCES_H

#include "grid.h"
#include "scratch.h"

enum { UNSEEN = INT32_MAX / 2 };

/* UNSEEN for floor and UNSEEN + 1 for the rest, so that a step needs only one comparison. */
int32_t *unseen_floor(const Grid *grid, Block *block);

/* The moves to each cell with no break, breadth first. It uses scratch.queues[0]. */
const int32_t *floor_distances(const Grid *grid, wb_position source, Block *block);

#endif
