/* Stairs by breadth-first search, where every move costs 1.
 *
 * A *level* is the offers that have come back to their cells in one number of moves. Each becomes a
 * stair, and is offered on to its four neighbours. An offer passes if it is below the cell's limit,
 * and becomes the limit. So of two that pass into one cell in a level, the later is the better: a
 * level is taken from its end, and a cell that already has a stair from it is skipped.
 *
 * An offer is one word, so that making one is an addition and a store:
 *
 *      63                 40 39      32 31                  0
 *      [       trail        |  breaks  |        cell         ]
 */
#include "core/general/stairs_make.h"

enum {
    STAIRS_AT_ONCE = 4096,
    SPARE_OFFERS = 64,
    BREAKS_SHIFT = 32,
    TRAIL_SHIFT = BREAKS_SHIFT + TRAIL_AT
};
_Static_assert(TRAIL_SHIFT + TRAIL_MOVES * SIDE_BITS == 64, "the oldest move drops off the top");

/* What the inner loop needs, in one struct that the compiler can keep in registers. */
typedef struct {
    uint8_t *limits;
    const uint8_t *strengths;
    uint32_t *latest;
    Stair *stairs;
    uint64_t *level, *next;
    size_t stride, offer_count;
    uint32_t count, moves;
} StairLevels;

WB_INLINE void offer_stair(uint8_t *limit, uint32_t breaks, uint64_t offer, uint64_t **end) {
    uint64_t lowered = *limit;
    const uint64_t passes = lower_blindly(&lowered, breaks);
    *limit = (uint8_t)lowered;
    **end = offer;
    *end += passes;
}

WB_INLINE uint64_t first_move(Side side) { return (uint64_t)side << TRAIL_SHIFT; }

WB_INLINE void make_level(StairLevels *levels) {
    uint64_t *const level = levels->level, *end = levels->next;
    const uint32_t first = levels->count;
    const size_t stride = levels->stride;
    for (const uint64_t *at = level + levels->offer_count; at > level;) {
        const uint64_t offer = *--at;
        const size_t cell = (uint32_t)offer;
        const uint32_t cheaper = levels->latest[cell], trail = (uint32_t)(offer >> TRAIL_SHIFT);
        if (cheaper >= first) continue;
        uint32_t breaks = (uint8_t)(offer >> BREAKS_SHIFT);
        levels->latest[cell] = levels->count;
        levels->stairs[levels->count++] =
            (Stair){cheaper, levels->moves, (uint32_t)(offer >> BREAKS_SHIFT)};
        /* Breaks that overflow their byte pass no limit, so the word does not matter. */
        breaks += levels->strengths[cell];
        const uint64_t on =
            (uint64_t)trail << (TRAIL_SHIFT + SIDE_BITS) | (uint64_t)breaks << BREAKS_SHIFT | cell;
        uint8_t *limit = levels->limits + cell;
        offer_stair(limit + 1, breaks, on + 1 + first_move(LEFT), &end);
        offer_stair(limit + stride, breaks, on + stride + first_move(UP), &end);
        offer_stair(limit - 1, breaks, on - 1 + first_move(RIGHT), &end);
        offer_stair(limit - stride, breaks, on - stride + first_move(DOWN), &end);
    }
    levels->offer_count = (size_t)(end - levels->next);
    levels->level = levels->next;
    levels->next = level;
    levels->moves++;
}

/* Makes levels until there are none left, or the arrays may be full. The two levels lie in the
 * halves of one array, and the current one starts it between calls. */
static wb_status make_levels(StairLevels *shared, Stairs *stairs, Context *context) {
    const size_t widest = 2 * shared->offer_count + SPARE_OFFERS, half = SIDES * widest;
    WB_TRY(reserve_stairs(stairs, context, STAIRS_AT_ONCE + widest));
    WB_TRY(RESERVE(&context->memory, stairs->offers, 2 * (uint64_t)half));
    StairLevels levels = *shared;
    levels.stairs = stairs->stairs.items;
    levels.level = stairs->offers.items;
    levels.next = levels.level + half;
    const uint32_t first = levels.count;
    do make_level(&levels);
    while (levels.offer_count && levels.offer_count <= widest &&
           levels.count - first < STAIRS_AT_ONCE);
    memmove(stairs->offers.items, levels.level, levels.offer_count * sizeof *levels.level);
    stairs->count = levels.count;
    *shared = levels;
    return count_work(context, levels.count - first);
}

wb_status wb_stairs_by_levels(Stairs *stairs, Context *context, const Request *request) {
    const Window *window = &stairs->window;
    const uint32_t size = window_size(window);
    WB_TRY(RESERVE_UP_TO(&context->memory, stairs->byte_limits, size, size));
    WB_TRY(RESERVE(&context->memory, stairs->offers, request->goal_count));
    uint8_t *const limits = stairs->byte_limits.items, limit = (uint8_t)(request->budget + 1);
    const uint8_t *const strengths = stairs->strengths.items;
    for (size_t i = 0; i < size; i++) limits[i] = strengths[i] == WB_SOLID ? 0 : limit;
    uint64_t *end = stairs->offers.items;
    for (const wb_position *at = request->goals; at < request->goals + request->goal_count; at++)
        offer_stair(limits + window_index(window, *at), 0, window_index(window, *at), &end);
    StairLevels levels = {.limits = limits,
                          .strengths = strengths,
                          .latest = stairs->latest.items,
                          .stride = window_stride(window),
                          .offer_count = (size_t)(end - stairs->offers.items),
                          .count = stairs->count};
    while (levels.offer_count) WB_TRY(make_levels(&levels, stairs, context));
    return WB_OK;
}
