/* The plan: which search runs when. Each is exact by itself, so a bad choice costs only time.
 * These follow the rules for a search in context.h. */
#ifndef WB_CORE_QUESTIONS_PLAN_H
#define WB_CORE_QUESTIONS_PLAN_H

#include "core/general/budget.h"
#include "core/search.h"

/* The unit is one cell, moves go four ways and cost 1, and a wall takes one break. With no budget,
 * strengths make no difference. */
static inline bool is_plain(const Request *request) {
    return request->diagonal == WB_DIAGONAL_NEVER && !has_large_unit(request) &&
           !request->map->costs.nonzero &&
           (!request->map->strengths.nonzero || request->budget == 0);
}

/* Answers any request, with the engine that suits it. */
wb_status wb_plan_run(wb_search *search, const Request *request);

/* The same, and then among the best routes finds one with the fewest turns, if that is asked. */
wb_status wb_plan_route(wb_search *search, const Request *request);

/* Fills a grid by four-way moves, with the engine that suits the map. Gives up if the budget or a
 * cost is too large for either. */
wb_status wb_plan_fill(wb_search *search, const wb_map *map, const FillRules *rules, CostGrid *grid,
                       bool *gave_up);

/* ---- The plain engine, for a plain request with one goal ---- */

wb_status wb_plan_plain(wb_search *search, const Request *request);

/* Tries only routes with no detour, so WB_NO_ROUTE says nothing of longer ones. */
wb_status wb_plan_without_detour(wb_search *search, const Request *request);

/* Fills a field from the request's start. Gives up where cell by cell is faster. */
wb_status wb_plan_plain_field(wb_search *search, const Request *request, double *costs,
                              bool *gave_up);

/* ---- The general engine, for any request ---- */

wb_status wb_plan_general(wb_search *search, const Request *request);

/* A short try, for a route that may be near. It gives up well within the time of a search over the
 * whole map. Under fewest_breaks, there must be a route within the budget. */
wb_status wb_plan_general_briefly(wb_search *search, const Request *request, bool *gave_up);

static inline OverBudget over_budget(wb_search *search, const Request *request) {
    return (OverBudget){&search->context, &search->astar, &search->guide, request,
                        .precision = search->tuning.precision};
}

/* ---- Counting breaks, which ignores distance, and so is far cheaper than a search ---- */

/* Sets the answer's min_breaks to the fewest breaks on any route, or returns WB_NO_ROUTE if that is
 * over the budget. */
wb_status wb_plan_count_breaks(wb_search *search, const Request *request);

/* The same, but gives up well within the time of a search cell by cell over the whole map. */
wb_status wb_plan_count_briefly(wb_search *search, const Request *request, bool *gave_up);

/* A search from the start would cover the whole map before it learnt that the goal is sealed off.
 * So whenever its work has grown fourfold, a *lookout* floods a little way from the goal. */
typedef struct {
    wb_search *search;
    const Request *request;
    bool counted; /* there is a route, so it looks no more */
    uint64_t turn, turn_end;
} Lookout;

static inline Lookout begin_lookout(wb_search *search, const Request *request) {
    const uint64_t turn = search->tuning.work_before_look;
    return (Lookout){search, request, request->expects_route, turn,
                     search->context.stats.work + turn};
}

/* The work at which the search should pause for wb_lookout_check. */
static inline uint64_t next_look(const Lookout *lookout) {
    return lookout->counted ? UINT64_MAX : lookout->turn_end;
}

/* Looks, if it is time to. Returns WB_NO_ROUTE if that is proved. */
wb_status wb_lookout_check(Lookout *lookout);

#endif
