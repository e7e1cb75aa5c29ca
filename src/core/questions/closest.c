/* Which cells of a set are closest to a goal.
 *
 * With a few goals, it measures from each tile, and looks inside only those that could hold a
 * closest cell. With many, it carries the distance to the nearest goal down the map a row at a
 * time, and then up it: a distance transform, which is O(cells + goals). */
#include "core/questions/closest.h"

#include "core/box.h"
#include "core/steps.h"

#include <string.h>

enum { MAX_GOALS_MEASURED = 16, TILES_PER_SAMPLE = 61 };

typedef struct {
    CellList *list;
    const Request *request;
    const CellSet *reach;
    int64_t distance; /* of the cells in the list */
} Closest;

static wb_status offer_closest(Closest *closest, wb_position at, int64_t distance) {
    if (distance > closest->distance) return WB_OK;
    if (distance < closest->distance) closest->list->count = 0;
    closest->distance = distance;
    return add_to_cells(closest->list, at);
}

/* ---- A few goals ---- */

/* From a square of cells with this corner and side. */
static int64_t distance_to_goals(const Closest *closest, wb_position corner, int32_t side) {
    const Request *request = closest->request;
    const Box square = {corner, {corner.row + side - 1, corner.col + side - 1}};
    int64_t least = INT64_MAX;
    for (size_t i = 0; i < request->goal_count; i++) {
        const wb_position gaps = gaps_between(square, box_of(request->goals[i]));
        const int64_t cost = cost_of_gap(request, gaps.row, gaps.col);
        least = WB_MIN(least, cost);
    }
    return least;
}

/* Looks at one tile in `step`. */
static wb_status measure_tiles(Closest *closest, size_t step) {
    const CellSet *reach = closest->reach;
    const wb_map *map = closest->request->map;
    for (size_t i = 0; i < reach->tile_count; i += step) {
        WB_TRY(count_step(closest->list->context, i / step));
        const CellId first = reach->tiles.items[i] * 64;
        if (distance_to_goals(closest, position_of(map, first), 8) > closest->distance) continue;
        for (uint64_t cells = reach->cells.items[tile_of(first)]; cells; cells &= cells - 1) {
            const wb_position at = position_of(map, first + lowest_bit(cells));
            WB_TRY(offer_closest(closest, at, distance_to_goals(closest, at, 1)));
        }
    }
    return WB_OK;
}

/* ---- Many goals ---- */

static wb_status link_goals_by_row(const Closest *closest) {
    const Request *request = closest->request;
    NearestScratch *scratch = closest->list->scratch;
    ArrayMemory *memory = &closest->list->context->memory;
    const size_t rows = (size_t)request->map->rows;
    WB_TRY(RESERVE(memory, scratch->first_of_row, rows));
    WB_TRY(RESERVE(memory, scratch->next_of_goal, request->goal_count));
    memset(scratch->first_of_row.items, 0, rows * sizeof(size_t));
    for (size_t i = 0; i < request->goal_count; i++) {
        size_t *first = &scratch->first_of_row.items[request->goals[i].row];
        scratch->next_of_goal.items[i] = *first;
        *first = i + 1;
    }
    return WB_OK;
}

/* Turns the last row's distances into this one's. They have a spare place at each end. */
static void carry_to_row(const Closest *closest, int32_t row, int64_t *distances) {
    const NearestScratch *scratch = closest->list->scratch;
    const int32_t cols = closest->request->map->cols;
    const int64_t diagonal = cost_of_gap(closest->request, 1, 1);
    int64_t left = MAX_ROUTE_COST;
    for (int32_t col = 0; col < cols; col++) {
        const int64_t here = distances[col];
        distances[col] = WB_MIN(here + STRAIGHT_COST, WB_MIN(left, distances[col + 1]) + diagonal);
        left = here;
    }
    for (size_t goal = scratch->first_of_row.items[row]; goal;
         goal = scratch->next_of_goal.items[goal - 1])
        distances[closest->request->goals[goal - 1].col] = 0;
    for (int32_t col = 0; col < cols; col++)
        distances[col] = WB_MIN(distances[col], distances[col - 1] + STRAIGHT_COST);
    for (int32_t col = cols; col-- > 0;)
        distances[col] = WB_MIN(distances[col], distances[col + 1] + STRAIGHT_COST);
}

/* Measures to the goals in each cell's own row and the rows before it. */
static wb_status sweep_rows(Closest *closest, bool downward) {
    const wb_map *map = closest->request->map;
    NearestScratch *scratch = closest->list->scratch;
    WB_TRY(RESERVE(&closest->list->context->memory, scratch->row, (uint64_t)map->cols + 2));
    int64_t *distances = scratch->row.items + 1;
    for (int32_t col = -1; col <= map->cols; col++) distances[col] = MAX_ROUTE_COST;
    for (int32_t i = 0; i < map->rows; i++) {
        wb_position at = {downward ? i : map->rows - 1 - i, 0};
        carry_to_row(closest, at.row, distances);
        for (; at.col < map->cols; at.col++) {
            const CellId id = cell_id(map, at);
            if (distances[at.col] <= closest->distance && cell_set_has(closest->reach, id))
                WB_TRY(offer_closest(closest, at, distances[at.col]));
        }
        WB_TRY(count_work(closest->list->context, (uint64_t)map->cols));
    }
    return WB_OK;
}

wb_status wb_list_closest(CellList *list, const Request *request, const CellSet *reach) {
    Closest closest = {list, request, reach, MAX_ROUTE_COST - 1};
    list->count = 0;
    if (request->goal_count <= MAX_GOALS_MEASURED) {
        /* A sample gives a distance by which most tiles can be skipped. */
        WB_TRY(measure_tiles(&closest, TILES_PER_SAMPLE));
        list->count = 0;
        return measure_tiles(&closest, 1);
    }
    WB_TRY(link_goals_by_row(&closest));
    WB_TRY(sweep_rows(&closest, true));
    return sweep_rows(&closest, false);
}
