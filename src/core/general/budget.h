#ifndef WB_CORE_GENERAL_BUDGET_H
#define WB_CORE_GENERAL_BUDGET_H

#include "core/general/astar.h"

/* A request whose cheapest route breaks too much, and what the searches for it share. */
typedef struct {
    Context *context;
    AStarScratch *scratch, *guide_scratch;
    const Request *request;
    Precision precision;
    Totals cheapest; /* the best route with no budget */
} OverBudget;

/* Answers with layers alone, which is quickest for a short route. Gives up after about `max_work`.
 */
wb_status wb_budget_solve_unguided(const OverBudget *task, uint64_t max_work, bool *gave_up);

/* Answers with a guide. It is slow to learn that there is no route, so count the breaks first. */
wb_status wb_budget_solve_guided(const OverBudget *task);

/* Lists the trade-off, given the cost of its dearest point. `cheapest` is not used. */
wb_status wb_budget_tradeoff(const OverBudget *task, int64_t dearest);

/* For a search back from the goals that must find every best route. Given that route's breaks,
 * which are the budget, and at least its cost, this finds the least weight from the start to each
 * cell. No best route weighs more than the guide's max_cost. `guide` starts zeroed, and whatever
 * this returns, wb_astar_end must follow. */
wb_status wb_budget_guide_from_start(AStar *guide, const OverBudget *task, Totals best);

#endif
