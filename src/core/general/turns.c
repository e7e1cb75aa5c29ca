/* The fewest turns among the best routes, for any request.
 *
 * A move *stays best* if its toll is exactly the difference between its two cells' stairs. The best
 * routes are the chains of such moves from the start's stair. A *ray* follows them in one heading
 * for as long as it can, and every stair that it passes is a place to turn. So this is a
 * breadth-first search with a ray for a step: level n is the stairs that n turns reach. A ray stops
 * where an earlier one has gone the same way, so the time is O(stairs). */
#include "core/general/turns.h"

#include <string.h>

typedef struct {
    Context *context;
    TurnScratch *scratch;
    const Stairs *stairs;
    const Request *request;
    uint32_t count; /* of corners */
    bool arrived;   /* the last corner is at a goal */
} Rays;

/* The stair that a move leads to if it stays best, or else 0. */
static uint32_t stair_after(const Rays *rays, uint32_t stair, wb_position at, int number) {
    const Stairs *stairs = rays->stairs;
    const Stair *all = stairs->stairs.items, here = all[stair];
    const Heading heading = heading_of(number);
    const uint32_t cell = window_index(&stairs->window, moved_by(at, heading, 1));
    const Toll toll = move_toll(rays->request, at, heading);
    const uint32_t next = find_stair(stairs, cell, (int64_t)here.breaks - toll.breaks);
    const int64_t cost = toll.cost * heading_cost(rays->request, number);
    return toll.cost && next && all[next].moves + 1 == here.moves &&
                   stair_cost(stairs, next) + cost == stair_cost(stairs, stair)
               ? next
               : 0;
}

static wb_status add_corner(Rays *rays, Corner corner) {
    WB_TRY(RESERVE(&rays->context->memory, rays->scratch->corners, (uint64_t)rays->count + 1));
    rays->scratch->corners.items[rays->count++] = corner;
    rays->arrived = !rays->stairs->stairs.items[corner.stair].moves;
    return WB_OK;
}

static wb_status cast_ray(Rays *rays, uint32_t from, int number) {
    uint8_t *passed = rays->scratch->passed.items;
    Corner corner = rays->scratch->corners.items[from];
    corner.before = from;
    while (!rays->arrived && !(passed[corner.stair] >> number & 1)) {
        passed[corner.stair] |= (uint8_t)(1U << number);
        corner.stair = stair_after(rays, corner.stair, corner.at, number);
        if (!corner.stair) break;
        corner.at = moved_by(corner.at, heading_of(number), 1);
        if (!passed[corner.stair]) WB_TRY(add_corner(rays, corner));
    }
    return WB_OK;
}

/* The far end of a ray is the nearest to a goal, so each level is taken from its end. */
static wb_status cast_rays(Rays *rays) {
    const int headings = heading_count(rays->request->diagonal);
    for (uint32_t first = 0, end; !rays->arrived; first = end) {
        end = rays->count;
        WB_ASSERT(first < end);
        for (uint32_t from = end; from-- > first && !rays->arrived;) {
            const uint32_t before = rays->count;
            for (int number = 0; number < headings; number++) WB_TRY(cast_ray(rays, from, number));
            WB_TRY(count_work(rays->context, rays->count - before));
        }
    }
    return WB_OK;
}

static wb_status trace_corners(const Rays *rays, int64_t moves) {
    WB_TRY(reserve_route(rays->context, moves));
    const Corner *corners = rays->scratch->corners.items;
    wb_position *at = rays->context->answer.route.items + moves;
    *at = corners[rays->count - 1].at;
    for (uint32_t i = rays->count - 1; i; i = corners[i].before)
        for (const wb_position turn = corners[corners[i].before].at; !same_position(*at, turn);
             at--)
            at[-1] = step_toward(*at, turn);
    return WB_OK;
}

wb_status wb_turns_solve(Context *context, TurnScratch *scratch, const Stairs *stairs,
                         const Request *request, int64_t breaks) {
    const uint32_t first =
        find_stair(stairs, window_index(&stairs->window, request->start), breaks);
    WB_ASSERT(first);
    WB_TRY(RESERVE(&context->memory, scratch->passed, stairs->count));
    memset(scratch->passed.items, 0, stairs->count);
    Rays rays = {context, scratch, stairs, request, .count = 0};
    WB_TRY(add_corner(&rays, (Corner){request->start, first, 0}));
    WB_TRY(cast_rays(&rays));
    const Stair best = stairs->stairs.items[first];
    context->answer.point_count = 0;
    WB_TRY(wb_context_add_point(
        context, stair_cost(stairs, first),
        (int64_t)best.breaks + standing_toll(request, request->start).breaks, best.moves));
    return trace_corners(&rays, best.moves);
}
