/* The object behind the public wb_search: each search's scratch memory, and what they all share.
 *
 * Start reading here. questions/ has the public calls, and the plan that picks a search for each.
 * The searches form two *engines*. plain/ works on sets of cells as bits, and serves four-way moves
 * over floors and walls that all cost the same. general/ works cell by cell, and serves anything.
 * Neither sees this object: a search is given only the context, its scratch and a request. */
#ifndef WB_CORE_SEARCH_H
#define WB_CORE_SEARCH_H

#include "core/general/astar.h"
#include "core/general/jumps.h"
#include "core/general/terrain.h"
#include "core/general/turns.h"
#include "core/general/turns_even.h"
#include "core/general/wave.h"
#include "core/plain/breadth.h"
#include "core/plain/dive.h"
#include "core/plain/fewest.h"
#include "core/plain/flood.h"
#include "core/plain/outline.h"
#include "core/plain/tiles.h"
#include "core/questions/closest.h"
#include "core/questions/shortcut_list.h"
#include "core/tuning.h"

typedef struct {
    wb_result result;
    ARRAY(wb_position) broken;
} SolveScratch;

struct wb_search {
    Context context; /* first, as wb_context_create needs */
    Tuning tuning;
    wb_position default_goal; /* what a request points to if the query names no goal */

    SolveScratch solve;
    NearestScratch nearest;
    ShortcutScratch shortcuts;

    DiveScratch dive;
    TileScratch tiles;
    OutlineScratch outline;
    FloodScratch flood;
    BreadthScratch breadth;
    FewestScratch fewest;

    AStarScratch astar, guide;
    StopScratch stops;
    RingScratch ring;
    TerrainScratch terrain;
    WaveCells wave;
    CostGrid grid;
    Stairs stairs;
    TurnScratch turns;
    EvenTurnScratch even_turns;
};

/* Every public question begins here. Checks the query, makes a request of it, and resets the
 * context. */
wb_status wb_search_begin(wb_search *search, const wb_map *map, const wb_query *query,
                          Request *request, wb_error *error);

/* And ends here. */
static inline wb_status wb_search_end(wb_search *search, wb_status status, wb_error *error) {
    return wb_context_end(&search->context, status, error);
}

#endif
