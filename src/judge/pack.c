/* A problem setter's test pack. */
#include "judge/cases.h"
#include "judge/mistakes.h"

enum { MOST_VARIANTS = 128, RANDOM_CANDIDATES = 4000, TRAP_SAMPLES = 40, PLAIN_RANDOM_MAPS = 8 };

typedef struct {
    bool variants[MISTAKE_COUNT][MOST_VARIANTS];
} Defeated;

/* Returns whether the puzzle defeats a model that none before it did. */
static bool defeats_more(Defeated *defeated, const Maker *maker, const Puzzle *puzzle) {
    const int64_t right = puzzle_answer(puzzle, maker->problem, maker->search);
    bool more = false;
    for (MistakeId mistake = 0; mistake < MISTAKE_COUNT; mistake++)
        for (int variant = 0; variant < model_variants(mistake, maker->problem); variant++) {
            bool *done = &defeated->variants[mistake][variant];
            if (!*done && model_answer(mistake, variant, maker->problem, puzzle, right) != right)
                more = *done = true;
        }
    return more;
}

/* The models are defeated one by one. Slips without a model meet a spread of the traps, and the
 * mistakes of size and speed meet the top of the ladder. */
void add_test_pack(Puzzles *pack, Maker *maker, uint64_t seed) {
    Defeated defeated = {0};
    Puzzles traps = {0};
    add_traps(&traps, maker);
    for (size_t i = 0; i < traps.count; i++) {
        const bool sampled =
            i % (traps.count / TRAP_SAMPLES + 1) == 0 || puzzle_size(&traps.at[i]) <= 4;
        if (defeats_more(&defeated, maker, &traps.at[i]) || sampled)
            add_puzzle(pack, maker, puzzle_copy(&traps.at[i]));
    }
    free_puzzles(&traps);
    for (size_t i = 0; i < RANDOM_CANDIDATES; i++) {
        Puzzle puzzle = random_puzzle(maker, (Generator)(i % GENERATOR_COUNT), 8);
        if (defeats_more(&defeated, maker, &puzzle) || i < PLAIN_RANDOM_MAPS)
            add_puzzle(pack, maker, puzzle);
        else
            puzzle_free(&puzzle);
    }
    for (size_t shape = 0; shape < ladder_shape_count(); shape++)
        add_puzzle(pack, maker, ladder_puzzle(maker, shape, ladder_top_side(maker->problem), seed));
}
