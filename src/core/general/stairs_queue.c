/* Stairs by Dijkstra's search, for costs, diagonals and large units.
 *
 * The queue holds offers that are yet to be made, by the cost at which they will arrive. A cell
 * costs the same from every side, so one entry stands for a stair's four straight offers, and one
 * for its four diagonal ones. A large unit needs an entry for each heading.
 *
 * A *round* makes all the offers of one cost. Until it ends, a better offer may take over one of
 * its stairs. Only then are their own offers queued.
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
    int64_t cost_unit; /* what 1 in a key stands for */
    int64_t cost;      /* of this round */
    uint32_t first;    /* its first stair */
} Climb;

/* The heading of the move that undoes one with this number. */
static int heading_back(int number) { return number ^ 2; }

/* Of two routes that tie, the one that starts straight is the less likely to zigzag. */
static bool beats_stair(Stair offer, const Stair *held) {
    if (offer.breaks != held->breaks) return offer.breaks < held->breaks;
    if (offer.moves != held->moves) return offer.moves < held->moves;
    return heading_of_way(offer.way) < SIDES && heading_of_way(held->way) >= SIDES;
}

/* There must be room for one more stair, in the round too. */
WB_INLINE void offer_route(Climb *climb, wb_position at, Stair offer) {
    Stairs *stairs = climb->stairs;
    const uint32_t cell = window_index(&stairs->window, at);
    /* A limit falls only when its round ends. */
    if (offer.breaks >= stairs->limits.items[cell]) return;
    uint32_t stair = offer.cheaper = stairs->latest.items[cell];
    if (stair >= climb->first) {
        if (!beats_stair(offer, &stairs->stairs.items[stair])) return;
        offer.cheaper = stairs->stairs.items[stair].cheaper;
    } else {
        stair = stairs->latest.items[cell] = stairs->count++;
        stairs->round.items[stair - climb->first] = at;
        stairs->costs.items[stair] = climb->cost;
    }
    stairs->stairs.items[stair] = offer;
}

static wb_status reserve_offers(Climb *climb, uint64_t count) {
    Stairs *stairs = climb->stairs;
    WB_TRY(reserve_stairs(stairs, climb->context, count));
    return RESERVE(&climb->context->memory, stairs->round, stairs->count - climb->first + count);
}

/* What the moves of an entry take. They lead into `at`. */
WB_INLINE Toll entry_toll(const Climb *climb, wb_position at, int heading) {
    const Request *request = climb->request;
    return has_large_unit(request) ? toll_from_neighbour(request, at, heading_of(heading))
                                   : cell_toll(request->map, cell_id(request->map, at));
}

static wb_status make_offers(Climb *climb, const QueuedCell *entry) {
    const Request *request = climb->request;
    const uint32_t from = stair_of_way(entry->id);
    const int first = heading_of_way(entry->id);
    WB_TRY(reserve_offers(climb, SIDES));
    Stair offer = climb->stairs->stairs.items[from];
    offer.breaks += entry_toll(climb, entry->at, first).breaks;
    offer.moves++;
    const bool checks_corners = first == SIDES && !has_large_unit(request);
    for (int number = first; number < first + climb->headings_at_once; number++) {
        const Heading heading = heading_of(number);
        if (checks_corners && !allows_move(request->map, request->diagonal,
                                           cell_id(request->map, entry->at), heading))
            continue;
        offer.way = way_of(from, heading_back(number));
        offer_route(climb, moved_by(entry->at, heading, 1), offer);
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

static wb_status queue_offers(Climb *climb, uint32_t stair, wb_position at) {
    const Request *request = climb->request;
    const StairRules *rules = climb->rules;
    if (rules->max_cost != INT64_MAX &&
        climb->cost + open_ground_cost(request, at, request->start) > rules->max_cost)
        return WB_OK;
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
    const uint32_t first = climb->first;
    for (uint32_t stair = first; stair < stairs->count; stair++) {
        const wb_position at = stairs->round.items[stair - first];
        stairs->limits.items[window_index(&stairs->window, at)] =
            climb->rules->choice == EVERY_STAIR ? stairs->stairs.items[stair].breaks : 0;
        WB_TRY(queue_offers(climb, stair, at));
    }
    climb->first = stairs->count;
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
    uint32_t *const limits = stairs->limits.items,
                    limit = (uint32_t)WB_MIN(request->budget, MAX_STAIR_BREAKS) + 1;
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
                   .cost_unit = has_fine_costs(request) ? 1 : STRAIGHT_COST,
                   .first = stairs->count};
    WB_TRY(begin_limits(stairs, context, request));
    WB_TRY(reserve_offers(&climb, request->goal_count));
    for (const wb_position *at = request->goals; at < request->goals + request->goal_count; at++)
        if (is_in_window(&stairs->window, *at) && standing_toll(request, *at).cost)
            offer_route(&climb, *at, (Stair){0});
    WB_TRY(end_round(&climb));
    WB_TRY(run_rounds(&climb));
    while (queue_peek(&climb.later_queue)) {
        WB_TRY(admit_later_entries(&climb));
        WB_TRY(run_rounds(&climb));
    }
    return WB_OK;
}
