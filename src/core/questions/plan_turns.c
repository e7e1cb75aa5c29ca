/* The plan for the fewest turns.
 *
 * An ordinary search finds the best route's numbers first. They bound the search for turns: to a
 * window that such a route cannot leave, to its cost, and to its breaks. That is turns_even.c where
 * it applies and cells need several stairs. Otherwise it is turns.c, over stairs made for it.
 * If the budget binds, nearly every cell would have a stair for each break, so a guide thins them.
 */
#include "core/questions/plan.h"

/* With more breaks than this, it is worth finding out whether one stair a cell will do. */
enum { FEW_BREAKS = 2 };

/* The rows, or the columns, on which a route of so many moves that way can lie. */
typedef struct {
    int32_t low, high;
} Band;

static Band band_for(int32_t start, Band goals, int64_t moves, int32_t size) {
    const int64_t low = WB_MAX(start - moves, (start + goals.low - moves) / 2);
    const int64_t high = WB_MIN(start + moves, (start + goals.high + moves) / 2);
    return (Band){(int32_t)WB_MAX(low, 0), (int32_t)WB_MIN(high, size - 1)};
}

static BestRoutes bound_routes(const Request *request, wb_point best) {
    const wb_position start = request->start;
    const Box goals = box_round(request->goals, request->goal_count);
    const Band rows = {goals.low.row, goals.high.row}, cols = {goals.low.col, goals.high.col};
    /* Without diagonals, a move along one axis is lost to the other. */
    const bool shared = request->diagonal == WB_DIAGONAL_NEVER;
    const int64_t row_moves =
        best.moves - (shared ? gap_to_range(start.col, cols.low, cols.high) : 0);
    const int64_t col_moves =
        best.moves - (shared ? gap_to_range(start.row, rows.low, rows.high) : 0);
    Band window_cols = band_for(start.col, cols, col_moves, request->map->cols);
    window_cols.low -= window_cols.low % 8; /* to the edge of a tile */
    const Band window_rows = band_for(start.row, rows, row_moves, request->map->rows);
    const Window window = {{window_rows.low, window_cols.low},
                           window_rows.high - window_rows.low + 1,
                           window_cols.high - window_cols.low + 1};
    return (BestRoutes){window, goals, best};
}

/* A point's cost is not exact, so this rounds it up to a whole move. */
static Totals totals_above(const wb_point *point) {
    return (Totals){((int64_t)point->cost + 1) * STRAIGHT_COST, point->breaks, point->moves};
}

/* If no budget would buy a better route, every part of the best one is the cheapest there is.
 * Sets `cheapest` if it has had to find that route. */
static wb_status choose_stairs(wb_search *search, const Request *request, const wb_point *best,
                               StairChoice *choice, Totals *cheapest) {
    *choice = best->breaks <= FEW_BREAKS ? EVERY_STAIR
              : request->fewest_breaks   ? FEWEST_BREAKS_STAIR
                                         : CHEAPEST_STAIR;
    if (*choice != CHEAPEST_STAIR || request->budget == WB_ANY_BREAKS) return WB_OK;
    Request unlimited = *request;
    unlimited.budget = WB_ANY_BREAKS;
    Context *context = &search->context;
    context->answer.point_count = 0;
    WB_TRY(wb_plan_run(search, &unlimited));
    *cheapest = totals_above(last_point(context));
    if (cheapest->breaks != best->breaks) *choice = EVERY_STAIR;
    return WB_OK;
}

/* On a plain map the number alone takes half the time, and usually comes with the breaks. */
static wb_status find_best_numbers(wb_search *search, const Request *request) {
    Request first = *request;
    first.wanted = WANT_NUMBER;
    if (is_plain(request) && !request->fewest_breaks) {
        WB_TRY(wb_plan_run(search, &first));
        if (last_point(&search->context)->breaks >= 0) return WB_OK;
        search->context.answer.point_count = 0;
    }
    first.wanted = WANT_ROUTE;
    return wb_plan_run(search, &first);
}

/* The request's budget is the best route's breaks. Stairs leave out those under the start. */
static wb_status solve_over_stairs(wb_search *search, const Request *request,
                                   const StairRules *rules) {
    Request moving = *request;
    moving.budget -= standing_toll(request, request->start).breaks;
    WB_TRY(wb_stairs_make(&search->stairs, &search->context, &moving, rules));
    return wb_turns_solve(&search->context, &search->turns, &search->stairs, request,
                          moving.budget);
}

static wb_status solve_over_guided_stairs(wb_search *search, const Request *request,
                                          StairRules rules, Totals best, Totals cheapest) {
    OverBudget task = over_budget(search, request);
    task.cheapest = cheapest;
    AStar guide = {0};
    rules.guide = &guide;
    wb_status status = wb_budget_guide_from_start(&guide, &task, best);
    if (status == WB_OK) status = solve_over_stairs(search, request, &rules);
    wb_astar_end(&guide);
    return status;
}

wb_status wb_plan_route(wb_search *search, const Request *request) {
    /* The turns change no number, but with several goals they may change the goal. */
    if (!request->fewest_turns || (request->wanted == WANT_NUMBER && request->goal_count == 1))
        return wb_plan_run(search, request);
    WB_TRY(find_best_numbers(search, request));
    Request bounded = *request;
    bounded.wanted = WANT_ROUTE;
    const BestRoutes routes = bound_routes(request, *last_point(&search->context));
    const Totals best = totals_above(&routes.best);
    Totals cheapest = best;
    StairRules rules = {.window = routes.window, .max_cost = best.cost};
    WB_TRY(choose_stairs(search, &bounded, &routes.best, &rules.choice, &cheapest));
    if (rules.choice == EVERY_STAIR && wb_suits_even_turns(request, &routes))
        return wb_even_turns_solve(&search->context, &search->even_turns, request, &routes);
    bounded.budget = best.breaks;
    return cheapest.breaks > best.breaks
               ? solve_over_guided_stairs(search, &bounded, rules, best, cheapest)
               : solve_over_stairs(search, &bounded, &rules);
}
