/* wb_search_shortcuts: the best route through each wall and no other, from two searches over floor.
 *
 * One finds the cost from the start to every cell, and one from every cell to the goal. A route
 * through a wall is the best way in plus the best way out. If those two shared a cell, skipping
 * the wall would be cheaper still, so any sum below the best route with no break is a real route.
 * Each search settles a cell once: two waves for four-way moves, and A* for diagonals. */
#include "core/questions/plan.h"

static wb_status check_end(const wb_map *map, wb_position end, const char *what, wb_error *error) {
    if (!is_wall(map, cell_id(map, end))) return WB_OK;
    return WB_FAIL(error, WB_ERROR_ARGUMENT,
                   "the %s %d,%d is a wall, so no other wall can be the only one broken", what,
                   end.row, end.col);
}

/* ---- The map's walls, by row and column ---- */

typedef struct {
    const wb_map *map;
    wb_position first; /* of the 64 cells that `walls` stands for */
    uint64_t walls;    /* those still to come */
} WallWalk;

static WallWalk begin_walk(const wb_map *map) { return (WallWalk){map, {0, -64}, 0}; }

WB_INLINE bool next_wall(WallWalk *walk, wb_position *at) {
    const wb_map *map = walk->map;
    wb_position *first = &walk->first;
    while (!walk->walls) {
        first->col += 64;
        if (first->col >= map->cols) *first = (wb_position){first->row + 1, 0};
        if (first->row == map->rows) return false;
        const Tile *tile = map_tiles(map) + tile_of(cell_id(map, *first));
        for (int32_t i = 0; i < 8 && first->col + 8 * i < map->cols; i++)
            walk->walls |= (tile[i].wall >> first->row % 8 * 8 & TOP_ROW) << 8 * i;
    }
    *at = (wb_position){first->row, first->col + (int32_t)lowest_bit(walk->walls)};
    walk->walls &= walk->walls - 1;
    return true;
}

/* ---- Four-way moves ---- */

WB_INLINE uint32_t least_beside(const uint32_t *cell, size_t stride) {
    return WB_MIN(WB_MIN(cell[-1], cell[1]), WB_MIN(*(cell - stride), cell[stride]));
}

static wb_status scan_grids(ShortcutList *list, const uint32_t *from_start,
                            const uint32_t *to_goal) {
    const wb_map *map = list->request->map;
    const size_t stride = grid_stride(map);
    const int64_t limit = list->unbroken;
    WallWalk walk = begin_walk(map);
    for (wb_position at; next_wall(&walk, &at);) {
        const size_t index = grid_index(map, at);
        const uint32_t in = least_beside(from_start + index, stride);
        const uint32_t out = least_beside(to_goal + index, stride);
        if (((in | out) >= GRID_UNREACHED) | (in + out + 1 >= limit)) continue;
        const int64_t cost =
            (int64_t)in + out + (map->costs.nonzero ? cost_at(map, cell_id(map, at)) : 1);
        if (cost < limit) WB_TRY(add_shortcut(list, at, cost));
    }
    return count_work(list->context, map->tile_count);
}

/* A cell costs the same from every side, so a wave that pays for the goal measures routes to it. */
static wb_status find_by_waves(wb_search *search, ShortcutList *list, bool *gave_up) {
    const Request *request = list->request;
    const wb_map *map = request->map;
    CostGrid *to_goal = &list->scratch->to_goal;
    const FillRules backward = {request->goals, request->goal_count, .pays_sources = true,
                                .max_cost = INT64_MAX, .target = &request->start};
    WB_TRY(wb_plan_fill(search, map, &backward, to_goal, gave_up));
    if (*gave_up) return WB_OK;
    const uint32_t with_start = to_goal->items[grid_index(map, request->start)];
    list->unit = STRAIGHT_COST;
    list->unbroken = with_start >= GRID_UNREACHED
                         ? INT64_MAX
                         : (int64_t)with_start - cost_at(map, cell_id(map, request->start));
    const FillRules forward = {&request->start, 1, .max_cost = list->unbroken};
    WB_TRY(wb_plan_fill(search, map, &forward, &search->grid, gave_up));
    return *gave_up ? WB_OK : scan_grids(list, search->grid.items, to_goal->items);
}

/* ---- Any moves ---- */

/* The least cost of a search's route to a neighbour and the move between it and the wall. */
static int64_t cheapest_way(const AStar *astar, wb_position wall) {
    const Request *request = astar->request;
    const wb_map *map = request->map;
    const CellId id = cell_id(map, wall);
    int64_t least = MAX_ROUTE_COST;
    for (int number = 0; number < heading_count(request->diagonal); number++) {
        const Heading heading = heading_of(number);
        const CellId beside = cell_id(map, moved_by(wall, heading, 1));
        const int64_t cost = astar_cost_at(astar, beside);
        if (cost == INT64_MAX || !allows_move(map, request->diagonal, id, heading)) continue;
        const int64_t move = heading_cost(request, number);
        least = WB_MIN(least, cost + move * cost_at(map, astar->rules.reverse ? beside : id));
    }
    return least;
}

/* Keeps each wall's way in, so that the search from the goal can use the same memory. */
static wb_status keep_ways_in(ShortcutList *list, const AStar *forward) {
    const wb_map *map = list->request->map;
    uint64_t count = 0;
    for (uint32_t tile = 0; tile < map->tile_count; tile++)
        count += count_cells(map_tiles(map)[tile].wall);
    WB_TRY(RESERVE_UP_TO(&list->context->memory, list->scratch->ways_in, count, count));
    int64_t *way_in = list->scratch->ways_in.items;
    WallWalk walk = begin_walk(map);
    for (wb_position at; next_wall(&walk, &at);) *way_in++ = cheapest_way(forward, at);
    return count_work(list->context, count);
}

static wb_status add_ways_out(ShortcutList *list, const AStar *backward) {
    const int64_t *way_in = list->scratch->ways_in.items;
    const int64_t limit = WB_MIN(list->unbroken, MAX_ROUTE_COST);
    WallWalk walk = begin_walk(list->request->map);
    for (wb_position at; next_wall(&walk, &at); way_in++) {
        const int64_t cost = *way_in < limit ? *way_in + cheapest_way(backward, at) : limit;
        if (cost < limit) WB_TRY(add_shortcut(list, at, cost));
    }
    return WB_OK;
}

/* Each search stops at the other's end. A cell that it leaves out is on no cheaper route. */
static wb_status search_one_way(wb_search *search, ShortcutList *list, bool reverse) {
    const Request *request = list->request;
    AStarRules rules =
        reverse ? rules_from_goals(request, WALLS_CLOSED) : rules_for_route(request, WALLS_CLOSED);
    rules.finds_route = false;
    rules.precision = search->tuning.precision;
    AStar astar;
    wb_status status = wb_astar_begin(&astar, list->context, &search->astar, request, &rules);
    if (status == WB_OK) status = wb_astar_run(&astar, UINT64_MAX);
    if (status == WB_OK) {
        list->unbroken = astar.arrival_count ? wb_astar_totals(&astar, 0).cost : INT64_MAX;
        status = reverse ? add_ways_out(list, &astar) : keep_ways_in(list, &astar);
    }
    wb_astar_end(&astar);
    return status;
}

static wb_status find_shortcuts(wb_search *search, ShortcutList *list) {
    Request unbroken = *list->request;
    unbroken.budget = 0;
    unbroken.wanted = WANT_NUMBER;
    /* No wall can shorten a route that has no detour. */
    if (is_plain(&unbroken) && unbroken.goal_count == 1) {
        const wb_status status = wb_plan_without_detour(search, &unbroken);
        if (status != WB_NO_ROUTE) return status;
    }
    bool gave_up = true;
    if (search->tuning.use_grids && unbroken.diagonal == WB_DIAGONAL_NEVER)
        WB_TRY(find_by_waves(search, list, &gave_up));
    if (!gave_up) return WB_OK;
    list->unit = 1;
    WB_TRY(search_one_way(search, list, false));
    return search_one_way(search, list, true);
}

wb_status wb_search_shortcuts(wb_search *search, const wb_map *map, const wb_query *query,
                              const wb_shortcut **shortcuts, size_t *count, wb_error *error) {
    if (!shortcuts || !count)
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the shortcuts");
    *shortcuts = NULL;
    *count = 0;
    Request request;
    WB_TRY(wb_search_begin(search, map, query, &request, error));
    if (has_large_unit(&request))
        return WB_FAIL(
            error, WB_ERROR_ARGUMENT,
            "shortcuts are single walls, so they are listed only for a unit of one cell");
    WB_TRY(check_end(map, request.start, "start", error));
    for (size_t i = 0; i < request.goal_count; i++)
        WB_TRY(check_end(map, request.goals[i], "goal", error));
    ShortcutList list = {.context = &search->context,
                         .scratch = &search->shortcuts,
                         .request = &request,
                         .least = INT64_MAX};
    wb_status status = find_shortcuts(search, &list);
    if (status == WB_OK) status = wb_shortcut_list_finish(&list, shortcuts);
    if (status == WB_OK) *count = list.count;
    return wb_search_end(search, status, error);
}
