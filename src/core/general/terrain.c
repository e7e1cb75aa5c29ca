/* The terrain search: A* for four-way moves over floor with costs, to one goal.
 *
 * That is a game's commonest query, and this does it in half the instructions of astar.c. As in the
 * tile search, a route's moves are the Manhattan distance plus two for each step away from the
 * goal. Its *excess* is what it costs beyond that distance: two for each step away, and each cell's
 * cost above 1. Taking cells by excess is A*, with no heuristic to work out, and with keys that are
 * small whole numbers.
 *
 * A cell's value is the excess on arrival, before its own cost, and then the steps away. So one
 * offer serves every neighbour on the goal's side, and one more the others. Within a bucket the
 * steps away are not in order, so a cell is expanded again if they fall. The search gives up if
 * that happens often, or if the excess grows too large. */
#include "core/general/terrain.h"

#include <string.h>

enum { EXCESS_SHIFT = 32, PLACES_AT_ONCE = 256, MAX_TAKEN_PER_CELL = 4 };

/* A value's lowest bits are the way of the move into the cell. An offer has them all set, so that
 * it never beats an equal route. */
enum { WAY_BITS = 2, ANY_WAY = 3 };

#define STEP_AWAY ((UINT64_C(2) << EXCESS_SHIFT) + (1 << WAY_BITS))
#define MAX_EXCESS (UINT32_MAX - 2 * PLACES_AT_ONCE * RING_BUCKETS)

struct TerrainPage {
    uint32_t beside[SIDES]; /* the first place of the page on each side, or 0 until it is needed */
    wb_position goal;       /* from the page's top left cell */
    uint8_t extra_costs[64];
};

static TerrainPage *page_at(const TerrainSearch *search, uint32_t place) {
    return &search->pages[place / 64];
}

static uint32_t extra_cost_of(const TerrainSearch *search, uint32_t place) {
    return page_at(search, place)->extra_costs[place % 64];
}

/* Finds a cell's place, and adds its page if need be. */
static wb_status make_place(TerrainSearch *search, CellId id, uint32_t *place) {
    const wb_map *map = search->request->map;
    const uint32_t page_count = search->table.page_count, tile = tile_of(id);
    WB_TRY(RESERVE_UP_TO(&search->context->memory, *search->scratch, page_count + 2,
                         map->tile_count + 2));
    search->pages = search->scratch->items;
    WB_TRY(table_make(&search->table, id, place));
    if (search->table.page_count == page_count) return WB_OK;
    const wb_position goal = search->request->goals[0];
    TerrainPage *page = page_at(search, *place);
    const uint32_t row = quotient(tile, map->per_stride), col = tile - row * map->stride;
    *page = (TerrainPage){
        .goal = {goal.row - ((int32_t)row - BORDER_ROWS) * 8, goal.col - ((int32_t)col - 1) * 8}};
    if (map->costs.nonzero)
        memcpy(page->extra_costs, (const uint8_t *)map->costs.bytes.data + (size_t)tile * 64, 64);
    return WB_OK;
}

/* Links a page and the one on that side of it, both ways. */
static wb_status link_page(TerrainSearch *search, uint32_t place, Side side) {
    const Heading heading = heading_of((int)side);
    const uint32_t tile = table_tile(&search->table, place / 64 - 1) +
                          (uint32_t)heading.rows * search->request->map->stride +
                          (uint32_t)heading.cols;
    uint32_t first;
    WB_TRY(make_place(search, tile * 64, &first));
    page_at(search, place)->beside[side] = first;
    page_at(search, first)->beside[heading_back((int)side)] = place / 64 * 64;
    return WB_OK;
}

/* The place one step away. If its page is not linked, that is in the table's unused first page. */
WB_INLINE uint32_t place_beside(const TerrainPage *page, uint32_t place, Side side) {
    const uint32_t row = place & 56, col = place & 7, other = page->beside[side];
    switch (side) {
    case RIGHT: return col == 7 ? other + row : place + 1;
    case DOWN: return row == 56 ? other + col : place + 8;
    case LEFT: return col == 0 ? other + row + 7 : place - 1;
    default: return row == 0 ? other + col + 56 : place - 8;
    }
}

WB_INLINE bool steps_away(wb_position at, wb_position goal, Side side) {
    return side == RIGHT  ? at.col >= goal.col
           : side == DOWN ? at.row >= goal.row
           : side == LEFT ? at.col <= goal.col
                          : at.row <= goal.row;
}

/* An item's number is the low half of its value, which tells whether it is stale: a neighbour's
 * excess is final when it makes an offer, so a better offer differs in its way or its steps. */
WB_INLINE wb_status queue_cell(TerrainSearch *search, uint32_t place, uint64_t value) {
    search->table.lows[place] = value;
    return ring_push(&search->ring,
                     (uint32_t)(value >> EXCESS_SHIFT) + extra_cost_of(search, place),
                     (RingItem){place, (uint32_t)value});
}

WB_INLINE wb_status expand_place(TerrainSearch *search, uint32_t place, uint64_t leaving) {
    const wb_position at = {(int32_t)(place / 8 % 8), (int32_t)(place % 8)};
    const TerrainPage *page = page_at(search, place);
    WB_UNROLL
    for (Side side = RIGHT; side < SIDES; side++) {
        uint32_t next = place_beside(page, place, side);
        if (leaving >= search->table.lows[next]) continue;
        if (next < 64) {
            WB_TRY(link_page(search, place, side));
            page = page_at(search, place);
            next = place_beside(page, place, side);
        }
        const uint64_t offer = steps_away(at, page->goal, side) ? leaving + STEP_AWAY : leaving;
        if (offer < search->table.lows[next])
            WB_TRY(queue_cell(search, next, offer - ANY_WAY + side));
    }
    return WB_OK;
}

/* A cell's value with its own cost paid. */
WB_INLINE uint64_t value_on_leaving(const TerrainSearch *search, uint32_t place) {
    return search->table.lows[place] + ((uint64_t)extra_cost_of(search, place) << EXCESS_SHIFT);
}

static bool has_settled_goal(const TerrainSearch *search) {
    return search->table.lows[search->goal] >> EXCESS_SHIFT < search->now;
}

/* Takes cells from the present bucket, until it is empty or `count` is PLACES_AT_ONCE. */
WB_INLINE wb_status take_from_bucket(TerrainSearch *search, uint64_t *count) {
    Ring *ring = &search->ring;
    const uint32_t now = search->now;
    uint32_t *top = ring_top(ring, now);
    for (; *count < PLACES_AT_ONCE && ring_has_items(ring, top); ++*count) {
        const RingItem item = ring->pool[--*top];
        const uint64_t leaving = (uint64_t)now << EXCESS_SHIFT | item.number | ANY_WAY;
        search->last_used = now;
        if (item.number == (uint32_t)search->table.lows[item.cell] &&
            leaving < search->table.lows[search->goal])
            WB_TRY(expand_place(search, item.cell, leaving));
    }
    return WB_OK;
}

/* Takes some cells, or stops once the goal is settled or the ring is empty. */
static wb_status take_places(TerrainSearch *search) {
    uint64_t count = 0;
    do WB_TRY(take_from_bucket(search, &count));
    while (count < PLACES_AT_ONCE && ++search->now - search->last_used < RING_BUCKETS &&
           !has_settled_goal(search));
    search->taken += count;
    return count_work(search->context, count);
}

/* ---- The route ---- */

/* Each move between two pages has linked them, which spares looking them up. */
static void trace_places(const TerrainSearch *search, wb_position *route, int64_t moves) {
    wb_position at = route[moves] = search->request->goals[0];
    for (uint32_t place = search->goal; moves > 0;) {
        const int back = heading_back((int)(search->table.lows[place] & ANY_WAY));
        const wb_position before = route[--moves] = moved_by(at, heading_of(back), 1);
        const bool stays = ((before.row ^ at.row) | (before.col ^ at.col)) < 8;
        const uint32_t other = page_at(search, place)->beside[back];
        place = (stays ? place / 64 * 64 : other) + (uint32_t)before.row % 8 * 8 +
                (uint32_t)before.col % 8;
        at = before;
    }
}

static wb_status report_terrain_route(TerrainSearch *search) {
    const Request *request = search->request;
    const uint64_t value = value_on_leaving(search, search->goal);
    const int64_t distance = manhattan(request->start, request->goals[0]);
    int64_t moves = distance + 2 * (int64_t)((uint32_t)value >> WAY_BITS);
    /* The start's own cost is in the excess, but is not paid. */
    const int64_t cost = distance + (int64_t)(value >> EXCESS_SHIFT) -
                         extra_at(&request->map->costs, cell_id(request->map, request->start));
    search->state = TERRAIN_ANSWERED;
    search->context->answer.point_count = 0;
    WB_TRY(wb_context_add_point(search->context, cost * STRAIGHT_COST, 0, moves));
    if (request->wanted != WANT_ROUTE) return WB_OK;
    WB_TRY(reserve_route(search->context, moves));
    trace_places(search, search->context->answer.route.items, moves);
    return WB_OK;
}

/* ---- Beginning, running and ending ---- */

wb_status wb_terrain_begin(TerrainSearch *search, Context *context, TerrainScratch *scratch,
                           TableScratch *table, RingScratch *ring, const Request *request) {
    const wb_map *map = request->map;
    *search = (TerrainSearch){.context = context,
                              .scratch = scratch,
                              .request = request,
                              .ring = empty_ring(&context->memory, ring)};
    if (!can_enter(request, request->start) || !can_enter(request, request->goals[0]))
        return WB_NO_ROUTE;
    WB_TRY(wb_table_begin(&search->table, context, table, map,
                          (TableShape){.closing = CLOSE_WALLS_TOO}));
    uint32_t start;
    WB_TRY(make_place(search, cell_id(map, request->goals[0]), &search->goal));
    WB_TRY(make_place(search, cell_id(map, request->start), &start));
    /* So a page that is not linked is noticed only after the test that most neighbours fail. */
    memset(search->table.lows, UINT8_MAX, 64 * sizeof *search->table.lows);
    return queue_cell(search, start, 0);
}

wb_status wb_terrain_run(TerrainSearch *search, uint64_t until) {
    search->context->stats.method = "terrain";
    while (search->context->stats.work < until) {
        WB_TRY(take_places(search));
        if (has_settled_goal(search)) return report_terrain_route(search);
        if (search->now - search->last_used >= RING_BUCKETS) return WB_NO_ROUTE;
        if (search->now > MAX_EXCESS ||
            search->taken > (uint64_t)search->table.page_count * 64 * MAX_TAKEN_PER_CELL) {
            search->state = TERRAIN_GAVE_UP;
            break;
        }
    }
    return WB_OK;
}

void wb_terrain_end(TerrainSearch *search) { wb_table_end(&search->table); }
