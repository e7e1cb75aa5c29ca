/* The inner loop of the tile search: one visit to one block. detour.c explains the search.
 *
 * `planes` is passed everywhere so that, once inlined, it is a constant and its loops unroll. */
#ifndef WB_CORE_DETOUR_VISIT_H
#define WB_CORE_DETOUR_VISIT_H

#include "core/detour_blocks.h"

/* The two kinds of cell that wait for a block's next visit. */
enum { ARRIVALS, PAID_WALLS, WAITING_SETS };
enum { MOST_PLANES = 31, TILES_ACROSS = BLOCK_SIDE / 8 };

/* Where a block lies along one axis. */
typedef enum { BEFORE_GOAL, AT_GOAL, PAST_GOAL } Zone;

/* One layer of one level of one front. */
typedef struct {
    const Tile *first_tile;
    size_t tile_stride;
    Cells *waiting, *ranks; /* by block; the ranks are this front's */
    uint32_t *queue, *touched;
    Patch *next_seeds, *walls; /* like `touched`, these point to the ends of their lists */
    uint32_t queue_tail, queue_mask, stride, layer;
    uint32_t goal_row, goal_col;  /* in blocks */
    Cells breakable;              /* all cells or none: whether a break is left */
    Cells toward[SIDES];          /* the cells of the goal's block whose step that way nears it */
    Cells rank_bits[MOST_PLANES]; /* this layer's rank, each bit spread over a block */
} Sweep;

/* ---- Ranks ---- */

WB_INLINE void spread_rank(Cells *rank_bits, uint32_t rank, uint32_t planes) {
    for (uint32_t p = 0; p < planes; p++) rank_bits[p] = all_if(rank >> p & 1);
}

/* Compares a block's ranks with one, from the lowest bit up: the highest that differs decides. */
WB_INLINE Cells ranked_below(const Cells *plane, const Cells *rank_bits, uint32_t planes) {
    Cells below = {0};
    WB_UNROLL
    for (uint32_t p = 0; p < planes; p++)
        below = (below & ~plane[p]) | (rank_bits[p] & (below | ~plane[p]));
    return below;
}

WB_INLINE Cells ranked_cells(const Cells *plane, uint32_t planes) {
    Cells ranked = {0};
    WB_UNROLL
    for (uint32_t p = 0; p < planes; p++) ranked |= plane[p];
    return ranked;
}

/* The cells whose rank this layer would better. */
WB_INLINE Cells betterable(const Sweep *sweep, uint32_t block, uint32_t planes) {
    return ranked_below(sweep->ranks + (size_t)block * planes, sweep->rank_bits, planes);
}

/* Those of them that it may enter. */
WB_INLINE Cells open_cells(const Sweep *sweep, uint32_t block, const Tile *tile, uint32_t planes) {
    const BlockGround ground = block_ground(tile, sweep->tile_stride);
    return betterable(sweep, block, planes) & (ground.floor | (ground.wall & sweep->breakable));
}

WB_INLINE void set_rank(Sweep *sweep, uint32_t block, Cells cells, uint32_t planes) {
    Cells *plane = sweep->ranks + (size_t)block * planes;
    *sweep->touched = block;
    sweep->touched += !has_any(ranked_cells(plane, planes));
    WB_UNROLL
    for (uint32_t p = 0; p < planes; p++) plane[p] ^= (plane[p] ^ sweep->rank_bits[p]) & cells;
}

/* ---- Passing cells on ---- */

/* Adds to a block's waiting cells. The queue holds each block that has any, once. The stores here
 * and in append_patch are unconditional, because a branch on the cells would be a coin toss. */
WB_INLINE void enqueue(Sweep *sweep, uint32_t block, int kind, Cells cells) {
    Cells *waiting = sweep->waiting + (size_t)block * WAITING_SETS;
    sweep->queue[sweep->queue_tail & sweep->queue_mask] = block;
    sweep->queue_tail += has_any(cells) > has_any(waiting[ARRIVALS] | waiting[PAID_WALLS]);
    waiting[kind] |= cells;
}

WB_INLINE void append_patch(Patch **end, Cells cells, uint32_t block, uint32_t layer) {
    (*end)->cells = cells;
    (*end)->block = block;
    (*end)->layer = layer;
    *end += has_any(cells);
}

/* Takes cells over a block's edge: in this level if that nears the goal, and otherwise the next. */
WB_INLINE void cross(Sweep *sweep, uint32_t block, const Tile *tile, Cells cells, Side side,
                     bool nearer, uint32_t planes) {
    cells = block_crossing(cells, side);
    if (!has_any(cells)) return;
    const int down = (side == DOWN) - (side == UP), right = (side == RIGHT) - (side == LEFT);
    block += (uint32_t)down * sweep->stride + (uint32_t)right;
    tile += (down * (ptrdiff_t)sweep->tile_stride + right) * TILES_ACROSS;
    cells &= open_cells(sweep, block, tile, planes);
    if (nearer)
        enqueue(sweep, block, ARRIVALS, cells);
    else
        append_patch(&sweep->next_seeds, cells, block, sweep->layer);
}

/* ---- Flooding ---- */

/* Where a step to `side` takes those cells that it brings nearer the goal. */
WB_INLINE Cells step_toward(const Sweep *sweep, Cells cells, Side side, Zone zone) {
    const bool nearer = (zone == BEFORE_GOAL) == (side == RIGHT || side == DOWN);
    return block_stepped(cells & (zone == AT_GOAL ? sweep->toward[side] : all_if(nearer)), side);
}

WB_INLINE Cells cells_ahead(const Sweep *sweep, Cells cells, Zone across, Zone down) {
    return step_toward(sweep, cells, RIGHT, across) | step_toward(sweep, cells, LEFT, across) |
           step_toward(sweep, cells, DOWN, down) | step_toward(sweep, cells, UP, down);
}

WB_INLINE Cells cells_around(Cells cells) {
    return block_stepped(cells, RIGHT) | block_stepped(cells, LEFT) | block_stepped(cells, DOWN) |
           block_stepped(cells, UP);
}

WB_INLINE Cells visit_in(Sweep *sweep, uint32_t block, const Tile *tile, Zone across, Zone down,
                         uint32_t planes) {
    const Cells floor = block_ground(tile, sweep->tile_stride).floor;
    const Cells open = open_cells(sweep, block, tile, planes), open_floor = open & floor;
    Cells *waiting = sweep->waiting + (size_t)block * WAITING_SETS;
    const Cells arrivals = waiting[ARRIVALS];
    Cells settled = waiting[PAID_WALLS] | (arrivals & open_floor), before, ahead;
    waiting[ARRIVALS] = waiting[PAID_WALLS] = all_if(false);
    do { /* three steps to a test, because the loop's end cannot be predicted */
        settled |= cells_ahead(sweep, settled, across, down) & open_floor;
        before = settled |= cells_ahead(sweep, settled, across, down) & open_floor;
        ahead = cells_ahead(sweep, settled, across, down);
        settled |= ahead & open_floor;
    } while (has_any(settled ^ before));

    const Cells reached = (arrivals | ahead) & open;
    set_rank(sweep, block, reached, planes);
    append_patch(&sweep->walls, reached & ~floor, block, sweep->layer + 1);
    append_patch(&sweep->next_seeds, cells_around(settled) & open & ~reached, block, sweep->layer);
    cross(sweep, block, tile, settled, RIGHT, across == BEFORE_GOAL, planes);
    cross(sweep, block, tile, settled, LEFT, across == PAST_GOAL, planes);
    cross(sweep, block, tile, settled, DOWN, down == BEFORE_GOAL, planes);
    cross(sweep, block, tile, settled, UP, down == PAST_GOAL, planes);
    return settled;
}

/* Floods a block from its waiting cells, and returns the cells settled: floors and paid walls.
 * Each quarter of the map has its own copy of the code, with two of the four steps folded away. */
WB_INLINE Cells visit(Sweep *sweep, uint32_t block, uint32_t planes) {
    const uint32_t row = block / sweep->stride - 1, col = block % sweep->stride - 1;
    const Tile *tile = sweep->first_tile + (row * sweep->tile_stride + col) * TILES_ACROSS;
    const bool above = row < sweep->goal_row, below = sweep->goal_row < row;
    const bool left = col < sweep->goal_col, right = sweep->goal_col < col;
    if (above && left) return visit_in(sweep, block, tile, BEFORE_GOAL, BEFORE_GOAL, planes);
    if (below && right) return visit_in(sweep, block, tile, PAST_GOAL, PAST_GOAL, planes);
    if (above && right) return visit_in(sweep, block, tile, PAST_GOAL, BEFORE_GOAL, planes);
    if (below && left) return visit_in(sweep, block, tile, BEFORE_GOAL, PAST_GOAL, planes);
    return visit_in(sweep, block, tile, (Zone)(AT_GOAL - left + right),
                    (Zone)(AT_GOAL - above + below), planes);
}

#endif
