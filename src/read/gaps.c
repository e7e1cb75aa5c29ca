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

/* The middle of the gap that begins at `first`; of two middles, the first in reading order. */
static wb_position gap_middle(const wb_map *map, int32_t first) {
    int32_t last = first;
    while (is_open(map, last + 1)) last++;
    const wb_position one = border_cell(map, (first + last) / 2),
                      other = border_cell(map, (first + last + 1) / 2);
    return comes_before(other, one) ? other : one;
}

void wb_reader_find_gaps(Reader *reader) {
    const wb_map *map = reader->map;
    wb_map_info *info = &reader->info;
    if (reader->options.ignore_gaps) return;
    if (info->has_start || info->has_goal || wb_map_rows(map) < 2 || wb_map_cols(map) < 2) return;
    const int32_t length = 2 * (wb_map_rows(map) + wb_map_cols(map) - 2);
    wb_position gaps[2];
    int count = 0;
    for (int32_t i = 1; i <= length; i++) {
        if (!is_open(map, i) || is_open(map, i - 1)) continue;
        if (count == 2) return;
        gaps[count++] = gap_middle(map, i);
    }
    if (count < 2) return;
    const bool in_order = comes_before(gaps[0], gaps[1]);
    info->start = gaps[!in_order];
    info->goal = gaps[in_order];
    info->has_start = info->has_goal = true;
}
