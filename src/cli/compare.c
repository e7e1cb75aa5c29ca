/* The right algorithm beside the classic wrong ones. */
#include "cli/console.h"
#include "cli/picture.h"
#include "cli/task.h"
#include "judge/walks.h"

#include <stdio.h>

enum { MOST_STATES = 1 << 26, DEPTH_FIRST_STEPS = 5000000 };

typedef enum { LAYERED, SHARED, FLAGGED, DEPTH_FIRST, STRATEGY_COUNT } Strategy;

static const struct {
    const char *name;
    Rules rules;
} STRATEGIES[STRATEGY_COUNT] = {
    {"layered", {MARK_STATE}},
    {"shared-visited", {MARK_CELL}},
    {"global-flag", {MARK_CELL, PERMIT_UNTIL_BARREN}},
    {"dfs", {MARK_CELL, .exhaust = true, .unmark = true, .most_states = DEPTH_FIRST_STEPS}},
};

static Puzzle puzzle_of_task(const Task *task) {
    const wb_query *query = &task->query;
    if (query->fewest_breaks || query->goal_count > 1)
        fail("compare needs one goal, and a problem that has a budget");
    Puzzle puzzle = puzzle_make(wb_map_rows(task->map), wb_map_cols(task->map), query->breaks);
    puzzle.start = query->start;
    puzzle.goal = query->goals[0];
    for (int32_t row = 0; row < puzzle.rows; row++)
        for (int32_t col = 0; col < puzzle.cols; col++) {
            const wb_cell cell = wb_map_get_cell(task->map, (wb_position){row, col});
            if (cell.cost > 1 || (cell.strength > 1 && cell.strength != WB_SOLID))
                fail("%s: cell %d,%d has a strength or a cost, which the classic algorithms do not "
                     "know",
                     task->name, row, col);
            *puzzle_cell(&puzzle, row, col) = cell.strength;
        }
    if ((uint64_t)puzzle_size(&puzzle) * walk_layers(&puzzle) > MOST_STATES)
        fail("%s: compare keeps every (cell, breaks) state, and here they are over 2^26; give a "
             "smaller map or -k",
             task->name);
    return puzzle;
}

static void explain_shared(Text *text, const Walk *walk, const Puzzle *puzzle,
                           const wb_result *right) {
    int64_t step;
    const Visit *visit = right ? walk_find_shut_out(walk, puzzle, right, &step) : NULL;
    if (!visit) return;
    text_format(text,
                "shared-visited loses the route at %d,%d. It marks that cell on move %d, with %d "
                "broken. The right route "
                "comes there on move %lld with fewer broken, and is shut out.",
                visit->at.row, visit->at.col, visit->moves, visit->breaks, (long long)step);
}

static void explain_flagged(Text *text, const Walk *walk, const Puzzle *puzzle) {
    if (walk->breaks <= puzzle->breaks) {
        text_format(text,
                    "global-flag loses the route at the start, %d,%d. No floor is beside it, so "
                    "the flag is cleared for every route "
                    "after one move.",
                    puzzle->start.row, puzzle->start.col);
        return;
    }
    const Visit *visit = &walk->visits[walk->arrival];
    while (visit->moves && walk->visits[visit->parent].breaks > puzzle->breaks)
        visit = &walk->visits[visit->parent];
    text_format(text,
                "global-flag goes wrong at %d,%d. Its flag does not belong to the route, so it "
                "breaks wall %d there, with a budget of %lld.",
                visit->at.row, visit->at.col, visit->breaks, (long long)puzzle->breaks);
}

static void explain(Text *notes, Strategy strategy, const Walk *walk, const Puzzle *puzzle,
                    const wb_result *right) {
    Text sentence = {0};
    if (walk->gave_up)
        text_format(&sentence, "dfs was stopped after %d steps, with routes still to try.",
                    DEPTH_FIRST_STEPS);
    else if (strategy == SHARED)
        explain_shared(&sentence, walk, puzzle, right);
    else
        explain_flagged(&sentence, walk, puzzle);
    text_add(notes, "\n");
    add_paragraph(notes, text_string(&sentence));
    text_free(&sentence);
}

static void run_strategy(Text *text, Text *notes, const Task *task, Strategy strategy,
                         const Puzzle *puzzle, const wb_result *right) {
    const double began = seconds_now();
    Walk walk = (strategy == DEPTH_FIRST ? walk_depth_first
                                         : walk_breadth_first)(puzzle, STRATEGIES[strategy].rules);
    const double seconds = seconds_now() - began;
    const bool is_right = !walk.gave_up && walk.cells == (right ? right->cells : -1);
    char answer[24];
    snprintf(answer, sizeof answer, "%lld",
             (long long)(walk.cells - (walk.cells > 0 && task->measure == MEASURE_MOVES)));
    if (task->options->json)
        text_format(text, "%s{\"name\":\"%s\",\"answer\":%s,\"states\":%llu,\"seconds\":%.6f}",
                    strategy ? "," : "", STRATEGIES[strategy].name, walk.gave_up ? "null" : answer,
                    (unsigned long long)walk.states, seconds);
    else
        text_format(text, "%-15s %7s %9llu %9.3f ms  %s\n", STRATEGIES[strategy].name,
                    walk.gave_up ? "-" : answer, (unsigned long long)walk.states, seconds * 1e3,
                    is_right       ? "right"
                    : walk.gave_up ? "stopped"
                                   : "WRONG");
    if (!is_right) explain(notes, strategy, &walk, puzzle, right);
    walk_free(&walk);
}

int run_compare(const Options *options) {
    enum { LARGEST_DRAWN_SIDE = 40 };
    Task task;
    read_task(&task, options, 1);
    aim_task(&task);
    const wb_result *right;
    wb_error error;
    end_search(&task, wb_search_solve(task.search, task.map, &task.query, &right, &error), &error);
    Puzzle puzzle = puzzle_of_task(&task);
    Text text = {0}, notes = {0};
    text_add(&text, options->json ? "{\"strategies\":["
                                  : "strategy         answer    states         time\n");
    for (Strategy strategy = LAYERED; strategy < STRATEGY_COUNT; strategy++)
        run_strategy(&text, &notes, &task, strategy, &puzzle, right);
    if (!options->json && WB_MAX(puzzle.rows, puzzle.cols) <= LARGEST_DRAWN_SIDE) {
        text_add(&text, "\n");
        add_puzzle_picture(&text, options, &puzzle, right);
    }
    text_add(&text, options->json ? "]}\n" : text_string(&notes));
    print_text(&text);
    text_free(&text);
    text_free(&notes);
    puzzle_free(&puzzle);
    free_task(&task);
    return 0;
}
