#include "judge/mistakes/fit.h"

enum {
    MOST_CANDIDATES = 2400,
    PLAIN_PROBES = 120,
    PROBES_PER_MISTAKE = 12,
    TIGHT_PROBES = 150,
    NEARBY_PROBES = 20,
    DECIDING_PROBES = 12,
    PROBING_SECONDS = 2
};

/* Hard maps are slow to find, so only early candidates are. */
static Puzzle candidate(Maker *maker, size_t turn) {
    enum { MOST_SIDE = 6 };
    const bool hard = turn % 3 == 0 && turn <= MOST_CANDIDATES / 4;
    return random_puzzle(maker,
                         hard       ? RANDOM_HARD
                         : turn % 2 ? RANDOM_THIN
                                    : RANDOM_UNIFORM,
                         MOST_SIDE);
}

static void try_and_free(Judge *judge, Puzzles *probes, double share) {
    try_puzzles(judge, probes, deadline_after(judge, PROBING_SECONDS * share));
    free_puzzles(probes);
}

/* Asks one model, at random, of each mistake that still lacks probes. `caught` counts a mistake's
 * probes at the place of its first model. */
static bool catches_a_model(Maker *maker, const Models *models, int *caught, const Puzzle *puzzle) {
    Text right = problem_answer(maker->problem, puzzle);
    bool catches = false;
    for (size_t first = 0, end = 0; first < models->count; first = end) {
        while (end < models->count && models->at[end].mistake == models->at[first].mistake) end++;
        if (caught[first] == PROBES_PER_MISTAKE * (end - first > 1 ? 2 : 1)) continue;
        const size_t chosen = first + (size_t)random_below(&maker->random, (int32_t)(end - first));
        if (!model_is_wrong(maker->problem, &models->at[chosen].flaws, puzzle, &right)) continue;
        caught[first]++;
        catches = true;
    }
    text_free(&right);
    return catches;
}

/* The probes for rare mistakes are found last, and matter most if time runs out. */
static void shuffle(Puzzles *puzzles, Random *random) {
    for (size_t count = puzzles->count; count > 1; count--) {
        Puzzle *chosen = &puzzles->at[random_below(random, (int32_t)count)];
        const Puzzle last = puzzles->at[count - 1];
        puzzles->at[count - 1] = *chosen;
        *chosen = last;
    }
}

void try_telling_probes(Judge *judge) {
    Maker *maker = &judge->maker;
    Models models = models_for(maker->problem);
    int *caught = allocate_items(models.count, sizeof *caught);
    Puzzles probes = {0};
    for (size_t i = 0; i < MOST_CANDIDATES; i++) {
        Puzzle puzzle = candidate(maker, i);
        if (catches_a_model(maker, &models, caught, &puzzle) || i < PLAIN_PROBES)
            add_puzzle(&probes, maker, puzzle);
        else
            puzzle_free(&puzzle);
    }
    shuffle(&probes, &maker->random);
    try_and_free(judge, &probes, 1);
    add_tight_puzzles(&probes, maker, TIGHT_PROBES);
    try_and_free(judge, &probes, 0.4);
    free(caught);
    free(models.at);
}

void try_nearby_probes(Judge *judge, const Puzzle *failing) {
    Maker *maker = &judge->maker;
    Puzzles probes = {0};
    add_puzzle(&probes, maker, puzzle_transposed(failing));
    for (int i = 0; i < NEARBY_PROBES; i++) {
        Puzzle near = puzzle_copy(failing);
        uint8_t *cell = &near.cells[random_below(&maker->random, (int32_t)puzzle_size(failing))];
        *cell = !*cell;
        add_puzzle(&probes, maker, near);
    }
    try_and_free(judge, &probes, 0.2);
}

void try_deciding_probes(Judge *judge, const Flaws *one, const Flaws *other) {
    Maker *maker = &judge->maker;
    Puzzles probes = {0};
    for (size_t count = 0; count < 2 * (size_t)MOST_CANDIDATES && probes.count < DECIDING_PROBES;) {
        Puzzles tight = {0};
        add_tight_puzzles(&tight, maker, 1);
        for (const Puzzle *puzzle = tight.at; puzzle < tight.at + tight.count; puzzle++, count++) {
            Text answer = {0};
            maker->problem->rules->simulate(maker->problem, puzzle, one, &answer);
            if (model_is_wrong(maker->problem, other, puzzle, &answer))
                add_puzzle(&probes, maker, puzzle_copy(puzzle));
            text_free(&answer);
        }
        free_puzzles(&tight);
    }
    try_and_free(judge, &probes, 0.4);
}
