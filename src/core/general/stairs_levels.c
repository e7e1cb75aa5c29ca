/* Stairs by breadth-first search, where every move costs 1.
 *
 * A *level* is the stairs with one number of moves. Each offers itself to its four neighbours, and
 * an offer below a cell's limit becomes the limit. Those that are still the limit when the level is
 * done are the next level's stairs. Which offers pass cannot be predicted, so both loops store
 * every item and let only their counts depend on it. */
#include "core/general/stairs_make.h"

enum { STAIRS_AT_ONCE = 4096, SPARE_LEVEL = 64 };

/* What the inner loops need, in one struct that the compiler can keep in registers. */
typedef struct {
    uint32_t *limits, *latest, *ways;
    const uint8_t *strengths;
    Stair *stairs;
    StairOffer *level, *offers;
    uint32_t stride, budget, count, moves;
    size_t offer_count;

    /* Only with a bound. */
    uint32_t kept_limit; /* a mask on a new stair's limit: 0 shuts its cell */
    uint32_t max_moves;
    wb_position start; /* as a row and a column of the grids */
} StairLevels;

WB_INLINE void offer_stair(uint32_t *limits, StairOffer offer, StairOffer **end) {
    const uint32_t limit = limits[offer.cell];
    limits[offer.cell] = WB_MIN(limit, offer.breaks);
    **end = offer;
    *end += offer.breaks < limit;
}

WB_INLINE void offer_level(StairLevels *levels, const StairOffer *level_end) {
    StairOffer *end = levels->offers;
    uint32_t *limits = levels->limits;
    const uint32_t stride = levels->stride;
    for (const StairOffer *next = levels->level; next < level_end; next++) {
        const StairOffer from = *next;
        offer_stair(limits, (StairOffer){from.cell + 1, from.breaks, from.way + LEFT}, &end);
        offer_stair(limits, (StairOffer){from.cell + stride, from.breaks, from.way + UP}, &end);
        offer_stair(limits, (StairOffer){from.cell - 1, from.breaks, from.way + RIGHT}, &end);
        offer_stair(limits, (StairOffer){from.cell - stride, from.breaks, from.way + DOWN}, &end);
    }
    levels->offer_count = (size_t)(end - levels->offers);
    levels->moves++;
}

WB_INLINE bool is_within_bound(const StairLevels *levels, uint32_t cell) {
    const wb_position at = {(int32_t)(cell / levels->stride), (int32_t)(cell % levels->stride)};
    return levels->moves + (uint32_t)manhattan(at, levels->start) <= levels->max_moves;
}

/* Makes stairs of the offers that stand, and returns the end of the level that they form. */
WB_INLINE StairOffer *settle_offers(StairLevels *levels, bool bounded) {
    StairOffer *end = levels->level;
    for (size_t i = 0; i < levels->offer_count; i++) {
        const StairOffer offer = levels->offers[i];
        const uint32_t stair = levels->count, earlier = levels->latest[offer.cell];
        uint32_t stands = levels->limits[offer.cell] == offer.breaks;
        if (bounded) {
            levels->limits[offer.cell] &= levels->kept_limit | (stands - 1);
            stands &= is_within_bound(levels, offer.cell);
        }
        levels->stairs[stair] = (Stair){earlier, offer.breaks, levels->moves};
        levels->ways[stair] = offer.way;
        levels->latest[offer.cell] = earlier + ((stair - earlier) & -stands);
        levels->count += stands;
        const uint32_t breaks = offer.breaks + levels->strengths[offer.cell];
        *end = (StairOffer){offer.cell, breaks, way_of(stair, 0)};
        end += stands & (breaks <= levels->budget);
    }
    return end;
}

/* Makes levels until there are none left, or the arrays may be full. */
WB_INLINE wb_status make_levels(StairLevels *shared, Stairs *stairs, Context *context,
                                bool bounded) {
    const size_t widest = 2 * shared->offer_count + SPARE_LEVEL;
    WB_TRY(reserve_stairs(stairs, context, STAIRS_AT_ONCE + widest));
    WB_TRY(RESERVE(&context->memory, stairs->level, widest));
    WB_TRY(RESERVE(&context->memory, stairs->offers, (uint64_t)SIDES * widest));
    StairLevels levels = *shared;
    levels.stairs = stairs->stairs.items;
    levels.ways = stairs->ways.items;
    levels.level = stairs->level.items;
    levels.offers = stairs->offers.items;
    do offer_level(&levels, settle_offers(&levels, bounded));
    while (levels.offer_count && levels.offer_count <= widest &&
           levels.count - stairs->count < STAIRS_AT_ONCE);
    const uint32_t made = levels.count - stairs->count;
    stairs->count = levels.count;
    *shared = levels;
    return count_work(context, made);
}

wb_status wb_stairs_by_levels(Stairs *stairs, Context *context, const Request *request,
                              const StairRules *rules) {
    const Window *window = &stairs->window;
    const uint32_t stride = window_stride(window), start = window_index(window, request->start);
    StairLevels levels = {.limits = stairs->limits.items,
                          .latest = stairs->latest.items,
                          .strengths = stairs->strengths.items,
                          .stride = stride,
                          .budget = stair_budget(request),
                          .count = stairs->count,
                          .kept_limit = rules->choice == EVERY_STAIR ? UINT32_MAX : 0,
                          .max_moves =
                              (uint32_t)WB_MIN(rules->max_cost / STRAIGHT_COST, UINT32_MAX),
                          .start = {(int32_t)(start / stride), (int32_t)(start % stride)}};
    WB_TRY(RESERVE(&context->memory, stairs->offers, request->goal_count));
    StairOffer *end = stairs->offers.items;
    for (const wb_position *at = request->goals; at < request->goals + request->goal_count; at++)
        if (is_in_window(window, *at))
            offer_stair(levels.limits, (StairOffer){window_index(window, *at), 0, 0}, &end);
    levels.offer_count = (size_t)(end - stairs->offers.items);
    const bool bounded = rules->max_cost != INT64_MAX || rules->choice != EVERY_STAIR;
    while (levels.offer_count)
        WB_TRY(bounded ? make_levels(&levels, stairs, context, true)
                       : make_levels(&levels, stairs, context, false));
    return WB_OK;
}
