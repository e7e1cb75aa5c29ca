/* The outline search: the fewest breaks, found by walking round obstacles.
 *
 * A *walker* follows the straight line to the far end. Where that is blocked it goes round, one
 * hand on the wall, until it meets the line further on (Lumelsky and Stepanov's Bug2). If it comes
 * full circle instead, the cells that its hand touched are a ring between the two ends, and every
 * route must cross that ring. So it counts a break, and clears every wall that it has touched.
 *
 * Rings share no wall, so no route has fewer breaks than there are rings. A cleared wall is beside
 * a cell that its walker reached with one break fewer, so some route has no more.
 *
 * The time goes by the outlines' length, not by the area inside. Rings near an end are short, so a
 * walker sets out from each. But a maze is all outline, so they may give up. */
#include "core/outline.h"

#include "core/line.h"

enum { WALKERS = 2, SHARE_FOR_FIRST_TURN = 16, STEPS_AT_ONCE = 4096 };

typedef struct {
    uint64_t cleared, touched[WALKERS];
} Marks;

typedef struct {
    int number;
    Line line;
    int32_t moves; /* made along the line */
} Walker;

typedef struct {
    wb_search *search;
    Marks *marks;
    uint32_t *marked; /* the tiles that have marks */
    size_t marked_count;
    int64_t rings;
    uint64_t last_work; /* where the turn in hand ends */
} Walk;

/* Whether a cell is floor or cleared. If not, the walker has touched it. */
WB_INLINE bool try_entering(Walk *walk, const Walker *walker, wb_position at) {
    const wb_map *map = walk->search->map;
    const Spot spot = spot_at(map, at);
    Marks *marks = &walk->marks[spot_tile(spot)];
    if ((map_tiles(map)[spot_tile(spot)].floor | marks->cleared) & spot_bit(spot)) return true;
    if (!(marks->touched[0] | marks->touched[1]))
        walk->marked[walk->marked_count++] = spot_tile(spot);
    marks->touched[walker->number] |= spot_bit(spot);
    return false;
}

/* Counts a ring, and clears the walker's walls. With none left to clear, the ring is solid. */
static wb_status break_ring(Walk *walk, const Walker *walker) {
    const Tile *tiles = map_tiles(walk->search->map);
    uint64_t news = 0;
    for (const uint32_t *tile = walk->marked; tile < walk->marked + walk->marked_count; tile++) {
        Marks *marks = &walk->marks[*tile];
        const uint64_t walls = marks->touched[walker->number] & tiles[*tile].wall;
        news |= walls & ~marks->cleared;
        marks->cleared |= walls;
    }
    WB_TRY(search_spend(walk->search, walk->marked_count));
    return news && ++walk->rings <= walk->search->query.breaks ? WB_OK : WB_NO_ROUTE;
}

/* Goes round what blocks the line, or breaks it. Returns UNDECIDED if the turn ends first. */
static wb_status go_round(Walk *walk, Walker *walker) {
    const Line line = walker->line;
    const int32_t moves = walker->moves;
    const wb_position blocked = line_cell(&line, moves + 1);
    wb_position at = line_cell(&line, moves), ahead = blocked;
    while (walk->search->stats.work < walk->last_work) {
        for (uint64_t steps = 1; steps <= STEPS_AT_ONCE; steps++) {
            const int32_t down = ahead.row - at.row, right = ahead.col - at.col;
            if (try_entering(walk, walker, ahead)) {
                at = ahead;
                ahead = (wb_position){at.row - right, at.col + down}; /* turn left */
            } else {
                ahead = (wb_position){at.row + right, at.col - down}; /* turn right */
            }
            const int32_t reached = line_moves_to(&line, at);
            if (reached < moves || (reached == moves && !same_position(ahead, blocked))) continue;
            WB_TRY(search_spend(walk->search, steps));
            walker->moves = reached;
            return reached > moves ? WB_OK : break_ring(walk, walker);
        }
        WB_TRY(search_spend(walk->search, STEPS_AT_ONCE));
    }
    return UNDECIDED;
}

static wb_status take_turn(Walk *walk, Walker *walker, uint64_t patience) {
    walk->last_work = walk->search->stats.work + patience;
    if (!try_entering(walk, walker, walker->line.start)) WB_TRY(break_ring(walk, walker));
    while (walker->moves < walker->line.moves) {
        if (try_entering(walk, walker, line_cell(&walker->line, walker->moves + 1)))
            walker->moves++;
        else
            WB_TRY(go_round(walk, walker));
    }
    return WB_OK;
}

/* A short turn each, and then a long one. */
static wb_status take_turns(Walk *walk, uint64_t patience) {
    const wb_position start = walk->search->query.start, goal = walk->search->query.goals[0];
    Walker walkers[WALKERS] = {{0, line_between(start, goal), 0},
                               {1, line_between(goal, start), 0}};
    wb_status status = UNDECIDED;
    for (int turn = 0; turn < 2 * WALKERS && status == UNDECIDED; turn++)
        status = take_turn(walk, &walkers[turn % WALKERS],
                           turn < WALKERS ? patience / SHARE_FOR_FIRST_TURN : patience);
    return status;
}

wb_status wb_outline_run(wb_search *search, uint64_t patience, int64_t *breaks) {
    const uint32_t tile_count = search->map->tile_count;
    WB_TRY(search_reserve_zeroed(search, REACH_MARKS, tile_count, sizeof(Marks)));
    WB_TRY(search_reserve(search, REACH_TOUCHED, tile_count, sizeof(uint32_t)));
    Walk walk = {.search = search,
                 .marks = search_data(search, REACH_MARKS),
                 .marked = search_data(search, REACH_TOUCHED)};
    search->stats.method = "outline";
    const wb_status status = take_turns(&walk, patience);
    for (size_t i = 0; i < walk.marked_count; i++) walk.marks[walk.marked[i]] = (Marks){0};
    *breaks = walk.rings;
    return status;
}
