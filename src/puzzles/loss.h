/* Why a search with one visited mark for each cell goes wrong: in which order, and at which cell.
 */
#ifndef WB_PUZZLES_LOSS_H
#define WB_PUZZLES_LOSS_H

#include "puzzles/walks.h"

/* A cell's neighbours are queued in an order of directions: as they come, floors first, or walls
 * first. These are numbered with the DIRECTION_ORDERS of the first kind first. */
enum { QUEUE_ORDERS = 3 * DIRECTION_ORDERS };

WalkRules shared_visited_rules(int queue_order);

/* Adds "order", a list of directions, and "first", which is "floors", "walls" or null. */
void json_add_queue_order(Text *json, WalkRules rules);

/* Whether that search misses the length of `right`, which is a shortest route. */
bool queue_order_fails(const Puzzle *puzzle, const Route *right, int queue_order);

/* One of the QUEUE_ORDERS that fails, a usual one if possible; or -1 if none does. */
int find_failing_order(const Puzzle *puzzle, const Route *right);

/* A search may be shut out of one right route and go on along another. Its loss is where it leaves
 * the last of them. */
typedef struct {
    Route right;  /* a right route, which the search follows for as long as it follows any */
    int64_t step; /* the move on which that route finds its cell marked */
    Route rival;  /* the way of the arrival that marked it, with more breaks spent */
} Loss;

/* For rules that go by a queue. `right.at` is NULL if no such rival is to blame. */
Loss find_loss(const Puzzle *puzzle, WalkRules rules, Aim aim);
void loss_free(Loss *loss);

/* Whether both come on the same move, so that only their places in the queue decide. */
static inline bool loss_is_tie(const Loss *loss) { return loss->rival.cells - 1 == loss->step; }

#endif
