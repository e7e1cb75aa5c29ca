/* Recovering a route from the tile search's log, in one pass from its end.
 *
 * The log lists settled cells in order. The cell before ours on a best route is any neighbour
 * logged earlier in the right layer: one lower if ours is a wall, and otherwise the same. Its
 * level must be ours if its step to us nears the goal, and one lower if not. Neither can be lower
 * still, or we would have been settled sooner. */
#ifndef WB_CORE_DETOUR_TRACE_H
#define WB_CORE_DETOUR_TRACE_H

#include "core/detour.h"
#include "core/detour_blocks.h"

typedef struct {
    const wb_map *map;
    wb_position goal, at;
    uint32_t stride;
    uint32_t block;   /* the block that holds `at` */
    uint32_t layer;   /* the layer of the cell before `at` */
    bool level_below; /* the scan has passed into the level below that of `at` */
} Trace;

static void move_to(Trace *trace, wb_position at, uint32_t layer) {
    trace->at = at;
    trace->block = block_at(trace->stride, at);
    trace->layer = layer - is_wall(trace->map, spot_at(trace->map, at));
    trace->level_below = false;
}

static bool holds(const Trace *trace, const Patch *patch, wb_position at) {
    return patch->block == block_at(trace->stride, at) &&
           block_holds(&patch->cells, number_in_block(at));
}

static bool step_back(Trace *trace, const Patch *patch) {
    if (patch->layer != trace->layer) return false;
    const uint32_t apart = WB_MAX(patch->block, trace->block) - WB_MIN(patch->block, trace->block);
    if (apart > 1 && apart != trace->stride) return false;
    for (Side side = RIGHT; side < SIDES; side++) {
        const wb_position before = step_from(trace->at, side);
        if (!holds(trace, patch, before)) continue;
        const bool stepped_away =
            manhattan(before, trace->goal) < manhattan(trace->at, trace->goal);
        if (stepped_away != trace->level_below) continue;
        move_to(trace, before, patch->layer);
        return true;
    }
    return false;
}

/* Writes `moves` cells outward from the meeting, which is at `route`, to one front's end. */
static void trace_front(const Detour *detour, int side, wb_position *route, int64_t moves) {
    if (!moves) return;
    const Meeting *meeting = &detour->meeting;
    const Front *front = &detour->fronts[side];
    const Patch *patch =
        (const Patch *)search_data(detour->search, TILE_LOG + side) + front->log_count - 1;
    Trace trace = {.map = detour->search->map, .goal = front->to, .stride = detour->stride};
    while (patch->layer != meeting->layers[side] || !holds(&trace, patch, meeting->at)) patch--;
    move_to(&trace, *route, patch->layer);
    while (moves > 0) {
        if (step_back(&trace, patch)) {
            route += side == FROM_START ? -1 : 1;
            *route = trace.at;
            moves--;
        } else {
            trace.level_below |= !has_any(patch->cells);
            patch--;
        }
    }
}

/* Writes the route through the meeting into OUT_ROUTE. */
static wb_status trace_route(const Detour *detour, int64_t moves) {
    wb_search *search = detour->search;
    WB_TRY(search_reserve(search, OUT_ROUTE, (uint64_t)moves + 1, sizeof(wb_position)));
    const Front *front = &detour->fronts[FROM_START];
    const wb_position middle = detour->meeting.at;
    const int64_t first_part =
        manhattan(front->from, front->to) + 2 * front->level - manhattan(middle, front->to);
    wb_position *route = (wb_position *)search_data(search, OUT_ROUTE) + first_part;
    *route = middle;
    trace_front(detour, FROM_START, route, first_part);
    trace_front(detour, FROM_GOAL, route, moves - first_part);
    return WB_OK;
}

#endif
