/* Which search runs when. Each is exact by itself, so the choices here affect only speed. */
#include "core/breadth.h"
#include "core/detour.h"
#include "core/dive.h"
#include "core/flood.h"
#include "core/guide.h"
#include "core/labels.h"
#include "core/outline.h"

enum {
    VISITS_BETWEEN_CHOICES = 1024,
    OUTLINE_STEPS_PER_EDGE_CELL = 40,
    LEAST_BUDGET_ALWAYS_FLOODED = 8,
    /* Under fewest_breaks, a search with this budget costs about as much as the label search. */
    MOST_BREAKS_FOR_TILES = 12,
    /* Up to this, ranks are small enough however near the goal is. */
    MOST_BUDGET_TRIED_WHOLE = 125,
    MOST_GOALS_IN_TURN = 16,
    LABELS_BEFORE_GUIDE = 512
};

static bool can_flood(const wb_search *search) {
    return search->query.diagonal == WB_DIAGONAL_NEVER && search->query.goal_count == 1 &&
           (!search->map->strengths.nonzero || search->query.breaks == 0);
}

static bool is_plain(const wb_search *search) {
    return search->query.diagonal == WB_DIAGONAL_NEVER && !search->map->costs.nonzero &&
           (!search->map->strengths.nonzero || search->query.breaks == 0);
}

static bool ends_are_opposite_corners(const wb_search *search) {
    const wb_map *map = search->map;
    return manhattan(search->query.start, search->query.goals[0]) == map->rows + map->cols - 2;
}

/* Learns the fewest breaks, or that there is no route. */
static wb_status find_least_breaks(wb_search *search) {
    const uint64_t edge_cells = (uint64_t)search->map->rows + (uint64_t)search->map->cols;
    const uint64_t patience = OUTLINE_STEPS_PER_EDGE_CELL * edge_cells;
    const wb_status status = search->plan == PLAN_FLOOD_FIRST
                                 ? UNDECIDED
                                 : wb_outline_run(search, patience, &search->least_breaks);
    return status == UNDECIDED ? wb_flood_run(search, &search->least_breaks) : status;
}

/* ---- Any map ---- */

static wb_status run_labels_for(wb_search *search, uint64_t patience, bool guided) {
    return guided ? wb_guided_solve(search, patience) : wb_labels_solve(search, patience, NULL);
}

/* With a budget, the label search may try each cell with every number of breaks. So on a map with
 * costs, a search that is not soon over starts again with guides. And once it has done a whole
 * map's work, it stops to find the fewest breaks, in case there is no route. */
static wb_status run_labels(wb_search *search) {
    const wb_query *query = &search->query;
    if (query->fewest_breaks || !query->breaks) return wb_labels_solve(search, UINT64_MAX, NULL);
    const bool binds = query->breaks != WB_ANY_BREAKS || search->all_points;
    const bool guided = (search->map->costs.nonzero && binds) || search->plan == PLAN_GUIDED;
    wb_status status = guided && search->plan != PLAN_GUIDED
                           ? wb_labels_solve(search, LABELS_BEFORE_GUIDE, NULL)
                           : UNDECIDED;
    if (status != UNDECIDED) return status;
    status = run_labels_for(search, 2 * (uint64_t)cell_count(search->map), guided);
    if (status != UNDECIDED) return status;
    WB_TRY(can_flood(search) ? find_least_breaks(search)
                             : wb_labels_fewest_breaks(search, &search->least_breaks));
    return run_labels_for(search, UINT64_MAX, guided);
}

/* ---- A plain map and one goal ---- */

/* The kernels break ties and count work differently. So that every machine gives the same answer,
 * the wide one serves only queries that could not tell. */
static const DetourKernel *choose_kernel(const wb_search *search) {
#ifdef WB_DETOUR_AVX2
    const bool could_tell = search_wants_route(search) || search->query.max_work;
    if (!could_tell && __builtin_cpu_supports("avx2")) return &wb_detour_avx2;
#endif
    (void)search;
    return &wb_detour_portable;
}

/* Runs the tile search, with the flood once that is worth its cost. Returns UNDECIDED if the
 * visits keep settling so few cells that it is better to start again breadth first. */
static wb_status steer_tiles(const DetourKernel *kernel, Detour *detour, uint32_t budget,
                             bool flooded) {
    wb_search *search = detour->search;
    const uint64_t cells = cell_count(search->map);
    const int64_t cells_per_visit = kernel->visit_cost + (detour->planes <= 4 ? 0 : 3);
    const int64_t most_loss = (int64_t)(cells * (budget + 1) / 256);
    for (int64_t loss = 0; loss <= most_loss || budget > BREADTH_MAX_BUDGET;) {
        const uint64_t visits = detour->visits, settled = detour->settled;
        const wb_status status = kernel->run(detour, visits + VISITS_BETWEEN_CHOICES);
        if (status != UNDECIDED) return status;
        loss += cells_per_visit * (int64_t)(detour->visits - visits) -
                (int64_t)(detour->settled - settled);
        loss = WB_MAX(loss, 0);
        /* Where tiles are losing, the flood is slow too, and pays only against many layers. */
        if (!flooded && detour->visits > cells / 1024 &&
            (!loss || budget >= LEAST_BUDGET_ALWAYS_FLOODED)) {
            flooded = true;
            WB_TRY(find_least_breaks(search));
        }
    }
    return UNDECIDED;
}

static wb_status run_tiles(wb_search *search, uint32_t budget, bool flooded) {
    const DetourKernel *kernel = choose_kernel(search);
    Detour detour;
    const bool two_ended = ends_are_opposite_corners(search) && search->plan != PLAN_TILES_ONE_END;
    const bool forced = search->plan == PLAN_TILES || search->plan == PLAN_TILES_ONE_END;
    WB_TRY(kernel->begin(&detour, search, budget, two_ended));
    const wb_status status =
        forced ? kernel->run(&detour, UINT64_MAX) : steer_tiles(kernel, &detour, budget, flooded);
    kernel->end(&detour);
    if (status != UNDECIDED) return status;
    return wb_breadth_run(search, budget);
}

/* A budget that could pay for every cell of a straight route is needed in full only if solid
 * cells are in the way. So try the first level alone, where ranks can be small. */
static wb_status run_ample(wb_search *search, uint32_t straight_cells) {
    const DetourKernel *kernel = choose_kernel(search);
    Detour detour;
    WB_TRY(kernel->begin(&detour, search, straight_cells, false));
    detour.last_level = 0;
    const wb_status status = kernel->run(&detour, UINT64_MAX);
    kernel->end(&detour);
    if (status < 0 || (status == WB_OK && !search->all_points)) return status;
    if (!search->point_count) return run_labels(search);
    const uint32_t enough = (uint32_t)search_last_point(search)->breaks;
    return run_tiles(search, enough, false);
}

static wb_status run_fewest_breaks(wb_search *search) {
    WB_TRY(find_least_breaks(search));
    if (search->query.number_only) return wb_search_arrive(search, -1, search->least_breaks, -1);
    if (search->least_breaks > MOST_BREAKS_FOR_TILES) return run_labels(search);
    return run_tiles(search, (uint32_t)search->least_breaks, true);
}

static wb_status run_plain(wb_search *search) {
    const wb_query *query = &search->query;
    const wb_status status = search->plan == PLAN_BEST ? wb_dive_run(search) : UNDECIDED;
    if (status != UNDECIDED) return status;
    if (query->fewest_breaks) return run_fewest_breaks(search);
    if (search->plan == PLAN_OUTLINE_FIRST || search->plan == PLAN_FLOOD_FIRST)
        WB_TRY(find_least_breaks(search));
    const uint32_t straight_cells = (uint32_t)manhattan(query->start, query->goals[0]) + 1;
    if (query->breaks > WB_MAX(straight_cells, MOST_BUDGET_TRIED_WHOLE))
        return run_ample(search, straight_cells);
    if (search->plan == PLAN_BREADTH && query->breaks <= BREADTH_MAX_BUDGET)
        return wb_breadth_run(search, (uint32_t)query->breaks);
    return run_tiles(search, (uint32_t)query->breaks, false);
}

/* ---- A plain map and a few goals ---- */

static wb_status run_to_goal(wb_search *search, const wb_position *goal) {
    search->query.goals = goal;
    search->query.goal_count = 1;
    search->least_breaks = 0;
    return run_plain(search);
}

static bool is_better(const wb_point *point, wb_position goal, const wb_point *best,
                      wb_position best_goal) {
    if (point->moves != best->moves) return point->moves < best->moves;
    return point->breaks != best->breaks ? point->breaks < best->breaks
                                         : comes_before(goal, best_goal);
}

static wb_status run_goals_in_turn(wb_search *search, const wb_query *query) {
    const wb_position *winner = NULL;
    wb_point best = {0};
    for (const wb_position *goal = query->goals; goal < query->goals + query->goal_count; goal++) {
        if (winner && manhattan(query->start, *goal) > best.moves) continue;
        const wb_status status = run_to_goal(search, goal);
        if (status < 0) return status;
        if (status == WB_OK &&
            (!winner || is_better(search_last_point(search), *goal, &best, *winner))) {
            winner = goal;
            best = *search_last_point(search);
        }
    }
    if (!winner) return WB_NO_ROUTE;
    return winner == search->query.goals ? WB_OK : run_to_goal(search, winner);
}

/* The label search finds a near goal at once, however far off the others are. */
static wb_status run_few_goals(wb_search *search) {
    const wb_query query = search->query;
    wb_status status = wb_labels_solve(search, cell_count(search->map) / 256, NULL);
    if (status == UNDECIDED) status = run_goals_in_turn(search, &query);
    search->query = query;
    return status;
}

wb_status wb_plan_run(wb_search *search) {
    const wb_query *query = &search->query;
    if (!is_plain(search) || search->plan >= PLAN_LABELS) return run_labels(search);
    if (query->goal_count == 1) return run_plain(search);
    const bool in_turn =
        query->goal_count <= MOST_GOALS_IN_TURN && !search->all_points && !query->fewest_breaks;
    return in_turn ? run_few_goals(search) : run_labels(search);
}
