#ifndef WB_CORE_GENERAL_WAVE_H
#define WB_CORE_GENERAL_WAVE_H

#include "core/context.h"

/* The largest budget for which a cell's rank fits in two bytes. */
#define WAVE_MAX_BUDGET 65000

/* A *grid* has a number for each cell, in rows of cols + 1 between two rows of border. A wave leaves
 * in it each cell's cost in moves, or WAVE_UNREACHED or a little more. Two such numbers can be added
 * without overflow. */
#define WAVE_UNREACHED (UINT32_C(1) << 30)

static inline size_t grid_stride(const wb_map *map) { return (size_t)map->cols + 1; }

static inline size_t grid_index(const wb_map *map, wb_position at) {
    return (size_t)(at.row + 1) * grid_stride(map) + (size_t)at.col;
}

typedef ARRAY(uint32_t) WaveGrid;
typedef struct WaveBucket WaveBucket;
typedef struct WaveCell WaveCell;

typedef struct {
    ARRAY(WaveBucket) buckets;
    ARRAY(WaveCell) cells; /* laid out as a grid; only with a budget */
} WaveScratch;

typedef struct {
    const wb_position *sources;
    size_t source_count;
    bool pays_sources;         /* a source starts at its own cost, and not at 0 */
    int64_t budget;            /* up to WAVE_MAX_BUDGET, or WB_ANY_BREAKS */
    int64_t max_cost;          /* in moves; dearer cells may be left unreached */
    const wb_position *target; /* may be NULL; so may cells dearer than this one */
} WaveRules;

/* Fills a grid with the least cost from any source, by four-way moves. Gives up if a cost would not
 * fit. */
wb_status wb_wave_fill(Context *context, WaveScratch *scratch, const wb_map *map,
                       const WaveRules *rules, WaveGrid *grid, bool *gave_up);

#endif
