/* A map, and a solution's own search on it, as data. types.d.ts describes the fields. */
#include "glue.h"

static void add_cell(Text *json, const char *key, wb_position at) {
    json_begin_array(json, key);
    json_add_integer(json, NULL, at.row);
    json_add_integer(json, NULL, at.col);
    json_end_array(json);
}

/* A wait that a move implies is spelt out, by repeating the cell. */
static void add_route(Text *json, const Moves *moves, const Puzzle *puzzle, Route route) {
    const bool may_wait = moves && moves->waits;
    Progress progress = may_wait ? first_progress(moves, puzzle) : (Progress){0};
    json_begin_array(json, "route");
    for (int64_t i = 0; i < route.cells; i++) {
        const Progress before = progress;
        if (may_wait && i) make_move(moves, puzzle, &progress, route.at[i]);
        if (progress.cost > before.cost + 1) add_cell(json, NULL, before.at);
        add_cell(json, NULL, route.at[i]);
    }
    json_end_array(json);
}

static void add_key(Text *json, const char *key, const char *english) {
    json_add_string(json, key, english ? _(english) : NULL);
}

void add_map(Text *json, const Problem *problem, const Puzzle *puzzle, Route right) {
    Text cells = {0};
    for (size_t i = 0; i < puzzle_size(puzzle); i++)
        text_add_bytes(&cells, &"012"[puzzle->cells[i]], 1);
    json_begin_object(json, "map");
    json_add_integer(json, "rows", puzzle->rows);
    json_add_integer(json, "cols", puzzle->cols);
    json_add_span(json, "cells", text_span(&cells));
    add_cell(json, "start", puzzle->start);
    add_cell(json, "goal", puzzle->goal);
    add_key(json, "itemWords", problem->rules->item_key);
    add_key(json, "brokenWords", problem->rules->broken_key);
    if (right.at) {
        add_route(json, problem->rules->moves, puzzle, right);
    } else if (problem->rules->route) {
        const Route route = problem->rules->route(puzzle);
        add_route(json, problem->rules->moves, puzzle, route);
        free(route.at);
    }
    json_end_object(json);
    text_free(&cells);
}

static void add_steps(Text *json, const Moves *moves, const Steps *steps) {
    json_begin_array(json, "steps");
    for (const Step *step = steps->at; step < steps->at + steps->count; step++) {
        json_begin_object(json, NULL);
        add_cell(json, "cell", step->progress.at);
        json_add_integer(json, "parent", step->parent);
        json_add_bool(json, "hasSpent",
                      moves->counts_walls ? step->progress.cost
                                          : step->progress.spent != moves->spent_at_start);
        json_begin_array(json, "entry");
        for (int i = 0; i < step->entry.count; i++) json_add_integer(json, NULL, step->entry.at[i]);
        json_end_array(json);
        json_end_object(json);
    }
    json_end_array(json);
}

static void add_turns(Text *json, const Steps *steps) {
    json_begin_array(json, "turns");
    for (const Turn *turn = steps->turns.at; turn < steps->turns.at + steps->turns.count; turn++) {
        json_begin_object(json, NULL);
        json_add_bool(json, "takes", turn->takes);
        json_add_integer(json, "step", turn->step);
        json_add_integer(json, "line", turn->line);
        json_end_object(json);
    }
    json_end_array(json);
}

static int turn_that_queues(const Steps *steps, int step) {
    int turn = 0;
    while (turn + 1 < (int)steps->turns.count && steps->turns.at[turn].step != step) turn++;
    return turn;
}

/* A move is known to be missing only once the step's other moves have been queued. */
static int last_turn_from(const Steps *steps, int step) {
    int last = steps->at[step].taken;
    for (int i = last + 1; i < (int)steps->turns.count; i++) {
        const Turn *turn = &steps->turns.at[i];
        if (!turn->takes && steps->at[turn->step].parent == step) last = i;
    }
    return last;
}

static int moment_of(const Watched *watched) {
    const Steps *steps = &watched->steps;
    if (watched->miscounted != NO_STEP) return turn_that_queues(steps, watched->miscounted);
    switch (watched->sight) {
    case SEEN_ILLEGAL_ROUTE: return turn_that_queues(steps, steps->at[watched->step].illegal);
    case SEEN_SHUT_OUT:
    case SEEN_NEVER_QUEUED: return last_turn_from(steps, watched->step);
    case SEEN_OUT_OF_ORDER: return steps->at[watched->rival].taken;
    default: return (int)steps->turns.count - 1;
    }
}

void add_watched(Text *json, const Problem *problem, const Watched *watched) {
    Text words = {0};
    add_watched_words(&words, problem, watched);
    json_begin_object(json, "watched");
    json_add_string(json, "kind", sight_name(watched->sight));
    json_add_span(json, "words", text_span(&words));
    add_map(json, problem, &watched->puzzle, watched->right);
    if (watched->sight == SEEN_SEARCH_RIGHT || watched->step == NO_STEP)
        json_add_null(json, "cell");
    else
        add_cell(json, "cell", watched->cell);
    json_add_integer(json, "step", watched->sight == SEEN_REPEATS ? NO_STEP : watched->step);
    json_add_bool(json, "jumps", problem->rules->moves->jumps);
    json_add_integer(json, "rival", watched->rival);
    json_add_integer(json, "moment", moment_of(watched));
    add_steps(json, problem->rules->moves, &watched->steps);
    add_turns(json, &watched->steps);
    json_end_object(json);
    text_free(&words);
}
