/* A*, for strengths, costs, diagonals and many goals.
 *
 * Where moves differ in cost, the queue of a breadth-first search becomes a priority queue. A*
 * orders it by a route's value so far plus a *heuristic*: its value still to come on open ground.
 * That is *consistent*: it is 0 at a target, and never falls by more than a move adds.
 *
 * Each cell has one value, the best yet offered to it. A cell whose value falls is queued, and when
 * its turn comes it is *expanded*: it makes an offer to each neighbour. A queue's key may leave out
 * a value's low bits. A cell that is then expanded too early is expanded again once its value
 * falls, so the values are right whenever the key moves on. That is rare, and the time is O(cells).
 *
 * LAYERS
 *
 * With a budget, the search runs once for each number of breaks, a *layer*, over the same values.
 * A wall is not expanded in the layer that enters it, but is *held* for the layer that pays for it.
 * The invariant: after layer k, a cell's value is its best with at most k breaks before it. So a
 * later layer goes only where its extra breaks make a route cheaper, and its arrivals at the target
 * are the Pareto front of cost against breaks. The time is O(cells x budget) at worst, and the
 * memory O(cells). Each layer runs up to a bound on cost, which budget.c keeps tight.
 *
 * TOLLS
 *
 * What a large unit pays depends on the side from which it enters a place. So it pays a *toll* for
 * each move, it is the move that is held for a later layer, and a value counts the place's own
 * breaks too. Equal diagonals also go this way, which tries straight moves first: so many routes
 * tie there that the first found would otherwise zigzag. */
#include "core/general/astar_heuristic.h"
#include "core/general/astar_step.h"
#include "core/general/astar_targets.h"

enum {
    EXPANSIONS_AT_ONCE = 256,
    /* Coarse keys are given up once a layer has expanded its pages' cells so many times over. */
    MAX_EXPANSIONS_PER_CELL = 4
};

#define NO_PARENT UINT32_MAX

/* ---- One cell ---- */

/* Whether the guide shows that no route of interest goes on from this value. */
WB_INLINE bool is_too_heavy(const AStar *search, CellId id, Value value, bool wide) {
    return astar_cost_at(search->rules.guide, id) >
           search->max_weight - cost_of(&search->packing, value, wide);
}

WB_INLINE bool is_target(const AStar *search, wb_position at, CellId id, Variant is) {
    if (is.one_target) return same_position(at, search->box.low);
    return search->targets_marked && search->scratch->target_cells.items[tile_of(id)] & bit_of(id);
}

/* For a value that is better than the cell's own. */
WB_INLINE wb_status improve(AStar *search, wb_position at, CellId id, uint32_t place, Value value,
                            uint32_t parent, Variant is) {
    const Value estimate = with_heuristic(search, value, at, is);
    search->seen_bits |= estimate.low;
    if (is.layers) {
        if (!is.tolls && breaks_at(search, id) > search->request->budget - search->layer)
            return WB_OK;
        if (is_less(search->bound, estimate, is.wide) ||
            (search->rules.guide && is_too_heavy(search, id, value, is.wide))) {
            search->was_cut = true;
            return WB_OK;
        }
        if (search->table.shape.has_parents) search->table.parents[place] = parent;
    }
    table_set(&search->table, place, value, is.wide);
    uint32_t slot;
    return queue_push(&search->queue, value_bits(estimate, search->packing.key_shift, is.wide), at,
                      id, &slot);
}

WB_INLINE wb_status offer(AStar *search, wb_position at, CellId id, Value value, uint32_t parent,
                          Variant is) {
    uint32_t place;
    WB_TRY(table_make(&search->table, id, &place));
    if (is.adds_breaks && !is.tolls)
        value = with_breaks(search, value, breaks_at(search, id), is.wide);
    if (!is_less(value, table_get(&search->table, place, is.wide), is.wide)) return WB_OK;
    return improve(search, at, id, place, value, parent, is);
}

static wb_status log_cell(AStar *search, CellId id, uint32_t *parent) {
    if (search->log_count == NO_PARENT) return WB_ERROR_MEMORY;
    AStarScratch *scratch = search->scratch;
    WB_TRY(RESERVE(&search->context->memory, scratch->log, (uint64_t)search->log_count + 1));
    scratch->log.items[search->log_count] = (LoggedCell){id, *parent};
    *parent = search->log_count++;
    return WB_OK;
}

static wb_status hold(AStar *search, wb_position at, CellId id, uint32_t breaks, HeldWall wall) {
    uint32_t slot;
    WB_TRY(queue_push(&search->wall_queue, (uint64_t)search->layer + breaks, at, id, &slot));
    WB_TRY(RESERVE(&search->context->memory, search->scratch->held_walls, (uint64_t)slot + 1));
    search->scratch->held_walls.items[slot] = wall;
    return WB_OK;
}

/* With tolls: offers a value that has yet to pay its breaks. */
static wb_status offer_with_breaks(AStar *search, wb_position at, Value value, uint32_t breaks,
                                   uint32_t parent) {
    const Variant is = variant_of(search);
    const CellId id = cell_id(search->request->map, at);
    if (breaks && search->rules.walls == WALLS_CLOSED) return WB_OK;
    if (!breaks || !is.layers)
        return offer(search, at, id, with_breaks(search, value, breaks, is.wide), parent, is);
    Value present;
    if (breaks > search->request->budget - search->layer ||
        (table_find(&search->table, id, &present, is.wide) && !is_less(value, present, is.wide)))
        return WB_OK;
    return hold(search, at, id, breaks, (HeldWall){value, parent});
}

/* The last cell queued is the first taken, so the straight moves come last. */
static wb_status expand_with_tolls(AStar *search, wb_position at, Value value, uint32_t parent) {
    const Request *request = search->request;
    for (int number = heading_count(request->diagonal); number-- > 0;) {
        const Heading heading = heading_of(number);
        const Toll toll = search->rules.reverse ? toll_from_neighbour(request, at, heading)
                                                : move_toll(request, at, heading);
        if (!toll.cost) continue;
        const Value moved =
            with_move(search, value, number >= SIDES, toll.cost - 1, search->packing.wide);
        WB_TRY(offer_with_breaks(search, moved_by(at, heading, 1), moved, toll.breaks, parent));
    }
    return WB_OK;
}

WB_INLINE wb_status expand(AStar *search, const QueuedCell *cell, Value value, uint32_t parent,
                           Variant is) {
    const wb_map *map = search->request->map;
    if (is.layers && search->table.shape.has_parents) WB_TRY(log_cell(search, cell->id, &parent));
    if (is_target(search, cell->at, cell->id, is))
        WB_TRY(wb_astar_arrive(search, cell->at, value, parent));
    if (is.tolls) return expand_with_tolls(search, cell->at, value, parent);
    WB_UNROLL
    for (int number = 0; number < HEADINGS; number++) {
        if (number >= SIDES && !is.diagonals) break;
        const Heading heading = heading_of(number);
        if (!allows_move(map, search->request->diagonal, cell->id, heading)) continue;
        const CellId next = cell_beside(map, cell->id, heading.rows, heading.cols);
        const CellId paid = search->rules.reverse ? cell->id : next;
        WB_TRY(
            offer(search, moved_by(cell->at, heading, 1), next,
                  with_move(search, value, number >= SIDES, extra_cost_at(search, paid), is.wide),
                  parent, is));
    }
    return WB_OK;
}

/* ---- Some cells ---- */

WB_INLINE bool is_past_bound(const AStar *search, wb_position at, Value value, Variant is) {
    return is_less(search->bound, with_heuristic(search, value, at, is), is.wide);
}

/* Expands the next cell in the queue, unless it has been expanded at its present value. */
WB_INLINE wb_status take_cell(AStar *search, const QueuedCell *cell, Variant is) {
    Table *table = &search->table;
    const uint32_t place = table_place(table, cell->id);
    const Value value = table_get(table, place, is.wide);
    if (!(value.low & IS_PENDING)) return WB_OK;
    /* On even ground, a great many cells tie with the route. A reverse search may need them yet. */
    if (cell->key == search->last_key && !search->rules.reverse &&
        is_past_bound(search, cell->at, value, is))
        return WB_OK;
    table->lows[place] = value.low - IS_PENDING;
    if (!is.layers) return expand(search, cell, value, NO_PARENT, is);
    const uint32_t parent = table->shape.has_parents ? table->parents[place] : NO_PARENT;
    if (!is.tolls && is_wall(table->map, cell->id))
        return hold(search, cell->at, cell->id, breaks_at(search, cell->id),
                    (HeldWall){value, parent});
    return expand(search, cell, value, parent, is);
}

/* Sets `layer_done` if no cell within the bound is left. It stops as soon as a guard is set, while
 * the values are still right. */
WB_INLINE wb_status take_cells(AStar *search, bool *layer_done, Variant is) {
    uint64_t count = 0;
    for (; count < EXPANSIONS_AT_ONCE && !(search->seen_bits & search->packing.guards); count++) {
        const uint32_t slot = queue_peek(&search->queue);
        *layer_done = !slot || search->queue.pool[slot].key > search->last_key;
        if (*layer_done) break;
        const QueuedCell cell = queue_take(&search->queue, slot);
        WB_TRY(take_cell(search, &cell, is));
    }
    search->expansions += count;
    return count_work(search->context, count);
}

/* Starts the next layer that has walls, by expanding them all. */
WB_INLINE wb_status begin_layer(AStar *search, Variant is) {
    uint32_t slot = queue_peek(&search->wall_queue);
    search->done = !slot;
    if (search->done) return WB_OK;
    const uint64_t layer = search->wall_queue.pool[slot].key;
    search->layer = (int64_t)layer;
    search->expansions = 0;
    search->queue = empty_queue(search->queue.memory, search->queue.scratch);
    /* With more breaks, a route must be cheaper than the last. */
    const size_t arrivals = search->arrival_count;
    wb_astar_set_max_cost(search, arrivals ? wb_astar_totals(search, arrivals - 1).cost - 1
                                           : search->rules.max_cost);
    uint64_t count = 0;
    /* Peeking past this layer would shut the queue to the walls that it goes on to hold. */
    for (; queue_has_key(&search->wall_queue, layer); count++) {
        slot = queue_peek(&search->wall_queue);
        const HeldWall wall = search->scratch->held_walls.items[slot];
        const QueuedCell cell = queue_take(&search->wall_queue, slot);
        WB_TRY(is.tolls ? offer(search, cell.at, cell.id, wall.value, wall.parent, is)
                        : expand(search, &cell, wall.value, wall.parent, is));
    }
    return count_work(search->context, count);
}

WB_INLINE wb_status advance_as(AStar *search, Variant is) {
    bool layer_done = false;
    WB_TRY(take_cells(search, &layer_done, is));
    if (layer_done && is.layers) return begin_layer(search, is);
    search->done = layer_done;
    return WB_OK;
}

/* Narrow values with one target are the common cases, so they have their own copies of the loop. */
static wb_status advance(AStar *search) {
    const Variant is = variant_of(search);
    if (is.wide || is.tolls) return advance_as(search, is);
    if (!is.one_target)
        return advance_as(search,
                          (Variant){false, is.diagonals, is.layers, is.adds_breaks, false, false});
    if (is.diagonals && is.layers)
        return advance_as(search, (Variant){.diagonals = true, .layers = true, .one_target = true});
    if (is.diagonals)
        return advance_as(search, (Variant){false, true, false, is.adds_breaks, true, false});
    if (is.layers) return advance_as(search, (Variant){.layers = true, .one_target = true});
    if (is.adds_breaks)
        return advance_as(search, (Variant){.adds_breaks = true, .one_target = true});
    return advance_as(search, (Variant){.one_target = true});
}

/* ---- Beginning, running and ending ---- */

/* An upper bound on the moves in any source's heuristic. */
static int64_t longest_heuristic(const AStar *search) {
    const AStarRules *rules = &search->rules;
    int64_t longest = 0;
    for (size_t i = 0; i < rules->source_count && rules->target_count; i++)
        longest = WB_MAX(longest, manhattan(rules->sources[i], rules->targets[0]));
    return longest;
}

/* A reverse search with tolls pays for the moves, which leaves only the start's own breaks. */
static wb_status offer_source(AStar *search, wb_position at) {
    const Request *request = search->request;
    const Value empty = {0, IS_ROUTE | IS_PENDING};
    if (!search->has_tolls)
        return offer(search, at, cell_id(request->map, at), empty, NO_PARENT, variant_of(search));
    const Toll toll = standing_toll(request, at);
    const uint32_t breaks = search->rules.reverse ? search->start_breaks : toll.breaks;
    return toll.cost ? offer_with_breaks(search, at, empty, breaks, NO_PARENT) : WB_OK;
}

/* Starts from the sources, at the rules' precision. */
static wb_status restart(AStar *search) {
    const AStarRules *rules = &search->rules;
    const Request *request = search->request;
    const Ranking ranking = {.has_breaks = variant_of(search).adds_breaks,
                             .breaks_first = rules->walls == BREAKS_FIRST,
                             .has_moves = rules->finds_route,
                             .fine_costs = has_fine_costs(request) || rules->multiplier,
                             .multiplier = rules->multiplier};
    search->packing =
        wb_packing_for(request, &ranking, rules->precision, longest_heuristic(search));
    const Variant is = variant_of(search);
    const TableShape shape = {
        .wide = is.wide,
        .has_parents = is.layers && rules->finds_route && request->wanted == WANT_ROUTE,
        .closing = rules->walls == WALLS_CLOSED ? CLOSE_WALLS_TOO : CLOSE_SOLIDS};
    Context *context = search->context;
    wb_table_end(&search->table);
    WB_TRY(wb_table_begin(&search->table, context, &search->scratch->table, request->map, shape));
    search->queue = empty_queue(&context->memory, &search->scratch->queue);
    search->wall_queue = empty_queue(&context->memory, &search->scratch->wall_queue);
    search->done = false;
    search->arrival_count = search->log_count = 0;
    search->expansions = search->seen_bits = 0;
    search->layer = 0;
    wb_astar_set_max_cost(search, rules->max_cost);
    for (const wb_position *at = rules->sources; at < rules->sources + rules->source_count; at++)
        WB_TRY(offer_source(search, *at));
    return WB_OK;
}

wb_status wb_astar_begin(AStar *search, Context *context, AStarScratch *scratch,
                         const Request *request, const AStarRules *rules) {
    static const uint8_t no_extra = 0;
    const Extras *costs = &request->map->costs, *strengths = &request->map->strengths;
    *search = (AStar){.context = context,
                      .scratch = scratch,
                      .request = request,
                      .rules = *rules,
                      .extra_costs = costs->nonzero ? costs->bytes.data : &no_extra,
                      .extra_strengths = strengths->nonzero ? strengths->bytes.data : &no_extra,
                      .cost_mask = costs->nonzero ? UINT32_MAX : 0,
                      .strength_mask = strengths->nonzero ? UINT32_MAX : 0};
    search->has_tolls = has_large_unit(request) || request->equal_diagonals;
    if (search->has_tolls) search->start_breaks = standing_toll(request, request->start).breaks;
    WB_TRY(wb_astar_mark_targets(search));
    return restart(search);
}

/* The precision that the search has shown itself to need. */
static Precision precision_needed(const AStar *search) {
    if (search->seen_bits & search->packing.guards) return WIDE_VALUES;
    const uint64_t cells = (uint64_t)search->table.page_count * 64;
    return search->expansions > MAX_EXPANSIONS_PER_CELL * cells ? EXACT_KEYS : COARSE_KEYS;
}

wb_status wb_astar_run(AStar *search, uint64_t until) {
    search->context->stats.method = "A*";
    while (!search->done && search->context->stats.work < until) {
        WB_TRY(advance(search));
        const Precision needed = precision_needed(search);
        if (needed <= search->rules.precision) continue;
        search->rules.precision = needed;
        WB_TRY(restart(search));
    }
    return WB_OK;
}

wb_status wb_astar_extend(AStar *search, int64_t max_cost) {
    WB_ASSERT(search->done && search->rules.reverse);
    search->done = false;
    search->goes_past_target = true;
    search->rules.max_cost = max_cost;
    wb_astar_set_max_cost(search, max_cost);
    return wb_astar_run(search, UINT64_MAX);
}
