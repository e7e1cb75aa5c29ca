#ifndef WB_CORE_GENERAL_TURNS_H
#define WB_CORE_GENERAL_TURNS_H

#include "core/general/stairs.h"

/* A place where a route may turn, and the one before it, by its number in the list. */
typedef struct {
    wb_position at;
    uint32_t stair, before;
} Corner;

typedef struct {
    ARRAY(uint8_t) passed; /* by stair: a bit for each heading in which a ray has passed it */
    ARRAY(Corner) corners;
} TurnScratch;

/* Answers with the route of fewest turns among those that tie with the start's stair for `breaks`.
 * It adds the start's own breaks to the point. */
wb_status wb_turns_solve(Context *context, TurnScratch *scratch, const Stairs *stairs,
                         const Request *request, int64_t breaks);

#endif
