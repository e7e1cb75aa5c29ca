/* What games ask for: large units, equal diagonals, the fewest turns, and flows. */
#include "base/compiler.h"
#include "plans.h"
#include "testing.h"

enum { MAX_GOALS = 3 };

/* The larger the unit, the fewer the walls, so that it still has a choice of ways. */
static World random_world(Random *random, int side, int unit) {
    World world =
        world_make(random_between(random, unit, side), random_between(random, unit, side));
    const int walls = random_between(random, 5, 50) / unit,
              solids = random_below(random, 3) * 6 / unit;
    const bool has_costs = random_below(random, 2), has_strengths = !random_below(random, 3);
    for (int i = 0; i < world.rows * world.cols; i++) {
        if (random_below(random, 100) < walls)
            world.strengths[i] = (uint8_t)(has_strengths ? random_between(random, 1, 3) : 1);
        if (random_below(random, 100 * unit) < solids) world.strengths[i] = WB_SOLID;
        if (has_costs && !random_below(random, 2 * unit))
            world.costs[i] = (uint8_t)random_between(random, 2, 4);
    }
    return world;
}

/* Mostly one where the unit is within the map. */
static wb_position random_place(Random *random, const World *world, int unit) {
    const int spare = random_below(random, 20) ? unit - 1 : 0;
    return random_position(random,
                           &(World){.rows = world->rows - spare, .cols = world->cols - spare});
}

static wb_query random_query(Random *random, const World *world, int unit, wb_position *goals) {
    wb_query query = WB_QUERY_INIT;
    query.unit = unit;
    query.start = random_place(random, world, unit);
    for (int i = 0; i < MAX_GOALS; i++) goals[i] = random_place(random, world, unit);
    query.goals = goals;
    query.goal_count = random_below(random, 3) ? 1 : MAX_GOALS;
    const bool is_small = world->rows * world->cols <= 50;
    query.breaks =
        is_small && !random_below(random, 3) ? WB_ANY_BREAKS : random_below(random, 5 + 2 * unit);
    query.diagonal = (wb_diagonal)random_below(random, 3);
    query.equal_diagonals = query.diagonal && random_below(random, 2);
    query.fewest_breaks = !random_below(random, 4);
    return query;
}

static void forbid_diagonals(wb_query *query) {
    query->diagonal = WB_DIAGONAL_NEVER;
    query->equal_diagonals = false;
}

static wb_map *open_map(int rows, int cols) {
    World world = world_make(rows, cols);
    wb_map *map = world_map(&world);
    world_free(&world);
    return map;
}

/* How many trials were of each hard kind. */
typedef struct {
    int trials, no_route, spend_all, turn_often;
} Tally;

static void tally_trial(Tally *tally, const Trial *trial) {
    const Best best = trial_best(trial);
    tally->trials++;
    tally->no_route += best.moves < 0;
    tally->spend_all += best.breaks && best.breaks == trial->query.breaks;
    tally->turn_often += best.turns >= 3;
}

static void assert_enough_were_hard(Tally tally) {
    assert_in_range(100 * tally.no_route / tally.trials, 5, 50);
    assert_in_range(100 * tally.spend_all / tally.trials, 5, 50);
    assert_in_range(100 * tally.turn_often / tally.trials, 5, 70);
}

TEST(units_and_equal_diagonals_under_each_plan) {
    static const Plan plans[] = {PLAN_BEST, PLAN_BLOCKS, PLAN_GUIDED, PLAN_WIDE, PLAN_LARGE_BLOCKS};
    Random random = {21};
    Tally tally = {0};
    for (int i = 0; i < 1500; i++) {
        const int unit = i % 4 + 1;
        World world = random_world(&random, i % 50 > 3 ? 18 : 60, unit);
        wb_map *map = world_map(&world);
        wb_position goals[MAX_GOALS];
        Trial trial = trial_begin(&world, map, random_query(&random, &world, unit, goals));
        trial.query.nearest = random_below(&random, 2);
        for (size_t plan = 0; plan < WB_COUNT(plans); plan++) {
            use_plan(*state, plans[plan]);
            assert_sound(&trial, verify_solve(&trial, *state));
            assert_sound(&trial, verify_tradeoff(&trial, *state));
        }
        use_plan(*state, plans[(size_t)i % WB_COUNT(plans)]);
        assert_sound(&trial, verify_field(&trial, *state, i % 3 ? 0 : 7));
        if (world.rows * world.cols <= 100) assert_sound(&trial, verify_shortcuts(&trial, *state));
        tally_trial(&tally, &trial);
        trial_end(&trial);
        wb_map_free(map);
        world_free(&world);
    }
    use_plan(*state, PLAN_BEST);
    assert_enough_were_hard(tally);
}

/* Far more routes tie than with true diagonals, which is where a jump search could lose one. */
TEST(jumps_with_equal_diagonals) {
    Random random = {22};
    for (int i = 0; i < 150; i++) {
        World world = world_make(40, 70);
        for (int cell = 0; cell < 40 * 70; cell++)
            world.strengths[cell] = random_below(&random, 100) < i % 40;
        wb_map *map = world_map(&world);
        wb_position goal;
        wb_query query = {sizeof query, random_position(&random, &world), &goal, 1,
                          .equal_diagonals = true};
        query.diagonal = i % 2 ? WB_DIAGONAL_CLEAR : WB_DIAGONAL_ALWAYS;
        Trial trial = trial_begin(&world, map, query);
        for (int trip = 0; trip < 100; trip++) {
            goal = random_position(&random, &world);
            assert_sound(&trial, verify_solve(&trial, *state));
        }
        trial_end(&trial);
        wb_map_free(map);
        world_free(&world);
    }
}

/* One step of such a unit breaks more than a narrow value can count. */
TEST(the_largest_unit_among_the_strongest_walls) {
    enum { SIDE = WB_MAX_UNIT + 3, SLANT_CELLS = 2 * WB_MAX_UNIT - 1 };
    World world = world_make(SIDE, SIDE);
    memset(world.strengths, WB_MAX_STRENGTH, (size_t)SIDE * SIDE);
    wb_map *map = world_map(&world);
    const wb_query query = {sizeof query, .breaks = WB_ANY_BREAKS, .diagonal = WB_DIAGONAL_ALWAYS,
                            .unit = WB_MAX_UNIT};
    const wb_result *result;
    assert_int_equal(wb_search_solve(*state, map, &query, &result, NULL), WB_OK);
    assert_int_equal(result->moves, 3);
    assert_int_equal(result->broken_count, WB_MAX_UNIT * WB_MAX_UNIT + 3 * SLANT_CELLS);
    assert_int_equal(result->breaks, result->broken_count * WB_MAX_STRENGTH);
    wb_map_free(map);
    world_free(&world);
}

TEST(fewest_turns) {
    Random random = {23};
    Tally tally = {0};
    for (int i = 0; i < 2500; i++) {
        const int unit = i % 5 ? 1 : 2 + i % 2;
        World world = random_world(&random, i % 60 > 2 ? 20 : 50, unit);
        wb_map *map = world_map(&world);
        wb_position goals[MAX_GOALS];
        wb_query query = random_query(&random, &world, unit, goals);
        query.fewest_turns = true;
        query.nearest = i % 3 == 0;
        if (i % 2) forbid_diagonals(&query);
        Trial trial = trial_begin(&world, map, query);
        assert_sound(&trial, verify_solve(&trial, *state));
        tally_trial(&tally, &trial);
        trial_end(&trial);
        wb_map_free(map);
        world_free(&world);
    }
    assert_enough_were_hard(tally);
}

/* Floors are dear and walls cheap, so that nearly every break is worth making. */
static World world_of_tempting_walls(Random *random, int rows, int cols, int most_cost) {
    World world = world_make(rows, cols);
    for (int i = 0; i < rows * cols; i++) {
        world.strengths[i] = !random_below(random, 5);
        if (!world.strengths[i]) world.costs[i] = (uint8_t)random_between(random, 2, most_cost);
    }
    return world;
}

TEST(fewest_turns_within_a_tight_budget) {
    Random random = {26};
    Tally tally = {0};
    for (int i = 0; i < 200; i++) {
        const int unit = i % 4 ? 1 : 2;
        World world = world_of_tempting_walls(&random, 14, 24, i % 3 ? 3 : 9);
        wb_map *map = world_map(&world);
        wb_position goals[MAX_GOALS];
        wb_query query = random_query(&random, &world, unit, goals);
        query.start.col = 0;
        for (int goal = 0; goal < MAX_GOALS; goal++) goals[goal].col = world.cols - unit;
        query.breaks = random_between(&random, 3, 7 * unit);
        query.fewest_breaks = false;
        query.fewest_turns = true;
        Trial trial = trial_begin(&world, map, query);
        use_plan(*state, i % 5 ? PLAN_BEST : PLAN_WIDE);
        assert_sound(&trial, verify_solve(&trial, *state));
        tally_trial(&tally, &trial);
        trial_end(&trial);
        wb_map_free(map);
        world_free(&world);
    }
    use_plan(*state, PLAN_BEST);
    assert_true(2 * tally.spend_all > tally.trials);
}

/* With no vectors, A* takes the place of blocks. Its work is counted for each state, and a mend
 * queues each state beside what was erased, which may outgrow the flow's spare room. */
#ifdef WB_VECTORS
enum { MOST_WORK_PER_CELL = 4, MOST_GROWTHS = 0 };
#else
enum { MOST_WORK_PER_CELL = 16, MOST_GROWTHS = 10 };
#endif

TEST(fewest_turns_keep_few_states_within_a_tight_budget) {
    enum { SIDE = 150, BUDGET = 40 };
    Random random = {27};
    World world = world_of_tempting_walls(&random, SIDE, SIDE, 9);
    wb_map *map = world_map(&world);
    const wb_query query = {sizeof query, .breaks = BUDGET, .fewest_turns = true};
    const wb_result *result;
    assert_int_equal(wb_search_solve(*state, map, &query, &result, NULL), WB_OK);
    assert_int_equal(result->breaks, BUDGET);
    assert_in_range(wb_search_stats(*state)->work, (uint64_t)result->cells,
                    MOST_WORK_PER_CELL * SIDE * SIDE);
    wb_map_free(map);
    world_free(&world);
}

TEST(fewest_turns_for_a_short_route_ignore_the_rest_of_the_map) {
    wb_map *map = open_map(2000, 2000);
    const wb_query query = {sizeof query, {900, 900},          &(wb_position){910, 920}, 1,
                            .breaks = 3,  .fewest_turns = true};
    const wb_result *result;
    assert_int_equal(wb_search_solve(*state, map, &query, &result, NULL), WB_OK);
    assert_in_range(wb_search_stats(*state)->work, 0, 1000);
    wb_map_free(map);
}

/* One flow serves every map, so anything that a build leaves behind will show. */
TEST(flows_step_by_step) {
    Random random = {24};
    Tally tally = {0};
    wb_flow *flow;
    assert_int_equal(wb_flow_create(&flow, NULL, NULL), WB_OK);
    for (int i = 0; i < 900; i++) {
        const int unit = i % 5 ? 1 : 2 + i % 2;
        World world = random_world(&random, i % 60 > 2 ? 18 : 90, unit);
        wb_map *map = world_map(&world);
        wb_position goals[MAX_GOALS];
        wb_query query = random_query(&random, &world, unit, goals);
        if (i % 2) forbid_diagonals(&query);
        use_plan_for_flow(flow, (Plan)random_between(&random, PLAN_GUIDED, PLAN_NO_VECTORS));
        assert_int_equal(wb_flow_build(flow, map, &query, NULL), WB_OK);
        wb_map_free(map);
        for (int units = 0; units < 4; units++) {
            query.start = random_place(&random, &world, unit);
            Trial trial = trial_begin(&world, NULL, query);
            assert_sound(&trial, verify_flow(&trial, flow));
            tally_trial(&tally, &trial);
            trial_end(&trial);
        }
        world_free(&world);
    }
    wb_flow_free(flow);
    assert_enough_were_hard(tally);
}

static wb_map *cave_map(int side, bool has_costs) {
    World world = world_of_family(family_named("dense"), side, side, 5, 1);
    for (int i = 0; i < side * side && has_costs; i++) world.costs[i] = (uint8_t)(1 + i * 7 % 3);
    wb_map *map = world_map(&world);
    world_free(&world);
    return map;
}

TEST(a_flow_is_rebuilt_after_edits_with_no_allocation) {
    Random random = {25};
    for (int i = 0; i < 6; i++) {
        wb_map *map = cave_map(100, i % 2);
        Ledger ledger = {0};
        const wb_memory memory = ledger_memory(&ledger);
        const wb_query query = {
            .size = sizeof query, .breaks = 20, .diagonal = (wb_diagonal)(i % 3)};
        wb_flow *flow;
        assert_int_equal(wb_flow_create(&flow, &memory, NULL), WB_OK);
        assert_int_equal(wb_flow_build(flow, map, &query, NULL), WB_OK);
        const size_t calls = ledger.calls;
        for (int edit = 0; edit < 20; edit++) {
            const wb_position at = random_position(&random, &(World){.rows = 100, .cols = 100});
            wb_map_set_cell(map, at, (wb_cell){!wb_map_get_cell(map, at).strength, 1}, NULL);
            assert_int_equal(wb_flow_build(flow, map, &query, NULL), WB_OK);
        }
        assert_in_range(ledger.calls - calls, 0, MOST_GROWTHS);
        wb_flow_free(flow);
        wb_map_free(map);
    }
}

static size_t flow_bytes(const wb_map *map, int64_t breaks) {
    wb_flow *flow;
    assert_int_equal(wb_flow_create(&flow, NULL, NULL), WB_OK);
    assert_int_equal(
        wb_flow_build(flow, map, &(wb_query){.size = sizeof(wb_query), .breaks = breaks}, NULL),
        WB_OK);
    const size_t bytes = wb_flow_stats(flow)->peak_bytes;
    wb_flow_free(flow);
    return bytes;
}

TEST(a_flow_that_is_reused_on_larger_maps_grows_only_with_them) {
    wb_flow *flow;
    assert_int_equal(wb_flow_create(&flow, NULL, NULL), WB_OK);
    for (int32_t cols = 8; cols <= 320; cols += 8) {
        wb_map *map = open_map(16, cols);
        assert_int_equal(wb_flow_build(flow, map, NULL, NULL), WB_OK);
        assert_in_range(wb_flow_stats(flow)->peak_bytes, 1, 4 * flow_bytes(map, 0));
        wb_map_free(map);
    }
    wb_flow_free(flow);
}

TEST(a_budget_that_buys_nothing_takes_no_memory) {
    wb_map *map = open_map(100, 100);
    assert_int_equal(flow_bytes(map, 254), flow_bytes(map, 1));
    assert_int_equal(flow_bytes(map, WB_ANY_BREAKS), flow_bytes(map, 255));
    wb_map_free(map);
}

static void assert_refused(wb_status status, const wb_error *error, const char *words) {
    assert_int_equal(status, WB_ERROR_ARGUMENT);
    assert_non_null(strstr(error->message, words));
}

TEST(wrong_queries) {
    static const struct {
        wb_query query;
        const char *words;
    } cases[] = {{{sizeof(wb_query), .unit = -1}, "1 to 64, not -1"},
                 {{sizeof(wb_query), .unit = WB_MAX_UNIT + 1}, "1 to 64, not 65"},
                 {{sizeof(wb_query), .unit = 4}, "4x4 does not fit on the 3x5 map"},
                 {{sizeof(wb_query), .equal_diagonals = true}, "no diagonal move is allowed"}};
    wb_map *map = open_map(3, 5);
    const wb_result *result;
    wb_error error;
    for (size_t i = 0; i < WB_COUNT(cases); i++)
        assert_refused(wb_search_solve(*state, map, &cases[i].query, &result, &error), &error,
                       cases[i].words);
    wb_map_free(map);
}

TEST(wrong_calls_to_a_flow) {
    wb_map *map = cave_map(100, false);
    wb_flow *flow;
    wb_step step;
    wb_error error;
    size_t cells;
    const wb_position at = {90, 90};
    assert_refused(wb_flow_create(NULL, NULL, &error), &error, "nowhere");
    assert_int_equal(wb_flow_create(&flow, NULL, NULL), WB_OK);
    assert_refused(wb_flow_step(flow, at, 0, &step, &error), &error, "not built");
    assert_int_equal(
        wb_flow_build(flow, map, &(wb_query){.size = sizeof(wb_query), .breaks = 20}, NULL), WB_OK);
    assert_refused(wb_flow_step(flow, at, 21, &step, &error), &error,
                   "0 to 20 breaks left, not 21");
    assert_refused(wb_flow_step(flow, at, -1, &step, &error), &error, "not -1");
    assert_refused(wb_flow_step(flow, at, WB_ANY_BREAKS, &step, &error), &error,
                   "not for any number");
    assert_refused(wb_flow_step(flow, (wb_position){0, 100}, 0, &step, &error), &error,
                   "0,100 is off the map");
    assert_refused(wb_flow_step(flow, at, 0, NULL, &error), &error, "nowhere");
    assert_refused(wb_flow_route(flow, at, 0, NULL, 1, &cells, &error), &error, "nowhere");
    assert_int_equal(wb_flow_route(flow, at, 20, NULL, 0, &cells, NULL), WB_OK);
    assert_int_equal(cells, 19);
    assert_refused(wb_flow_build(flow, NULL, NULL, &error), &error, "NULL");
    assert_refused(
        wb_flow_build(flow, map, &(wb_query){sizeof(wb_query), .fewest_turns = true}, &error),
        &error, "turns");
    assert_int_equal(
        wb_flow_build(flow, map,
                      &(wb_query){.size = sizeof(wb_query), .breaks = 9, .max_work = 200}, NULL),
        WB_ERROR_WORK_LIMIT);
    assert_int_equal(wb_flow_step(flow, at, 20, &step, NULL), WB_OK);
    assert_null(wb_flow_stats(NULL));
    wb_flow_free(NULL);
    wb_flow_free(flow);
    wb_map_free(map);
}

RUN_TESTS(cmocka_unit_test(units_and_equal_diagonals_under_each_plan),
          cmocka_unit_test(jumps_with_equal_diagonals),
          cmocka_unit_test(the_largest_unit_among_the_strongest_walls),
          cmocka_unit_test(fewest_turns), cmocka_unit_test(fewest_turns_within_a_tight_budget),
          cmocka_unit_test(fewest_turns_keep_few_states_within_a_tight_budget),
          cmocka_unit_test(fewest_turns_for_a_short_route_ignore_the_rest_of_the_map),
          cmocka_unit_test(flows_step_by_step),
          cmocka_unit_test(a_flow_is_rebuilt_after_edits_with_no_allocation),
          cmocka_unit_test(a_flow_that_is_reused_on_larger_maps_grows_only_with_them),
          cmocka_unit_test(a_budget_that_buys_nothing_takes_no_memory),
          cmocka_unit_test(wrong_queries), cmocka_unit_test(wrong_calls_to_a_flow))
