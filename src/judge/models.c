/* What a solution with each mistake would print. */
#include "judge/mistakes.h"
#include "judge/walks.h"

/* The depth-first searches that go wrong. The last can take exponential time, so it has a cap. */
enum { FIRST_FOUND_FORMS = 5 };
static const Rules FIRST_FOUND_RULES[FIRST_FOUND_FORMS] = {
    {MARK_STATE},
    {MARK_CELL},
    {MARK_STATE, .exhaust = true},
    {MARK_CELL, .exhaust = true},
    {MARK_CELL, .unmark = true, .most_states = 20000},
};

int model_variants(MistakeId mistake, const Problem *problem) {
    const bool budgeted = problem->measure != MEASURE_BREAKS, one_break = problem->most_breaks == 1;
    switch (mistake) {
    case SHARED_VISITED: return DIRECTION_ORDERS;
    case GLOBAL_FLAG: return budgeted ? DIRECTION_ORDERS + 1 : 0;
    case FIRST_FOUND: return budgeted ? FIRST_FOUND_FORMS * DIRECTION_ORDERS : 0;
    case SHARED_DISTANCE:
    case NEVER_BREAKS:
    case NO_ROUTE_VALUE: return budgeted;
    case EQUAL_LAYERS: return one_break;
    case UNREACHED_MINIMUM: return one_break ? 3 : 0;
    case MUST_BREAK: return one_break ? 4 : 0;
    case MISSING_BREAK: return problem_gives_budget(problem);
    case EXTRA_BREAK: return budgeted ? 2 : 0;
    case AMBIGUOUS_KEY: return budgeted ? 2 * DIRECTION_ORDERS : 0;
    case ALIASED_MARKS: return budgeted ? (MARK_LAYER - MARK_ROW + 1) * DIRECTION_ORDERS : 0;
    case OFF_BY_ONE: return 2;
    case RIGHT_DOWN_ONLY: return 1;
    case MISSING_DIRECTION: return DIRECTIONS;
    case SINGLE_CELL: return problem_allows_size(problem, 1, 1);
    default: return 0;
    }
}

static int64_t from_cells(const Problem *problem, int64_t cells) {
    return cells - (cells > 0 && problem->measure == MEASURE_MOVES);
}

static int64_t answer_of(const Problem *problem, Walk walk) {
    walk_free(&walk);
    return problem->measure == MEASURE_BREAKS ? walk.breaks : from_cells(problem, walk.cells);
}

/* The right search, but for `rules` and with this budget. */
static int64_t search_with(const Problem *problem, Puzzle puzzle, Rules rules, int64_t breaks) {
    const bool fewest = problem->measure == MEASURE_BREAKS;
    if (!fewest || rules.marking == MARK_CELL) {
        puzzle.breaks = fewest ? WB_ANY_BREAKS : breaks;
        return answer_of(problem, walk_breadth_first(&puzzle, rules));
    }
    int64_t answer = -1;
    for (puzzle.breaks = 0; answer < 0 && puzzle.breaks < puzzle.rows + puzzle.cols;
         puzzle.breaks++)
        answer = answer_of(problem, walk_breadth_first(&puzzle, rules));
    return answer;
}

/* The answers with exactly no break, and exactly one. */
static void search_each_layer(const Problem *problem, const Puzzle *puzzle, int64_t *answers) {
    Walk walk = walk_breadth_first(puzzle, (Rules){.exhaust = true});
    answers[0] = answers[1] = -1;
    for (const Visit *visit = walk.visits; visit < walk.visits + walk.states; visit++)
        if (same_position(visit->at, puzzle->goal))
            answers[visit->breaks] = from_cells(problem, visit->moves + 1);
    walk_free(&walk);
}

/* Either it reads only the layer with a break, or it searches once for each wall. With nothing
 * found, it prints -1 or its "infinity". */
static int64_t must_break(int variant, const Problem *problem, const Puzzle *puzzle,
                          int64_t right) {
    int64_t layers[2];
    search_each_layer(problem, puzzle, layers);
    const bool per_wall = variant & 1,
               tried_nothing = per_wall ? walk_layers(puzzle) == 1 : layers[1] < 0 && right >= 0;
    return tried_nothing ? (variant & 2 ? NONSENSE : -1) : per_wall ? right : layers[1];
}

/* The least of the two layers, with -1 or with 0 for unreached; or of a search for each wall. */
static int64_t unreached_minimum(int variant, const Problem *problem, const Puzzle *puzzle,
                                 int64_t right) {
    int64_t layers[2];
    search_each_layer(problem, puzzle, layers);
    if (variant < 2)
        return layers[0] >= 0 && layers[1] >= 0 ? right : variant && right >= 0 ? NONSENSE : -1;
    Puzzle opened = puzzle_copy(puzzle);
    for (uint8_t *cell = opened.cells; cell < opened.cells + puzzle_size(puzzle) && right >= 0;
         cell++) {
        if (!*cell) continue;
        *cell = 0;
        if (search_with(problem, opened, (Rules){0}, 0) < 0) right = -1;
        *cell = 1;
    }
    puzzle_free(&opened);
    return right;
}

static int64_t ambiguous_key(bool column_first, int order, const Problem *problem,
                             const Puzzle *puzzle) {
    Puzzle keyed = column_first ? puzzle_transposed(puzzle) : puzzle_copy(puzzle);
    const int64_t answer =
        search_with(problem, keyed, (Rules){MARK_JOINED_KEY, .order = order}, puzzle->breaks);
    puzzle_free(&keyed);
    return answer;
}

int64_t model_answer(MistakeId mistake, int variant, const Problem *problem, const Puzzle *puzzle,
                     int64_t right) {
    enum { LEFT_AND_UP = 0xc };
    const int order = variant % DIRECTION_ORDERS, form = variant / DIRECTION_ORDERS;
    int64_t layers[2], breaks = puzzle->breaks;
    Rules rules = {0};
    switch (mistake) {
    case SHARED_VISITED: rules = (Rules){MARK_CELL, .order = order}; break;
    case GLOBAL_FLAG:
        rules = (Rules){MARK_CELL, form ? PERMIT_UNTIL_BARREN : PERMIT_FIRST_BREAKS, order};
        break;
    case ALIASED_MARKS: rules = (Rules){(Marking)(MARK_ROW + form), .order = order}; break;
    case SHARED_DISTANCE: rules.marking = MARK_DISTANCE; break;
    case RIGHT_DOWN_ONLY: rules.forbidden = LEFT_AND_UP; break;
    case MISSING_DIRECTION: rules.forbidden = 1U << variant; break;
    case NEVER_BREAKS: breaks = 0; break;
    case MISSING_BREAK: breaks--; break;
    case EXTRA_BREAK: breaks = variant ? WB_ANY_BREAKS : breaks + 1; break;
    case EQUAL_LAYERS:
        search_each_layer(problem, puzzle, layers);
        return layers[0] == layers[1] ? -1 : right;
    case UNREACHED_MINIMUM: return unreached_minimum(variant, problem, puzzle, right);
    case MUST_BREAK: return must_break(variant, problem, puzzle, right);
    case OFF_BY_ONE: return right < 0 ? right : right + (variant ? 1 : -1);
    case NO_ROUTE_VALUE: return right < 0 ? NONSENSE : right;
    case AMBIGUOUS_KEY: return ambiguous_key(form, order, problem, puzzle);
    case FIRST_FOUND:
        rules = FIRST_FOUND_RULES[form];
        rules.order = order;
        return right < 0 ? right : answer_of(problem, walk_depth_first(puzzle, rules));
    default: return puzzle_size(puzzle) == 1 ? -1 : right;
    }
    return search_with(problem, *puzzle, rules, breaks);
}
