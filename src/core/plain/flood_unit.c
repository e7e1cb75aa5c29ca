/* The flood for a large unit. What a move breaks depends on its direction, so this cannot fill a
 * tile at once. It is Dijkstra's search with breaks for distance, and takes O(cells x side) time.
 *
 * A place is `reached` once the budget is known to pay for it, and `seen` once it is expanded. */
#include "core/plain/flood_unit.h"

#include "core/steps.h"

typedef struct {
    FloodScratch *scratch;
    const Request *request;
    Reach *reach;
    Queue queue;
} UnitFlood;

static bool is_reached(const UnitFlood *flood, CellId id) {
    return flood->reach->marks[tile_of(id)].reached & bit_of(id);
}

static void mark_reached(UnitFlood *flood, CellId id) {
    FloodMarks *marks = &flood->reach->marks[tile_of(id)];
    if (!marks->reached) flood->scratch->marked.items[flood->reach->tile_count++] = tile_of(id);
    marks->reached |= bit_of(id);
}

static wb_status queue_place(UnitFlood *flood, wb_position at, uint64_t breaks, Toll toll) {
    if (!toll.cost || breaks + toll.breaks > (uint64_t)flood->request->budget) return WB_OK;
    const CellId id = cell_id(flood->request->map, at);
    if (!toll.breaks) mark_reached(flood, id);
    uint32_t slot;
    return queue_push(&flood->queue, breaks + toll.breaks, at, id, &slot);
}

static wb_status spread_unit(UnitFlood *flood, const QueuedCell *place) {
    const Request *request = flood->request;
    uint64_t *seen = &flood->reach->marks[tile_of(place->id)].seen;
    if (*seen & bit_of(place->id)) return WB_OK;
    *seen |= bit_of(place->id);
    mark_reached(flood, place->id);
    for (int number = 0; number < heading_count(request->diagonal); number++) {
        const Heading heading = heading_of(number);
        const wb_position next = moved_by(place->at, heading, 1);
        if (!is_reached(flood, cell_id(request->map, next)))
            WB_TRY(queue_place(flood, next, place->key, move_toll(request, place->at, heading)));
    }
    return WB_OK;
}

wb_status wb_flood_unit(Reach *reach, Context *context, FloodScratch *scratch,
                        const Request *request, const FloodRules *rules, int64_t *breaks,
                        bool *gave_up) {
    const wb_map *map = request->map;
    *reach = (Reach){0};
    *breaks = -1;
    *gave_up = false;
    WB_TRY(RESERVE_MARKS(&context->memory, scratch->marks, map->tile_count));
    WB_TRY(RESERVE(&context->memory, scratch->marked, map->tile_count));
    *reach = (Reach){scratch->marks.items, scratch->marked.items, 0};
    UnitFlood flood = {scratch, request, reach,
                       empty_queue(&context->memory, &scratch->strong_walls)};
    context->stats.method = "flood";
    for (size_t i = 0; i < rules->source_count; i++)
        WB_TRY(
            queue_place(&flood, rules->sources[i], 0, standing_toll(request, rules->sources[i])));
    uint32_t slot;
    for (uint64_t work = 0; (slot = queue_peek(&flood.queue)); work++) {
        const QueuedCell place = queue_take(&flood.queue, slot);
        if (rules->target && same_position(place.at, *rules->target)) *breaks = (int64_t)place.key;
        *gave_up = *breaks < 0 && work >= rules->max_work;
        if (*breaks >= 0 || *gave_up) break;
        WB_TRY(spread_unit(&flood, &place));
        WB_TRY(count_work(context, 1));
    }
    return WB_OK;
}
