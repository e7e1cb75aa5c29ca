/* What a search is asked: a caller's query, checked and with its defaults filled in.
 * A search never changes its request. To ask something else, copy it and change the copy. */
#ifndef WB_CORE_REQUEST_H
#define WB_CORE_REQUEST_H

#include "core/unit.h"

/* The costliest route on the largest map leaves room to add a few more like it. */
#define MAX_ROUTE_COST (INT64_C(1) << 58)
_Static_assert((int64_t)WB_MAX_CELLS *WB_MAX_COST *DIAGONAL_COST < MAX_ROUTE_COST, "costs fit");

#define ANY_COST INT64_MAX

static inline double cost_as_number(int64_t cost) { return (double)cost / STRAIGHT_COST; }

/* Rounds to the nearest unit, so that a limit is met by a route of exactly that cost. */
static inline int64_t cost_in_units(double cost) { return (int64_t)(cost * STRAIGHT_COST + 0.5); }

typedef enum {
    /* These are left in the context's answer. */
    WANT_ROUTE,    /* the best route, and its numbers */
    WANT_NUMBER,   /* only its cost, or under fewest_breaks only its breaks */
    WANT_TRADEOFF, /* the numbers of every route on the Pareto front of cost against breaks */
    WANT_COUNT,    /* the fewest breaks on any route, as min_breaks */
    WANT_REACH,    /* the cells that the budget can reach */
    WANT_FIELD,    /* the least cost of each cell */
    /* This is left in a breadth-first search's grid: the least cost, up to the goal's. */
    WANT_GRID,
    /* These are left in a spread's table, for each cell. */
    WANT_COSTS,  /* the least cost */
    WANT_BREAKS, /* that, and the fewest breaks at that cost */
    WANT_FLOW    /* all the numbers of the best route, for each number of breaks */
} Wanted;

typedef struct {
    const wb_map *map;
    const wb_position *starts, *goals;
    size_t start_count;                     /* 1 for a route, a number or a trade-off */
    size_t goal_count;                      /* with none, the search goes everywhere */
    const double *start_costs, *goal_costs; /* either may be NULL */
    int64_t most_end_cost;
    bool has_fine_end_costs; /* some are not whole */
    int64_t budget;          /* the most breaks that a route may make */
    int64_t max_cost;        /* dearer routes are left out */
    int64_t break_cost;      /* what each break adds to the cost */
    int64_t overshoot;       /* go on past the goal, to all that is on a route this much dearer */
    wb_diagonal diagonal;
    int32_t unit; /* its side, at least 1 */
    unsigned max_strength;
    bool equal_diagonals, fewest_turns;
    bool fewest_breaks;        /* rank routes by breaks and then cost, not the other way round */
    bool nearest;              /* if no goal can be reached, go as near to one as possible */
    bool backward;             /* routes run from the goals to the starts, against the search */
    bool awaits_guide;         /* give up if the layers come to cost more than a guide would */
    bool is_lookout;           /* it takes turns with another search, as plan/loop.h says */
    bool expects_route;        /* a hint: do not spend time looking for proof that there is none */
    const struct Guide *guide; /* may be NULL */
    /* For a flow to the nearest cells: a spread with each cell's distance from the goals. Every
     * cell is then a start, and routes are ranked first by that distance at their start. */
    const struct Spread *gaps;
    Wanted wanted;
} Request;

/* Copies the fields that the caller's query has, and zeroes the others. */
wb_status wb_query_copy(wb_query *copy, const wb_query *query, wb_error *error);

/* Checks such a copy, and makes a request that points into it. If it names no goal, both point to
 * `default_goal`. */
wb_status wb_request_make(Request *request, const wb_map *map, wb_query *query,
                          wb_position *default_goal, wb_error *error);

/* Checks a limit on cost, and lowers the request's to it. */
wb_status wb_request_limit_cost(Request *request, double max_cost, wb_error *error);

/* Checks the costs of some starts or goals, and notes their range. `what` names them. */
wb_status wb_request_note_end_costs(Request *request, const double *costs, size_t count,
                                    const char *what, wb_error *error);

/* The same routes, searched for from their other ends. */
static inline Request reversed(const Request *request, Wanted wanted) {
    Request back = *request;
    back.starts = request->goals;
    back.start_count = request->goal_count;
    back.goals = request->starts;
    back.goal_count = request->start_count;
    back.start_costs = request->goal_costs;
    back.goal_costs = request->start_costs;
    back.backward = !request->backward;
    back.wanted = wanted;
    return back;
}

/* For the fewest breaks on any of the request's routes. It goes from the goals, since a flood has
 * many starts and one goal. */
static inline Request request_for_count(const Request *request) {
    Request count = reversed(request, WANT_COUNT);
    count.fewest_breaks = true;
    count.max_cost = ANY_COST;
    count.break_cost = 0;
    return count;
}

/* For all that its budget can reach, within its limit on cost. */
static inline Request request_for_reach(const Request *request) {
    Request reach = *request;
    reach.wanted = WANT_REACH;
    reach.goal_count = 0;
    reach.fewest_breaks = request->max_cost == ANY_COST;
    return reach;
}

static inline bool has_large_unit(const Request *request) { return request->unit > 1; }

static inline bool has_diagonals(const Request *request) {
    return request->diagonal != WB_DIAGONAL_NEVER;
}

static inline bool wants_costs_alone(const Request *request) {
    return request->wanted == WANT_FIELD || request->wanted == WANT_COSTS;
}

/* Whether a search must tell routes apart by their breaks, and not just keep each cell's best. */
static inline bool is_layered(const Request *request) {
    if (request->fewest_breaks && !request->gaps) return !request->budget;
    return request->budget != WB_ANY_BREAKS || request->wanted == WANT_TRADEOFF ||
           request->wanted == WANT_FLOW;
}

/* What the unit pays to be put down here. */
static inline Toll standing_toll(const Request *request, wb_position at) {
    return has_large_unit(request)
               ? wb_unit_toll(request->map, request->max_strength, request->unit, at)
               : cell_toll(request->map, request->max_strength, cell_id(request->map, at));
}

/* Whether the budget is enough for this place alone. */
static inline bool can_enter(const Request *request, wb_position at) {
    const Toll toll = standing_toll(request, at);
    return toll.cost && toll.breaks <= request->budget;
}

/* No route that visits each place once breaks more. */
static inline int64_t most_breaks_on_route(const Request *request) {
    const int64_t cells = (int64_t)cell_count(request->map);
    return cells * most_of(&request->map->strengths) * (2 * request->unit - 1);
}

#endif
