/* The ends of a file's map: its marks or settings, or else two gaps in its border, or else its
 * corners. A layout that sets keeps_corners, such as the contest's, has no gaps. */
#include "core/map.h"
#include "read/reader.h"

wb_status wb_reader_add_goal(Reader *reader, wb_position position) {
    wb_map_info *info = &reader->info;
    WB_TRY(wb_buffer_reserve(&reader->allocator, &reader->goals, info->goal_count + 1,
                             sizeof position));
    ((wb_position *)reader->goals.data)[info->goal_count++] = position;
    info->has_goal = true;
    return WB_OK;
}

static wb_status put_goal(Reader *reader, wb_position position, const char *at) {
    const wb_position *goals = reader->goals.data;
    for (size_t i = 0; i < reader->info.goal_count; i++)
        if (same_position(goals[i], position)) return WB_OK;
    if (reader->info.goal_count < WB_MAX_FILE_GOALS) return wb_reader_add_goal(reader, position);
    return REJECT_WITH_ADVICE(reader, WB_ADVICE_GOALS, at, "a file may give at most %d goals",
                              WB_MAX_FILE_GOALS);
}

wb_status wb_reader_put_mark(Reader *reader, wb_mark mark, wb_position position, const char *at) {
    wb_map_info *info = &reader->info;
    if (mark == WB_MARK_GOAL) return put_goal(reader, position, at);
    if (info->has_start && !same_position(info->start, position))
        return REJECT_WITH_ADVICE(reader, WB_ADVICE_START, at,
                                  "a second start; the first is at %d,%d", info->start.row,
                                  info->start.col);
    info->has_start = true;
    info->start = position;
    return WB_OK;
}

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

static bool leads_inside(const wb_map *map, wb_position gap) {
    const wb_position inside = {WB_MAX(WB_MIN(gap.row, map->rows - 2), 1),
                                WB_MAX(WB_MIN(gap.col, map->cols - 2), 1)};
    return wb_map_get_cell(map, inside).strength == WB_FLOOR;
}

bool wb_reader_has_two_gaps(const Reader *reader, wb_position ends[2]) {
    /* Any more floor around a corner is an open side, not a door. */
    enum { WIDEST_AT_A_CORNER = 2 };
    const wb_map *map = reader->map;
    const wb_map_info *info = &reader->info;
    if (reader->options.ignore_gaps || info->keeps_corners || *info->ends_doubt) return false;
    if (info->has_start || info->has_goal || map->rows < 2 || map->cols < 2) return false;
    const int32_t length = 2 * (map->rows + map->cols - 2);
    /* The usual ends are open, so there is no reason to move them. */
    if (is_open(map, 0) && is_open(map, length / 2)) return false;
    Gap gaps[2];
    int count = 0;
    for (int32_t i = 1; i <= length; i++) {
        if (!is_open(map, i) || is_open(map, i - 1)) continue;
        const Gap gap = measure_gap(map, i);
        if (count == 2 || (gap.has_corner && gap.width > WIDEST_AT_A_CORNER)) return false;
        gaps[count++] = gap;
    }
    if (count < 2 || 2 * (gaps[0].width + gaps[1].width) > length) return false;
    /* Where 1 is meant as floor, two walls on the border would pass for gaps. */
    if (reader->alphabet == ALPHABET_DIGITS && !leads_inside(map, gaps[0].middle) &&
        !leads_inside(map, gaps[1].middle))
        return false;
    const bool in_order = comes_before(gaps[0].middle, gaps[1].middle);
    ends[0] = gaps[!in_order].middle;
    ends[1] = gaps[in_order].middle;
    return true;
}

/* Only numbers, pixels and tiles can be inverted. A border that is all wall is just closed. */
static bool looks_inverted(const Reader *reader, wb_position last) {
    const wb_map *map = reader->map;
    if (reader->alphabet != ALPHABET_DIGITS || reader->options.digits != WB_DIGITS_WALLS ||
        reader_has_legend(reader) || reader->options.invert)
        return false;
    bool has_gap = map->rows < 3 || map->cols < 3;
    for (int32_t i = 0; !has_gap && i < 2 * (last.row + last.col); i++) has_gap = is_open(map, i);
    return has_gap && wb_map_get_cell(map, (wb_position){0, 0}).strength == WB_WALL &&
           wb_map_get_cell(map, last).strength == WB_WALL;
}

wb_status wb_reader_settle_ends(Reader *reader) {
    wb_map_info *info = &reader->info;
    wb_map *map = reader->map;
    const wb_position last = {map->rows - 1, map->cols - 1};
    wb_position gaps[2];
    if (wb_reader_has_two_gaps(reader, gaps)) {
        WB_TRY(wb_reader_put_mark(reader, WB_MARK_START, gaps[0], NULL));
        WB_TRY(wb_reader_add_goal(reader, gaps[1]));
    }
    info->looks_inverted = looks_inverted(reader, last);
    info->goal_count = WB_MAX(info->goal_count, 1);
    WB_TRY(wb_buffer_reserve(&map->allocator, &map->file_goals, info->goal_count, sizeof last));
    info->goals = memcpy(map->file_goals.data, info->has_goal ? reader->goals.data : &last,
                         info->goal_count * sizeof last);
    info->goal = info->goals[0];
    return WB_OK;
}
