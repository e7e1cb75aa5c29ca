#include "puzzles/loss.h"

#include "support/json.h"

WalkRules shared_visited_rules(int queue_order) {
    static const uint8_t traversals[] = {BY_QUEUE, BY_QUEUE_FLOORS_FIRST, BY_QUEUE_WALLS_FIRST};
    return (WalkRules){MARK_CELL, .traversal = traversals[queue_order / DIRECTION_ORDERS],
                       .order = (uint8_t)(queue_order % DIRECTION_ORDERS)};
}

void json_add_queue_order(Text *json, WalkRules rules) {
    static const char *const names[DIRECTIONS] = {"right", "down", "left", "up"};
    int directions[DIRECTIONS];
    list_directions(rules.order, directions);
    json_begin_array(json, "order");
    for (int i = 0; i < DIRECTIONS; i++) json_add_string(json, NULL, names[directions[i]]);
    json_end_array(json);
    json_add_string(json, "first",
                    rules.traversal == BY_QUEUE_FLOORS_FIRST  ? "floors"
                    : rules.traversal == BY_QUEUE_WALLS_FIRST ? "walls"
                                                              : NULL);
}

/* ---- Which orders fail ---- */

/* Every order may have to be tried on a large map, so this search keeps less than walk_puzzle's.
 * Its map has a border, and says what entering a cell takes. A cell that is marked is closed. */
enum { CLOSED = 0, OPEN_FLOOR = 1, OPEN_WALL = 2, OPEN = OPEN_FLOOR | OPEN_WALL };

typedef struct {
    uint32_t cell, breaks;
} Arrival;

static uint32_t bordered_cell(const Puzzle *puzzle, wb_position at) {
    return (uint32_t)((at.row + 1) * (puzzle->cols + 2) + at.col + 1);
}

static uint8_t *bordered_map(const Puzzle *puzzle) {
    uint8_t *map = allocate_items((size_t)puzzle->rows + 2, (size_t)puzzle->cols + 2);
    for (int32_t row = 0; row < puzzle->rows; row++) {
        const uint8_t *from = puzzle_cell(puzzle, row, 0);
        uint8_t *to = &map[bordered_cell(puzzle, (wb_position){row, 0})];
        for (int32_t col = 0, cols = puzzle->cols; col < cols; col++)
            to[col] = from[col] == 0 ? OPEN_FLOOR : from[col] == 1 ? OPEN_WALL : CLOSED;
    }
    return map;
}

typedef struct {
    uint8_t *map;
    uint32_t offsets[DIRECTIONS];
    Arrival *queue; /* with one place to spare */
    size_t tail;
} Flood;

/* Queues the neighbours of these kinds. It has no branch, which walls make hard to predict. */
static inline void enter_neighbours(Flood *flood, Arrival from, int kinds) {
    for (int i = 0; i < DIRECTIONS; i++) {
        const uint32_t cell = from.cell + flood->offsets[i];
        const int entered = flood->map[cell] & kinds;
        flood->map[cell] ^= (uint8_t)entered;
        flood->queue[flood->tail] = (Arrival){cell, from.breaks + (entered == OPEN_WALL)};
        flood->tail += entered != CLOSED;
    }
}

static bool arrives_within(const Puzzle *puzzle, WalkRules rules, int64_t moves) {
    const int first_kinds = rules.traversal == BY_QUEUE_FLOORS_FIRST  ? OPEN_FLOOR
                            : rules.traversal == BY_QUEUE_WALLS_FIRST ? OPEN_WALL
                                                                      : OPEN;
    Flood flood = {.map = bordered_map(puzzle),
                   .queue = allocate_items(puzzle_size(puzzle) + 1, sizeof(Arrival))};
    wb_position steps[DIRECTIONS];
    list_steps_of(rules, steps);
    for (int i = 0; i < DIRECTIONS; i++)
        flood.offsets[i] = (uint32_t)(steps[i].row * (puzzle->cols + 2) + steps[i].col);
    const uint32_t start = bordered_cell(puzzle, puzzle->start);
    flood.queue[flood.tail++] = (Arrival){start, flood.map[start] == OPEN_WALL};
    flood.map[start] = CLOSED;
    for (size_t head = 0; moves > 0; moves--)
        for (const size_t level_end = flood.tail; head < level_end; head++) {
            const Arrival from = flood.queue[head];
            const int kinds = from.breaks < puzzle->breaks ? OPEN : OPEN_FLOOR;
            if (first_kinds != OPEN) enter_neighbours(&flood, from, kinds & first_kinds);
            enter_neighbours(&flood, from, kinds);
        }
    const bool arrived = flood.map[bordered_cell(puzzle, puzzle->goal)] == CLOSED;
    free(flood.queue);
    free(flood.map);
    return arrived;
}

bool queue_order_fails(const Puzzle *puzzle, const Route *right, int queue_order) {
    /* Whoever marks a floor first can go on along a route that breaks nothing. */
    return right->breaks > 0 &&
           !arrives_within(puzzle, shared_visited_rules(queue_order), right->cells - 1);
}

int find_failing_order(const Puzzle *puzzle, const Route *right) {
    /* Learners write this one most, so it is tried second. Its multiples reach every order. */
    enum { UP_DOWN_LEFT_RIGHT = 19 };
    for (int i = 0; i < QUEUE_ORDERS; i++) {
        const int order = i - i % DIRECTION_ORDERS + i * UP_DOWN_LEFT_RIGHT % DIRECTION_ORDERS;
        if (queue_order_fails(puzzle, right, order)) return order;
    }
    return -1;
}

/* ---- Where the route is lost ---- */

/* A right search back from the goal tells, for each cell, what the rest of a route can cost. A
 * visit of the flawed search is still on a right route if some visit of that one completes it. The
 * loss is one move after the last such visit. */
typedef struct {
    const Puzzle *puzzle;
    Walk flawed, back;
    size_t *thriftiest; /* for each cell: 1 + its flawed visit with the fewest breaks, or 0 */
} Searches;

static size_t *thriftiest_at(const Searches *searches, wb_position at) {
    const Puzzle *puzzle = searches->puzzle;
    return &searches->thriftiest[puzzle_cell(puzzle, at.row, at.col) - puzzle->cells];
}

static const Visit *flawed_visit_at(const Searches *searches, wb_position at) {
    const size_t number = *thriftiest_at(searches, at);
    return number ? &searches->flawed.visits[number - 1] : NULL;
}

static void index_flawed_visits(Searches *searches) {
    searches->thriftiest = allocate_items(puzzle_size(searches->puzzle), sizeof(size_t));
    for (size_t i = 0; i < searches->flawed.states; i++) {
        const Visit *visit = &searches->flawed.visits[i];
        const Visit *earlier = flawed_visit_at(searches, visit->at);
        if (!earlier || visit->breaks < earlier->breaks)
            *thriftiest_at(searches, visit->at) = i + 1;
    }
}

/* Both visits are to one cell, and each has paid for it. */
static int64_t breaks_through(const Puzzle *puzzle, const Visit *first, const Visit *rest) {
    return first->breaks + rest->breaks - *puzzle_cell(puzzle, rest->at.row, rest->at.col);
}

/* The visit nearest to the goal that completes a flawed one within these limits, if any does. */
static const Visit *last_completion(const Searches *searches, int64_t moves, int64_t breaks) {
    for (size_t i = 0; i < searches->back.states; i++) {
        const Visit *rest = &searches->back.visits[i];
        const Visit *first = flawed_visit_at(searches, rest->at);
        if (first && first->moves + rest->moves <= moves &&
            breaks_through(searches->puzzle, first, rest) <= breaks)
            return rest;
    }
    return NULL;
}

/* The way to a visit, with room for more moves after it. */
static Route way_to(const Walk *walk, const Visit *visit, int64_t more_moves) {
    Route route = {visit->moves + 1 + more_moves, visit->breaks, NULL};
    route.at = allocate_items((size_t)route.cells, sizeof *route.at);
    for (int64_t i = visit->moves; i >= 0; i--, visit = &walk->visits[visit->parent])
        route.at[i] = visit->at;
    return route;
}

static Loss loss_after(const Searches *searches, const Visit *rest) {
    const Visit *last = flawed_visit_at(searches, rest->at);
    const wb_position next = searches->back.visits[rest->parent].at;
    const Visit *rival = flawed_visit_at(searches, next);
    if (!rival || rival->moves > last->moves + 1 ||
        rival->breaks <= last->breaks + *puzzle_cell(searches->puzzle, next.row, next.col))
        return (Loss){0};
    Loss loss = {way_to(&searches->flawed, last, rest->moves), last->moves + 1,
                 way_to(&searches->flawed, rival, 0)};
    loss.right.breaks = breaks_through(searches->puzzle, last, rest);
    for (int64_t i = loss.step; i < loss.right.cells; i++) {
        rest = &searches->back.visits[rest->parent];
        loss.right.at[i] = rest->at;
    }
    return loss;
}

Loss find_loss(const Puzzle *puzzle, WalkRules rules, Aim aim) {
    const int64_t best = puzzle_best(puzzle, aim);
    if (best < 0) return (Loss){0};
    Puzzle forward = *puzzle, backward = *puzzle;
    backward.start = puzzle->goal;
    backward.goal = puzzle->start;
    if (aim == FEWEST_BREAKS) {
        forward.breaks = WB_ANY_BREAKS;
        backward.breaks = best;
        rules.exhaust = true;
    }
    Searches searches = {puzzle, walk_puzzle(&forward, rules, 0),
                         walk_puzzle(&backward, (WalkRules){.exhaust = rules.exhaust}, 0), NULL};
    index_flawed_visits(&searches);
    const Visit *rest =
        last_completion(&searches, aim == SHORTEST ? best - 1 : INT64_MAX, backward.breaks);
    const Loss loss = rest && rest->moves ? loss_after(&searches, rest) : (Loss){0};
    walk_free(&searches.flawed);
    walk_free(&searches.back);
    free(searches.thriftiest);
    return loss;
}

void loss_free(Loss *loss) {
    free(loss->right.at);
    free(loss->rival.at);
}
