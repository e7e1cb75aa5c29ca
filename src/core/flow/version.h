/* A *version* is all that answers a flow's units for one query and one state of the map: a backward
 * spread from the goals that keeps every layer, over a mirror. It is made a turn at a time. */
#ifndef WB_CORE_FLOW_VERSION_H
#define WB_CORE_FLOW_VERSION_H

#include "core/flow/mend.h"
#include "core/flow/mirror.h"

typedef struct Version {
    enum { EMPTY, MIRRORING, MEASURING_GAPS, SPREADING, COPYING, MENDING, COMPLETE } phase;
    Context *context;
    Request request; /* forward, and with the version's own map and goals */
    ARRAY(wb_position) goals;
    ARRAY(double) goal_costs;
    Mirror mirror;
    Ladder ladder;
    Mending mending;
    const struct Version *original; /* what it is being made a copy of, or NULL */
    uint32_t done;                  /* the tiles mirrored */
    uint64_t build_work;

    /* Under `nearest`: each cell's distance from the goals, by a spread over a map of floor. */
    wb_map open_map;
    ARRAY(Tile) open_tiles;
    Ladder gaps;
} Version;

/* Whether it is, or is becoming, the version for this request on some state of its map. */
bool wb_version_serves(const Version *version, const Request *request);

/* Starts it afresh. With an `original` that is complete and serves the request, it becomes a copy
 * of that. */
wb_status wb_version_begin(Version *version, Context *context, const Request *request,
                           const Version *original);

/* Starts to bring a complete version up to date. Returns WB_OK if it is already, or else PAUSED. */
wb_status wb_version_update(Version *version, const wb_map *map);

/* As a Method's `run`, until it is complete. */
wb_status wb_version_run(Version *version, const wb_map *map);

/* Whether it is complete, for the map as it is now. */
bool wb_version_is_current(const Version *version, const wb_map *map);

#endif
