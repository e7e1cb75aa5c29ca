/* The switches and thresholds by which the plan picks a search. They change the speed, and which
 * of several best routes is found, but never the numbers of an answer. The library always uses the
 * defaults. Tests change them, to bring small maps to searches that only large ones would reach. */
#ifndef WB_CORE_TUNING_H
#define WB_CORE_TUNING_H

#include "core/general/value.h"

typedef struct {
    bool use_plain_engine, use_dive, use_tiles, use_two_fronts, use_outline, use_breadth;
    bool use_jumps, use_terrain, use_grids;

    /* How often the tile search pauses, for the plan to see how it is doing. */
    uint32_t visits_between_reviews;
    /* The fewest breaks are counted once it has made a visit for every so many cells of the map. */
    uint64_t cells_per_visit_before_count;
    /* With a smaller budget than this, they are counted only if the tile search is doing well. */
    int64_t min_budget_always_counted;

    /* A search does so much work before the plan first looks whether the goal is sealed off. */
    uint64_t work_before_look;
    /* The layers of A* do so much without a guide. */
    uint64_t work_before_guide;
    /* The keys and values that A* starts with. It moves on by itself if it needs to. */
    Precision precision;
    /* The nearest cell is looked for round the goal, with one unit of work for so many cells. */
    uint64_t cells_per_work_near_goal;
} Tuning;

static inline Tuning default_tuning(void) {
    return (Tuning){.use_plain_engine = true,
                    .use_dive = true,
                    .use_tiles = true,
                    .use_two_fronts = true,
                    .use_outline = true,
                    .use_breadth = true,
                    .use_jumps = true,
                    .use_terrain = true,
                    .use_grids = true,
                    .visits_between_reviews = 1024,
                    .cells_per_visit_before_count = 1024,
                    .min_budget_always_counted = 8,
                    .work_before_look = 512,
                    .work_before_guide = 4096,
                    .precision = COARSE_KEYS,
                    .cells_per_work_near_goal = 1024};
}

#endif
