/* Picking an engine.
 *
 * The plain one is several times as fast, but takes only one goal, so for a few goals it is run
 * once for each. It, or the jump search, also has the first try at a map on which few cells are
 * *uneven*: have a cost or a strength above 1. Evening those out makes no route worse. So if the
 * best route over the even map touches none of them, it is the best over the real one. */
#include "core/questions/plan.h"

enum { MAX_GOALS_IN_TURN = 16, MIN_CELLS_PER_UNEVEN_CELL = 8 };

/* ---- A plain map and a few goals ---- */

static wb_status solve_for_goal(wb_search *search, const Request *request,
                                const wb_position *goal) {
    Request one_goal = *request;
    one_goal.goals = goal;
    one_goal.goal_count = 1;
    search->context.answer.min_breaks = 0;
    return wb_plan_plain(search, &one_goal);
}

static bool is_better(const wb_point *point, wb_position goal, const wb_point *best,
                      wb_position best_goal) {
    if (point->moves != best->moves) return point->moves < best->moves;
    return point->breaks != best->breaks ? point->breaks < best->breaks
                                         : comes_before(goal, best_goal);
}

/* An insertion sort. */
static void sort_nearest_first(const Request *request, wb_position *goals) {
    for (size_t count = 0; count < request->goal_count; count++) {
        const wb_position goal = request->goals[count];
        size_t i = count;
        for (; i && manhattan(request->start, goals[i - 1]) > manhattan(request->start, goal); i--)
            goals[i] = goals[i - 1];
        goals[i] = goal;
    }
}

static wb_status solve_goals_in_turn(wb_search *search, const Request *request) {
    wb_position goals[MAX_GOALS_IN_TURN];
    sort_nearest_first(request, goals);
    const wb_position *winner = NULL, *last_solved = NULL;
    wb_point best = {0};
    for (size_t i = 0; i < request->goal_count; i++) {
        const wb_position *goal = &goals[i];
        if (winner && manhattan(request->start, *goal) > best.moves) break;
        const wb_status status = solve_for_goal(search, request, goal);
        last_solved = goal;
        if (status == WB_NO_ROUTE) continue;
        WB_TRY(status);
        const wb_point *point = last_point(&search->context);
        if (!winner || is_better(point, *goal, &best, *winner)) {
            winner = goal;
            best = *point;
        }
    }
    if (!winner) return WB_NO_ROUTE;
    /* Each goal's answer overwrites the one before. */
    return winner == last_solved ? WB_OK : solve_for_goal(search, request, winner);
}

/* A* has a short try first: it finds a near goal at once, however hard the others are. */
static wb_status solve_few_goals(wb_search *search, const Request *request) {
    bool gave_up;
    WB_TRY(wb_plan_general_briefly(search, request, &gave_up));
    return gave_up ? solve_goals_in_turn(search, request) : WB_OK;
}

/* ---- The choice ---- */

static bool suits_plain_engine(const wb_search *search, const Request *request) {
    const bool in_turn = request->goal_count <= MAX_GOALS_IN_TURN &&
                         request->wanted != WANT_TRADEOFF && !request->fewest_breaks;
    return search->tuning.use_plain_engine && is_plain(request) &&
           (request->goal_count == 1 || in_turn);
}

static wb_status run_engine(wb_search *search, const Request *request) {
    if (!suits_plain_engine(search, request)) return wb_plan_general(search, request);
    return request->goal_count == 1 ? wb_plan_plain(search, request)
                                    : solve_few_goals(search, request);
}

static bool is_nearly_even(const Request *request) {
    const wb_map *map = request->map;
    const size_t uneven = map->costs.nonzero + (request->budget ? map->strengths.nonzero : 0);
    return !has_large_unit(request) && uneven &&
           uneven <= cell_count(map) / MIN_CELLS_PER_UNEVEN_CELL;
}

/* The start's cost is not paid. */
static bool route_is_even(const Context *context, const wb_map *map) {
    for (int64_t i = 0; i < last_point(context)->cells; i++) {
        const CellId id = cell_id(map, context->answer.route.items[i]);
        if (extra_at(&map->strengths, id) || (i && extra_at(&map->costs, id))) return false;
    }
    return true;
}

static wb_status try_even_map(wb_search *search, const Request *request, bool *gave_up) {
    wb_map even_map = *request->map;
    even_map.strengths.nonzero = even_map.costs.nonzero = 0;
    Request even = *request;
    even.map = &even_map;
    even.wanted = WANT_ROUTE;
    *gave_up = !suits_plain_engine(search, &even) && !suits_jumps(&even);
    if (*gave_up) return WB_OK;
    WB_TRY(run_engine(search, &even));
    *gave_up = !route_is_even(&search->context, request->map);
    if (*gave_up) search->context.answer.point_count = 0;
    return WB_OK;
}

static bool can_enter_ends(const Request *request) {
    size_t i = 0;
    while (i < request->goal_count && !can_enter(request, request->goals[i])) i++;
    return i < request->goal_count && can_enter(request, request->start);
}

wb_status wb_plan_run(wb_search *search, const Request *request) {
    if (!can_enter_ends(request)) return WB_NO_ROUTE;
    const bool needs_cost = request->wanted == WANT_ROUTE ||
                            (request->wanted == WANT_NUMBER && !request->fewest_breaks);
    bool gave_up = true;
    if (needs_cost && is_nearly_even(request)) WB_TRY(try_even_map(search, request, &gave_up));
    return gave_up ? run_engine(search, request) : WB_OK;
}

wb_status wb_plan_fill(wb_search *search, const wb_map *map, const FillRules *rules, CostGrid *grid,
                       bool *gave_up) {
    *gave_up = rules->budget > MAX_RANKED_BUDGET && rules->budget != WB_ANY_BREAKS;
    if (*gave_up) return WB_OK;
    const bool suits_levels =
        !rules->budget || (rules->source_count == 1 && rules->budget != WB_ANY_BREAKS);
    if (search->tuning.use_plain_engine && suits_levels &&
        is_plain(&(Request){.map = map, .budget = rules->budget}))
        return wb_breadth_fill(&search->context, &search->breadth, map, rules, grid);
    return wb_wave_fill(&search->context, &search->wave, &search->ring, map, rules, grid, gave_up);
}
