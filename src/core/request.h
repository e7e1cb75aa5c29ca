/* What a search is asked: a caller's query, checked and with its defaults filled in.
 * A search never changes its request. To ask something else, copy it and change the copy. */
#ifndef WB_CORE_REQUEST_H
#define WB_CORE_REQUEST_H

#include "core/unit.h"

typedef enum {
    WANT_ROUTE,   /* the best route, and its numbers */
    WANT_NUMBER,  /* only its cost, or under fewest_breaks only its breaks */
    WANT_TRADEOFF /* the numbers of every route on the Pareto front of cost against breaks */
} Wanted;

typedef struct {
    const wb_map *map;
    wb_position start;
    const wb_position *goals;
    size_t goal_count; /* at least 1 */
    int64_t budget;    /* the most breaks that a route may make */
    wb_diagonal diagonal;
    int32_t unit; /* its side, at least 1 */
    bool equal_diagonals, fewest_turns;
    bool fewest_breaks; /* rank routes by breaks and then cost, not the other way round */
    bool nearest;       /* if no goal can be reached, go as near to one as possible */
    bool expects_route; /* a hint: do not spend time looking for proof that there is none */
    Wanted wanted;
} Request;

/* Copies the fields that the caller's query has, and zeroes the others. */
wb_status wb_query_copy(wb_query *copy, const wb_query *query, wb_error *error);

/* Checks such a copy, and makes its request. If it names no goal, both point to `default_goal`. */
wb_status wb_request_make(Request *request, const wb_map *map, wb_query *query,
                          wb_position *default_goal, wb_error *error);

static inline bool has_large_unit(const Request *request) { return request->unit > 1; }

/* What the unit pays to be put down here. */
static inline Toll standing_toll(const Request *request, wb_position at) {
    return has_large_unit(request) ? wb_unit_toll(request->map, request->unit, at)
                                   : cell_toll(request->map, cell_id(request->map, at));
}

/* Whether the budget is enough for this place alone. */
static inline bool can_enter(const Request *request, wb_position at) {
    const Toll toll = standing_toll(request, at);
    return toll.cost && toll.breaks <= request->budget;
}

/* No route that visits each place once breaks more. */
static inline int64_t most_breaks_on_route(const Request *request) {
    const int64_t strongest = request->map->strengths.nonzero ? WB_MAX_STRENGTH : 1;
    return strongest * (2 * request->unit - 1) * (int64_t)cell_count(request->map);
}

#endif
