/* The fewest turns where every move costs 1, by one breadth-first search from the start.
 *
 * Of the routes that reach a cell in one level, only those with the fewest breaks and then the
 * fewest turns matter: any other could be swapped for one of them at the price of a single turn. So
 * a cell's *arrival* is those two numbers, and the set of last moves that achieve them:
 *
 *      31           25 24                    4 3        0
 *      [  breaks + 1  |         turns         |  sides   ]
 *
 * Its breaks leave out the cell's own. Once it is expanded, an arrival is lowered to just below any
 * with as many breaks, and its set is emptied. Neighbours differ in colour as on a chessboard, so
 * expanding a level never changes its own arrivals.
 *
 * The queue is kept as a *log* of each cell and its set, which leads back from the goal. The time
 * and the memory are O(cells x breaks) at worst. */
#include "core/general/turns_even.h"

enum {
    SIDE_SET = (1 << SIDES) - 1,
    ONE_TURN = 1 << SIDES,
    BREAKS_AT = 25,
    MOST_PACKED_BREAKS = (1 << (32 - BREAKS_AT)) - 3,
    MOST_PACKED_TURNS = (1 << (BREAKS_AT - SIDES)) - 2,
    MOST_PACKED_CELLS = 1 << (32 - SIDES),
    TURN_CELLS_AT_ONCE = 4096
};

typedef struct {
    const uint8_t *strengths;
    uint32_t *arrivals, *log;
    size_t stride, next, level_end, end; /* the last three are places in the log */
    int32_t moves_left;                  /* from the level that `next` is in */
    Box goals;                           /* by the grid's rows and columns */
} EvenTurns;

bool wb_suits_even_turns(const Request *request, const BestRoutes *routes) {
    return has_even_moves(request) && routes->best.breaks <= MOST_PACKED_BREAKS &&
           routes->best.moves <= MOST_PACKED_TURNS &&
           window_size(&routes->window) <= MOST_PACKED_CELLS;
}

static uint32_t just_below(uint32_t arrival) {
    return (arrival >> BREAKS_AT << BREAKS_AT) - ONE_TURN;
}

/* `from` is the arrival that it leaves, with that cell's breaks paid and an empty set. */
WB_INLINE void offer_arrival(EvenTurns *turns, size_t cell, uint64_t from, uint32_t sides,
                             Side side) {
    const uint32_t old = turns->arrivals[cell];
    const uint64_t offer = from + (~sides >> side & 1) * ONE_TURN;
    if (offer > old) return;
    turns->log[turns->end] = (uint32_t)cell << SIDES;
    turns->end += !(old & SIDE_SET);
    turns->arrivals[cell] = (old - offer < ONE_TURN ? old : (uint32_t)offer) | 1U << side;
}

WB_INLINE bool is_too_far(const EvenTurns *turns, uint32_t cell) {
    const uint32_t stride = (uint32_t)turns->stride;
    const Box *box = &turns->goals;
    return gap_to_range((int32_t)(cell / stride), box->low.row, box->high.row) +
               gap_to_range((int32_t)(cell % stride), box->low.col, box->high.col) >
           turns->moves_left;
}

WB_INLINE void expand_arrival(EvenTurns *turns) {
    const uint32_t cell = turns->log[turns->next] >> SIDES, arrival = turns->arrivals[cell];
    const uint32_t sides = arrival & SIDE_SET;
    turns->log[turns->next++] |= sides;
    turns->arrivals[cell] = just_below(arrival);
    if (is_too_far(turns, cell)) return;
    const uint64_t from = arrival - sides + ((uint64_t)turns->strengths[cell] << BREAKS_AT);
    offer_arrival(turns, cell + 1, from, sides, RIGHT);
    offer_arrival(turns, cell + turns->stride, from, sides, DOWN);
    offer_arrival(turns, cell - 1, from, sides, LEFT);
    offer_arrival(turns, cell - turns->stride, from, sides, UP);
}

/* It stops before the last level, whose arrivals are then left whole. */
static wb_status expand_arrivals(EvenTurns *shared, Context *context, EvenTurnScratch *scratch) {
    WB_TRY(RESERVE(&context->memory, scratch->log,
                   (uint64_t)shared->end + SIDES * TURN_CELLS_AT_ONCE));
    EvenTurns turns = *shared;
    turns.log = scratch->log.items;
    size_t count = 0;
    for (; count < TURN_CELLS_AT_ONCE && turns.moves_left; count++) {
        WB_ASSERT(turns.next < turns.end);
        expand_arrival(&turns);
        if (turns.next < turns.level_end) continue;
        turns.level_end = turns.end;
        turns.moves_left--;
    }
    *shared = turns;
    return count_work(context, count);
}

/* Of the goals in the last level that spend the best route's breaks, one with the fewest turns. */
static wb_position best_goal(const EvenTurns *turns, const Request *request,
                             const BestRoutes *routes) {
    wb_position best = request->start;
    uint32_t least = UINT32_MAX;
    for (const wb_position *at = request->goals; at < request->goals + request->goal_count; at++) {
        if (!is_in_window(&routes->window, *at)) continue;
        const uint32_t cell = window_index(&routes->window, *at), arrival = turns->arrivals[cell];
        const int64_t breaks = (int64_t)(arrival >> BREAKS_AT) - 1 + turns->strengths[cell];
        const uint32_t count = arrival % (1U << BREAKS_AT) / ONE_TURN;
        if (!(arrival & SIDE_SET) || breaks != routes->best.breaks || count >= least) continue;
        least = count;
        best = *at;
    }
    return best;
}

/* Keeps its side for as long as the sets allow. A cell is not in its neighbours' level, so reading
 * the log backward first meets it in the level before. */
static void trace_arrivals(const EvenTurns *turns, const Window *window, wb_position at,
                           wb_position *route, int64_t moves) {
    uint32_t sides = turns->arrivals[window_index(window, at)] & SIDE_SET;
    const uint32_t *entry = turns->log + turns->next;
    for (unsigned side = 0; moves > 0; sides = *entry & SIDE_SET) {
        route[moves--] = at;
        if (!(sides >> side & 1)) side = lowest_bit(sides);
        at = moved_by(at, heading_of((int)side), -1);
        for (const uint32_t cell = window_index(window, at); *--entry >> SIDES != cell;) {
        }
    }
    route[0] = at;
}

static wb_position grid_place(const Window *window, wb_position at) {
    return (wb_position){at.row - window->corner.row + 1, at.col - window->corner.col + 1};
}

wb_status wb_even_turns_solve(Context *context, EvenTurnScratch *scratch, const Request *request,
                              const BestRoutes *routes) {
    const Window *window = &routes->window;
    const uint32_t size = window_size(window), start = window_index(window, request->start);
    context->stats.method = "breadth-first";
    WB_TRY(wb_window_unpack(window, context, request->map, &scratch->strengths));
    WB_TRY(RESERVE_UP_TO(&context->memory, scratch->arrivals, size, size));
    WB_TRY(RESERVE(&context->memory, scratch->log, 1));
    EvenTurns turns = {
        .strengths = scratch->strengths.items,
        .arrivals = scratch->arrivals.items,
        .log = scratch->log.items,
        .stride = window_stride(window),
        .level_end = 1,
        .end = 1,
        .moves_left = (int32_t)routes->best.moves,
        .goals = {grid_place(window, routes->goals.low), grid_place(window, routes->goals.high)}};
    const uint32_t unseen = just_below((uint32_t)(routes->best.breaks + 2) << BREAKS_AT);
    for (size_t i = 0; i < size; i++)
        turns.arrivals[i] = turns.strengths[i] == WB_SOLID ? 0 : unseen;
    turns.arrivals[start] = 1U << BREAKS_AT | SIDE_SET;
    turns.log[0] = start << SIDES;
    while (turns.moves_left) WB_TRY(expand_arrivals(&turns, context, scratch));
    const int64_t moves = routes->best.moves;
    WB_TRY(reserve_route(context, moves));
    trace_arrivals(&turns, window, best_goal(&turns, request, routes), context->answer.route.items,
                   moves);
    context->answer.point_count = 0;
    return add_plain_point(context, routes->best.breaks, moves);
}
