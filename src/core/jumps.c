/* Jump points (Harabor and Grastien, AAAI 2011), with jumps of a bounded length.
 *
 * On even ground, many routes differ only in the order of their moves. Some best route takes each
 * diagonal as early as it can, and such a route keeps its heading, or drops one half of a diagonal,
 * until an obstacle beside it *forces* a turn. So other moves need not be tried, and a straight
 * run needs no label until it meets such an obstacle. The bound keeps a short query short. */
#include "core/jumps.h"

enum { LONGEST_JUMP = 24 };

typedef struct {
    const wb_map *map;
    bool cuts_corners;
    wb_position goal;
} Ground;

static inline wb_position moved_by(wb_position at, int rows, int cols) {
    return (wb_position){at.row + rows, at.col + cols};
}

static inline bool is_floor_at(const Ground *ground, wb_position at, int rows, int cols) {
    return is_floor(ground->map, spot_at(ground->map, moved_by(at, rows, cols)));
}

/* Whether a straight run must be able to turn to one side here. With corners cut, it turns beside
 * the last cell of an obstacle; without, just after it. */
static inline bool is_forced(const Ground *ground, wb_position at, Heading ahead, int side) {
    const int rows = side * ahead.cols, cols = side * ahead.rows;
    if (!ground->cuts_corners) at = moved_by(at, -ahead.rows, -ahead.cols);
    return !is_floor_at(ground, at, rows, cols) &&
           is_floor_at(ground, at, rows + ahead.rows, cols + ahead.cols);
}

/* Each of these adds a step if there is one, and returns how many it added. */
static int add_jump(const Ground *ground, wb_position at, Heading ahead, Step *step) {
    for (uint32_t moves = 1; is_floor_at(ground, at, ahead.rows, ahead.cols); moves++) {
        at = moved_by(at, ahead.rows, ahead.cols);
        if (moves < LONGEST_JUMP && !same_position(at, ground->goal) &&
            !is_forced(ground, at, ahead, 1) && !is_forced(ground, at, ahead, -1))
            continue;
        *step = (Step){at, spot_at(ground->map, at), moves * STRAIGHT_COST, moves};
        return 1;
    }
    return 0;
}

static int add_diagonal(const Ground *ground, wb_position at, int rows, int cols, Step *step) {
    const bool clear = ground->cuts_corners ||
                       (is_floor_at(ground, at, rows, 0) && is_floor_at(ground, at, 0, cols));
    at = moved_by(at, rows, cols);
    *step = (Step){at, spot_at(ground->map, at), DIAGONAL_COST, 1};
    return clear && is_floor(ground->map, step->spot);
}

static int after_diagonal(const Ground *ground, wb_position at, Heading ahead, Step *steps) {
    int count = add_diagonal(ground, at, ahead.rows, ahead.cols, steps);
    count += add_jump(ground, at, (Heading){ahead.rows, 0}, steps + count);
    count += add_jump(ground, at, (Heading){0, ahead.cols}, steps + count);
    if (!ground->cuts_corners) return count;
    if (!is_floor_at(ground, at, -ahead.rows, 0))
        count += add_diagonal(ground, at, -ahead.rows, ahead.cols, steps + count);
    if (!is_floor_at(ground, at, 0, -ahead.cols))
        count += add_diagonal(ground, at, ahead.rows, -ahead.cols, steps + count);
    return count;
}

static int after_straight(const Ground *ground, wb_position at, Heading ahead, Step *steps) {
    int count = add_jump(ground, at, ahead, steps);
    for (int side = -1; side <= 1; side += 2) {
        if (!is_forced(ground, at, ahead, side)) continue;
        const Heading aside = {(int8_t)(side * ahead.cols), (int8_t)(side * ahead.rows)};
        count += add_diagonal(ground, at, ahead.rows + aside.rows, ahead.cols + aside.cols,
                              steps + count);
        if (!ground->cuts_corners) count += add_jump(ground, at, aside, steps + count);
    }
    return count;
}

int wb_list_jumps(const wb_search *search, wb_position from, Heading heading, Step *steps) {
    const Ground ground = {search->map, search->query.diagonal == WB_DIAGONAL_ALWAYS,
                           search->query.goals[0]};
    if (!heading.rows && !heading.cols)
        return list_steps(search->map, search->query.diagonal, from, steps);
    return (heading.rows && heading.cols ? after_diagonal : after_straight)(&ground, from, heading,
                                                                            steps);
}
