/* search_memory SEED SIDE: prints, for each query, its name, a tab, and the most bytes that a fresh
 * search holds. The output is left out, because no method could do without it. */
#include "support/messages.h"
#include "world.h"

#include <stdio.h>

/* Each of these returns the bytes of output that the search holds. */
typedef size_t Ask(const World *world, const wb_query *query);

static size_t ask_field(const World *world, const wb_query *query) {
    double *field = allocate_items(world->grid.size, sizeof *field);
    world_field(world, query, field);
    free(field);
    return 0;
}

static size_t ask_shortcuts(const World *world, const wb_query *query) {
    const wb_shortcut *shortcuts;
    return world_shortcuts(world, query, &shortcuts) * sizeof *shortcuts;
}

static size_t ask_route(const World *world, const wb_query *query) {
    const wb_result *result = world_solve(world, query);
    if (!result) fail("no route joins the corners: try another seed");
    return (size_t)result->cells * sizeof *result->route;
}

typedef struct {
    const char *name;
    Ask *ask;
    const char *family;
    int32_t most_cost;
    int64_t breaks;
    wb_diagonal diagonal;
} Question;

static const Question QUESTIONS[] = {
    {"Field, K=1", ask_field, "sparse", 1, 1},
    {"Field with costs, K=0", ask_field, "sparse", 9, 0},
    {"Field with costs, K=1", ask_field, "sparse", 9, 1},
    {"Field with costs and diagonals, K=0", ask_field, "sparse", 9, 0, WB_DIAGONAL_CLEAR},
    {"Shortcuts in a maze", ask_shortcuts, "maze", 1, WB_ANY_BREAKS},
    {"Shortcuts in a maze with costs", ask_shortcuts, "maze", 9, WB_ANY_BREAKS},
    {"Shortcuts in a maze with diagonals", ask_shortcuts, "maze", 1, WB_ANY_BREAKS,
     WB_DIAGONAL_CLEAR},
    {"Route with costs, K=0", ask_route, "sparse", 9, 0},
    {"Route with costs and diagonals, K=0", ask_route, "sparse", 9, 0, WB_DIAGONAL_CLEAR},
    {"Route with costs, any breaks", ask_route, "sparse", 9, WB_ANY_BREAKS},
};

int main(int argc, char **argv) {
    if (argc != 3) fail("usage: search_memory SEED SIDE");
    const uint64_t seed = strtoull(argv[1], NULL, 10);
    const int32_t side = (int32_t)strtol(argv[2], NULL, 10);
    for (size_t i = 0; i < WB_COUNT(QUESTIONS); i++) {
        const Question *question = &QUESTIONS[i];
        World world = world_make(question->family, side, question->most_cost, seed);
        wb_query query = query_across(&world, question->breaks);
        query.diagonal = question->diagonal;
        const size_t output = question->ask(&world, &query);
        printf("%s\t%zu\n", question->name, wb_search_stats(world.search)->peak_bytes - output);
        world_free(&world);
    }
    return 0;
}
