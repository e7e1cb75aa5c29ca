#ifndef WB_CORE_GENERAL_WAVE_H
#define WB_CORE_GENERAL_WAVE_H

#include "core/general/ring.h"
#include "core/grid.h"

typedef struct WaveCell WaveCell;
typedef ARRAY(WaveCell) WaveCells; /* a grid, used only with breaks to count */

/* Fills a grid on any map. Gives up if a cost would not fit. */
wb_status wb_wave_fill(Context *context, WaveCells *cells, RingScratch *ring_scratch,
                       const wb_map *map, const FillRules *rules, CostGrid *grid, bool *gave_up);

#endif
