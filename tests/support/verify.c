#include "verify.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Trial trial_begin(const World *world, const wb_map *map, wb_query query) {
    return (Trial){world, map, query, oracle_run(world, &query, &query.start, 1)};
}

void trial_end(Trial *trial) { oracle_free(&trial->oracle); }

Best trial_best(const Trial *trial) {
    const wb_query *query = &trial->query;
    return oracle_best(&trial->oracle, query->goals, query->goal_count, query->breaks,
                       query->fewest_breaks);
}

void trial_print(const Trial *trial) {
    const World *world = trial->world;
    const wb_query *query = &trial->query;
    printf("%dx%d from %d,%d, budget %lld, diagonal %d, fewest %d, nearest %d, to", world->rows,
           world->cols, query->start.row, query->start.col, (long long)query->breaks,
           (int)query->diagonal, query->fewest_breaks, query->nearest);
    for (size_t i = 0; i < query->goal_count; i++)
        printf(" %d,%d", query->goals[i].row, query->goals[i].col);
    for (int i = 0; i < world->rows * world->cols && i < 1000; i++)
        printf("%c%d/%d", i % world->cols ? ' ' : '\n', world->strengths[i], world->costs[i]);
    puts("");
}

static bool is_close(double got, double expected) {
    return got == expected ||
           (isfinite(expected) && fabs(got - expected) <= 1e-9 * (expected + 1000));
}

static bool is_same_cell(wb_position a, wb_position b) { return a.row == b.row && a.col == b.col; }

static const char *walk_route(const Trial *trial, const wb_result *result, Best best) {
    const World *world = trial->world;
    if (!is_same_cell(result->route[0], trial->query.start)) return "the route starts elsewhere";
    if (!is_same_cell(result->route[result->moves], best.end)) return "the route ends elsewhere";
    Best walked = {0};
    size_t walls = 0;
    for (int64_t i = 0; i < result->cells; i++) {
        const wb_position at = result->route[i], from = result->route[i ? i - 1 : 0];
        if (i && !world_allows(world, trial->query.diagonal, from, at))
            return "the route has a move that is not allowed";
        const int index = world_index(world, at);
        if (i)
            *(at.row == from.row || at.col == from.col ? &walked.straight : &walked.diagonal) +=
                world->costs[index];
        walked.breaks += world->strengths[index];
        if (world->strengths[index] &&
            (walls == result->broken_count || !is_same_cell(result->broken[walls++], at)))
            return "a wall on the route is not among the broken";
    }
    if (walls != result->broken_count) return "a broken wall is not on the route";
    return compare_costs(walked, best) || walked.breaks != best.breaks
               ? "the route is not what its numbers say"
               : NULL;
}

static bool has_numbers(int64_t cells, int64_t moves, double cost, Best best) {
    return cells == best.moves + 1 && moves == best.moves && is_close(cost, best_cost(best));
}

const char *verify_solve(const Trial *trial, wb_search *search) {
    wb_query query = trial->query;
    Best best = trial_best(trial);
    wb_status expected = best.moves < 0 ? WB_NO_ROUTE : WB_OK;
    if (expected == WB_NO_ROUTE && query.nearest &&
        (best = oracle_nearest(&trial->oracle, &query)).moves >= 0)
        expected = WB_NEAREST;
    const wb_result *result;
    if (wb_search_solve(search, trial->map, &query, &result, NULL) != expected)
        return "wrong status";
    if (!result != (expected == WB_NO_ROUTE)) return "the result does not go with the status";
    if (result && (!has_numbers(result->cells, result->moves, result->cost, best) ||
                   result->breaks != best.breaks))
        return "wrong numbers";
    const char *fault = result ? walk_route(trial, result, best) : NULL;
    if (fault) return fault;

    query.number_only = true;
    if (wb_search_solve(search, trial->map, &query, &result, NULL) != expected)
        return "wrong status for the number alone";
    if (!result) return NULL;
    const bool right_cost = has_numbers(result->cells, result->moves, result->cost, best) ||
                            (query.fewest_breaks && result->cells == -1);
    const bool right_breaks =
        result->breaks == best.breaks || (!query.fewest_breaks && result->breaks == -1);
    return right_cost && right_breaks && !result->route ? NULL : "wrong number alone";
}

const char *verify_tradeoff(const Trial *trial, wb_search *search) {
    const wb_query *query = &trial->query;
    const wb_point *points;
    size_t count, checked = 0;
    const wb_status status = wb_search_tradeoff(search, trial->map, query, &points, &count, NULL);
    for (int breaks = 0; breaks < trial->oracle.layers; breaks++) {
        const Best best =
            oracle_best(&trial->oracle, query->goals, query->goal_count, breaks, false);
        if (best.moves < 0 || best.breaks != breaks) continue;
        if (checked == count) return "the trade-off lacks a point";
        const wb_point point = points[checked++];
        if (point.breaks != breaks || !has_numbers(point.cells, point.moves, point.cost, best))
            return "the trade-off has a wrong point";
    }
    if (checked != count) return "the trade-off has a point too many";
    return status == (count ? WB_OK : WB_NO_ROUTE) ? NULL : "wrong status for the trade-off";
}

/* Makes every other wall too strong for the budget, and looks for a route that spends just 1. */
static Best best_through(const Trial *trial, int wall) {
    const World *world = trial->world;
    World alone = {world->rows, world->cols, malloc((size_t)world->rows * (size_t)world->cols),
                   world->costs};
    for (int i = 0; i < world->rows * world->cols; i++)
        alone.strengths[i] = i == wall ? 1 : world->strengths[i] ? WB_SOLID : WB_FLOOR;
    wb_query query = trial->query;
    query.breaks = 1;
    Oracle oracle = oracle_run(&alone, &query, &query.start, 1);
    const Best best = oracle_best(&oracle, query.goals, query.goal_count, 1, false);
    oracle_free(&oracle);
    free(alone.strengths);
    return best;
}

static bool has_end_on_wall(const Trial *trial) {
    bool found = false;
    for (size_t i = 0; i <= trial->query.goal_count; i++) {
        const uint8_t strength = trial->world->strengths[world_index(
            trial->world, i ? trial->query.goals[i - 1] : trial->query.start)];
        found |= strength != WB_FLOOR && strength != WB_SOLID;
    }
    return found;
}

const char *verify_shortcuts(const Trial *trial, wb_search *search) {
    const World *world = trial->world;
    const wb_shortcut *listed;
    size_t count, expected = 0;
    const wb_status status =
        wb_search_shortcuts(search, trial->map, &trial->query, &listed, &count, NULL);
    if (status != (has_end_on_wall(trial) ? WB_ERROR_ARGUMENT : WB_OK))
        return "wrong status for shortcuts";
    const Best unbroken =
        oracle_best(&trial->oracle, trial->query.goals, trial->query.goal_count, 0, false);
    for (int wall = 0; wall < world->rows * world->cols && status == WB_OK; wall++) {
        const int strength = world->strengths[wall];
        if (strength == WB_FLOOR || strength == WB_SOLID || strength > trial->query.breaks)
            continue;
        const Best best = best_through(trial, wall);
        if (best.moves < 0 || best.breaks != 1) continue;
        expected++;
        const wb_shortcut *found = listed;
        while (found < listed + count && world_index(world, found->position) != wall) found++;
        if (found == listed + count) return "a shortcut is missing";
        const double saves =
            unbroken.moves < 0 ? (double)INFINITY : best_cost(unbroken) - best_cost(best);
        if (found->strength != strength || !is_close(found->cost, best_cost(best)) ||
            !is_close(found->saves, saves))
            return "a shortcut has wrong numbers";
    }
    for (size_t i = 1; i < count; i++)
        if (listed[i].cost != listed[i - 1].cost ? listed[i].cost < listed[i - 1].cost
                                                 : world_index(world, listed[i].position) <=
                                                       world_index(world, listed[i - 1].position))
            return "the shortcuts are out of order";
    return expected == count ? NULL : "a shortcut too many";
}

static const char *check_field(const Trial *trial, wb_search *search, const wb_field *field,
                               const Oracle *oracle, double *costs) {
    const World *world = trial->world;
    if (wb_search_field(search, trial->map, &trial->query, field, costs, NULL) != WB_OK)
        return "wrong status for the field";
    for (int i = 0; i < world->rows * world->cols; i++) {
        const Best best = oracle_best(oracle, &(wb_position){i / world->cols, i % world->cols}, 1,
                                      trial->query.breaks, false);
        const bool reached =
            best.moves >= 0 && (field->max_cost == 0 || best_cost(best) <= field->max_cost);
        const double cost = field->reach_only ? 0 : best_cost(best);
        if (!is_close(costs[i], reached ? cost : (double)INFINITY))
            return field->reach_only ? "the reach is wrong" : "the field has a wrong cost";
    }
    return NULL;
}

const char *verify_field(const Trial *trial, wb_search *search, double max_cost) {
    const World *world = trial->world;
    const wb_query *query = &trial->query;
    wb_field field = {sizeof field, query->goals, query->goal_count, max_cost};
    double *costs = calloc((size_t)world->rows * (size_t)world->cols, sizeof *costs);
    Oracle oracle = oracle_run(world, query, query->goals, query->goal_count);
    const char *fault = check_field(trial, search, &field, &oracle, costs);
    field.reach_only = true;
    if (!fault && max_cost == 0) fault = check_field(trial, search, &field, &oracle, costs);
    oracle_free(&oracle);
    free(costs);
    return fault;
}
