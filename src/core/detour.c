/* The tile search: the cells in order of detour (Hadlock's order), a block of them at a time.
 *
 * A route's moves are the Manhattan distance plus two for each step away from the goal. So call
 * the steps away a cell's *level*, and its breaks its *layer*, and settle cells by level, then by
 * layer. The goal is then first settled by the shortest route with the fewest breaks.
 *
 * Within one level and layer the order does not matter, so a block is flooded toward the goal with
 * shifts and masks. Steps away seed the next level. Walls that the flood touches are paid for,
 * and spread in turn, in the next layer.
 *
 * A later arrival at a cell is no shorter, so it is worth having only with more breaks left.
 * Each cell keeps the best so far as its *rank*: 1 + the breaks left on arrival, or 0 if unseen.
 * Ranks are bit-sliced, with bit p of a block's cells in its *plane* p. So the marks take
 * O(cells x log budget) bits, and a cell is settled at most once a layer.
 *
 * Between opposite corners, a step away from one end is a step away in the reverse search too, so
 * levels add up. Two *fronts* then take turns, a whole level at a time. A route of a + b steps
 * away has a cell at level a from one end and b from the other, so the first level in which the
 * fronts meet within the budget gives the shortest route, after about half the work.
 *
 * detour_avx2.c compiles this file a second time, with larger blocks. */
#include "core/detour.h"

#include "core/detour_trace.h"
#include "core/detour_visit.h"

#include <string.h>

enum { VISITS_AT_ONCE = 512, VISITS_PER_SAMPLE = 7 };

/* TILE_WORDS holds every block's waiting cells, and then every block's planes for each front. */
static Cells *waiting_in(const Detour *detour, uint32_t block) {
    return (Cells *)search_data(detour->search, TILE_WORDS) + (size_t)block * WAITING_SETS;
}

static Cells *planes_of(const Detour *detour, int side, uint32_t block) {
    const uint32_t count = detour->block_count;
    return waiting_in(detour, count) + ((size_t)side * count + block) * detour->planes;
}

/* ---- Meeting the other end ---- */

static void meet_at(Detour *detour, wb_position at, uint32_t other_breaks) {
    const wb_map *map = detour->search->map;
    Meeting *meeting = &detour->meeting;
    *meeting = (Meeting){.found = true, .at = at, .breaks = detour->layer + other_breaks};
    meeting->layers[detour->side] = detour->layer;
    meeting->layers[!detour->side] = other_breaks + is_wall(map, spot_at(map, at));
    detour->last_layer = meeting->breaks - 1;
}

/* Looks among newly settled cells for any that the other front reached with few enough breaks. */
static bool meet_front(Detour *detour, uint32_t block, Cells settled) {
    bool met = false;
    while (detour->layer <= detour->last_layer) {
        const uint32_t spare = (uint32_t)detour->last_layer - detour->layer;
        Cells rank_bits[MOST_PLANES];
        spread_rank(rank_bits, detour->top_rank - spare, detour->planes);
        settled &=
            ~ranked_below(planes_of(detour, !detour->side, block), rank_bits, detour->planes);
        if (!has_any(settled)) break;
        meet_at(detour, first_position(detour->stride, block, &settled), spare);
        met = true;
    }
    return met;
}

/* Records the meeting as an arrival. Returns UNDECIDED if a trade-off has more points to find. */
static wb_status report_meeting(Detour *detour) {
    wb_search *search = detour->search;
    const Front *fronts = detour->fronts;
    const int64_t steps_away = fronts[FROM_START].level + WB_MAX(fronts[FROM_GOAL].level, 0);
    const int64_t moves = manhattan(fronts->from, fronts->to) + 2 * steps_away;
    const bool fewest = search->all_points || search_wants_route(search);
    detour->meeting.found = false;
    WB_TRY(search_arrive_plain(search, fewest ? detour->meeting.breaks : -1, moves));
    if (search_wants_route(search)) return trace_route(detour, moves);
    return search->all_points && detour->last_layer >= search->least_breaks ? UNDECIDED : WB_OK;
}

/* ---- Levels and layers ---- */

/* Turns to the front with less to do. Returns UNDECIDED to go on. */
static wb_status next_level(Detour *detour) {
    wb_search *search = detour->search;
    const wb_status status = detour->meeting.found ? report_meeting(detour) : UNDECIDED;
    if (status != UNDECIDED) return status;
    const int side = detour->two_ended && detour->fronts[FROM_GOAL].next_seed_count <
                                              detour->fronts[FROM_START].next_seed_count;
    Front *front = &detour->fronts[side];
    if (!front->next_seed_count || front->level == detour->last_level) return WB_NO_ROUTE;
    const int spent_seeds = detour->seeds;
    detour->seeds = front->next_seeds;
    front->next_seeds = spent_seeds;
    detour->side = side;
    detour->seed_count = front->next_seed_count;
    detour->seeds_used = front->next_seed_count = 0;
    front->level++;
    if (!search_wants_route(search)) return UNDECIDED;
    WB_TRY(search_reserve(search, TILE_LOG + side, front->log_count + 1, sizeof(Patch)));
    ((Patch *)search_data(search, TILE_LOG + side))[front->log_count++] = (Patch){.block = 0};
    return UNDECIDED;
}

static void drop_queue(Detour *detour) {
    const uint32_t *queue = search_data(detour->search, TILE_QUEUE);
    for (; detour->queue_head != detour->queue_tail; detour->queue_head++) {
        const uint32_t block = queue[detour->queue_head & detour->queue_mask];
        memset(waiting_in(detour, block), 0, WAITING_SETS * sizeof(Cells));
    }
}

/* Moves on, if the queue is empty, to the next layer with work. Seeds are in order of layer.
 * Returns UNDECIDED to go on. */
static wb_status find_work(Detour *detour) {
    if (detour->layer > detour->last_layer) drop_queue(detour);
    while (detour->queue_head == detour->queue_tail) {
        const Patch *seeds = search_data(detour->search, detour->seeds);
        if (detour->wall_count || detour->seeds_used < detour->seed_count) {
            detour->layer =
                detour->wall_count ? detour->layer + 1 : seeds[detour->seeds_used].layer;
            detour->queue_head = detour->queue_tail = 0;
            if (detour->layer <= detour->last_layer) break;
            detour->wall_count = 0;
            detour->seeds_used = detour->seed_count;
        }
        const wb_status status = next_level(detour);
        if (status != UNDECIDED) return status;
    }
    return UNDECIDED;
}

/* ---- Running the inner loop ---- */

/* Makes room for all that VISITS_AT_ONCE visits can add to the lists. */
static wb_status reserve_lists(const Detour *detour) {
    wb_search *search = detour->search;
    const Front *front = &detour->fronts[detour->side];
    const uint64_t most = VISITS_AT_ONCE;
    WB_TRY(search_reserve(search, TILE_TOUCHED, detour->touched_count + most, sizeof(uint32_t)));
    WB_TRY(search_reserve(search, TILE_WALLS, detour->wall_count + most, sizeof(Patch)));
    WB_TRY(search_reserve(search, TILE_LOG + detour->side, front->log_count + most, sizeof(Patch)));
    return search_reserve(search, front->next_seeds, front->next_seed_count + (SIDES + 1) * most,
                          sizeof(Patch));
}

WB_INLINE void aim(Sweep *sweep, const Detour *detour, uint32_t planes) {
    const wb_search *search = detour->search;
    const wb_position goal = detour->fronts[detour->side].to;
    sweep->first_tile =
        map_tiles(search->map) + spot_tile(spot_at(search->map, (wb_position){0, 0}));
    sweep->tile_stride = search->map->stride;
    sweep->waiting = waiting_in(detour, 0);
    sweep->ranks = planes_of(detour, detour->side, 0);
    sweep->queue = search_data(search, TILE_QUEUE);
    sweep->queue_tail = detour->queue_tail;
    sweep->queue_mask = detour->queue_mask;
    sweep->stride = detour->stride;
    sweep->layer = detour->layer;
    sweep->goal_row = (uint32_t)goal.row / BLOCK_SIDE;
    sweep->goal_col = (uint32_t)goal.col / BLOCK_SIDE;
    sweep->breakable = all_if(detour->layer < detour->last_layer);
    sweep->toward[RIGHT] = block_cols(goal.col % BLOCK_SIDE);
    sweep->toward[LEFT] = ~block_cols(goal.col % BLOCK_SIDE + 1);
    sweep->toward[DOWN] = block_rows(goal.row % BLOCK_SIDE);
    sweep->toward[UP] = ~block_rows(goal.row % BLOCK_SIDE + 1);
    spread_rank(sweep->rank_bits, detour->top_rank - detour->layer, planes);
}

/* Starts a layer from the level below, and from the walls that the layer below touched. */
WB_INLINE void seed_layer(Sweep *sweep, Detour *detour, uint32_t planes) {
    const Patch *const seeds = search_data(detour->search, detour->seeds);
    const Patch *seed = seeds + detour->seeds_used, *const last_seed = seeds + detour->seed_count;
    for (; seed < last_seed && seed->layer == sweep->layer; seed++)
        enqueue(sweep, seed->block, ARRIVALS, seed->cells & betterable(sweep, seed->block, planes));
    const Patch *wall = search_data(detour->search, TILE_WALLS);
    for (const Patch *const last_wall = wall + detour->wall_count; wall < last_wall; wall++)
        enqueue(sweep, wall->block, PAID_WALLS, wall->cells);
    detour->seeds_used = (size_t)(seed - seeds);
    detour->wall_count = 0;
}

/* Visits queued blocks until there are none, the lists may be full, or there is a meeting. */
WB_INLINE void visit_queued(Sweep *sweep, Detour *detour, Patch **log, uint32_t planes) {
    const wb_position goal = detour->fronts[detour->side].to;
    const uint32_t goal_block = block_at(detour->stride, goal);
    const Cells *other = detour->two_ended ? planes_of(detour, !detour->side, 0) : NULL;
    const bool logging = search_wants_route(detour->search);
    uint32_t head = detour->queue_head;
    uint32_t until_sample = VISITS_PER_SAMPLE - (uint32_t)(detour->visits % VISITS_PER_SAMPLE);
    for (const uint32_t stop = head + VISITS_AT_ONCE; head != sweep->queue_tail && head != stop;) {
        const uint32_t block = sweep->queue[head++ & sweep->queue_mask];
        const Cells settled = visit(sweep, block, planes);
        if (logging) append_patch(log, settled, block, sweep->layer);
        if (!--until_sample) {
            until_sample = VISITS_PER_SAMPLE;
            detour->settled += (uint64_t)VISITS_PER_SAMPLE * block_count(settled);
        }
        if (block == goal_block && has_any(settled & only_cell(goal))) {
            meet_at(detour, goal, 0);
            break;
        }
        if (other && has_any(ranked_cells(other + (size_t)block * planes, planes) & settled) &&
            meet_front(detour, block, settled))
            break;
    }
    detour->visits += head - detour->queue_head;
    detour->queue_head = head;
    detour->queue_tail = sweep->queue_tail;
}

WB_INLINE void run_batch(Detour *detour, uint32_t planes) {
    const wb_search *search = detour->search;
    Front *front = &detour->fronts[detour->side];
    Sweep sweep;
    aim(&sweep, detour, planes);
    if (detour->queue_head == detour->queue_tail) seed_layer(&sweep, detour, planes);

    uint32_t *const touched = search_data(search, TILE_TOUCHED);
    Patch *const walls = search_data(search, TILE_WALLS);
    Patch *const next_seeds = search_data(search, front->next_seeds);
    Patch *const log = search_data(search, TILE_LOG + detour->side),
                 *log_end = log + front->log_count;
    sweep.touched = touched + detour->touched_count;
    sweep.walls = walls + detour->wall_count;
    sweep.next_seeds = next_seeds + front->next_seed_count;
    visit_queued(&sweep, detour, &log_end, planes);
    detour->touched_count = (size_t)(sweep.touched - touched);
    detour->wall_count = (size_t)(sweep.walls - walls);
    front->next_seed_count = (size_t)(sweep.next_seeds - next_seeds);
    front->log_count = (size_t)(log_end - log);
}

static wb_status run_detour(Detour *detour, uint64_t until) {
    wb_search *search = detour->search;
    search->stats.method = "tiles";
    while (detour->visits < until) {
        const wb_status status = find_work(detour);
        if (status != UNDECIDED) return status;
        WB_TRY(reserve_lists(detour));
        const uint64_t visits = detour->visits;
        switch (detour->planes) {
        case 1: run_batch(detour, 1); break;
        case 2: run_batch(detour, 2); break;
        case 4: run_batch(detour, 4); break;
        default: run_batch(detour, detour->planes);
        }
        WB_TRY(search_spend(search, detour->visits - visits));
        /* Only a route with the fewest breaks needs the rest of the level. */
        if (detour->meeting.found && search->query.number_only && !search->all_points)
            return report_meeting(detour);
    }
    return UNDECIDED;
}

static wb_status begin_detour(Detour *detour, wb_search *search, uint32_t budget, bool two_ended) {
    const wb_map *map = search->map;
    const wb_position ends[2] = {search->query.start, search->query.goals[0]};
    search->point_count = 0;
    *detour = (Detour){.search = search,
                       .top_rank = budget + 1,
                       .last_layer = budget,
                       .last_level = INT64_MAX,
                       .two_ended = two_ended,
                       .stride = blocks_across(map->cols),
                       .block_count = (blocks_across(map->rows) + 1) * blocks_across(map->cols) + 1,
                       .seeds = TILE_SEEDS + 2};
    while (detour->top_rank >> detour->planes) detour->planes++;
    while (detour->queue_mask < detour->block_count)
        detour->queue_mask = 2 * detour->queue_mask + 1;
    const size_t sets = WAITING_SETS + (size_t)detour->planes * (two_ended ? 2 : 1);
    WB_TRY(search_reserve_zeroed(search, TILE_WORDS, detour->block_count, sets * sizeof(Cells)));
    WB_TRY(search_reserve(search, TILE_QUEUE, (uint64_t)detour->queue_mask + 1, sizeof(uint32_t)));
    for (int side = FROM_START; side <= FROM_GOAL; side++) {
        WB_TRY(search_reserve(search, TILE_SEEDS + side, 1, sizeof(Patch)));
        *(Patch *)search_data(search, TILE_SEEDS + side) =
            (Patch){only_cell(ends[side]), block_at(detour->stride, ends[side]), 0};
        detour->fronts[side] = (Front){ends[side], ends[!side], .level = -1,
                                       .next_seeds = TILE_SEEDS + side, .next_seed_count = 1};
    }
    return WB_OK;
}

/* Zeroes only what was written, so that a short query stays cheap on a large map. */
static void end_detour(Detour *detour) {
    const uint32_t *touched = search_data(detour->search, TILE_TOUCHED);
    drop_queue(detour);
    for (int side = FROM_START; side <= detour->two_ended; side++)
        for (size_t i = 0; i < detour->touched_count; i++)
            memset(planes_of(detour, side, touched[i]), 0, detour->planes * sizeof(Cells));
}

#ifndef KERNEL_NAME
#define KERNEL_NAME wb_detour_portable
#endif

const DetourKernel KERNEL_NAME = {begin_detour, run_detour, end_detour, BLOCK_SIDE == 8 ? 3 : 5};
