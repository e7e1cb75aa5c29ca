#include "world.h"

#include "puzzles/families.h"
#include "support/messages.h"

#include <string.h>

static void check(wb_status status) {
    if (status < 0) fail("the library failed: %s", wb_status_name(status));
}

static void draw_half(Puzzle *puzzle, Random *random) { scatter_walls(puzzle, random, 50); }

static Puzzle make_walls(const char *name, int32_t side, uint64_t seed) {
    static const Family HALF = {"half", "50% walls at random", draw_half};
    const Family *family = strcmp(name, HALF.name) ? family_named(name) : &HALF;
    if (!family) fail("no such family: %s", name);
    return family_make(family, side, side, 1, seed);
}

static Grid solid_grid(int32_t side) {
    const size_t size = (size_t)(side + 2) * (size_t)(side + 1);
    return (Grid){.rows = side,
                  .cols = side,
                  .stride = side + 1,
                  .size = size,
                  .strengths = memset(allocate_items(size, 1), WB_SOLID, size),
                  .costs = memset(allocate_items(size, 1), 1, size)};
}

World world_make(const char *family, int32_t side, int32_t most_cost, uint64_t seed) {
    /* With the walls' own seed, a cell's cost would follow from whether it is a wall. */
    World world = {.grid = solid_grid(side), .far_corner = {side - 1, side - 1}, .random = {~seed}};
    Puzzle walls = make_walls(family, side, seed);
    check(wb_map_create(&world.map, side, side, NULL, NULL, NULL));
    for (int32_t row = 0; row < side; row++) {
        const uint32_t first = cell_at(&world.grid, (wb_position){row, 0});
        uint8_t *strengths = world.grid.strengths + first, *costs = world.grid.costs + first;
        memcpy(strengths, puzzle_cell(&walls, row, 0), (size_t)side);
        for (int32_t col = 0; col < side; col++)
            costs[col] = (uint8_t)random_between(&world.random, 1, most_cost);
        check(wb_map_set_rows(world.map, row, 1, strengths, costs, NULL));
    }
    puzzle_free(&walls);
    check(wb_search_create(&world.search, NULL, NULL));
    return world;
}

void world_free(World *world) {
    wb_search_free(world->search);
    wb_map_free(world->map);
    free(world->grid.strengths);
    free(world->grid.costs);
}

void world_set_cell(World *world, wb_position at, wb_cell cell) {
    check(wb_map_set_cell(world->map, at, cell, NULL));
    world->grid.strengths[cell_at(&world->grid, at)] = cell.strength;
    world->grid.costs[cell_at(&world->grid, at)] = cell.cost;
}

/* Lists and closes the open cells that are joined to `first`. Returns their count. */
static size_t list_region(const Grid *grid, uint8_t *closed, uint32_t first, uint32_t *region) {
    const Steps steps = steps_of(grid);
    size_t count = 0;
    region[count++] = first;
    closed[first] = true;
    for (size_t i = 0; i < count; i++)
        for (int way = 0; way < DIRECTIONS; way++) {
            const uint32_t cell = region[i] + steps.by[way];
            if (!closed[cell]) region[count++] = cell;
            closed[cell] = true;
        }
    return count;
}

void world_pick(World *world, wb_position *cells, size_t count) {
    const Grid *grid = &world->grid;
    uint8_t *closed = memcpy(allocate_items(grid->size, 1), grid->strengths, grid->size);
    uint32_t *regions = allocate_items(grid->size, sizeof *regions);
    const uint32_t *largest = regions;
    size_t listed = 0, largest_size = 0;
    for (uint32_t first = 0; first < grid->size; first++) {
        if (closed[first]) continue;
        const size_t size = list_region(grid, closed, first, regions + listed);
        if (size > largest_size) {
            largest = regions + listed;
            largest_size = size;
        }
        listed += size;
    }
    for (size_t i = 0; i < count; i++)
        cells[i] = position_of(grid, largest[random_below(&world->random, (int32_t)largest_size)]);
    free(regions);
    free(closed);
}

wb_query query_across(const World *world, int64_t breaks) {
    return (wb_query){
        .size = sizeof(wb_query), .goals = &world->far_corner, .goal_count = 1, .breaks = breaks};
}

const wb_result *world_solve(const World *world, const wb_query *query) {
    const wb_result *result;
    check(wb_search_solve(world->search, world->map, query, &result, NULL));
    return result;
}

void world_field(const World *world, const wb_query *query, double *field) {
    check(wb_search_field(world->search, world->map, query, NULL, field, NULL));
}

size_t world_shortcuts(const World *world, const wb_query *query, const wb_shortcut **shortcuts) {
    size_t count;
    check(wb_search_shortcuts(world->search, world->map, query, shortcuts, &count, NULL));
    return count;
}
