/* The route with the fewest breaks, cell by cell: a breadth-first search for each number of breaks.
 *
 * A *layer* starts from the walls that the one before touched, and spreads over unseen floor. Those
 * walls are listed in order of moves, and so is the layer's own queue, so merging the two takes its
 * cells in order of moves. A cell's first arrival therefore has the fewest breaks and then the
 * fewest moves. Each is entered once, and keeps the side that it was entered by: O(cells). */
#include "core/plain/fewest.h"

#include <string.h>

enum { EXPANDED_AT_ONCE = 1024, SIDE_SHIFT = 2 };

struct FewestArrival {
    uint32_t cell, moves;
};

typedef struct {
    Context *context;
    FewestScratch *scratch;
    StateGrid grid;
    uint32_t goal;
    int64_t layer;
    size_t floor_count;            /* waiting, at the front of their array */
    size_t walls_used, wall_count; /* of this layer's */
    size_t next_wall_count;
    uint32_t moves; /* of the last cell expanded */
} Fewest;

WB_INLINE void enter(uint8_t *states, size_t cell, uint32_t moves, Side side,
                     FewestArrival **floors, FewestArrival **walls) {
    const unsigned old = states[cell];
    if (old > UNSEEN_WALL) return;
    states[cell] = (uint8_t)((side + 1) << SIDE_SHIFT);
    FewestArrival *listed = old == UNSEEN_WALL ? *walls : *floors;
    listed->cell = (uint32_t)cell;
    listed->moves = moves;
    *walls += old % 2;
    *floors += 1 - old % 2;
}

static bool has_seen_goal(const Fewest *search) {
    return state_at(search->grid, search->goal) > UNSEEN_WALL;
}

/* Expands some of the layer's cells. Each list must have room for all that they can add. */
static size_t expand_cells(Fewest *search) {
    FewestScratch *scratch = search->scratch;
    uint8_t *const states = search->grid.states;
    const uint32_t stride = search->grid.stride, goal = search->goal;
    const FewestArrival *const walls = scratch->walls[search->layer % 2].items;
    const FewestArrival *wall = walls + search->walls_used, *const end = walls + search->wall_count;
    FewestArrival *const next_walls = scratch->walls[(search->layer + 1) % 2].items;
    FewestArrival *head = scratch->floors.items, *tail = head + search->floor_count;
    FewestArrival *touched = next_walls + search->next_wall_count;
    size_t count = 0;
    FewestArrival from = {0};
    for (; count < EXPANDED_AT_ONCE && states[goal] <= UNSEEN_WALL; count++) {
        const bool takes_wall = wall < end && (head == tail || wall->moves < head->moves);
        if (!takes_wall && head == tail) break;
        from = takes_wall ? *wall++ : *head++;
        const size_t cell = from.cell;
        const uint32_t moves = from.moves + 1;
        enter(states, cell + 1, moves, RIGHT, &tail, &touched);
        enter(states, cell + stride, moves, DOWN, &tail, &touched);
        enter(states, cell - 1, moves, LEFT, &tail, &touched);
        enter(states, cell - stride, moves, UP, &tail, &touched);
    }
    search->moves = from.moves;
    search->floor_count = (size_t)(tail - head);
    memmove(scratch->floors.items, head, search->floor_count * sizeof *head);
    search->walls_used = (size_t)(wall - walls);
    search->next_wall_count = (size_t)(touched - next_walls);
    return count;
}

/* Goes on until the goal is seen, or the layer has no more cells. */
static wb_status spread_layer(Fewest *search) {
    ArrayMemory *memory = &search->context->memory;
    FewestScratch *scratch = search->scratch;
    const size_t room = SIDES * EXPANDED_AT_ONCE + 1;
    while (!has_seen_goal(search) &&
           (search->floor_count || search->walls_used < search->wall_count)) {
        WB_TRY(RESERVE(memory, scratch->floors, search->floor_count + room));
        WB_TRY(RESERVE(memory, scratch->walls[(search->layer + 1) % 2],
                       search->next_wall_count + room));
        WB_TRY(count_work(search->context, expand_cells(search)));
    }
    return WB_OK;
}

static wb_status trace_sides(const Fewest *search, const Request *request, int64_t moves) {
    WB_TRY(reserve_route(search->context, moves));
    wb_position *route = search->context->answer.route.items, at = request->goals[0];
    const uint32_t stride = search->grid.stride;
    const uint32_t steps[SIDES] = {1, stride, -1U, -stride};
    static const wb_position moved[SIDES] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    for (uint32_t cell = search->goal; moves > 0; moves--) {
        route[moves] = at;
        const unsigned side = (state_at(search->grid, cell) >> SIDE_SHIFT) - 1;
        cell -= steps[side];
        at = (wb_position){at.row - moved[side].row, at.col - moved[side].col};
    }
    route[0] = at;
    return WB_OK;
}

wb_status wb_fewest_solve(Context *context, FewestScratch *scratch, StateArray *states,
                          const Request *request) {
    const wb_map *map = request->map;
    const wb_position start = request->start, goal = request->goals[0];
    if (!can_enter(request, start) || !can_enter(request, goal)) return WB_NO_ROUTE;
    Fewest search = {context, scratch, .goal = grid_index(map, goal), .wall_count = 1};
    context->stats.method = "fewest";
    WB_TRY(wb_states_begin(&search.grid, context, states, map, 0));
    /* The start stands in for the first layer's walls. */
    WB_TRY(RESERVE(&context->memory, scratch->walls[0], 1));
    scratch->walls[0].items[0] = (FewestArrival){grid_index(map, start), 0};
    set_state(search.grid, grid_index(map, start), UINT8_MAX);
    const bool is_trivial = same_position(start, goal);
    const int64_t end_breaks =
        is_wall(map, cell_id(map, start)) + (!is_trivial && is_wall(map, cell_id(map, goal)));
    for (;; search.layer++) {
        if (!search.wall_count || search.layer + end_breaks > request->budget) return WB_NO_ROUTE;
        WB_TRY(spread_layer(&search));
        if (has_seen_goal(&search)) break;
        search.wall_count = search.next_wall_count;
        search.walls_used = search.next_wall_count = 0;
    }
    const int64_t moves = is_trivial ? 0 : (int64_t)search.moves + 1;
    context->answer.point_count = 0;
    WB_TRY(add_plain_point(context, search.layer + end_breaks, moves));
    return trace_sides(&search, request, moves);
}
