/* The phases in which a version is built, copied or mended. */
#include "core/flow/version.h"

#include <string.h>

enum {
    TILES_PER_TURN = 256,
    PAGES_COPIED_PER_TURN = 64,
    WORK_PER_PAGE_COPIED = 4,
    TILES_COMPARED_PER_WORK = 4
};

static bool has_same_rules(const Request *a, const Request *b) {
    return a->budget == b->budget && a->max_cost == b->max_cost && a->break_cost == b->break_cost &&
           a->diagonal == b->diagonal && a->equal_diagonals == b->equal_diagonals &&
           a->unit == b->unit && a->max_strength == b->max_strength &&
           a->fewest_breaks == b->fewest_breaks && a->nearest == b->nearest;
}

bool wb_version_serves(const Version *version, const Request *request) {
    const Request *own = &version->request;
    const size_t count = request->goal_count;
    return version->phase != EMPTY && has_same_rules(own, request) && own->goal_count == count &&
           own->map->rows == request->map->rows && own->map->cols == request->map->cols &&
           !memcmp(own->goals, request->goals, count * sizeof *own->goals) &&
           !own->goal_costs == !request->goal_costs &&
           (!own->goal_costs ||
            !memcmp(own->goal_costs, request->goal_costs, count * sizeof(double)));
}

/* ---- Building ---- */

static wb_status begin_mirroring(Version *version, const wb_map *map) {
    ArrayMemory *memory = &version->context->memory;
    version->phase = MIRRORING;
    version->done = 0;
    WB_TRY(wb_mirror_begin(&version->mirror, memory, map));
    if (version->request.nearest) WB_TRY(RESERVE(memory, version->open_tiles, map->tile_count));
    return PAUSED;
}

wb_status wb_version_begin(Version *version, Context *context, const Request *request,
                           const Version *original) {
    const size_t count = request->goal_count;
    version->phase = EMPTY;
    version->context = context;
    version->original = original;
    version->request = *request;
    version->request.map = &version->mirror.map;
    WB_TRY(RESERVE(&context->memory, version->goals, count));
    version->request.goals =
        memcpy(version->goals.items, request->goals, count * sizeof *request->goals);
    if (request->goal_costs) {
        WB_TRY(RESERVE(&context->memory, version->goal_costs, count));
        version->request.goal_costs =
            memcpy(version->goal_costs.items, request->goal_costs, count * sizeof(double));
    }
    return begin_mirroring(version, original ? &original->mirror.map : request->map);
}

static Request request_from_goals(const Version *version, Wanted wanted) {
    Request back = reversed(&version->request, wanted);
    back.goals = NULL;
    back.goal_count = 0;
    return back;
}

static wb_status begin_spreading(Version *version) {
    Request back = request_from_goals(version, WANT_FLOW);
    if (back.nearest) {
        back.gaps = &version->gaps.spread;
        back.start_count = cell_count(back.map);
    }
    const unsigned size = version->original ? version->original->ladder.spread.packing.size
                                            : version->context->tuning.first_value_size;
    const wb_status status = wb_ladder_begin(&version->ladder, version->context, &back, size);
    if (version->ladder.spread.packing.size != size) version->original = NULL;
    version->phase = version->original ? COPYING : SPREADING;
    version->build_work = 0;
    return status;
}

static wb_status begin_measuring_gaps(Version *version) {
    const Request back = request_from_goals(version, WANT_COSTS);
    version->open_map = *back.map;
    version->open_map.tiles.data = version->open_tiles.items;
    version->open_map.strengths.nonzero = version->open_map.costs.nonzero = 0;
    const Request open = {.map = &version->open_map,
                          .starts = back.starts,
                          .start_count = back.start_count,
                          .max_cost = ANY_COST,
                          .diagonal = back.diagonal,
                          .equal_diagonals = back.equal_diagonals,
                          .unit = 1,
                          .max_strength = WB_MAX_STRENGTH,
                          .wanted = WANT_COSTS};
    version->phase = MEASURING_GAPS;
    return wb_ladder.begin(&version->gaps, version->context, &open);
}

/* A tile that is floor wherever it is on the map. */
static Tile open_tile(const wb_map *map, uint32_t tile) {
    const int32_t row = 8 * ((int32_t)(tile / map->stride) - BORDER_ROWS),
                  col = 8 * ((int32_t)(tile % map->stride) - 1);
    return (Tile){row < 0 || col < 0 ? 0
                                     : first_rows(map->rows - row) & first_cols(map->cols - col)};
}

static wb_status mirror_some(Version *version, const wb_map *map) {
    if (wb_mirror_is_outgrown(&version->mirror, map)) return begin_mirroring(version, map);
    const uint32_t end = WB_MIN(version->done + TILES_PER_TURN, map->tile_count);
    version->context->stats.work += end - version->done;
    for (; version->done < end; version->done++) {
        wb_mirror_copy_tile(&version->mirror, map, version->done);
        if (version->request.nearest)
            version->open_tiles.items[version->done] = open_tile(map, version->done);
    }
    if (end < map->tile_count) return PAUSED;
    return version->request.nearest ? begin_measuring_gaps(version) : begin_spreading(version);
}

static wb_status copy_some(Version *version) {
    Spread *spread = &version->ladder.spread;
    const Spread *original = &version->original->ladder.spread;
    const uint32_t count =
        WB_MIN(original->table.page_count - spread->table.page_count, PAGES_COPIED_PER_TURN);
    version->context->stats.work += (uint64_t)count * WORK_PER_PAGE_COPIED;
    WB_TRY(wb_table_copy_pages(&spread->table, &version->context->memory, &original->table, count));
    if (count) return PAUSED;
    spread->round = original->round;
    version->build_work = version->original->build_work;
    version->original = NULL;
    return WB_OK;
}

static wb_status spread_some(Version *version) {
    const uint64_t work_before = version->context->stats.work;
    const wb_status status = wb_ladder.run(&version->ladder);
    version->build_work += version->context->stats.work - work_before;
    return status;
}

/* ---- Mending ---- */

/* A count of rounds that wrapped would make old pages look new. */
static bool needs_rebuild(const Version *version, const wb_map *map) {
    return wb_mirror_is_outgrown(&version->mirror, map) || version->ladder.spread.round > INT32_MAX;
}

bool wb_version_is_current(const Version *version, const wb_map *map) {
    version->context->stats.work += map->tile_count / TILES_COMPARED_PER_WORK;
    return version->phase == COMPLETE && !needs_rebuild(version, map) &&
           wb_mirror_find_edit(&version->mirror, map, 0) == map->tile_count;
}

wb_status wb_version_update(Version *version, const wb_map *map) {
    Mirror *mirror = &version->mirror;
    const Spread *spread = &version->ladder.spread;
    if (needs_rebuild(version, map)) return begin_mirroring(version, map);
    version->context->stats.work += map->tile_count / TILES_COMPARED_PER_WORK;
    uint32_t tile = wb_mirror_find_edit(mirror, map, 0);
    if (tile == map->tile_count) return WB_OK;
    version->phase = MENDING;
    WB_TRY(wb_mend_begin(&version->mending, spread, version->build_work));
    for (; tile < map->tile_count; tile = wb_mirror_find_edit(mirror, map, tile + 1)) {
        wb_mend_note_edits(&version->mending, spread, tile,
                           wb_mirror_edited_cells(mirror, map, tile));
        wb_mirror_copy_tile(mirror, map, tile);
    }
    return PAUSED;
}

wb_status wb_version_run(Version *version, const wb_map *map) {
    wb_status status;
    switch (version->phase) {
    case MIRRORING:
        return mirror_some(version, version->original ? &version->original->mirror.map : map);
    case MEASURING_GAPS: WB_TRY(wb_ladder.run(&version->gaps)); return begin_spreading(version);
    case SPREADING: status = spread_some(version); break;
    case COPYING: status = copy_some(version); break;
    default:
        version->context->stats.method = "mending";
        status = wb_mend_run(&version->mending, &version->ladder);
    }
    if (status == WB_OK) version->phase = COMPLETE;
    return status == GAVE_UP ? begin_spreading(version) : status;
}
