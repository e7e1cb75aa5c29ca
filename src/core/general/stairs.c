/* Picking the search that makes stairs, and following them afterwards. */
#include "core/general/stairs_make.h"

/* ---- Making ---- */

static bool suits_levels(const Request *request, const StairRules *rules) {
    return has_even_moves(request) && request->budget < UINT8_MAX && rules->choice == EVERY_STAIR &&
           rules->max_cost == INT64_MAX;
}

wb_status wb_stairs_make(Stairs *stairs, Context *context, const Request *request,
                         const StairRules *rules) {
    const uint32_t size = window_size(&rules->window);
    stairs->window = rules->window;
    stairs->count = 1;
    stairs->has_trails = suits_levels(request, rules);
    context->stats.method = "stairs";
    WB_TRY(wb_window_unpack(&stairs->window, context, request->map, &stairs->strengths));
    WB_TRY(RESERVE_UP_TO(&context->memory, stairs->latest, size, size));
    memset(stairs->latest.items, 0, size * sizeof *stairs->latest.items);
    WB_TRY(reserve_stairs(stairs, context, 0));
    return stairs->has_trails ? wb_stairs_by_levels(stairs, context, request)
                              : wb_stairs_by_queue(stairs, context, request, rules);
}

#define DOUBLE_ROOM(memory, array)                                                                 \
    RESERVE(memory, array, 2 * (array).storage.buffer.size / sizeof *(array).items)

wb_status wb_stairs_leave_room(Stairs *stairs, Context *context) {
    enum { STAIRS_PER_SPARE = 4 };
    ArrayMemory *memory = &context->memory;
    const uint64_t spare = (stairs->count + window_size(&stairs->window)) / STAIRS_PER_SPARE;
    WB_TRY(reserve_stairs(stairs, context, WB_MIN(spare, MAX_STAIRS - stairs->count)));
    /* These hold only a frontier, so they are small. */
    WB_TRY(DOUBLE_ROOM(memory, stairs->offers));
    WB_TRY(DOUBLE_ROOM(memory, stairs->round));
    WB_TRY(DOUBLE_ROOM(memory, stairs->queue.pool));
    return DOUBLE_ROOM(memory, stairs->later_queue.pool);
}

/* ---- Following ---- */

wb_position wb_stairs_step(const Stairs *stairs, uint32_t stair, wb_position at, uint32_t *breaks) {
    const Stair *all = stairs->stairs.items;
    if (stairs->has_trails) {
        const wb_position next = step_from(at, (all[stair].breaks >> TRAIL_AT) % SIDES);
        *breaks = stairs->strengths.items[window_index(&stairs->window, next)];
        return next;
    }
    const uint32_t way = stairs->ways.items[stair];
    *breaks = all[stair].breaks - all[stair_of_way(way)].breaks;
    return moved_by(at, heading_of(heading_of_way(way)), 1);
}

/* A cell's stairs all differ in their moves, so those tell where a trail has led. */
static void follow_trails(const Stairs *stairs, uint32_t stair, wb_position at, wb_position *route,
                          const wb_position *end) {
    const Stair *all = stairs->stairs.items;
    for (uint32_t moves = all[stair].moves;;) {
        uint32_t trail = all[stair].breaks >> TRAIL_AT;
        for (int i = 0; i < TRAIL_MOVES; i++, trail >>= SIDE_BITS) {
            if (route == end) return;
            *route++ = at;
            at = moved_by(at, heading_of((int)(trail % SIDES)), 1);
        }
        if (route == end) return;
        moves -= TRAIL_MOVES;
        stair = stairs->latest.items[window_index(&stairs->window, at)];
        while (all[stair].moves != moves) stair = all[stair].cheaper;
    }
}

void wb_stairs_route(const Stairs *stairs, uint32_t stair, wb_position at, wb_position *route,
                     size_t cells) {
    if (stairs->has_trails) {
        follow_trails(stairs, stair, at, route, route + cells);
        return;
    }
    for (size_t i = 0; i < cells; i++) {
        const uint32_t way = stairs->ways.items[stair];
        route[i] = at;
        at = moved_by(at, heading_of(heading_of_way(way)), 1);
        stair = stair_of_way(way);
    }
}
