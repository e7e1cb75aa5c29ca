/* The fewest breaks, in a layer for each. The walls that one layer meets are the next one's seeds.
 * They are in order of moves, so merging them with the layer's queue keeps it breadth first. */
#include "baselines.h"
#include "scratch.h"

#include <string.h>

typedef struct {
    uint32_t cell;
    int32_t moves;
} Visit;

/* In a copy of the strengths, a cell that is reached becomes ENTERED plus the way in. */
enum { ENTERED = WB_WALL + 1 };

static void write_route(const Grid *grid, const uint8_t *cells, Visit goal) {
    const Steps steps = steps_of(grid);
    wb_position *route = reserve(&scratch.output, (size_t)goal.moves + 1, sizeof *route);
    uint32_t cell = goal.cell;
    for (int32_t i = goal.moves; i >= 0; i--) {
        route[i] = position_of(grid, cell);
        cell -= steps.by[cells[cell] - ENTERED];
    }
}

Fewest baseline_fewest(const Grid *grid, wb_position start, wb_position goal) {
    const Steps steps = steps_of(grid);
    const uint32_t last = cell_at(grid, goal);
    uint8_t *restrict cells = reserve(&scratch.bytes, grid->size, 1);
    memcpy(cells, grid->strengths, grid->size);
    Visit *seed = reserve(&scratch.queues[0], grid->size, sizeof *seed), *seeds_end = seed;
    Visit *queue = reserve(&scratch.queues[1], grid->size, sizeof *queue);
    *seeds_end++ = (Visit){cell_at(grid, start), 0};
    cells[seed->cell] = ENTERED;
    for (int32_t breaks = 0; seed < seeds_end; breaks++) {
        Visit *layer_end = seeds_end, *head = queue, *tail = queue;
        while (seed < layer_end || head < tail) {
            const bool seed_is_next =
                head == tail || (seed < layer_end && seed->moves < head->moves);
            const Visit from = seed_is_next ? *seed++ : *head++;
            if (from.cell == last) {
                write_route(grid, cells, from);
                return (Fewest){breaks, from.moves};
            }
            WB_UNROLL
            for (int way = 0; way < DIRECTIONS; way++) {
                const uint32_t cell = from.cell + steps.by[way];
                const uint8_t strength = cells[cell];
                if (strength >= ENTERED) continue;
                cells[cell] = (uint8_t)(ENTERED + way);
                *(strength ? seeds_end++ : tail++) = (Visit){cell, from.moves + 1};
            }
        }
    }
    return (Fewest){-1, -1};
}
