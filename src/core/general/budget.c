/* Keeping the layers of A* small, when the cheapest route breaks more than the budget allows.
 *
 * A LIMIT ON COST
 *
 * The layers drop every route that must cost more than a limit. Any route that they still find is
 * therefore the best. So the limit starts at a lower bound on the answer, and its *slack* above
 * that doubles until a route is found. The work grows quickly with the slack, so the last try is
 * most of it.
 *
 * A GUIDE
 *
 * On open ground alone, that still tries most cells with every number of breaks. So put a price on
 * each break, a *Lagrange multiplier*, and call cost + multiplier x breaks a route's *weight*. A
 * *guide* is a search back from the goals for the least weight, with no budget. No route within
 * both the limit and the budget weighs more than limit + multiplier x budget, so the layers drop
 * any that the guide shows to be heavier.
 *
 * That holds for every multiplier, and so does the lower bound: the least weight, less multiplier x
 * budget. The bound is highest, and usually within a move or two of the answer, where the lightest
 * route just keeps to the budget. LARAC (Juttner and others, INFOCOM 2001) closes in on that. */
#include "core/general/budget.h"

enum {
    MAX_MULTIPLIERS_TRIED = 12,
    /* The layers try a guide whose route is within so many breaks of the budget. */
    NEAR_BUDGET = 8,
    MULTIPLIER_GROWTH = 4,
    FIRST_SLACK = 2 * STRAIGHT_COST,
    /* A multiplier is good enough once no other could raise the lower bound by more than this. */
    CLOSE_ENOUGH = 2 * STRAIGHT_COST
};

/* What is known of the answer's cost. */
typedef struct {
    int64_t lower, upper;
} Bounds;

/* ---- The layers ---- */

/* Sets `gave_up` if the work reaches `until`. WB_NO_ROUTE is a proof only if `was_cut` is unset. */
static wb_status run_layers(const OverBudget *task, const AStar *guide, int64_t limit,
                            uint64_t until, bool *gave_up, bool *was_cut) {
    AStarRules rules = rules_for_route(task->request, BREAKS_IN_LAYERS);
    rules.guide = guide;
    rules.precision = task->precision;
    rules.max_cost = limit;
    AStar layers;
    wb_status status = wb_astar_begin(&layers, task->context, task->scratch, task->request, &rules);
    if (status == WB_OK) status = wb_astar_run(&layers, until);
    *gave_up = !layers.done;
    *was_cut = layers.was_cut;
    if (status == WB_OK && layers.done) status = wb_astar_report(&layers);
    wb_astar_end(&layers);
    return status;
}

/* Each try that fails raises the lower bound. `guide` may be NULL. */
static wb_status raise_limit_until_found(const OverBudget *task, AStar *guide, Bounds *bounds,
                                         uint64_t until, bool *gave_up) {
    const wb_stats *stats = &task->context->stats;
    const int64_t base = bounds->lower;
    uint64_t last_work = 0;
    for (int64_t slack = FIRST_SLACK;; slack *= 2) {
        const int64_t limit = base + WB_MIN(slack, bounds->upper - base);
        if (guide)
            WB_TRY(wb_astar_extend(guide, limit + guide->rules.multiplier * task->request->budget));
        const uint64_t work_before = stats->work;
        bool was_cut;
        const wb_status status = run_layers(task, guide, limit, until, gave_up, &was_cut);
        if (status != WB_NO_ROUTE || !was_cut || limit == bounds->upper) return status;
        bounds->lower = limit;
        /* A try that did little more than the last was mostly waste, so take a longer stride. */
        const uint64_t work = stats->work - work_before;
        if (2 * work < 3 * last_work) slack *= 2;
        last_work = work;
    }
}

wb_status wb_budget_solve_unguided(const OverBudget *task, uint64_t max_work, bool *gave_up) {
    return raise_limit_until_found(task, NULL, &(Bounds){task->cheapest.cost, MAX_ROUTE_COST},
                                   task->context->stats.work + max_work, gave_up);
}

/* ---- The guide ---- */

/* Replaces the guide with one that has just reached the start. */
static wb_status make_guide(AStar *guide, const OverBudget *task, WallRule walls,
                            int64_t multiplier) {
    const Request *request = task->request;
    AStarRules rules = rules_from_goals(request, walls);
    rules.multiplier = multiplier;
    rules.precision = task->precision;
    wb_astar_end(guide);
    WB_TRY(wb_astar_begin(guide, task->context, task->guide_scratch, request, &rules));
    WB_TRY(wb_astar_run(guide, UINT64_MAX));
    return guide->arrival_count ? WB_OK : WB_NO_ROUTE;
}

static int64_t bound_from(Totals route, int64_t multiplier, int64_t budget) {
    return route.cost + multiplier * (route.breaks - budget);
}

/* The latest lightest routes on each side of the budget. */
typedef struct {
    Totals over, within; /* until there is one within, its cost is MAX_ROUTE_COST */
} Bracket;

/* Up to the cost of two moves, by how far the cheapest route is over the budget. */
static int64_t first_multiplier(Totals cheapest, int64_t budget) {
    const int64_t percent = 100 * (cheapest.breaks - budget) / (cheapest.breaks + budget) + 1;
    return 2 * (cheapest.cost / (cheapest.moves + 1) + 1) * percent / 100 + 1;
}

/* The multiplier grows until the lightest route is within the budget, and from then on is the one
 * at which the bracket's routes weigh the same. Returns 0 if the last is as good as any. */
static int64_t next_multiplier(const Bracket *bracket, int64_t last, int64_t last_bound,
                               int64_t budget) {
    const Totals over = bracket->over, within = bracket->within;
    if (within.cost == MAX_ROUTE_COST) return last * MULTIPLIER_GROWTH;
    const int64_t next = (within.cost - over.cost) / (over.breaks - within.breaks);
    return bound_from(over, next, budget) - last_bound <= CLOSE_ENOUGH ? 0 : next;
}

/* With no more than this, no route's weight overflows. */
static int64_t greatest_multiplier(const Request *request) {
    return INT64_MAX / 4 / most_breaks_on_route(request);
}

/* Makes the guide for a multiplier, and puts its route, the lightest, in the bracket. */
static wb_status narrow_bracket(AStar *guide, const OverBudget *task, int64_t multiplier,
                                Bracket *bracket, Totals *route) {
    WB_TRY(make_guide(guide, task, BREAKS_SECOND, multiplier));
    *route = wb_astar_totals(guide, 0);
    route->cost -= multiplier * route->breaks;
    *(route->breaks > task->request->budget ? &bracket->over : &bracket->within) = *route;
    return WB_OK;
}

/* A rough guide is often enough, so the layers may try one for as long as it took. */
static wb_status try_guides(AStar *guide, const OverBudget *task) {
    const wb_stats *stats = &task->context->stats;
    const int64_t budget = task->request->budget;
    const int64_t most = greatest_multiplier(task->request);
    Bracket bracket = {task->cheapest, {.cost = MAX_ROUTE_COST}};
    Bounds bounds = {task->cheapest.cost, MAX_ROUTE_COST};
    int64_t multiplier = WB_MIN(first_multiplier(task->cheapest, budget), most);
    for (int tries = 1;; tries++) {
        const uint64_t work_before = stats->work;
        Totals route;
        WB_TRY(narrow_bracket(guide, task, multiplier, &bracket, &route));
        const int64_t lower = bound_from(route, multiplier, budget);
        bounds = (Bounds){WB_MAX(bounds.lower, lower), WB_MIN(bounds.upper, bracket.within.cost)};
        multiplier = next_multiplier(&bracket, multiplier, lower, budget);
        const bool is_last = !multiplier || multiplier > most || tries == MAX_MULTIPLIERS_TRIED;
        if (!is_last &&
            (route.breaks > budget + NEAR_BUDGET || route.breaks < budget - NEAR_BUDGET))
            continue;
        const uint64_t until = is_last ? UINT64_MAX : 2 * stats->work - work_before;
        bool gave_up;
        WB_TRY(raise_limit_until_found(task, guide, &bounds, until, &gave_up));
        if (!gave_up) return WB_OK;
    }
}

wb_status wb_budget_solve_guided(const OverBudget *task) {
    AStar guide = {0};
    const wb_status status = try_guides(&guide, task);
    wb_astar_end(&guide);
    return status;
}

/* A trade-off wants every budget, so its guide takes breaks as free. */
wb_status wb_budget_tradeoff(const OverBudget *task, int64_t dearest) {
    AStar guide = {0};
    bool gave_up, was_cut;
    wb_status status = make_guide(&guide, task, WALLS_IGNORED, 0);
    if (status == WB_OK) status = wb_astar_extend(&guide, dearest);
    if (status == WB_OK) status = run_layers(task, &guide, dearest, UINT64_MAX, &gave_up, &was_cut);
    wb_astar_end(&guide);
    return status;
}

/* ---- A guide from the start ---- */

/* The best route stands in for the bracket's lightest one within the budget. */
static wb_status find_multiplier(AStar *guide, const OverBudget *task, Totals best,
                                 int64_t *multiplier) {
    const int64_t most = greatest_multiplier(task->request);
    Bracket bracket = {task->cheapest, best};
    int64_t next = next_multiplier(&bracket, 0, task->cheapest.cost, best.breaks);
    for (int tries = 0; next > 0 && next <= most && tries < MAX_MULTIPLIERS_TRIED; tries++) {
        Totals route;
        *multiplier = next;
        WB_TRY(narrow_bracket(guide, task, next, &bracket, &route));
        next = next_multiplier(&bracket, next, bound_from(route, next, best.breaks), best.breaks);
    }
    return WB_OK;
}

wb_status wb_budget_guide_from_start(AStar *guide, const OverBudget *task, Totals best) {
    const Request *request = task->request;
    WB_ASSERT(best.breaks == request->budget && task->cheapest.breaks > best.breaks);
    AStarRules rules = {.sources = &request->start,
                        .source_count = 1,
                        .walls = BREAKS_SECOND,
                        .precision = task->precision};
    WB_TRY(find_multiplier(guide, task, best, &rules.multiplier));
    rules.max_cost = best.cost + rules.multiplier * best.breaks;
    wb_astar_end(guide);
    WB_TRY(wb_astar_begin(guide, task->context, task->guide_scratch, request, &rules));
    return wb_astar_run(guide, UINT64_MAX);
}
