/* The searches that learners write, right and wrong, as real algorithms with switchable rules. */
#ifndef WB_JUDGE_WALKS_H
#define WB_JUDGE_WALKS_H

#include "judge/puzzle.h"

enum { DIRECTIONS = 4, DIRECTION_ORDERS = 24 };

/* What a search marks as visited. */
typedef enum {
    MARK_STATE,      /* a cell together with the breaks used: right */
    MARK_CELL,       /* the cell alone */
    MARK_DISTANCE,   /* one distance for the cell, which an equal arrival may share */
    MARK_JOINED_KEY, /* the digits of the row and the column run together, with the breaks used */
    MARK_ROW,        /* the row alone, with the breaks used */
    MARK_COL,
    MARK_LAYER, /* only the breaks used */
} Marking;

/* When a search may break a wall. */
typedef enum {
    PERMIT_PER_ROUTE,    /* while the route has budget left: right */
    PERMIT_FIRST_BREAKS, /* until the whole search has broken as many as the budget */
    PERMIT_UNTIL_BARREN, /* until a level ends with no floor ever found */
} Permit;

typedef struct {
    Marking marking;
    Permit permit;
    int order;            /* of the directions; 0 is right, down, left, up */
    unsigned forbidden;   /* a bit for each direction never taken */
    bool exhaust;         /* go on after reaching the goal */
    bool unmark;          /* depth first: clear a mark on the way back */
    uint64_t most_states; /* depth first: give up after so many */
} Rules;

typedef struct {
    wb_position at;
    int32_t moves, breaks;
    size_t parent;
} Visit;

typedef struct {
    int64_t cells, breaks; /* -1 for no route */
    bool gave_up;
    uint64_t states;
    Visit *visits; /* breadth first: all `states` of them, in order */
    size_t arrival;
} Walk;

/* A puzzle's cells above 1 are solid to these. */
Walk walk_breadth_first(const Puzzle *puzzle, Rules rules);
Walk walk_depth_first(const Puzzle *puzzle, Rules rules);
void walk_free(Walk *walk);

/* The layers that a search over (cell, breaks) needs. */
size_t walk_layers(const Puzzle *puzzle);

/* Follows a right route to its first cell that a MARK_CELL walk had marked with more breaks spent.
 * Returns that visit, and the place on the route in `step`; or NULL if there is none. */
const Visit *walk_find_shut_out(const Walk *walk, const Puzzle *puzzle, const wb_result *route,
                                int64_t *step);

#endif
