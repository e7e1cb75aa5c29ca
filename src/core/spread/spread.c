/* A spread's starts, goals and rounds. */
#include "core/spread/spread.h"

enum { TIE_BITS = 18 };

static wb_status mark_ends(Spread *spread) {
    const Request *request = &spread->request;
    const wb_map *map = request->map;
    spread->goal_box = request->goal_count ? box_of(request->goals[0])
                                           : (Box){{-8, -8}, {map->rows + 8, map->cols + 8}};
    spread->only_goal = request->goal_count == 1 ? cell_id(map, request->goals[0]) : 0;
    for (size_t i = 1; i < request->goal_count; i++)
        spread->goal_box = box_with(spread->goal_box, request->goals[i]);
    if (request->wanted == WANT_FLOW && !request->gaps)
        return wb_ends_make(&spread->ends, spread->context, map, request->starts,
                            request->start_costs, request->start_count);
    spread->ends.has_costs = false;
    if (request->goal_count <= (request->goal_costs ? 0 : 1)) return WB_OK;
    return wb_ends_make(&spread->ends, spread->context, map, request->goals, request->goal_costs,
                        request->goal_count);
}

/* No heuristic at a start has more moves. With no goal, this is a guess at the longest route. */
static int64_t moves_expected(const Request *request) {
    const wb_map *map = request->map;
    if (request->start_count == 1 && request->goal_count)
        return manhattan(request->starts[0], request->goals[0]);
    return map->rows + map->cols;
}

/* Each stage's slack is twice the last one's, and one more. */
static void set_bound(Spread *spread, Value bound) {
    const Packing *packing = &spread->packing;
    spread->bound = spread->round_bound = bound;
    const uint64_t last = value_bits(value_less(bound, packing->origin), spread->key_shift);
    spread->last_key =
        last < UINT64_MAX >> spread->tie_bits ? ((last + 1) << spread->tie_bits) - 1 : UINT64_MAX;
    if (spread->stage + spread->stage_shift >= 61) return;
    const int64_t slack = ((INT64_C(2) << spread->stage) - 1) << spread->stage_shift;
    const Value most = wb_packing_bound(packing, packing->cost,
                                        (spread->first_cost + slack - 1) / packing->cost_unit);
    if (is_less(most, bound)) spread->round_bound = most;
}

static void set_first_bound(Spread *spread) {
    const Request *request = &spread->request;
    const Packing *packing = &spread->packing;
    spread->max_cost = request->max_cost;
    /* A backward value counts its own cell. */
    const int64_t own = request->backward ? most_of(&request->map->costs) * STRAIGHT_COST : 0;
    const int64_t cost = WB_MIN(request->max_cost, ANY_COST - own) + own;
    if (request->gaps)
        set_bound(spread, wb_packing_bound(packing, packing->gap, INT64_MAX));
    else
        set_bound(spread,
                  request->fewest_breaks && request->budget
                      ? wb_packing_bound(packing, packing->breaks, request->budget)
                      : wb_packing_bound(packing, packing->cost, cost / packing->cost_unit));
}

/* The fare of standing at a start. A large unit's backward values leave out what it stands on. */
static Fare fare_at_start(const Request *request, Toll toll) {
    if (!request->backward) return (Fare){.breaks = toll.breaks};
    return has_large_unit(request) ? (Fare){0} : (Fare){toll.breaks, toll.cost};
}

static void plan_stages(Spread *spread) {
    const Request *request = &spread->request;
    const Packing *packing = &spread->packing;
    const bool has_stages =
        spread->is_layered && request->budget && request->wanted <= WANT_NUMBER && !request->guide;
    spread->stage_shift = has_stages ? highest_bit((uint64_t)FIRST_STAGE * STRAIGHT_COST) : 63;
    spread->forgets_layers = request->wanted == WANT_TRADEOFF || request->wanted == WANT_REACH ||
                             wants_costs_alone(request);
    spread->stage = spread->round = 0;
    spread->layer = spread->first_cost = 0;
    if (!has_stages) return;
    const wb_position start = request->starts[0];
    const Fare fare = fare_at_start(request, standing_toll(request, start));
    const Value value = value_sum(packing->origin, fare_value(packing, fare, true));
    spread->first_cost = cost_of(packing, estimate_of(spread, value, box_of(start), true));
}

wb_status wb_spread_begin(Spread *spread, Context *context, const Request *request, unsigned size,
                          bool by_blocks) {
    /* The smallest values save little, so they must have room for detours too. */
    if (!wb_packing_make(&spread->packing, request, size,
                         moves_expected(request) * (size == 4 ? 2 : 1)))
        return GAVE_UP;
    spread->context = context;
    spread->request = *request;
    spread->is_layered = is_layered(request);
    /* Which best route is traced must not depend on which way the spread was run. Only A* can run
     * a large unit's, so there the first to be found will do. */
    spread->keeps_ties =
        !has_large_unit(request) || request->fewest_turns || request->goal_count > 1;
    spread->arrival_count = spread->starts_made = 0;
    spread->seen = (Value){0, 0};
    spread->now = empty_queue(&context->memory, &spread->now_scratch);
    spread->later = empty_queue(&context->memory, &spread->later_scratch);
    WB_TRY(mark_ends(spread));
    spread->tie_bits = by_blocks && request->goal_count && !request->fewest_breaks ? TIE_BITS : 0;
    const unsigned moves_per_key = spread->tie_bits ? MOVES_PER_TIED_KEY : MOVES_PER_BLOCK_KEY;
    spread->key_shift = by_blocks ? highest_bit(spread->packing.per_cost.low * moves_per_key)
                                  : WB_MAX(spread->packing.bits, 64) - 64;
    plan_stages(spread);
    set_first_bound(spread);
    return wb_table_begin(&spread->table, &context->memory, request->map, &spread->packing);
}

/* Of a start that has this value besides its toll. */
static Value value_at_start(const Spread *spread, wb_position at, Value extra, bool is_paid) {
    const Packing *packing = &spread->packing;
    const Toll toll = standing_toll(&spread->request, at);
    const Fare fare = is_paid ? (Fare){0} : fare_at_start(&spread->request, toll);
    if (!toll.cost || fare.breaks > spread->request.budget) return packing->unreached;
    return value_sum(value_sum(packing->origin, extra), fare_value(packing, fare, true));
}

static Value cost_value(const Packing *packing, int64_t cost) {
    return wb_value_of(packing->cost, cost / packing->cost_unit);
}

static int64_t gap_at(const Spread *spread, wb_position at) {
    const Spread *gaps = spread->request.gaps;
    const Value value =
        table_value(&gaps->table, cell_id(gaps->request.map, at), 0, gaps->table.size);
    return measure_of(&gaps->packing, value, gaps->packing.cost);
}

Value wb_start_value(const Spread *spread, wb_position at, bool is_paid) {
    const Packing *packing = &spread->packing;
    const CellId id = cell_id(spread->request.map, at);
    if (spread->request.gaps)
        return value_at_start(spread, at, wb_value_of(packing->gap, gap_at(spread, at)), is_paid);
    if (!cell_set_has(&spread->ends.cells, id)) return packing->unreached;
    return value_at_start(spread, at, cost_value(packing, end_cost(&spread->ends, id)), is_paid);
}

/* If so, no route to the nearest cell ends here. */
static bool can_step_nearer(const Spread *spread, wb_position at) {
    const Request *request = &spread->request;
    const int64_t gap = gap_at(spread, at);
    for (int number = 0; number < heading_count(request->diagonal); number++) {
        const wb_position next = moved_by(at, heading_of(number), 1);
        if (!is_on_map(request->map, next) || gap_at(spread, next) >= gap) continue;
        const Toll toll = move_toll(request, at, heading_of(number));
        if (toll.cost && !toll.breaks) return true;
    }
    return false;
}

bool wb_spread_next_start(Spread *spread, wb_position *at, Value *value, int64_t *layer) {
    const Request *request = &spread->request;
    const size_t number = spread->starts_made++, cols = (size_t)request->map->cols;
    spread->context->stats.work += 2 * (uint64_t)request->unit * (uint64_t)request->unit;
    if (request->gaps) {
        *at = (wb_position){(int32_t)(number / cols), (int32_t)(number % cols)};
        if (!standing_toll(request, *at).cost || can_step_nearer(spread, *at)) return false;
        *value = wb_start_value(spread, *at, false);
    } else {
        *at = request->starts[number];
        const int64_t cost = request->start_costs ? cost_in_units(request->start_costs[number]) : 0;
        *value = value_at_start(spread, *at, cost_value(&spread->packing, cost), false);
    }
    *layer = spread->is_layered ? fare_at_start(request, standing_toll(request, *at)).breaks : 0;
    return is_less(*value, spread->packing.unreached);
}

Value wb_goal_value(const Spread *spread, wb_position at) {
    return cost_value(&spread->packing, end_cost(&spread->ends, cell_id(spread->request.map, at)));
}

void wb_spread_reopen(Spread *spread) {
    spread->layer = 0;
    spread->round++;
    spread->now = empty_queue(spread->now.memory, &spread->now_scratch);
    spread->later = empty_queue(spread->later.memory, &spread->later_scratch);
}

bool wb_spread_next_round(Spread *spread) {
    const uint32_t slot = queue_peek(&spread->later);
    if (!slot) return false;
    const uint64_t key = spread->later.pool[slot].key;
    spread->stage = key >> LAYER_BITS;
    spread->layer = (int64_t)(key - (spread->stage << LAYER_BITS));
    spread->round++;
    set_bound(spread, spread->bound);
    spread->now = empty_queue(spread->now.memory, &spread->now_scratch);
    return true;
}

wb_status wb_spread_leave_room(Spread *spread) {
    ArrayMemory *memory = &spread->context->memory;
    const uint64_t now = 2 * ((uint64_t)spread->now_scratch.most_slots + 1),
                   later = 2 * ((uint64_t)spread->later_scratch.most_slots + 1);
    WB_TRY(RESERVE(memory, spread->now_scratch.pool, now));
    WB_TRY(RESERVE(memory, spread->later_scratch.pool, later));
    if (spread->held.items) WB_TRY(RESERVE(memory, spread->held, later));
    return wb_table_reserve(&spread->table, memory, spread->table.page_count / 2);
}

static Value with_any_moves(const Packing *packing, Value value) {
    return (Value){value.high | packing->all_moves.high, value.low | packing->all_moves.low};
}

/* A tie between goals goes to the first by row and column, whatever the moves, unless the turns are
 * to settle it. */
static bool beats_arrival(const Spread *spread, const State *found, const State *held) {
    const bool is_tie = is_equal(with_any_moves(&spread->packing, found->value),
                                 with_any_moves(&spread->packing, held->value));
    if (is_tie && !same_position(found->at, held->at) && !spread->request.fewest_turns)
        return comes_before(found->at, held->at);
    return is_less(found->value, held->value);
}

wb_status wb_spread_arrive(Spread *spread, wb_position at, Value value) {
    const Packing *packing = &spread->packing;
    const size_t count = spread->arrival_count;
    if (is_less(spread->bound, value)) return WB_OK;
    value = value_sum(value, wb_goal_value(spread, at));
    spread->seen = (Value){spread->seen.high | value.high, spread->seen.low | value.low};
    const State found = {at, value};
    if (is_less(spread->bound, value)) return WB_OK;
    if (count && !beats_arrival(spread, &found, &spread->arrivals.items[count - 1])) return WB_OK;
    WB_TRY(RESERVE(&spread->context->memory, spread->arrivals, count + 1));
    spread->arrival_count +=
        !count ||
        (spread->request.wanted == WANT_TRADEOFF &&
         measure_of(packing, value, packing->breaks) >
             measure_of(packing, spread->arrivals.items[count - 1].value, packing->breaks));
    spread->arrivals.items[spread->arrival_count - 1] = found;
    if (spread->request.overshoot) {
        const int64_t most = cost_of(packing, value) + spread->request.overshoot;
        set_bound(spread, wb_packing_bound(packing, packing->cost, most / packing->cost_unit));
        return WB_OK;
    }
    spread->max_cost = cost_of(packing, value);
    set_bound(spread, spread->keeps_ties ? with_any_moves(packing, value)
                                         : value_less(value, (Value){0, 1}));
    return WB_OK;
}

/* Of a backward value: the cost of its route, leaving out the cell that it starts on. */
static int64_t cost_from(const Spread *spread, CellId id, Value value) {
    const Request *request = &spread->request;
    const int64_t own = has_large_unit(request) ? 0 : cost_at(request->map, id);
    return cost_of(&spread->packing, value) - own * STRAIGHT_COST;
}

Totals wb_spread_totals(const Spread *spread, wb_position at, Value value) {
    const Request *request = &spread->request;
    Totals totals = totals_of(&spread->packing, value);
    if (!request->backward) return totals;
    const int64_t unpaid = has_large_unit(request) ? standing_toll(request, at).breaks : 0;
    totals.cost =
        cost_from(spread, cell_id(request->map, at), value) + unpaid * request->break_cost;
    totals.breaks += unpaid;
    return totals;
}

bool wb_guide_admits(const Spread *spread, CellId id, Value value, int64_t layer) {
    const Request *request = &spread->request;
    const Spread *guide = request->guide->spread;
    const Value rest = table_value(&guide->table, id, 0, guide->table.size);
    if (is_less(guide->bound, rest)) return false;
    const int64_t own_breaks = has_large_unit(request) ? 0 : strength_at(request->map, id);
    const int64_t weight = cost_from(guide, id, rest) - own_breaks * guide->request.break_cost;
    return cost_of(&spread->packing, value) + weight <=
           spread->max_cost + (request->budget - layer) * request->guide->multiplier;
}
