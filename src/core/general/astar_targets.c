#include "core/general/astar_targets.h"

wb_status wb_astar_mark_targets(AStar *search) {
    const AStarRules *rules = &search->rules;
    const wb_map *map = search->request->map;
    search->box = rules->target_count ? box_round(rules->targets, rules->target_count)
                                      : (Box){{0, 0}, {map->rows, map->cols}};
    if (rules->target_count <= 1) return WB_OK;
    WB_TRY(RESERVE_MARKS(&search->context->memory, search->scratch->target_cells, map->tile_count));
    search->targets_marked = true;
    for (const wb_position *at = rules->targets; at < rules->targets + rules->target_count; at++) {
        const CellId id = cell_id(map, *at);
        search->scratch->target_cells.items[tile_of(id)] |= bit_of(id);
    }
    return WB_OK;
}

void wb_astar_end(AStar *search) {
    wb_table_end(&search->table);
    for (size_t i = 0; i < search->rules.target_count && search->targets_marked; i++) {
        const CellId id = cell_id(search->request->map, search->rules.targets[i]);
        search->scratch->target_cells.items[tile_of(id)] = 0;
    }
    search->targets_marked = false;
}

static void set_bound(AStar *search, Value bound) {
    search->bound = bound;
    search->last_key = value_bits(bound, search->packing.key_shift, search->packing.wide);
}

void wb_astar_set_max_cost(AStar *search, int64_t max_cost) {
    const AStar *guide = search->rules.guide;
    set_bound(search, wb_packing_cost_bound(&search->packing, max_cost));
    if (!guide) return;
    /* Each is multiplied apart: with no multiplier, the budget may be the largest there is. */
    const int64_t multiplier = guide->rules.multiplier;
    search->max_weight = max_cost + multiplier * (search->request->budget - search->layer) +
                         multiplier * guide->start_breaks;
}

/* A tie between targets goes to the first by row and column, whatever the moves. */
static bool beats_arrival(const AStar *search, const Arrival *found, const Arrival *held) {
    if (same_position(found->at, held->at)) return is_less(found->value, held->value, true);
    const Value tie = wb_packing_any_moves(&search->packing, found->value),
                held_tie = wb_packing_any_moves(&search->packing, held->value);
    return is_less(tie, held_tie, true) ||
           (!is_less(held_tie, tie, true) && comes_before(found->at, held->at));
}

wb_status wb_astar_arrive(AStar *search, wb_position at, Value value, uint32_t log_place) {
    if (is_less(search->bound, value, search->packing.wide)) return WB_OK;
    AStarScratch *scratch = search->scratch;
    WB_TRY(RESERVE(&search->context->memory, scratch->arrivals, search->arrival_count + 1));
    const Arrival found = {at, value, search->layer, log_place};
    Arrival *next = scratch->arrivals.items + search->arrival_count;
    if (!search->arrival_count || next[-1].layer != search->layer) {
        *next = found;
        search->arrival_count++;
    } else if (beats_arrival(search, &found, next - 1)) {
        next[-1] = found;
    }
    if (search->goes_past_target) return WB_OK;
    /* With one target, an equal route is of no use. With several, a longer one may be. */
    set_bound(search, search->rules.target_count == 1
                          ? (Value){value.high, value.low - IS_PENDING}
                          : wb_packing_any_moves(&search->packing, value));
    return WB_OK;
}
