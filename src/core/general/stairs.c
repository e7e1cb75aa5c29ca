/* Setting up the grids for stairs, and picking the search that makes them. */
#include "core/general/stairs_make.h"

#include "core/grid.h"

#include <string.h>

static uint64_t window_size(const Window *window) {
    return ((uint64_t)window->rows + 2) * window_stride(window) + 1;
}

/* Works by the rows of tiles, so it writes up to seven items past the row's end. */
static void unpack_window_row(Stairs *stairs, const wb_map *map, int32_t row, uint32_t limit) {
    const Window *window = &stairs->window;
    const wb_position first = {row, window->corner.col};
    uint32_t *limits = stairs->limits.items + window_index(window, first);
    uint8_t *strengths = stairs->strengths.items + window_index(window, first);
    CellId id = cell_id(map, first);
    for (int32_t col = 0; col < window->cols; col += 8, id += 64) {
        const TileRow cells = read_tile_row(map, id);
        for (int i = 0; i < 8; i++) {
            limits[col + i] = limit & -(uint32_t)(cells.floor[i] | cells.wall[i]);
            strengths[col + i] = (uint8_t)(cells.wall[i] + cells.extra_strength[i]);
        }
    }
    limits[window->cols] = 0;
}

static wb_status begin_grids(Stairs *stairs, Context *context, const Request *request) {
    const Window *window = &stairs->window;
    const uint64_t size = window_size(window) + 8;
    WB_TRY(RESERVE_UP_TO(&context->memory, stairs->latest, size, size));
    WB_TRY(RESERVE_UP_TO(&context->memory, stairs->limits, size, size));
    WB_TRY(RESERVE_UP_TO(&context->memory, stairs->strengths, size, size));
    const size_t stride = window_stride(window), border = (stride + 1) * sizeof(uint32_t);
    memset(stairs->latest.items, 0, (size_t)size * sizeof(uint32_t));
    memset(stairs->limits.items, 0, border);
    for (int32_t row = 0; row < window->rows; row++)
        unpack_window_row(stairs, request->map, window->corner.row + row,
                          stair_budget(request) + 1);
    memset(stairs->limits.items + ((size_t)window->rows + 1) * stride, 0, border);
    return count_work(context, size / 64);
}

static bool suits_levels(const Request *request, const StairRules *rules) {
    return request->diagonal == WB_DIAGONAL_NEVER && !has_large_unit(request) &&
           !request->map->costs.nonzero && rules->choice != FEWEST_BREAKS_STAIR &&
           WB_MIN(request->budget, most_breaks_on_route(request)) <= MAX_STAIR_BREAKS;
}

wb_status wb_stairs_make(Stairs *stairs, Context *context, const Request *request,
                         const StairRules *rules) {
    /* The window starts with a tile, which is how the map is unpacked. */
    const int32_t spare_cols = rules->window.corner.col % 8;
    stairs->window = rules->window;
    stairs->window.corner.col -= spare_cols;
    stairs->window.cols += spare_cols;
    stairs->count = 1;
    stairs->has_costs = !suits_levels(request, rules);
    context->stats.method = "stairs";
    WB_TRY(begin_grids(stairs, context, request));
    WB_TRY(reserve_stairs(stairs, context, 0));
    return stairs->has_costs ? wb_stairs_by_queue(stairs, context, request, rules)
                             : wb_stairs_by_levels(stairs, context, request, rules);
}

#define DOUBLE_ROOM(memory, array)                                                                 \
    RESERVE(memory, array, 2 * (array).storage.buffer.size / sizeof *(array).items)

wb_status wb_stairs_leave_room(Stairs *stairs, Context *context) {
    enum { STAIRS_PER_SPARE = 4 };
    ArrayMemory *memory = &context->memory;
    const uint64_t spare = (stairs->count + window_size(&stairs->window)) / STAIRS_PER_SPARE;
    WB_TRY(reserve_stairs(stairs, context, WB_MIN(spare, MAX_STAIRS - stairs->count)));
    /* These hold only a frontier, so they are small. */
    WB_TRY(DOUBLE_ROOM(memory, stairs->level));
    WB_TRY(DOUBLE_ROOM(memory, stairs->offers));
    WB_TRY(DOUBLE_ROOM(memory, stairs->round));
    WB_TRY(DOUBLE_ROOM(memory, stairs->queue.pool));
    return DOUBLE_ROOM(memory, stairs->later_queue.pool);
}
