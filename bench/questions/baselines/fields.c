/* Fields. With a budget, a state is dropped if its cell was already reached with as many breaks
 * left: `best` holds one more than the most that were left, and 0 for a cell not yet reached. */
#include "baselines.h"
#include "buckets.h"
#include "distances.h"

#include <math.h>
#include <string.h>

typedef struct {
    uint32_t cell;
    int32_t breaks_left;
} State;

static void write_field(const Grid *grid, const int32_t *restrict distances,
                        double *restrict field) {
    for (int32_t row = 0; row < grid->rows; row++) {
        const int32_t *from = distances + cell_at(grid, (wb_position){row, 0});
        double *to = field + (size_t)row * (size_t)grid->cols;
        for (int32_t col = 0; col < grid->cols; col++)
            to[col] = (uint32_t)from[col] >= UNSEEN ? (double)INFINITY : from[col];
    }
}

static int32_t *fresh_distances(const Grid *grid, State source) {
    enum { UNSEEN_BYTE = 0x7f }; /* four of them make more than UNSEEN */
    int32_t *distances = reserve(&scratch.distances[0], grid->size, sizeof *distances);
    memset(distances, UNSEEN_BYTE, grid->size * sizeof *distances);
    distances[source.cell] = 0;
    return distances;
}

static uint8_t *fresh_best(const Grid *grid, State source) {
    uint8_t *best = memset(reserve(&scratch.bytes, grid->size, 1), 0, grid->size);
    best[source.cell] = (uint8_t)(source.breaks_left + 1);
    return best;
}

static const int32_t *moves_with_breaks(const Grid *grid, State source) {
    const Steps steps = steps_of(grid);
    const uint8_t *restrict strengths = grid->strengths;
    int32_t *distances = fresh_distances(grid, source);
    uint8_t *restrict best = fresh_best(grid, source);
    State *level = reserve(&scratch.queues[0], 1, sizeof *level);
    size_t count = 1;
    *level = source;
    for (int32_t moves = 1; count; moves++) {
        State *next = reserve(&scratch.queues[moves & 1], count * DIRECTIONS, sizeof *next);
        State *tail = next;
        for (size_t i = 0; i < count; i++) {
            const State from = level[i];
            if (from.breaks_left + 1 < best[from.cell]) continue;
            WB_UNROLL
            for (int way = 0; way < DIRECTIONS; way++) {
                const uint32_t cell = from.cell + steps.by[way];
                const int32_t left = from.breaks_left - strengths[cell];
                if (left < best[cell]) continue;
                if (!best[cell]) distances[cell] = moves;
                best[cell] = (uint8_t)(left + 1);
                *tail++ = (State){cell, left};
            }
        }
        count = (size_t)(tail - next);
        level = next;
    }
    return distances;
}

/* A cell costs the same from every side, so the first cost that it is given is final. */
static const int32_t *costs_over_floor(const Grid *grid, uint32_t source) {
    const Steps steps = steps_of(grid);
    const uint8_t *costs = grid->costs;
    int32_t *distances = unseen_floor(grid, &scratch.distances[0]);
    Buckets open = {0};
    distances[source] = 0;
    *(uint32_t *)bucket_add(&open, 0, sizeof source) = source;
    for (int32_t cost = 0; open.total; cost++) {
        size_t count;
        const uint32_t *cells = bucket_take_all(&open, cost, &count);
        for (size_t i = 0; i < count; i++) {
            const uint32_t from = cells[i];
            WB_UNROLL
            for (int way = 0; way < DIRECTIONS; way++) {
                const uint32_t cell = from + steps.by[way];
                if (distances[cell] != UNSEEN) continue;
                distances[cell] = cost + costs[cell];
                *(uint32_t *)bucket_add(&open, distances[cell], sizeof cell) = cell;
            }
        }
    }
    return distances;
}

static const int32_t *costs_with_breaks(const Grid *grid, State source) {
    const Steps steps = steps_of(grid);
    const uint8_t *restrict strengths = grid->strengths;
    const uint8_t *costs = grid->costs;
    int32_t *distances = fresh_distances(grid, source);
    uint8_t *restrict best = fresh_best(grid, source);
    Buckets open = {0};
    *(State *)bucket_add(&open, 0, sizeof source) = source;
    for (int32_t cost = 0; open.total; cost++) {
        size_t count;
        const State *states = bucket_take_all(&open, cost, &count);
        /* Newest first: of a cell's states, that one has the most breaks left. */
        while (count--) {
            const State from = states[count];
            WB_UNROLL
            for (int way = 0; way < DIRECTIONS; way++) {
                const uint32_t cell = from.cell + steps.by[way];
                const int32_t left = from.breaks_left - strengths[cell];
                if (left < best[cell]) continue;
                const int32_t reached = cost + costs[cell];
                if (!best[cell]) distances[cell] = reached;
                best[cell] = (uint8_t)(left + 1);
                *(State *)bucket_add(&open, reached, sizeof(State)) = (State){cell, left};
            }
        }
    }
    return distances;
}

void baseline_field(const Grid *grid, wb_position source, int32_t breaks, double *field) {
    const State first = {cell_at(grid, source), breaks};
    const int32_t *distances = breaks ? moves_with_breaks(grid, first)
                                      : floor_distances(grid, source, &scratch.distances[0]);
    write_field(grid, distances, field);
}

void baseline_field_with_costs(const Grid *grid, wb_position source, int32_t breaks,
                               double *field) {
    const State first = {cell_at(grid, source), breaks};
    const int32_t *distances =
        breaks ? costs_with_breaks(grid, first) : costs_over_floor(grid, first.cell);
    write_field(grid, distances, field);
}
