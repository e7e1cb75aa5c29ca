/* The heuristic of A*, and the cases that it and the inner loop are specialised to. */
#ifndef WB_CORE_GENERAL_ASTAR_HEURISTIC_H
#define WB_CORE_GENERAL_ASTAR_HEURISTIC_H

#include "core/general/astar.h"

/* With more targets than this, the heuristic is the distance to a box round them all. */
enum { MAX_TARGETS_MEASURED = 8 };

/* What the inner loop is specialised to. Constant fields give each case its own copy of it. */
typedef struct {
    bool wide, diagonals, layers, adds_breaks, one_target, tolls;
} Variant;

static inline Variant variant_of(const AStar *search) {
    const WallRule walls = search->rules.walls;
    return (Variant){.wide = search->packing.wide,
                     .diagonals = search->request->diagonal != WB_DIAGONAL_NEVER,
                     .layers = walls == BREAKS_IN_LAYERS,
                     .adds_breaks = walls == BREAKS_SECOND || walls == BREAKS_FIRST,
                     .one_target = search->rules.target_count == 1,
                     .tolls = search->has_tolls};
}

WB_INLINE Value open_ground_value(const AStar *search, int32_t rows, int32_t cols, Variant is) {
    const OpenGround moves = open_ground(is.diagonals, rows, cols);
    const Value *per_move = search->packing.per_move;
    return value_sum(value_times(per_move[false], moves.straights, is.wide),
                     value_times(per_move[true], moves.diagonals, is.wide), is.wide);
}

WB_INLINE Value value_between(const AStar *search, wb_position a, wb_position b, Variant is) {
    return open_ground_value(search, gap_between(a.row, b.row), gap_between(a.col, b.col), is);
}

/* With no targets, the box is the whole map. */
static inline Value heuristic_for_many(const AStar *search, wb_position at) {
    const AStarRules *rules = &search->rules;
    const Box *box = &search->box;
    const Variant is = variant_of(search);
    if (!rules->target_count || rules->target_count > MAX_TARGETS_MEASURED)
        return open_ground_value(search, gap_to_range(at.row, box->low.row, box->high.row),
                                 gap_to_range(at.col, box->low.col, box->high.col), is);
    Value least = UNREACHED;
    for (size_t i = 0; i < rules->target_count; i++) {
        const Value one = value_between(search, at, rules->targets[i], is);
        if (is_less(one, least, is.wide)) least = one;
    }
    return least;
}

WB_INLINE Value with_heuristic(const AStar *search, Value value, wb_position at, Variant is) {
    const Value rest = is.one_target ? value_between(search, at, search->box.low, is)
                                     : heuristic_for_many(search, at);
    return value_sum(value, rest, is.wide);
}

#endif
