/* The inner loop of the tile search: one visit to one tile. detour.c explains the search.
 *
 * `planes` is passed everywhere so that, once inlined, it is a constant and its loops unroll. */
#ifndef WB_CORE_DETOUR_VISIT_H
#define WB_CORE_DETOUR_VISIT_H

#include "core/map.h"

/* The two kinds of cell that wait for a tile's next visit. */
enum { ARRIVALS, PAID_WALLS, WAITING_WORDS };
enum { MOST_PLANES = 31 };

/* Where a tile lies along one axis. */
typedef enum { BEFORE_GOAL, AT_GOAL, PAST_GOAL } Zone;

/* One layer of one level of one front. */
typedef struct {
    const Tile *tiles;
    uint64_t *waiting, *ranks; /* by tile; the ranks are this front's */
    uint32_t *queue, *touched;
    Patch *next_seeds, *walls; /* like `touched`, these point to the ends of their lists */
    uint32_t queue_tail, queue_mask, stride, layer;
    uint32_t goal_tile_row, goal_tile_col;
    uint64_t breakable;              /* all cells or none: whether a break is left */
    uint64_t toward[SIDES];          /* the cells of the goal's tile whose step that way nears it */
    uint64_t rank_bits[MOST_PLANES]; /* this layer's rank, each bit spread over a word */
} Sweep;

WB_INLINE void spread_rank(uint64_t *rank_bits, uint32_t rank, uint32_t planes) {
    for (uint32_t p = 0; p < planes; p++) rank_bits[p] = rank >> p & 1 ? ALL_CELLS : 0;
}

/* Compares 64 ranks with one, from the lowest bit up: the highest bit that differs decides. */
WB_INLINE uint64_t ranked_below(const uint64_t *plane, const uint64_t *rank_bits, uint32_t planes) {
    uint64_t below = 0;
    WB_UNROLL
    for (uint32_t p = 0; p < planes; p++)
        below = (below & ~plane[p]) | (rank_bits[p] & (below | ~plane[p]));
    return below;
}

WB_INLINE uint64_t ranked_cells(const uint64_t *plane, uint32_t planes) {
    uint64_t ranked = 0;
    WB_UNROLL
    for (uint32_t p = 0; p < planes; p++) ranked |= plane[p];
    return ranked;
}

/* The cells that this layer may enter, and would better. */
WB_INLINE uint64_t open_cells(const Sweep *sweep, uint32_t tile, uint32_t planes) {
    const Tile *cells = &sweep->tiles[tile];
    return ranked_below(sweep->ranks + (size_t)tile * planes, sweep->rank_bits, planes) &
           (cells->floor | (cells->wall & sweep->breakable));
}

WB_INLINE void set_rank(Sweep *sweep, uint32_t tile, uint64_t cells, uint32_t planes) {
    uint64_t *plane = sweep->ranks + (size_t)tile * planes;
    *sweep->touched = tile;
    sweep->touched += !ranked_cells(plane, planes);
    WB_UNROLL
    for (uint32_t p = 0; p < planes; p++) plane[p] ^= (plane[p] ^ sweep->rank_bits[p]) & cells;
}

/* Adds to a tile's waiting cells. The queue holds each tile that has any, once. The stores here
 * and in append_patch are unconditional, because a branch on the cells would be a coin toss. */
WB_INLINE void enqueue(Sweep *sweep, uint32_t tile, int word, uint64_t cells) {
    uint64_t *words = sweep->waiting + (size_t)tile * WAITING_WORDS;
    sweep->queue[sweep->queue_tail & sweep->queue_mask] = tile;
    sweep->queue_tail += (words[ARRIVALS] | words[PAID_WALLS]) == 0 && cells != 0;
    words[word] |= cells;
}

WB_INLINE void append_patch(Patch **end, uint64_t cells, uint32_t tile, uint32_t layer) {
    **end = (Patch){cells, tile, layer};
    *end += cells != 0;
}

/* Takes cells over a tile's edge: in this level if that nears the goal, and otherwise the next. */
WB_INLINE void cross(Sweep *sweep, uint32_t into, uint64_t cells, bool nearer, uint32_t planes) {
    if (!cells) return;
    cells &= open_cells(sweep, into, planes);
    if (nearer)
        enqueue(sweep, into, ARRIVALS, cells);
    else
        append_patch(&sweep->next_seeds, cells, into, sweep->layer);
}

/* The cells of a tile whose step to `side` nears the goal and stays in the tile. */
WB_INLINE uint64_t toward(const Sweep *sweep, Side side, Zone zone) {
    if (zone == AT_GOAL) return sweep->toward[side];
    if ((zone == BEFORE_GOAL) != (side == RIGHT || side == DOWN)) return 0;
    return side == RIGHT ? ~RIGHT_COL : side == LEFT ? ~LEFT_COL : ALL_CELLS;
}

WB_INLINE uint64_t cells_ahead(const Sweep *sweep, uint64_t cells, Zone across, Zone down) {
    return (cells & toward(sweep, RIGHT, across)) << 1 |
           (cells & toward(sweep, LEFT, across)) >> 1 | (cells & toward(sweep, DOWN, down)) << 8 |
           (cells & toward(sweep, UP, down)) >> 8;
}

WB_INLINE uint64_t visit_in(Sweep *sweep, uint32_t tile, Zone across, Zone down, uint32_t planes) {
    const uint64_t floor = sweep->tiles[tile].floor, open = open_cells(sweep, tile, planes);
    uint64_t *words = sweep->waiting + (size_t)tile * WAITING_WORDS;
    const uint64_t arrivals = words[ARRIVALS], open_floor = open & floor;
    uint64_t settled = words[PAID_WALLS] | (arrivals & open_floor), before, ahead;
    words[ARRIVALS] = words[PAID_WALLS] = 0;
    do { /* three steps to a test, because the loop's end cannot be predicted */
        settled |= cells_ahead(sweep, settled, across, down) & open_floor;
        before = settled |= cells_ahead(sweep, settled, across, down) & open_floor;
        ahead = cells_ahead(sweep, settled, across, down);
        settled |= ahead & open_floor;
    } while (settled != before);

    const uint64_t reached = (arrivals | ahead) & open;
    set_rank(sweep, tile, reached, planes);
    append_patch(&sweep->walls, reached & ~floor, tile, sweep->layer + 1);
    append_patch(&sweep->next_seeds, cells_beside(settled) & open & ~reached, tile, sweep->layer);
    cross(sweep, tile + 1, cells_crossing(settled, RIGHT), across == BEFORE_GOAL, planes);
    cross(sweep, tile - 1, cells_crossing(settled, LEFT), across == PAST_GOAL, planes);
    cross(sweep, tile + sweep->stride, cells_crossing(settled, DOWN), down == BEFORE_GOAL, planes);
    cross(sweep, tile - sweep->stride, cells_crossing(settled, UP), down == PAST_GOAL, planes);
    return settled;
}

/* Floods a tile from its waiting cells, and returns the cells settled: floors and paid walls.
 * Each quarter of the map has its own copy of the code, with two of the four steps folded away. */
WB_INLINE uint64_t visit(Sweep *sweep, uint32_t tile, uint32_t planes) {
    const uint32_t row = tile / sweep->stride, col = tile % sweep->stride;
    const bool above = row < sweep->goal_tile_row, below = sweep->goal_tile_row < row;
    const bool left = col < sweep->goal_tile_col, right = sweep->goal_tile_col < col;
    if (above && left) return visit_in(sweep, tile, BEFORE_GOAL, BEFORE_GOAL, planes);
    if (below && right) return visit_in(sweep, tile, PAST_GOAL, PAST_GOAL, planes);
    if (above && right) return visit_in(sweep, tile, PAST_GOAL, BEFORE_GOAL, planes);
    if (below && left) return visit_in(sweep, tile, BEFORE_GOAL, PAST_GOAL, planes);
    return visit_in(sweep, tile, (Zone)(AT_GOAL - left + right), (Zone)(AT_GOAL - above + below),
                    planes);
}

#endif
