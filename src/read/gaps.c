/* A maze with no marks has its ends where the border is open. */
#include "base/position.h"
#include "read/reader.h"

/* The border, clockwise from the top left. */
static wb_position border_cell(const wb_map *map, int32_t index) {
    const int32_t down = wb_map_rows(map) - 1, across = wb_map_cols(map) - 1;
    index %= 2 * (down + across);
    if (index < across) return (wb_position){0, index};
    if (index < across + down) return (wb_position){index - across, across};
    if (index < 2 * across + down) return (wb_position){down, 2 * across + down - index};
    return (wb_position){2 * (across + down) - index, 0};
}

static bool is_open(const wb_map *map, int32_t index) {
    return wb_map_get_cell(map, border_cell(map, index)).strength == WB_FLOOR;
}

static bool is_corner(const wb_map *map, wb_position at) {
    return at.row % (wb_map_rows(map) - 1) == 0 && at.col % (wb_map_cols(map) - 1) == 0;
}

typedef struct {
    wb_position middle; /* of two middles, the first in reading order */
    int32_t width;
    bool has_corner;
} Gap;

static Gap measure_gap(const wb_map *map, int32_t first) {
    Gap gap = {0};
    for (; is_open(map, first + gap.width); gap.width++)
        gap.has_corner |= is_corner(map, border_cell(map, first + gap.width));
    const wb_position one = border_cell(map, first + (gap.width - 1) / 2),
                      other = border_cell(map, first + gap.width / 2);
    gap.middle = comes_before(other, one) ? other : one;
    return gap;
}

void wb_reader_find_gaps(Reader *reader) {
    /* Any more floor around a corner is an open side, not a door. */
    enum { WIDEST_AT_A_CORNER = 2 };
    const wb_map *map = reader->map;
    wb_map_info *info = &reader->info;
    if (reader->options.ignore_gaps) return;
    if (info->has_start || info->has_goal || wb_map_rows(map) < 2 || wb_map_cols(map) < 2) return;
    const int32_t length = 2 * (wb_map_rows(map) + wb_map_cols(map) - 2);
    /* The usual ends are open, so there is no reason to move them. */
    if (is_open(map, 0) && is_open(map, length / 2)) return;
    Gap gaps[2];
    int count = 0;
    for (int32_t i = 1; i <= length; i++) {
        if (!is_open(map, i) || is_open(map, i - 1)) continue;
        const Gap gap = measure_gap(map, i);
        if (count == 2 || (gap.has_corner && gap.width > WIDEST_AT_A_CORNER)) return;
        gaps[count++] = gap;
    }
    if (count < 2 || 2 * (gaps[0].width + gaps[1].width) > length) return;
    const bool in_order = comes_before(gaps[0].middle, gaps[1].middle);
    info->start = gaps[!in_order].middle;
    info->goal = gaps[in_order].middle;
    info->has_start = info->has_goal = true;
}
