/* The right breadth-first search and the shared-visited one, visit by visit. */
#include "glue.h"

#include "judge/walks.h"

static void reply_visit(const Visit *visit, int32_t cols) {
    text_format(&reply, "{\"cell\":%lld,\"moves\":%d,\"breaks\":%d,\"parent\":%zu}",
                (long long)index_of(visit->at, cols), visit->moves, visit->breaks, visit->parent);
}

static void reply_walk(const Walk *walk, int32_t cols) {
    text_format(&reply, "{\"cells\":%lld,\"arrival\":%zu,\"visits\":[", (long long)walk->cells,
                walk->arrival);
    for (size_t i = 0; i < walk->states; i++) {
        reply_separate();
        reply_visit(&walk->visits[i], cols);
    }
    text_add(&reply, "]}");
}

/* Being shut out of one best route is no loss if the search finds another as short. */
static void reply_loss(const Walk *shared, const Puzzle *puzzle) {
    wb_search *search;
    wb_search_create(&search, NULL, NULL);
    const wb_result *right = puzzle_solve(puzzle, must_have(search), false, false);
    int64_t step = 0;
    const Visit *visit = right && right->cells != shared->cells
                             ? walk_find_shut_out(shared, puzzle, right, &step)
                             : NULL;
    if (visit) {
        text_format(&reply, ",\"loss\":{\"step\":%lld,\"visit\":", (long long)step);
        reply_visit(visit, puzzle->cols);
        text_add(&reply, "}");
    }
    wb_search_free(search);
}

const char *page_lesson(int32_t rows, int32_t cols, uint8_t *strengths, int32_t start,
                        int32_t goal) {
    const Puzzle puzzle = {rows,     cols, 1, position_of(start, cols), position_of(goal, cols),
                           strengths};
    Walk layered = walk_breadth_first(&puzzle, (Rules){.marking = MARK_STATE});
    Walk shared = walk_breadth_first(&puzzle, (Rules){.marking = MARK_CELL});
    text_add(&reply, "{\"layered\":");
    reply_walk(&layered, cols);
    text_add(&reply, ",\"shared\":");
    reply_walk(&shared, cols);
    reply_loss(&shared, &puzzle);
    text_add(&reply, "}");
    walk_free(&layered);
    walk_free(&shared);
    return reply.data;
}
