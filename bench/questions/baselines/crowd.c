/* A crowd: one breadth-first search back from the goal, which fills a table of moves by cell and
 * breaks, and then a walk down that table for each unit. */
#include "baselines.h"
#include "scratch.h"

#include <string.h>

typedef struct {
    uint32_t cell;
    int32_t left;
} State;

void baseline_stairs(const Grid *grid, wb_position goal, int32_t breaks) {
    const Steps steps = steps_of(grid);
    const uint8_t *restrict strengths = grid->strengths;
    const size_t layers = (size_t)breaks + 1;
    uint32_t *restrict table = reserve(&scratch.distances[0], grid->size * layers, sizeof *table);
    uint8_t *restrict best = reserve(&scratch.bytes, grid->size, 1);
    memset(table, UINT8_MAX, grid->size * layers * sizeof *table);
    memset(best, 0, grid->size);
    State *level = reserve(&scratch.queues[0], 1, sizeof *level);
    *level = (State){cell_at(grid, goal), breaks};
    best[level->cell] = (uint8_t)(breaks + 1);
    table[level->cell * layers] = 0;
    for (size_t count = 1, moves = 1; count; moves++) {
        State *next = reserve(&scratch.queues[moves % 2], DIRECTIONS * count, sizeof *next);
        State *end = next;
        for (size_t i = 0; i < count; i++) {
            const State at = level[i];
            if (at.left + 1 < best[at.cell]) continue;
            WB_UNROLL
            for (int way = 0; way < DIRECTIONS; way++) {
                const uint32_t cell = at.cell + steps.by[way];
                const int32_t left = at.left - strengths[cell];
                if (left < best[cell]) continue;
                best[cell] = (uint8_t)(left + 1);
                table[cell * layers + (size_t)(breaks - left)] = (uint32_t)moves;
                *end++ = (State){cell, left};
            }
        }
        count = (size_t)(end - next);
        level = next;
    }
}

int32_t baseline_walk(const Grid *grid, int32_t breaks, wb_position at, int32_t breaks_left) {
    static const wb_position MOVES[DIRECTIONS] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    const Steps steps = steps_of(grid);
    const uint32_t *table = scratch.distances[0].data;
    const size_t layers = (size_t)breaks + 1;
    uint32_t cell = cell_at(grid, at), moves = UINT32_MAX;
    size_t spent = 0;
    for (size_t i = 0; i <= (size_t)breaks_left; i++)
        if (table[cell * layers + i] < moves) moves = table[cell * layers + (spent = i)];
    if (moves == UINT32_MAX) return -1;
    wb_position *route = reserve(&scratch.output, (size_t)moves + 1, sizeof *route);
    *route++ = at;
    for (uint32_t left = moves; left--;) {
        spent -= grid->strengths[cell];
        int way = 0;
        while (table[(uint32_t)(cell + steps.by[way]) * layers + spent] != left) way++;
        cell += steps.by[way];
        *route++ = at = (wb_position){at.row + MOVES[way].row, at.col + MOVES[way].col};
    }
    return (int32_t)moves;
}
