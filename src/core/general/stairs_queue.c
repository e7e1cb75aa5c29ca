/* Stairs by Dijkstra's search, for costs, diagonals and large units.
 *
 * The queue holds offers that are yet to be made, by the cost at which they will arrive. A cell
 * costs the same from every side, so one entry stands for a stair's four straight offers, and one
 * for its four diagonal ones. A large unit needs an entry for each heading.
 *
 * A *round* makes all the offers of one cost. They are ranked by breaks, then by moves, and then a
 * straight first move is preferred, as the less likely to zigzag. A limit here is such a *rank*. Of
 * two offers that pass into one cell the later is the better, so the round's list is turned into
 * stairs from its end. Only then are their own offers queued.
 *
 * For the fewest breaks, an entry that breaks a wall waits in a second queue, by its breaks, until
 * all that needs fewer is done. */
#include "core/general/stairs_make.h"

typedef struct {
    Stairs *stairs;
    Context *context;
    const Request *request;
    const StairRules *rules;
    Queue queue, later_queue; /* an entry's id is a way: its stair, and its first heading */
    int headings_at_once;
    int64_t cost_unit;  /* what 1 in a key stands for */
    int64_t cost;       /* of this round */
    size_t offer_count; /* that have passed in it */
} Climb;

WB_INLINE uint64_t rank_of(uint64_t breaks, uint32_t moves, bool is_diagonal) {
    return breaks << 32 | moves << 1 | is_diagonal;
}

/* There must be room for it in the round's list. */
WB_INLINE void offer_route(Climb *climb, wb_position at, uint64_t rank, uint32_t way) {
    Stairs *stairs = climb->stairs;
    uint64_t *limit = &stairs->limits.items[window_index(&stairs->window, at)];
    stairs->round.items[climb->offer_count] = (RoundOffer){at, way};
    climb->offer_count += (size_t)lower_blindly(limit, rank);
}

static wb_status reserve_offers(Climb *climb, uint64_t count) {
    return RESERVE(&climb->context->memory, climb->stairs->round, climb->offer_count + count);
}

/* What the moves of an entry take. They lead into `at`. */
WB_INLINE Toll entry_toll(const Climb *climb, wb_position at, int heading) {
    const Request *request = climb->request;
    const Stairs *stairs = climb->stairs;
    if (has_large_unit(request)) return toll_from_neighbour(request, at, heading_of(heading));
    return (Toll){stairs->strengths.items[window_index(&stairs->window, at)],
                  cost_at(request->map, cell_id(request->map, at))};
}

WB_INLINE void offer_along(Climb *climb, const QueuedCell *entry, uint64_t rank, int number) {
    offer_route(climb, moved_by(entry->at, heading_of(number), 1), rank,
                way_of(stair_of_way(entry->id), heading_back(number)));
}

WB_INLINE wb_status make_offers(Climb *climb, const QueuedCell *entry) {
    const Request *request = climb->request;
    const Stair from = climb->stairs->stairs.items[stair_of_way(entry->id)];
    const int first = heading_of_way(entry->id);
    const uint64_t rank =
        rank_of((uint64_t)from.breaks + entry_toll(climb, entry->at, first).breaks, from.moves + 1,
                first >= SIDES);
    WB_TRY(reserve_offers(climb, SIDES));
    if (has_large_unit(request)) {
        offer_along(climb, entry, rank, first);
    } else if (first < SIDES) {
        WB_UNROLL
        for (int number = 0; number < SIDES; number++) offer_along(climb, entry, rank, number);
    } else {
        const CellId id = cell_id(request->map, entry->at);
        WB_UNROLL
        for (int number = SIDES; number < HEADINGS; number++)
            if (allows_move(request->map, request->diagonal, id, heading_of(number)))
                offer_along(climb, entry, rank, number);
    }
    return WB_OK;
}

WB_INLINE wb_status queue_entry(Climb *climb, wb_position at, uint32_t way, Toll toll) {
    const int64_t cost = climb->stairs->costs.items[stair_of_way(way)] +
                         toll.cost * heading_cost(climb->request, heading_of_way(way));
    const int64_t key = climb->cost_unit == 1 ? cost : cost / STRAIGHT_COST;
    uint32_t slot;
    return queue_push(&climb->queue, (uint64_t)key, at, way, &slot);
}

/* Whether the rules leave out every route that would go on from a stair of this round. */
WB_INLINE bool is_hopeless(const Climb *climb, uint32_t stair, wb_position at) {
    const Request *request = climb->request;
    const StairRules *rules = climb->rules;
    const AStar *guide = rules->guide;
    if (rules->max_cost == INT64_MAX) return false;
    if (climb->cost + open_ground_cost(request, at, request->start) > rules->max_cost) return true;
    if (!guide) return false;
    const int64_t weight =
        climb->cost + guide->rules.multiplier * climb->stairs->stairs.items[stair].breaks;
    return astar_cost_at(guide, cell_id(request->map, at)) > guide->rules.max_cost - weight;
}

WB_INLINE wb_status queue_offers(Climb *climb, uint32_t stair, wb_position at) {
    const Request *request = climb->request;
    const StairRules *rules = climb->rules;
    if (is_hopeless(climb, stair, at)) return WB_OK;
    for (int first = 0; first < heading_count(request->diagonal);
         first += climb->headings_at_once) {
        const Toll toll = entry_toll(climb, at, first);
        const int64_t breaks = (int64_t)climb->stairs->stairs.items[stair].breaks + toll.breaks;
        if (!toll.cost || breaks > request->budget) continue;
        if (breaks > MAX_STAIR_BREAKS) return WB_ERROR_TOO_LARGE;
        uint32_t slot;
        WB_TRY(
            toll.breaks && rules->choice == FEWEST_BREAKS_STAIR
                ? queue_push(&climb->later_queue, (uint64_t)breaks, at, way_of(stair, first), &slot)
                : queue_entry(climb, at, way_of(stair, first), toll));
    }
    return WB_OK;
}

static wb_status end_round(Climb *climb) {
    Stairs *stairs = climb->stairs;
    const uint32_t first = stairs->count;
    WB_TRY(reserve_stairs(stairs, climb->context, climb->offer_count));
    while (climb->offer_count) {
        const RoundOffer offer = stairs->round.items[--climb->offer_count];
        const uint32_t cell = window_index(&stairs->window, offer.at),
                       cheaper = stairs->latest.items[cell];
        if (cheaper >= first) continue;
        const uint64_t rank = stairs->limits.items[cell];
        const uint32_t stair = stairs->latest.items[cell] = stairs->count++,
                       breaks = (uint32_t)(rank >> 32);
        stairs->stairs.items[stair] = (Stair){cheaper, (uint32_t)rank >> 1, breaks};
        stairs->ways.items[stair] = offer.way;
        stairs->costs.items[stair] = climb->cost;
        stairs->limits.items[cell] =
            climb->rules->choice == EVERY_STAIR ? rank_of(breaks, 0, false) : 0;
        WB_TRY(queue_offers(climb, stair, offer.at));
    }
    return count_work(climb->context, stairs->count - first);
}

static wb_status run_rounds(Climb *climb) {
    Queue *queue = &climb->queue;
    for (uint32_t slot; (slot = queue_peek(queue));) {
        const uint64_t key = queue->pool[slot].key;
        climb->cost = (int64_t)key * climb->cost_unit;
        while (queue_has_key(queue, key)) {
            const QueuedCell entry = queue_take(queue, queue_peek(queue));
            WB_TRY(make_offers(climb, &entry));
        }
        WB_TRY(end_round(climb));
    }
    return WB_OK;
}

/* Starts the queue afresh, with the waiting entries that have the fewest breaks. */
static wb_status admit_later_entries(Climb *climb) {
    Queue *later = &climb->later_queue;
    climb->queue = empty_queue(climb->queue.memory, climb->queue.scratch);
    for (const uint64_t breaks = later->pool[queue_peek(later)].key;
         queue_has_key(later, breaks);) {
        const QueuedCell entry = queue_take(later, queue_peek(later));
        WB_TRY(queue_entry(climb, entry.at, entry.id,
                           entry_toll(climb, entry.at, heading_of_way(entry.id))));
    }
    return WB_OK;
}

static wb_status begin_limits(Stairs *stairs, Context *context, const Request *request) {
    const uint32_t size = window_size(&stairs->window);
    WB_TRY(RESERVE_UP_TO(&context->memory, stairs->limits, size, size));
    uint64_t *const limits = stairs->limits.items,
                    limit =
                        rank_of((uint64_t)WB_MIN(request->budget, MAX_STAIR_BREAKS) + 1, 0, false);
    const uint8_t *const strengths = stairs->strengths.items;
    for (size_t i = 0; i < size; i++) limits[i] = strengths[i] == WB_SOLID ? 0 : limit;
    return WB_OK;
}

wb_status wb_stairs_by_queue(Stairs *stairs, Context *context, const Request *request,
                             const StairRules *rules) {
    Climb climb = {.stairs = stairs,
                   .context = context,
                   .request = request,
                   .rules = rules,
                   .queue = empty_queue(&context->memory, &stairs->queue),
                   .later_queue = empty_queue(&context->memory, &stairs->later_queue),
                   .headings_at_once = has_large_unit(request) ? 1 : SIDES,
                   .cost_unit = has_fine_costs(request) ? 1 : STRAIGHT_COST};
    WB_TRY(begin_limits(stairs, context, request));
    WB_TRY(reserve_offers(&climb, request->goal_count));
    for (const wb_position *at = request->goals; at < request->goals + request->goal_count; at++)
        if (is_in_window(&stairs->window, *at) && standing_toll(request, *at).cost)
            offer_route(&climb, *at, 0, 0);
    WB_TRY(end_round(&climb));
    WB_TRY(run_rounds(&climb));
    while (queue_peek(&climb.later_queue)) {
        WB_TRY(admit_later_entries(&climb));
        WB_TRY(run_rounds(&climb));
    }
    return WB_OK;
}
