#include "distances.h"

int32_t *unseen_floor(const Grid *grid, Block *block) {
    const size_t size = grid->size;
    int32_t *restrict distances = reserve(block, size, sizeof *distances);
    const uint8_t *restrict strengths = grid->strengths;
    for (size_t i = 0; i < size; i++) distances[i] = UNSEEN + (strengths[i] != WB_FLOOR);
    return distances;
}

const int32_t *floor_distances(const Grid *grid, wb_position source, Block *block) {
    const Steps steps = steps_of(grid);
    int32_t *distances = unseen_floor(grid, block);
    uint32_t *queue = reserve(&scratch.queues[0], grid->size, sizeof *queue), *tail = queue;
    *tail++ = cell_at(grid, source);
    distances[*queue] = 0;
    for (const uint32_t *head = queue; head < tail; head++) {
        const uint32_t from = *head;
        const int32_t moves = distances[from] + 1;
        WB_UNROLL
        for (int way = 0; way < DIRECTIONS; way++) {
            const uint32_t cell = from + steps.by[way];
            if (distances[cell] != UNSEEN) continue;
            distances[cell] = moves;
            *tail++ = cell;
        }
    }
    return distances;
}
