/* The flood, which finds what a budget can reach. It serves any request: costs make no difference.
 */
#ifndef WB_CORE_PLAIN_FLOOD_H
#define WB_CORE_PLAIN_FLOOD_H

#include "core/queue.h"

typedef struct {
    uint64_t seen;    /* floors filled, and walls touched */
    uint64_t waiting; /* cells to spread from; a tile is on the stack while it has any */
    uint64_t reached; /* floors filled, and walls paid for */
} FloodMarks;

typedef struct FloodWalls FloodWalls;

typedef struct {
    ARRAY(FloodMarks) marks; /* by tile */
    ARRAY(uint32_t) stack;   /* the tiles that have waiting cells */
    ARRAY(uint32_t) marked;  /* the tiles that have seen cells */
    ARRAY(FloodWalls) walls; /* those that the current layer has touched */
    QueueScratch strong_walls;
} FloodScratch;

typedef struct {
    const wb_position *sources;
    size_t source_count;
    const wb_position *target; /* may be NULL */
    uint64_t max_work;         /* it gives up after about this much */
} FloodRules;

/* Sets `breaks` to the fewest on any route from a source to the target, or returns WB_NO_ROUTE if
 * that is over the request's budget. */
wb_status wb_flood_count_breaks(Context *context, FloodScratch *scratch, const Request *request,
                                const FloodRules *rules, int64_t *breaks, bool *gave_up);

/* All that the budget can reach. */
typedef struct {
    FloodMarks *marks;     /* by tile */
    const uint32_t *tiles; /* lists every tile that has reached cells, and perhaps a few more */
    size_t tile_count;
} Reach;

/* Whatever it returns, wb_reach_end must follow. */
wb_status wb_flood_reach(Reach *reach, Context *context, FloodScratch *scratch,
                         const Request *request, const wb_position *sources, size_t source_count);

/* Clears the marks. */
void wb_reach_end(const Reach *reach);

#endif
