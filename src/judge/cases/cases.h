/* The maps that a solution is tried on. Every one obeys its problem's constraints. */
#ifndef WB_JUDGE_CASES_CASES_H
#define WB_JUDGE_CASES_CASES_H

#include "problems/problem.h"
#include "puzzles/families.h"

/* Makes puzzles for one problem. */
typedef struct {
    const Problem *problem;
    Random random;
} Maker;

/* A list that owns its puzzles. A zeroed one is empty. */
typedef struct {
    Puzzle *at;
    size_t count;
} Puzzles;

/* Clears the ends and brings the budget within range. Returns whether the puzzle is then legal. */
bool make_legal(const Maker *maker, Puzzle *puzzle);

/* Takes the puzzle, and keeps it if it can be made legal and is not in the list already. */
bool add_puzzle(Puzzles *list, const Maker *maker, Puzzle puzzle);
void free_puzzles(Puzzles *list);

/* All floor, with the sides brought within the problem's, and ends that vary if it gives them. */
Puzzle frame_puzzle(Maker *maker, int32_t rows, int32_t cols, int64_t breaks);

/* Adds at least so many small maps on which one cell or one break changes the answer (tight.c). */
void add_tight_puzzles(Puzzles *list, Maker *maker, size_t count);

/* Whether the answer would be another with no walls. */
bool walls_matter(const Problem *problem, const Puzzle *puzzle);

/* A dozen tiny ones with varied answers, which are the same for every seed. */
void add_opening_puzzles(Puzzles *list, const Maker *maker);

typedef enum {
    RANDOM_UNIFORM, /* half walls */
    RANDOM_HARD,    /* needs both a break and a detour, and is slow to find */
    RANDOM_THIN,    /* fewer walls */
    RANDOM_FAMILY,
    GENERATOR_COUNT
} Generator;

/* A small legal map. */
Puzzle random_puzzle(Maker *maker, Generator generator, int32_t most_side);

/* Steps through every legal puzzle in order of size. A zeroed one is at the beginning. */
typedef struct {
    int32_t cells, rows, ends, breaks;
    uint32_t walls;
} Odometer;

/* Returns false once every puzzle of up to `most_cells` has been given. */
bool next_small_puzzle(Odometer *odometer, const Maker *maker, int32_t most_cells, Puzzle *puzzle);

/* ---- Large maps (ladder.c) ---- */

size_t ladder_shape_count(void);
const char *ladder_shape_name(size_t shape);
size_t ladder_shape_named(const char *name);

/* Whether no other shape has a longer route, a longer side, a wider front, more states or more
 * regions. */
bool ladder_shape_is_extreme(size_t shape);

/* The rungs are the largest side, its half, its quarter and so on. This is the first above `side`,
 * or else the largest. */
int32_t ladder_next_side(const Problem *problem, int32_t side);
int32_t ladder_top_side(const Problem *problem);
size_t ladder_top_cells(const Problem *problem, size_t shape);

/* The puzzle is not yet made legal. */
Puzzle ladder_puzzle(const Maker *maker, size_t shape, int32_t side, uint64_t seed);

/* A corridor that winds through the top `turns` bends and then runs straight to the goal. */
Puzzle winding_corridor(int32_t side, int32_t turns);

#endif
