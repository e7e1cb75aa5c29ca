/* The dive: a depth-first search over floor that only ever steps toward the goal.
 *
 * No route is shorter than such a route or breaks less, so if it finds one, that is the answer.
 * If not, nothing is proved. It hugs the straight line between the ends, inside a band 64 cells
 * wide, so one word a step marks where it has been. Time and memory are O(rows + cols). */
#include "core/dive.h"

#include "core/line.h"

#include <string.h>

enum { HALF_BAND = 32, TRIES_PER_MOVE = 6, MOVES_CLEARED_AT_ONCE = 64 };

typedef struct {
    const wb_map *map;
    Line line;
    uint64_t *marks; /* by move: which offsets from the line have been tried */
} Dive;

static bool try_cell(const Dive *dive, int32_t moves, int32_t rows) {
    const uint32_t offset = (uint32_t)(rows - line_rows(&dive->line, moves) + HALF_BAND);
    if (offset >= 2 * HALF_BAND || rows > dive->line.rows || moves - rows > dive->line.cols)
        return false;
    if (dive->marks[moves] >> offset & 1) return false;
    dive->marks[moves] |= UINT64_C(1) << offset;
    return is_floor(dive->map, spot_at(dive->map, line_position(&dive->line, moves, rows)));
}

/* Returns whether `route` now reaches the goal. */
static bool descend(const Dive *dive, wb_position *route, uint64_t *tries) {
    const int32_t goal_moves = dive->line.moves;
    int32_t moves = 0, cleared = 0;
    route[0] = dive->line.start;
    while (moves >= 0 && moves < goal_moves && ++*tries < (uint64_t)goal_moves * TRIES_PER_MOVE) {
        if (moves + 1 >= cleared) {
            memset(dive->marks + cleared, 0, MOVES_CLEARED_AT_ONCE * sizeof *dive->marks);
            cleared += MOVES_CLEARED_AT_ONCE;
        }
        const int32_t rows = gap_between(route[moves].row, dive->line.start.row);
        const bool row_first = rows < line_rows(&dive->line, moves + 1);
        if (try_cell(dive, moves + 1, rows + row_first))
            route[moves + 1] = line_position(&dive->line, moves + 1, rows + row_first);
        else if (try_cell(dive, moves + 1, rows + !row_first))
            route[moves + 1] = line_position(&dive->line, moves + 1, rows + !row_first);
        else
            moves -= 2;
        moves++;
    }
    return moves == goal_moves;
}

wb_status wb_dive_run(wb_search *search) {
    const wb_position start = search->query.start, goal = search->query.goals[0];
    const int32_t moves = manhattan(start, goal);
    const wb_map *map = search->map;
    search->point_count = 0;
    if (!is_floor(map, spot_at(map, start)) || !is_floor(map, spot_at(map, goal))) return UNDECIDED;
    WB_TRY(search_reserve(search, OUT_ROUTE, (uint64_t)moves + 1, sizeof(wb_position)));
    WB_TRY(search_reserve(search, DIVE_MARKS, (uint64_t)moves + MOVES_CLEARED_AT_ONCE,
                          sizeof(uint64_t)));
    const Dive dive = {map, line_between(start, goal), search_data(search, DIVE_MARKS)};
    uint64_t tries = 0;
    const bool found = descend(&dive, search_data(search, OUT_ROUTE), &tries);
    search->stats.method = "dive";
    WB_TRY(search_spend(search, tries));
    return found ? search_arrive_plain(search, 0, moves) : UNDECIDED;
}
