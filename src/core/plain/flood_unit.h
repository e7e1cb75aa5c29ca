#ifndef WB_CORE_PLAIN_FLOOD_UNIT_H
#define WB_CORE_PLAIN_FLOOD_UNIT_H

#include "core/plain/flood.h"

/* The flood for a unit larger than one cell. It sets `reach` even if it fails, and `breaks` to the
 * fewest that reach the target, or to -1. */
wb_status wb_flood_unit(Reach *reach, Context *context, FloodScratch *scratch,
                        const Request *request, const FloodRules *rules, int64_t *breaks,
                        bool *gave_up);

#endif
