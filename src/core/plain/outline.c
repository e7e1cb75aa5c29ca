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
 * The time is proportional to the outlines' length, where the flood's is to the area inside. Rings
 * near an end are short, so a walker sets out from each end, and they take turns. But a maze is all
 * outline, so they give up after a set number of steps. */
#include "core/plain/outline.h"

#include "core/plain/line.h"

enum { WALKERS = 2, FIRST_TURN_DIVISOR = 16, EARNED_TURNS = 6, STEPS_AT_ONCE = 4096 };

struct OutlineMarks {
    uint64_t cleared;          /* walls that now count as floor */
    uint64_t touched[WALKERS]; /* cells that have blocked each walker */
};

typedef struct {
    int number;
    Line line;
    int32_t moves; /* made along the line */
} Walker;

typedef struct {
    Context *context;
    const wb_map *map;
    int64_t budget;
    OutlineMarks *marks;
    uint32_t *marked; /* the tiles that have marks */
    size_t marked_count;
    int64_t rings;
    uint64_t turn_end; /* the count of work at which the current turn ends */
} Walk;

/* Whether a cell is floor or cleared. If not, the walker has touched it. */
WB_INLINE bool try_entering(Walk *walk, const Walker *walker, wb_position at) {
    const wb_map *map = walk->map;
    const CellId id = cell_id(map, at);
    OutlineMarks *marks = &walk->marks[tile_of(id)];
    if ((map_tiles(map)[tile_of(id)].floor | marks->cleared) & bit_of(id)) return true;
    if (!(marks->touched[0] | marks->touched[1])) walk->marked[walk->marked_count++] = tile_of(id);
    marks->touched[walker->number] |= bit_of(id);
    return false;
}

/* Counts a ring, and clears the walker's walls. With none left to clear, the ring is solid. */
static wb_status break_ring(Walk *walk, const Walker *walker) {
    const Tile *tiles = map_tiles(walk->map);
    uint64_t newly_cleared = 0;
    for (const uint32_t *tile = walk->marked; tile < walk->marked + walk->marked_count; tile++) {
        OutlineMarks *marks = &walk->marks[*tile];
        const uint64_t walls = marks->touched[walker->number] & tiles[*tile].wall;
        newly_cleared |= walls & ~marks->cleared;
        marks->cleared |= walls;
    }
    WB_TRY(count_work(walk->context, walk->marked_count));
    return newly_cleared && ++walk->rings <= walk->budget ? WB_OK : WB_NO_ROUTE;
}

/* Goes round what blocks the line, or breaks it. If the turn ends first, the walker stays where it
 * was and `turn_over` is set. */
static wb_status go_round(Walk *walk, Walker *walker, bool *turn_over) {
    const Line line = walker->line;
    const int32_t moves = walker->moves;
    const wb_position blocked = line_cell(&line, moves + 1);
    wb_position at = line_cell(&line, moves), ahead = blocked;
    while (walk->context->stats.work < walk->turn_end) {
        const uint64_t most = WB_MIN(walk->turn_end - walk->context->stats.work, STEPS_AT_ONCE);
        for (uint64_t steps = 1; steps <= most; steps++) {
            const int32_t down = ahead.row - at.row, right = ahead.col - at.col;
            if (try_entering(walk, walker, ahead)) {
                at = ahead;
                ahead = (wb_position){at.row - right, at.col + down}; /* turn left */
            } else {
                ahead = (wb_position){at.row + right, at.col - down}; /* turn right */
            }
            /* Go on until the line is met further along, or the walk is back where it began. */
            const int32_t reached = line_moves_to(&line, at);
            if (reached < moves || (reached == moves && !same_position(ahead, blocked))) continue;
            WB_TRY(count_work(walk->context, steps));
            walker->moves = reached;
            return reached > moves ? WB_OK : break_ring(walk, walker);
        }
        WB_TRY(count_work(walk->context, most));
    }
    *turn_over = true;
    return WB_OK;
}

static bool has_arrived(const Walker *walker) { return walker->moves == walker->line.moves; }

/* Progress earns a longer turn, so that a walker is not stopped when it is nearly there. */
static wb_status take_turn(Walk *walk, Walker *walker, uint64_t max_steps) {
    const uint64_t steps_per_move = EARNED_TURNS * max_steps / ((uint64_t)walker->line.moves + 1);
    walk->turn_end = walk->context->stats.work + max_steps;
    if (!try_entering(walk, walker, walker->line.start)) WB_TRY(break_ring(walk, walker));
    for (bool turn_over = false; !turn_over && !has_arrived(walker);) {
        const int32_t moves_before = walker->moves;
        if (try_entering(walk, walker, line_cell(&walker->line, walker->moves + 1)))
            walker->moves++;
        else
            WB_TRY(go_round(walk, walker, &turn_over));
        walk->turn_end += steps_per_move * (uint64_t)(walker->moves - moves_before);
    }
    return WB_OK;
}

/* A short turn each, and then a long one. */
static wb_status take_turns(Walk *walk, const Request *request, uint64_t max_steps, bool *gave_up) {
    const wb_position start = request->start, goal = request->goals[0];
    Walker walkers[WALKERS] = {{0, line_between(start, goal), 0},
                               {1, line_between(goal, start), 0}};
    for (int turn = 0; turn < 2 * WALKERS; turn++) {
        Walker *walker = &walkers[turn % WALKERS];
        const uint64_t steps = turn < WALKERS ? max_steps / FIRST_TURN_DIVISOR : max_steps;
        WB_TRY(take_turn(walk, walker, steps));
        if (has_arrived(walker)) {
            walk->context->answer.min_breaks = walk->rings;
            return WB_OK;
        }
    }
    *gave_up = true;
    return WB_OK;
}

wb_status wb_outline_count_breaks(Context *context, OutlineScratch *scratch, const Request *request,
                                  uint64_t max_steps, bool *gave_up) {
    *gave_up = false;
    WB_TRY(RESERVE_MARKS(&context->memory, scratch->marks, request->map->tile_count));
    WB_TRY(RESERVE(&context->memory, scratch->marked, request->map->tile_count));
    Walk walk = {.context = context,
                 .map = request->map,
                 .budget = request->budget,
                 .marks = scratch->marks.items,
                 .marked = scratch->marked.items};
    context->stats.method = "outline";
    const wb_status status = take_turns(&walk, request, max_steps, gave_up);
    for (size_t i = 0; i < walk.marked_count; i++) walk.marks[walk.marked[i]] = (OutlineMarks){0};
    return status;
}
