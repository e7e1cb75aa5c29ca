/* A* in buckets, with the Manhattan distance as its estimate. */
#include "base/position.h"
#include "baselines.h"
#include "buckets.h"

#include <string.h>

/* A mark counts only if it has the query's stamp, so that a short query clears nothing. */
typedef struct {
    uint32_t stamp;
    int32_t bound; /* the cost so far and the estimate */
} Mark;

/* As small as a cell's number, and the estimate needs no division. */
typedef struct {
    int16_t row, col;
} Place;

static const int32_t ROW_STEPS[DIRECTIONS] = {0, 1, 0, -1}, COL_STEPS[DIRECTIONS] = {1, 0, -1, 0};

WB_INLINE void open_place(Buckets *open, int32_t bound, int32_t row, int32_t col) {
    *(Place *)bucket_add(open, bound, sizeof(Place)) = (Place){(int16_t)row, (int16_t)col};
}

static void write_route(const Grid *grid, const uint8_t *ways_in, uint32_t start, wb_position at) {
    const Steps steps = steps_of(grid);
    uint32_t cell = cell_at(grid, at);
    for (size_t count = 0;; count++) {
        wb_position *route = reserve(&scratch.output, count + 1, sizeof *route);
        route[count] = at;
        if (cell == start) return;
        const uint8_t way = ways_in[cell];
        cell -= steps.by[way];
        at = (wb_position){at.row - ROW_STEPS[way], at.col - COL_STEPS[way]};
    }
}

int32_t baseline_cheapest(const Grid *grid, wb_position start, wb_position goal) {
    const Steps steps = steps_of(grid);
    const uint8_t *restrict strengths = grid->strengths;
    const uint8_t *costs = grid->costs;
    Mark *marks = reserve(&scratch.marks, grid->size, sizeof *marks);
    if (!scratch.stamp) memset(marks, 0, grid->size * sizeof *marks);
    uint8_t *ways_in = reserve(&scratch.bytes, grid->size, 1);
    const uint32_t first = cell_at(grid, start), last = cell_at(grid, goal),
                   stamp = ++scratch.stamp;
    Buckets open = {0};
    int32_t bound = manhattan(start, goal);
    marks[first] = (Mark){stamp, bound};
    open_place(&open, bound, start.row, start.col);
    for (; open.total; bound++)
        for (const int32_t bucket = bucket_of(bound); open.counts[bucket];) {
            const Place at = *(const Place *)bucket_pop(&open, bucket, sizeof at);
            const uint32_t from = cell_at(grid, (wb_position){at.row, at.col});
            if (marks[from].bound != bound) continue;
            if (from == last) {
                write_route(grid, ways_in, first, goal);
                return bound;
            }
            const int32_t nears_goal[DIRECTIONS] = {(at.col < goal.col), (at.row < goal.row),
                                                    (at.col > goal.col), (at.row > goal.row)};
            WB_UNROLL
            for (int way = 0; way < DIRECTIONS; way++) {
                const uint32_t cell = from + steps.by[way];
                if (strengths[cell]) continue;
                const int32_t next = bound + costs[cell] + 1 - 2 * nears_goal[way];
                if (marks[cell].stamp == stamp && marks[cell].bound <= next) continue;
                marks[cell] = (Mark){stamp, next};
                ways_in[cell] = (uint8_t)way;
                open_place(&open, next, at.row + ROW_STEPS[way], at.col + COL_STEPS[way]);
            }
        }
    return -1;
}
