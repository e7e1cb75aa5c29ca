#include "plans.h"

#include "core/search.h"

/* The fewest breaks are counted as soon as the tile search has made one batch of visits. */
static void count_breaks_early(Tuning *tuning) {
    tuning->visits_between_reviews = 1;
    tuning->cells_per_visit_before_count = UINT64_MAX;
    tuning->min_budget_always_counted = 0;
}

static void use_astar_alone(Tuning *tuning, Precision precision) {
    tuning->use_plain_engine = tuning->use_jumps = tuning->use_terrain = tuning->use_grids = false;
    tuning->precision = precision;
}

void use_plan(wb_search *search, Plan plan) {
    Tuning *tuning = &search->tuning;
    *tuning = default_tuning();
    tuning->use_dive = plan == PLAN_BEST;
    switch (plan) {
    case PLAN_TILES:
    case PLAN_TILES_ONE_FRONT:
        tuning->visits_between_reviews = UINT32_MAX;
        tuning->use_two_fronts = plan == PLAN_TILES;
        tuning->use_grids = false;
        break;
    case PLAN_OUTLINE_EARLY: count_breaks_early(tuning); break;
    case PLAN_FLOOD_EARLY:
        count_breaks_early(tuning);
        tuning->use_outline = tuning->use_breadth = false;
        break;
    case PLAN_BREADTH: tuning->use_tiles = false; break;
    case PLAN_GENERAL:
        tuning->use_plain_engine = false;
        tuning->work_before_look = 1;
        tuning->cells_per_work_near_goal = 0;
        break;
    case PLAN_GUIDED:
        use_astar_alone(tuning, COARSE_KEYS);
        tuning->work_before_guide = 0;
        break;
    case PLAN_WIDE:
        use_astar_alone(tuning, WIDE_VALUES);
        tuning->work_before_guide = 0;
        break;
    case PLAN_UNGUIDED:
        use_astar_alone(tuning, EXACT_KEYS);
        tuning->work_before_guide = UINT32_MAX;
        break;
    case PLAN_BEST:
    case PLAN_COUNT: break;
    }
}
