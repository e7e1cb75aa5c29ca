/* Shortcuts: a search from each end, a scan of the walls, and a counting sort. */
#include "baselines.h"
#include "distances.h"

#include <math.h>
#include <string.h>

typedef struct {
    uint32_t cell;
    int32_t cost;
} Wall;

typedef struct {
    Wall *at;
    size_t count;
    int32_t least_cost, most_cost;
} Walls;

WB_INLINE int32_t lesser(int32_t a, int32_t b) { return a < b ? a : b; }

/* Unsigned, because two unreached distances add up to more than an int32_t holds. */
WB_INLINE uint32_t moves_into(const int32_t *distances, uint32_t cell, uint32_t stride) {
    return 1 + (uint32_t)lesser(lesser(distances[cell - 1], distances[cell + 1]),
                                lesser(distances[cell - stride], distances[cell + stride]));
}

/* The walls take the place of the searches' queue, which is still in the cache. */
static Walls find_walls(const Grid *grid, const int32_t *from_start, const int32_t *from_goal,
                        int32_t unbroken) {
    const uint8_t *strengths = grid->strengths;
    const uint32_t stride = (uint32_t)grid->stride, end = (uint32_t)grid->size - stride;
    Walls walls = {.least_cost = UNSEEN};
    for (uint32_t cell = stride; cell < end; cell++) {
        const uint32_t cost =
            moves_into(from_start, cell, stride) + moves_into(from_goal, cell, stride);
        /* One branch, since a test of the strength alone would often be mispredicted. */
        if ((cost < (uint32_t)unbroken) & (strengths[cell] == WB_WALL)) {
            walls.at = reserve(&scratch.queues[0], walls.count + 1, sizeof(Wall));
            walls.at[walls.count++] = (Wall){cell, (int32_t)cost};
            walls.least_cost = lesser(walls.least_cost, (int32_t)cost);
            walls.most_cost = WB_MAX(walls.most_cost, (int32_t)cost);
        }
    }
    return walls;
}

/* Where the first wall of each cost, from the least, belongs in the sorted list. */
static uint32_t *first_places(Walls walls) {
    const size_t range = (size_t)(walls.most_cost - walls.least_cost) + 2;
    uint32_t *places = reserve(&scratch.queues[1], range, sizeof *places);
    memset(places, 0, range * sizeof *places);
    for (size_t i = 0; i < walls.count; i++) places[walls.at[i].cost - walls.least_cost + 1]++;
    for (size_t i = 1; i < range; i++) places[i] += places[i - 1];
    return places;
}

size_t baseline_shortcuts(const Grid *grid, wb_position start, wb_position goal,
                          const wb_shortcut **shortcuts) {
    const int32_t *from_start = floor_distances(grid, start, &scratch.distances[0]);
    const int32_t *from_goal = floor_distances(grid, goal, &scratch.distances[1]);
    const int32_t unbroken = from_start[cell_at(grid, goal)];
    const Walls walls = find_walls(grid, from_start, from_goal, unbroken);
    wb_shortcut *list = reserve(&scratch.output, walls.count, sizeof *list);
    *shortcuts = list;
    if (!walls.count) return 0;
    uint32_t *places = first_places(walls);
    for (size_t i = 0; i < walls.count; i++) {
        const Wall wall = walls.at[i];
        const double saves = unbroken >= UNSEEN ? (double)INFINITY : unbroken - wall.cost;
        list[places[wall.cost - walls.least_cost]++] =
            (wb_shortcut){position_of(grid, wall.cell), WB_WALL, wall.cost, saves};
    }
    return walls.count;
}
