#ifndef WB_CORE_GENERAL_TURNS_EVEN_H
#define WB_CORE_GENERAL_TURNS_EVEN_H

#include "core/general/box.h"
#include "core/general/window.h"

typedef struct {
    StrengthGrid strengths;
    ARRAY(uint32_t) arrivals; /* a grid */
    ARRAY(uint32_t) log;
} EvenTurnScratch;

/* What is known of the best routes. */
typedef struct {
    Window window; /* they keep to it */
    Box goals;
    wb_point best;
} BestRoutes;

/* Whether the moves are even, and the numbers small enough to be packed. */
bool wb_suits_even_turns(const Request *request, const BestRoutes *routes);

/* Answers with the best route of the fewest turns. */
wb_status wb_even_turns_solve(Context *context, EvenTurnScratch *scratch, const Request *request,
                              const BestRoutes *routes);

#endif
