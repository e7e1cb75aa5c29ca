#include "puzzles/walks.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A search under way. */
typedef struct {
    const Puzzle *puzzle;
    WalkRules rules;
    wb_position steps[DIRECTIONS];
    int step_count;
    size_t layers, capacity;
    uint8_t *marks;
    int32_t *first_moves; /* for MARK_DISTANCE: 1 + the moves of the first arrival */
    int64_t shared_budget;
    bool found_floor, broke; /* `broke`: since the shared budget was last charged */
    Walk walk;
} Walker;

size_t walk_layers(const Puzzle *puzzle) {
    int64_t walls = 0;
    for (size_t i = 0; i < puzzle_size(puzzle) && walls < puzzle->breaks; i++)
        walls += puzzle->cells[i] == 1;
    return (size_t)walls + 1;
}

void list_directions(int order, int directions[DIRECTIONS]) {
    int left[DIRECTIONS] = {0, 1, 2, 3};
    for (int count = DIRECTIONS; count > 0; order /= count--) {
        int *chosen = &left[order % count];
        directions[DIRECTIONS - count] = *chosen;
        memmove(chosen, chosen + 1, (size_t)(left + count - 1 - chosen) * sizeof *chosen);
    }
}

int list_steps_of(WalkRules rules, wb_position steps[DIRECTIONS]) {
    static const wb_position all[DIRECTIONS] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    int directions[DIRECTIONS], count = 0;
    list_directions(rules.order, directions);
    for (int i = 0; i < DIRECTIONS; i++)
        if (!(rules.forbidden >> directions[i] & 1)) steps[count++] = all[directions[i]];
    return count;
}

static Walker make_walker(const Puzzle *puzzle, WalkRules rules) {
    Walker walker = {puzzle, rules, .shared_budget = puzzle->breaks,
                     .walk = {.cells = -1, .breaks = -1}};
    walker.step_count = list_steps_of(rules, walker.steps);
    walker.layers = rules.marking == MARK_CELL         ? 1
                    : rules.marking == MARK_TWO_LAYERS ? 2
                                                       : walk_layers(puzzle);
    walker.marks = allocate_items(puzzle_size(puzzle), walker.layers);
    if (rules.marking == MARK_DISTANCE)
        walker.first_moves = allocate_items(puzzle_size(puzzle), sizeof(int32_t));
    return walker;
}

void walk_free(Walk *walk) { free(walk->visits); }

static size_t cell_number(const Puzzle *puzzle, wb_position at) {
    return (size_t)(puzzle_cell(puzzle, at.row, at.col) - puzzle->cells);
}

/* The first cell whose row and column spell the same digits: 1,10 for 11,0. */
static wb_position first_with_same_key(const Puzzle *puzzle, wb_position at) {
    if (at.row < 10) return at;
    char key[24], other[24];
    snprintf(key, sizeof key, "%d%d", at.row, at.col);
    for (int32_t row = at.row / 10; row > 0; row /= 10) {
        const int digits = snprintf(other, sizeof other, "%d", row);
        const wb_position alias = {row, (int32_t)strtol(key + digits, NULL, 10)};
        snprintf(other, sizeof other, "%d%d", alias.row, alias.col);
        if (!strcmp(key, other) && puzzle_holds(puzzle, alias)) at = alias;
    }
    return at;
}

static wb_position cell_marked(const Walker *walker, wb_position at) {
    switch ((Marking)walker->rules.marking) {
    case MARK_JOINED_KEY: return first_with_same_key(walker->puzzle, at);
    case MARK_ROW: return (wb_position){at.row, 0};
    case MARK_COL: return (wb_position){0, at.col};
    case MARK_LAYER: return (wb_position){0, 0};
    case MARK_STATE:
    case MARK_CELL:
    case MARK_TWO_LAYERS:
    case MARK_DISTANCE: break;
    }
    return at;
}

static uint8_t *mark_of(const Walker *walker, const Visit *visit) {
    const wb_position at = cell_marked(walker, visit->at);
    return &walker->marks[cell_number(walker->puzzle, at) * walker->layers +
                          WB_MIN((size_t)visit->breaks, walker->layers - 1)];
}

static bool comes_from_wall(const Walker *walker, const Visit *visit) {
    const wb_position from = walker->walk.visits[visit->parent].at;
    return *puzzle_cell(walker->puzzle, from.row, from.col);
}

static bool may_break(const Walker *walker, const Visit *visit) {
    const Permit permit = walker->rules.permit;
    return permit == PERMIT_PER_ROUTE || permit == PERMIT_SHARED_BY_SIBLINGS
               ? visit->breaks < walker->puzzle->breaks
               : walker->shared_budget > 0;
}

/* Charges the whole search for its breaks, if this is when its rules do so. */
static void charge_search(Walker *walker, Permit when) {
    if (walker->rules.permit != when) return;
    walker->shared_budget -= walker->broke;
    walker->broke = false;
}

/* Adds the visit, paying for its cell, if the rules let the search go there. */
static bool try_visit(Walker *walker, Visit visit, size_t place) {
    const Puzzle *puzzle = walker->puzzle;
    if (!puzzle_holds(puzzle, visit.at)) return false;
    const size_t cell = cell_number(puzzle, visit.at);
    const int wall = puzzle->cells[cell];
    if (wall > may_break(walker, &visit)) {
        *mark_of(walker, &visit) |= walker->rules.marks_refused;
        return false;
    }
    visit.breaks += wall;
    /* Going straight through, each side of a wall leads somewhere else. */
    if (*mark_of(walker, &visit) &&
        !(wall && walker->rules.straight_through && !comes_from_wall(walker, &visit)))
        return false;
    if (walker->first_moves && walker->first_moves[cell] &&
        walker->first_moves[cell] <= visit.moves)
        return false;
    if (walker->first_moves) walker->first_moves[cell] = visit.moves + 1;
    *mark_of(walker, &visit) = visit.moves || !walker->rules.start_unmarked;
    walker->broke |= wall;
    charge_search(walker, PERMIT_FIRST_BREAKS);
    walker->found_floor |= !wall && visit.moves;
    if (place == walker->capacity) {
        walker->capacity = 2 * walker->capacity + 64;
        walker->walk.visits =
            must_have(realloc(walker->walk.visits, walker->capacity * sizeof visit));
    }
    walker->walk.visits[place] = visit;
    walker->walk.states++;
    return true;
}

static Visit step_from_visit(const Walker *walker, size_t from, int direction) {
    const Visit *visit = &walker->walk.visits[from];
    const wb_position step = walker->steps[direction];
    wb_position at = {visit->at.row + step.row, visit->at.col + step.col};
    if (walker->rules.wraps && at.row < 0) at.row += walker->puzzle->rows;
    if (walker->rules.wraps && at.col < 0) at.col += walker->puzzle->cols;
    return (Visit){at, visit->moves + 1, visit->breaks, from};
}

/* Returns whether the visit is at the goal, and keeps it if it is the best there yet. */
static bool note_arrival(Walker *walker, size_t place, int64_t moves) {
    Walk *walk = &walker->walk;
    const Visit *visit = &walk->visits[place];
    if (!same_position(visit->at, walker->puzzle->goal)) return false;
    if (walk->cells < 0 || moves + 1 < walk->cells || walker->rules.overwrites) {
        walk->cells = moves + 1;
        walk->breaks = visit->breaks;
        walk->arrival = place;
    }
    return true;
}

static bool turns_in_a_wall(const Walker *walker, size_t from, wb_position to) {
    const Visit *visit = &walker->walk.visits[from];
    const wb_position before = walker->walk.visits[visit->parent].at;
    return *puzzle_cell(walker->puzzle, visit->at.row, visit->at.col) && before.row != to.row &&
           before.col != to.col;
}

static void add_neighbours(Walker *walker, size_t from) {
    const Traversal traversal = walker->rules.traversal;
    const bool in_two_passes =
        traversal == BY_QUEUE_FLOORS_FIRST || traversal == BY_QUEUE_WALLS_FIRST;
    const wb_position at = walker->walk.visits[from].at;
    if (walker->rules.permit == PERMIT_FIRST_TAKEN)
        walker->shared_budget -= *puzzle_cell(walker->puzzle, at.row, at.col);
    int32_t sibling_breaks = 0;
    for (int pass = 0; pass <= in_two_passes; pass++)
        for (int direction = 0; direction < walker->step_count; direction++) {
            Visit next = step_from_visit(walker, from, direction);
            if (!puzzle_holds(walker->puzzle, next.at)) continue;
            const bool wall = *puzzle_cell(walker->puzzle, next.at.row, next.at.col);
            if (in_two_passes && wall != (pass == (traversal == BY_QUEUE_FLOORS_FIRST))) continue;
            if (walker->rules.straight_through && turns_in_a_wall(walker, from, next.at)) continue;
            next.breaks += sibling_breaks;
            const bool entered = try_visit(walker, next, (size_t)walker->walk.states);
            sibling_breaks += entered && wall && walker->rules.permit == PERMIT_SHARED_BY_SIBLINGS;
        }
    charge_search(walker, PERMIT_FIRST_CELLS);
}

static void walk_by_queue(Walker *walker) {
    Walk *walk = &walker->walk;
    const WalkRules rules = walker->rules;
    int64_t level = 0;
    for (size_t next = 0, level_start = 0, level_end = 1; next < walk->states; next++) {
        if (rules.shrinking_levels ? next - level_start >= walk->states - next
                                   : next == level_end) {
            level++;
            level_start = next;
            level_end = (size_t)walk->states;
            charge_search(walker, PERMIT_FIRST_LEVELS);
            if (rules.permit == PERMIT_IF_FLOOR_SEEN && !walker->found_floor)
                walker->shared_budget = 0;
        }
        if (note_arrival(walker, next, level) && !rules.exhaust) break;
        add_neighbours(walker, next);
    }
}

static void walk_by_stack(Walker *walker) {
    Walk *walk = &walker->walk;
    size_t *stack = allocate_items(puzzle_size(walker->puzzle) + 1, walker->layers * sizeof *stack);
    for (size_t depth = (size_t)walk->states; depth;) {
        const size_t top = stack[--depth], first_new = (size_t)walk->states;
        if (note_arrival(walker, top, walk->visits[top].moves) && !walker->rules.exhaust) break;
        add_neighbours(walker, top);
        for (size_t place = first_new; place < walk->states; place++) stack[depth++] = place;
    }
    free(stack);
}

/* The visits are the stack, and `tried` holds the directions already taken from each. */
static void walk_by_recursion(Walker *walker, uint64_t most_states) {
    Walk *walk = &walker->walk;
    uint8_t *tried = allocate_items(puzzle_size(walker->puzzle) + 2, walker->layers);
    for (size_t depth = (size_t)walk->states; depth && !walk->gave_up;) {
        const size_t top = depth - 1;
        const bool arrived = note_arrival(walker, top, walk->visits[top].moves);
        if (arrived && !walker->rules.exhaust) break;
        if (arrived || tried[top] == walker->step_count) {
            tried[--depth] = 0;
            if (walker->rules.unmark || arrived) *mark_of(walker, &walk->visits[top]) = 0;
        } else {
            depth += try_visit(walker, step_from_visit(walker, top, tried[top]++), depth);
        }
        walk->gave_up = walk->states >= most_states;
    }
    free(tried);
}

Walk walk_puzzle(const Puzzle *puzzle, WalkRules rules, uint64_t most_states) {
    Walker walker = make_walker(puzzle, rules);
    try_visit(&walker, (Visit){.at = puzzle->start}, 0);
    if (rules.traversal == BY_RECURSION)
        walk_by_recursion(&walker, most_states);
    else if (rules.traversal == BY_STACK)
        walk_by_stack(&walker);
    else
        walk_by_queue(&walker);
    free(walker.marks);
    free(walker.first_moves);
    return walker.walk;
}
