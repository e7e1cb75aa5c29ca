/* The right breadth-first search and the shared-visited one, visit by visit. */
#include "glue.h"

#include "puzzles/walks.h"

static void reply_visit(const char *key, const Visit *visit, int32_t cols) {
    json_begin_object(&reply, key);
    json_add_integer(&reply, "cell", index_of(visit->at, cols));
    json_add_integer(&reply, "moves", visit->moves);
    json_add_integer(&reply, "breaks", visit->breaks);
    json_add_integer(&reply, "parent", (int64_t)visit->parent);
    json_end_object(&reply);
}

static void reply_walk(const char *key, const Walk *walk, int32_t cols) {
    json_begin_object(&reply, key);
    json_add_integer(&reply, "cells", walk->cells);
    json_add_integer(&reply, "arrival", (int64_t)walk->arrival);
    json_begin_array(&reply, "visits");
    for (size_t i = 0; i < walk->states; i++) reply_visit(NULL, &walk->visits[i], cols);
    json_end_array(&reply);
    json_end_object(&reply);
}

/* Being shut out of one best route is no loss if the search finds another as short. */
static void reply_loss(const Walk *shared, const Puzzle *puzzle) {
    const Route right = puzzle_route(puzzle, SHORTEST);
    int64_t step = 0;
    const Visit *visit =
        right.cells != shared->cells ? walk_find_shut_out(shared, puzzle, &right, &step) : NULL;
    if (visit) {
        json_begin_object(&reply, "loss");
        json_add_integer(&reply, "step", step);
        reply_visit("visit", visit, puzzle->cols);
        json_end_object(&reply);
    }
    free(right.at);
}

const char *page_lesson(int32_t rows, int32_t cols, uint8_t *strengths, int32_t start,
                        int32_t goal) {
    const Puzzle puzzle = {rows,     cols, 1, position_of(start, cols), position_of(goal, cols),
                           strengths};
    Walk layered = walk_puzzle(&puzzle, (WalkRules){.marking = MARK_STATE}, 0);
    Walk shared = walk_puzzle(&puzzle, (WalkRules){.marking = MARK_CELL}, 0);
    json_begin_object(&reply, NULL);
    reply_walk("layered", &layered, cols);
    reply_walk("shared", &shared, cols);
    reply_loss(&shared, &puzzle);
    walk_free(&layered);
    walk_free(&shared);
    return end_reply();
}
