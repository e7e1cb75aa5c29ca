/* Shortcuts: the best route through each wall and no other, from two searches over floor.
 *
 * One finds the cost from the start to every cell, and one from every cell to the goal. A route
 * through a wall is the best way in plus the best way out. If those two shared a cell, skipping
 * the wall would be cheaper still, so any sum below the best route with no break is a real route.
 */
#include "core/labels.h"
#include "core/steps.h"

#include <math.h>

typedef struct {
    wb_search *search;
    Table from_start, to_goal;
    int64_t unbroken; /* the cost with no break, or UNREACHED */
    size_t count;
} Shortcuts;

static wb_status check_end(const wb_map *map, wb_position end, const char *what, wb_error *error) {
    if (!is_wall(map, spot_at(map, end))) return WB_OK;
    return WB_FAIL(error, WB_ERROR_ARGUMENT,
                   "the %s %d,%d is a wall, so no other wall can be the only one broken", what,
                   end.row, end.col);
}

/* Lists a wall if it is a shortcut. Of the cells beside it, only its best way in may do so. */
static wb_status try_wall(Shortcuts *shortcuts, const Step *wall, Spot from) {
    const wb_search *search = shortcuts->search;
    const wb_map *map = search->map;
    Step steps[MOST_STEPS];
    const int count = list_steps(map, search->query.diagonal, wall->to, steps);
    int64_t in = UNREACHED, out = UNREACHED;
    Spot way_in = 0;
    for (const Step *step = steps; step < steps + count; step++) {
        const int64_t before = table_first(&shortcuts->from_start, step->spot);
        const int64_t after = table_first(&shortcuts->to_goal, step->spot);
        const int64_t unit = step->unit;
        if (before != UNREACHED && before + unit * cost_at(map, wall->spot) < in) {
            in = before + unit * cost_at(map, wall->spot);
            way_in = step->spot;
        }
        if (after != UNREACHED) out = WB_MIN(out, after + unit * cost_at(map, step->spot));
    }
    if (way_in != from || out == UNREACHED || in + out >= shortcuts->unbroken) return WB_OK;
    WB_TRY(search_reserve(shortcuts->search, OUT_SHORTCUTS, shortcuts->count + 1,
                          sizeof(wb_shortcut)));
    const int64_t unbroken = shortcuts->unbroken;
    ((wb_shortcut *)search_data(search, OUT_SHORTCUTS))[shortcuts->count++] =
        (wb_shortcut){wall->to, (int32_t)strength_at(map, wall->spot), cost_as_number(in + out),
                      unbroken == UNREACHED ? INFINITY : cost_as_number(unbroken - in - out)};
    return WB_OK;
}

static wb_status try_walls_beside(Shortcuts *shortcuts, Spot from) {
    const wb_search *search = shortcuts->search;
    const wb_map *map = search->map;
    Step steps[MOST_STEPS];
    const int count = list_steps(map, search->query.diagonal, spot_position(map, from), steps);
    for (const Step *step = steps; step < steps + count; step++)
        if (is_wall(map, step->spot) && strength_at(map, step->spot) <= search->query.breaks)
            WB_TRY(try_wall(shortcuts, step, from));
    return search_spend(shortcuts->search, 1);
}

static wb_status find_shortcuts(Shortcuts *shortcuts) {
    wb_search *search = shortcuts->search;
    const wb_query *query = &search->query;
    WB_TRY(search_reserve(search, OUT_SHORTCUTS, 1, sizeof(wb_shortcut)));
    WB_TRY(wb_table_begin(&shortcuts->from_start, search, LABEL_CELLS));
    WB_TRY(wb_table_begin(&shortcuts->to_goal, search, REVERSE_CELLS));
    WB_TRY(
        wb_labels_spread(&shortcuts->to_goal, &(Spread){query->goals, query->goal_count,
                                                        .max_cost = INT64_MAX, .reverse = true}));
    shortcuts->unbroken = table_first(&shortcuts->to_goal, spot_at(search->map, query->start));
    WB_TRY(wb_labels_spread(&shortcuts->from_start,
                            &(Spread){&query->start, 1, .max_cost = shortcuts->unbroken}));
    const Table *reached = &shortcuts->from_start;
    for (size_t i = 0; i < table_size(reached); i++)
        if (reached->records[i].first != UNREACHED)
            WB_TRY(try_walls_beside(shortcuts, wb_table_spot(reached, i)));
    return WB_OK;
}

static bool ranks_after(const wb_shortcut *a, const wb_shortcut *b) {
    return a->cost != b->cost ? a->cost > b->cost : comes_before(b->position, a->position);
}

static void sift_down(wb_shortcut *heap, size_t hole, size_t count, wb_shortcut item) {
    for (size_t child = 2 * hole + 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && ranks_after(&heap[child + 1], &heap[child]);
        if (!ranks_after(&heap[child], &item)) break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = item;
}

/* Heapsort, because qsort may allocate behind the caller's hooks. */
static void sort_shortcuts(wb_shortcut *items, size_t count) {
    for (size_t i = count / 2; i-- > 0;) sift_down(items, i, count, items[i]);
    while (count-- > 1) {
        const wb_shortcut last = items[count];
        items[count] = items[0];
        sift_down(items, 0, count, last);
    }
}

wb_status wb_search_shortcuts(wb_search *search, const wb_map *map, const wb_query *query,
                              const wb_shortcut **shortcuts, size_t *count, wb_error *error) {
    if (!shortcuts || !count)
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the shortcuts");
    *shortcuts = NULL;
    *count = 0;
    WB_TRY(wb_search_begin(search, map, query, error));
    WB_TRY(check_end(map, search->query.start, "start", error));
    for (size_t i = 0; i < search->query.goal_count; i++)
        WB_TRY(check_end(map, search->query.goals[i], "goal", error));
    Shortcuts found = {.search = search};
    const wb_status status = find_shortcuts(&found);
    wb_table_end(&found.from_start);
    wb_table_end(&found.to_goal);
    if (status == WB_OK) {
        sort_shortcuts(search_data(search, OUT_SHORTCUTS), found.count);
        *shortcuts = search_data(search, OUT_SHORTCUTS);
        *count = found.count;
    }
    return wb_search_end(search, status, error);
}
