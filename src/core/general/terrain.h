/* The terrain search, which can be paused and resumed. */
#ifndef WB_CORE_GENERAL_TERRAIN_H
#define WB_CORE_GENERAL_TERRAIN_H

#include "core/general/ring.h"
#include "core/general/table.h"

typedef struct TerrainPage TerrainPage;
typedef ARRAY(TerrainPage) TerrainScratch;

typedef struct {
    enum { TERRAIN_PAUSED, TERRAIN_ANSWERED, TERRAIN_GAVE_UP } state;
    Context *context;
    TerrainScratch *scratch; /* by page of the table, from 1 */
    TerrainPage *pages;      /* its items, one load nearer */
    const Request *request;
    Table table;
    uint32_t goal;           /* its place */
    uint32_t now, last_used; /* keys: of the bucket being emptied, and the last that had a cell */
    uint64_t taken;
    Ring ring;
} TerrainSearch;

static inline bool suits_terrain(const Request *request) {
    return request->diagonal == WB_DIAGONAL_NEVER && request->goal_count == 1 && !request->budget &&
           !has_large_unit(request);
}

/* Sets up a paused search. Whatever it returns, wb_terrain_end must follow. */
wb_status wb_terrain_begin(TerrainSearch *search, Context *context, TerrainScratch *scratch,
                           TableScratch *table, RingScratch *ring, const Request *request);

/* Resumes the search until its state changes, or the context's work reaches about `until`. */
wb_status wb_terrain_run(TerrainSearch *search, uint64_t until);

/* Clears the marks. */
void wb_terrain_end(TerrainSearch *search);

#endif
