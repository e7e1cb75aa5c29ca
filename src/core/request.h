/* What a search is asked: a caller's query, checked and with its defaults filled in.
 * A search never changes its request. To ask something else, copy it and change the copy. */
#ifndef WB_CORE_REQUEST_H
#define WB_CORE_REQUEST_H

#include "core/map.h"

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
    bool fewest_breaks; /* rank routes by breaks and then cost, not the other way round */
    bool nearest;       /* if no goal can be reached, go as near to one as possible */
    bool expects_route; /* a hint: do not spend time looking for proof that there is none */
    Wanted wanted;
} Request;

/* Whether the budget is enough for this cell alone. */
static inline bool can_enter(const Request *request, wb_position at) {
    const unsigned strength = strength_at(request->map, cell_id(request->map, at));
    return strength != WB_SOLID && strength <= request->budget;
}

#endif
