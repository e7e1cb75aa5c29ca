/* The jump search, which can be paused and resumed. */
#ifndef WB_CORE_GENERAL_JUMPS_H
#define WB_CORE_GENERAL_JUMPS_H

#include "core/general/stops.h"
#include "core/general/table.h"
#include "core/queue.h"

typedef struct {
    Context *context;
    const Request *request;
    const wb_map *map;
    wb_position goal;
    int64_t diagonal_cost;
    Stops stops;
    Table table; /* by jump point: its cost and heading, and as its parent the one before it */
    Queue queue;
    int32_t longest,
        longest_away;  /* the most moves in a run, and in a diagonal away from the goal */
    int64_t goal_cost; /* of the best route so far */
    bool done;
} JumpSearch;

static inline bool suits_jumps(const Request *request) {
    return request->diagonal != WB_DIAGONAL_NEVER && request->goal_count == 1 && !request->budget &&
           !request->map->costs.nonzero && !has_large_unit(request);
}

/* Sets up a paused search. Whatever it returns, wb_jumps_end must follow. */
wb_status wb_jumps_begin(JumpSearch *search, Context *context, TableScratch *table,
                         QueueScratch *queue, StopScratch *stops, const Request *request);

/* Resumes the search until it is `done`, or the context's work reaches about `until`. */
wb_status wb_jumps_run(JumpSearch *search, uint64_t until);

/* Clears the marks. */
void wb_jumps_end(JumpSearch *search);

#endif
