#include "baseline.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t cell;
    int32_t left;
} State;

typedef struct {
    State *at;
    size_t size, capacity;
} Level;

static void *or_abort(void *block) {
    if (!block) abort();
    return block;
}

/* best[cell] is 1 + the most breaks left on any arrival, and the border holds the most there is. */
static uint16_t *make_best(const PaddedGrid *grid) {
    const size_t stride = grid->cols + 1;
    uint16_t *best = or_abort(calloc((grid->rows + 2) * stride, sizeof *best));
    memset(best, 0xff, stride * sizeof *best);
    memset(best + (grid->rows + 1) * stride, 0xff, stride * sizeof *best);
    for (size_t row = 0; row < grid->rows; row++)
        best[padded_index(grid, row, grid->cols)] = UINT16_MAX;
    return best;
}

long baseline_search(const PaddedGrid *grid, size_t start, size_t goal, int breaks) {
    const uint32_t stride = (uint32_t)grid->cols + 1, steps[4] = {1, stride, -1U, -stride};
    const uint8_t *walls = grid->walls;
    uint16_t *best = make_best(grid);
    Level now = {or_abort(malloc(sizeof(State))), 1, 1}, next = {0};
    now.at[0] = (State){(uint32_t)start, breaks};
    best[start] = (uint16_t)(breaks + 1);
    long cells = 1;
    for (; now.size && !best[goal]; cells++) {
        if (next.capacity < 4 * now.size) {
            next.capacity = 8 * now.size;
            next.at = or_abort(realloc(next.at, next.capacity * sizeof(State)));
        }
        next.size = 0;
        for (size_t i = 0; i < now.size; i++) {
            if (now.at[i].left + 1 < best[now.at[i].cell]) continue; /* bettered within its level */
            for (int d = 0; d < 4; d++) {
                const uint32_t cell = now.at[i].cell + steps[d];
                const int left = now.at[i].left - walls[cell];
                if (left < best[cell]) continue;
                best[cell] = (uint16_t)(left + 1);
                next.at[next.size++] = (State){cell, left};
            }
        }
        const Level done = now;
        now = next;
        next = done;
    }
    if (!best[goal]) cells = -1;
    free(best);
    free(now.at);
    free(next.at);
    return cells;
}
