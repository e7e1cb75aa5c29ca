/* The tile search: breadth-first search in order of detour, on a whole block of cells at a time.
 *
 * THE ORDER
 *
 * Every move takes a route one cell nearer to the goal or one cell further away. So its length is
 * the Manhattan distance plus two for each step away (Hadlock, 1977). Call the steps away on a
 * route to a cell its *level*, and the breaks its *layer*. Cells are *settled* by level, then by
 * layer, so the goal is first settled by the shortest route with the fewest breaks.
 *
 * Within one level and layer the order does not matter, and that is where the speed comes from.
 * A *visit* to a *block*, a square of one or four tiles, spreads all its cells toward the goal at
 * once, with shifts and masks. The walls that it touches are paid for, and start the next layer.
 * The cells one step away from the goal are kept as *seeds*, which start the next level.
 *
 * AN EXAMPLE
 *
 * The budget is 1, and # is a wall. A digit is a cell settled in that level, and gives its layer.
 *
 *        the map           level 0           level 1           level 2
 *     . . . . # . .     . . . . # . .     . . . . # . .     0 0 0 0 1 1 1
 *     . # # . # . .     . # # . # . .     0 1 # 1 # . .     . # 1 0 1 1 1
 *     S . # . # . G     0 0 1 1 # . G     . . # . # . G     . . # 0 1 1 1
 *
 * Level 0 can only go right. It spends its break on the first wall, and the second stops it.
 * Level 1 starts one step up from those cells, and gets no further. Level 2 starts one more step
 * up, and its layer 0 runs along the top and down the gap with the break still in hand. Its layer 1
 * then goes through the second wall to G. So the answer is 6 + 2 x 2 = 10 moves, with 1 break.
 *
 * THE INVARIANT
 *
 * A later arrival at a cell is no shorter, so it is worth having only with more breaks left. That
 * is why the example settles the gap twice, and no other cell. Each cell keeps its best arrival so
 * far as its *rank*: 1 + the breaks left on arrival, or 0 if unseen. Ranks are bit-sliced: *plane*
 * p of a block is the set of its cells whose rank has bit p, so a few operations compare them all.
 *
 * A cell is settled at most once for each rank, so the time is O(cells x budget) at worst, and on
 * open ground a visit settles dozens of cells. Ranks take O(cells x log budget) bits.
 *
 * TWO FRONTS
 *
 * Between opposite corners, a step away from the goal is also a step away for a search that runs
 * the other way, so their levels add up. Two *fronts* then take turns, a whole level at a time.
 * A route with a + b steps away has a cell at level a from one end and b from the other. So the
 * first level in which they meet within the budget gives the shortest route, for about half
 * the work.
 *
 * NO GOAL
 *
 * For a field, the start stands in for the goal, and toward and away change places. A cell's
 * distance is then its Manhattan distance from the start plus twice its level.
 *
 * THE FILES
 *
 * This one steps through levels and layers. The visits are made by a *kernel*: tiles_template.h,
 * compiled for each size of block. tiles_trace.c recovers the route, and tiles_field.c writes a
 * field. */
#include "core/plain/tiles.h"

#include "core/plain/tiles_field.h"
#include "core/plain/tiles_kernel.h"
#include "core/plain/tiles_trace.h"

#include <string.h>

/* The kernels have unrolled loops for 1, 2 and 4 planes. With more, a visit costs more. */
enum { MAX_UNROLLED_PLANES = 4, EXTRA_VISIT_COST = 3, VISITS_PER_TURN = 56 };

static wb_status reserve_patches(const TileSearch *tiles, PatchArray *array, uint64_t count) {
    return storage_reserve(&tiles->context->memory, &array->storage, count,
                           tiles->kernel->patch_size);
}

/* Zeroes one block's part of an array that has `sets` sets of cells for each. */
static void clear_block(const TileSearch *tiles, uint64_t *marks, uint32_t block, size_t sets) {
    const size_t words = sets * tiles->kernel->words_per_set;
    memset(marks + block * words, 0, words * sizeof *marks);
}

static void drop_queue(TileSearch *tiles) {
    const TileScratch *scratch = tiles->scratch;
    for (; tiles->queue_head != tiles->queue_tail; tiles->queue_head++) {
        const uint32_t block = scratch->queue.items[tiles->queue_head & tiles->queue_mask];
        clear_block(tiles, scratch->marks.items, block, WAITING_SETS);
    }
}

/* The moves of a route through the levels that the fronts are in. */
static int64_t moves_so_far(const TileSearch *tiles) {
    const Front *fronts = tiles->fronts;
    const int64_t steps_away =
        WB_MAX(fronts[FROM_START].level, 0) + WB_MAX(fronts[FROM_GOAL].level, 0);
    return manhattan(fronts[FROM_START].from, fronts[FROM_START].to) + 2 * steps_away;
}

/* Adds the route through the meeting to the answer. Returns PAUSED if more points are needed. */
static wb_status report_meeting(TileSearch *tiles) {
    const Request *request = tiles->request;
    const int64_t moves = moves_so_far(tiles);
    const int64_t breaks = request->wanted == WANT_NUMBER ? -1 : tiles->meeting.breaks;
    tiles->meeting.found = false;
    WB_TRY(add_plain_point(tiles->context, breaks, moves));
    if (request->wanted == WANT_ROUTE) return wb_tiles_trace(tiles, moves);
    return needs_more_points(tiles->context, request) ? PAUSED : WB_OK;
}

/* ---- Levels and layers ---- */

/* Gives the turn to the front with fewer seeds. If that has none, there is no route. */
static wb_status next_level(TileSearch *tiles) {
    const bool from_goal =
        tiles->front_count == FRONTS &&
        tiles->fronts[FROM_GOAL].next_seed_count < tiles->fronts[FROM_START].next_seed_count;
    tiles->turn = from_goal ? FROM_GOAL : FROM_START;
    Front *front = &tiles->fronts[tiles->turn];
    front->level++;
    if (!front->next_seed_count || moves_so_far(tiles) > tiles->request->max_cost / STRAIGHT_COST)
        return WB_NO_ROUTE;
    PatchArray *const used_seeds = tiles->seeds;
    tiles->seeds = front->next_seeds;
    front->next_seeds = used_seeds;
    tiles->seed_count = front->next_seed_count;
    tiles->seeds_used = front->next_seed_count = 0;
    if (tiles->request->wanted != WANT_ROUTE) return WB_OK;
    WB_TRY(reserve_patches(tiles, front->log, front->log_count + 1));
    front->log->patches_portable[front->log_count++] = (Patch_portable){0};
    return WB_OK;
}

/* Moves to the level's next layer that has walls or seeds, and returns whether there is one within
 * the budget. Seeds were listed in order of layer. */
static bool next_layer(TileSearch *tiles) {
    if (!tiles->wall_count && tiles->seeds_used == tiles->seed_count) return false;
    tiles->layer = tiles->wall_count ? tiles->layer + 1 : tiles->kernel->next_seed_layer(tiles);
    tiles->queue_head = tiles->queue_tail = 0;
    if (tiles->layer <= tiles->last_layer) return true;
    tiles->wall_count = 0;
    tiles->seeds_used = tiles->seed_count;
    return false;
}

/* Once a layer is done, moves on to the next, and returns PAUSED. A meeting is reported only at the
 * end of its level, since until then one with fewer breaks may follow. */
static wb_status find_work(TileSearch *tiles) {
    if (tiles->layer > tiles->last_layer) drop_queue(tiles);
    while (tiles->queue_head == tiles->queue_tail && !next_layer(tiles)) {
        if (tiles->meeting.found) return report_meeting(tiles);
        WB_TRY(next_level(tiles));
    }
    return PAUSED;
}

/* Makes room for all that one batch of visits can add, so that the kernel need not check. */
static wb_status reserve_batch(const TileSearch *tiles) {
    TileScratch *scratch = tiles->scratch;
    const Front *front = &tiles->fronts[tiles->turn];
    const uint64_t visits = VISITS_PER_BATCH;
    WB_TRY(RESERVE(&tiles->context->memory, scratch->ranked, tiles->ranked_count + visits));
    WB_TRY(reserve_patches(tiles, &scratch->walls, tiles->wall_count + visits));
    WB_TRY(reserve_patches(tiles, front->log, front->log_count + visits));
    return reserve_patches(tiles, front->next_seeds, front->next_seed_count + (SIDES + 1) * visits);
}

static wb_status run_one_batch(TileSearch *tiles) {
    const wb_status status = find_work(tiles);
    if (status != PAUSED || tiles->layer > tiles->last_layer) return status;
    WB_TRY(reserve_batch(tiles));
    tiles->kernel->run_batch(tiles);
    WB_ASSERT(tiles->queue_tail - tiles->queue_head <= tiles->block_count);
    /* For the length alone, any meeting will do. */
    const bool is_enough = tiles->meeting.found && tiles->request->wanted == WANT_NUMBER;
    return is_enough ? report_meeting(tiles) : PAUSED;
}

static wb_status run_tiles(void *state) {
    TileSearch *tiles = &((Tiles *)state)->search;
    const uint64_t visits_before = tiles->visits, settled_before = tiles->settled;
    wb_status status = PAUSED;
    while (status == PAUSED && tiles->visits - visits_before < VISITS_PER_TURN)
        status = run_one_batch(tiles);
    const uint64_t visits = tiles->visits - visits_before,
                   settled = tiles->settled - settled_before;
    tiles->context->stats.work += visits;
    if (status == WB_NO_ROUTE && is_outward(tiles)) return wb_tile_field_write(tiles);
    tiles->loss = WB_MAX(tiles->loss + tiles->visit_cost * (int64_t)visits - (int64_t)settled, 0);
    return status == PAUSED && tiles->loss > tiles->most_loss ? GAVE_UP : status;
}

/* ---- Beginning and ending ---- */

/* Each front's first seed is its own end. With one front, the other never gets a turn. */
static wb_status begin_fronts(TileSearch *tiles) {
    TileScratch *scratch = tiles->scratch;
    const wb_position start = tiles->request->starts[0];
    const wb_position ends[FRONTS] = {start, is_outward(tiles) ? start : tiles->request->goals[0]};
    const uint64_t words_per_plane = (uint64_t)tiles->block_count * tiles->kernel->words_per_set;
    const uint64_t waiting_words = WAITING_SETS * words_per_plane;
    const uint64_t rank_words = tiles->planes * words_per_plane;
    WB_TRY(RESERVE_MARKS(&tiles->context->memory, scratch->marks,
                         waiting_words + rank_words * (uint64_t)tiles->front_count));
    for (int i = 0; i < FRONTS; i++) {
        Front *front = &tiles->fronts[i];
        *front = (Front){.from = ends[i],
                         .to = ends[!i],
                         .level = -1,
                         .ranks = scratch->marks.items + waiting_words + rank_words * (uint64_t)i,
                         .next_seeds = &scratch->seeds[i],
                         .log = &scratch->logs[i]};
        WB_TRY(reserve_patches(tiles, front->next_seeds, 1));
        tiles->kernel->seed_front(tiles, front);
    }
    return WB_OK;
}

/* AVX2 breaks ties differently, so it is used only when there is no route to return and no limit on
 * work. Every machine then gives the same routes, and stops at the same limits. */
static const TileKernel *choose_kernel(const Context *context, const Request *request) {
#ifdef WB_X86_64
    if (request->wanted != WANT_ROUTE && !context->limits.max_work &&
        is_on(&context->tuning, USE_AVX2) && has_avx2())
        return &wb_tile_kernel_avx2;
#endif
    (void)context, (void)request;
    return &wb_tile_kernel_portable;
}

static int64_t most_loss(const Tuning *tuning, const Request *request) {
    const uint64_t layers = (uint64_t)WB_MIN(request->budget + 1, MAX_LAYERS_EXPECTED);
    if (!is_on(tuning, USE_BREADTH) || request->budget > MAX_RANKED_BUDGET) return INT64_MAX;
    return (int64_t)(cell_count(request->map) * layers / tuning->states_per_cell_of_loss) +
           LOSS_ALWAYS_ALLOWED;
}

static wb_status begin_tiles(void *state, Context *context, const Request *request) {
    TileSearch *tiles = &((Tiles *)state)->search;
    TileScratch *scratch = &((Tiles *)state)->scratch;
    const wb_map *map = request->map;
    const TileKernel *kernel = choose_kernel(context, request);
    const bool two_fronts =
        is_on(&context->tuning, USE_TWO_FRONTS) && request->goal_count &&
        manhattan(request->starts[0], request->goals[0]) == map->rows + map->cols - 2;
    const uint32_t stride = blocks_across(map->cols, kernel->block_side);
    const uint32_t rows = blocks_across(map->rows, kernel->block_side) + 1;
    *tiles = (TileSearch){.most_loss = most_loss(&context->tuning, request),
                          .context = context,
                          .scratch = scratch,
                          .request = request,
                          .kernel = kernel,
                          .front_count = two_fronts ? FRONTS : 1,
                          .stride = stride,
                          .per_stride = reciprocal_of(stride),
                          .block_count = rows * stride + 1,
                          .top_rank = (uint32_t)request->budget + 1,
                          .last_layer = request->budget,
                          .seeds = &scratch->seeds[FRONTS]};
    tiles->planes = highest_bit(tiles->top_rank) + 1;
    tiles->queue_mask = (UINT32_C(2) << highest_bit(tiles->block_count)) - 1;
    tiles->visit_cost =
        kernel->visit_cost + (tiles->planes > MAX_UNROLLED_PLANES ? EXTRA_VISIT_COST : 0);
    context->answer.point_count = 0;
    WB_TRY(begin_fronts(tiles));
    WB_TRY(RESERVE(&context->memory, scratch->queue, (uint64_t)tiles->queue_mask + 1));
    if (is_outward(tiles)) WB_TRY(wb_tile_field_begin(tiles));
    return PAUSED;
}

/* Zeroes only what was written, so that a short query stays cheap on a large map. */
static void end_tiles(void *state) {
    TileSearch *tiles = &((Tiles *)state)->search;
    const uint32_t *ranked = tiles->scratch->ranked.items;
    drop_queue(tiles);
    for (int front = 0; front < tiles->front_count; front++)
        for (size_t i = 0; i < tiles->ranked_count; i++)
            clear_block(tiles, tiles->fronts[front].ranks, ranked[i], tiles->planes);
}

const Method wb_tiles = {"tiles", begin_tiles, run_tiles, end_tiles};
