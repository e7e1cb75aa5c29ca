/* Sorting shortcuts by cost, within the memory that the result will take.
 *
 * A result is twice the size of a FoundWall, so its array holds two lists of those, and a radix sort
 * goes back and forth between them. That is stable, so ties stay in order of row and column. */
#include "core/questions/shortcut_list.h"

#include <math.h>
#include <string.h>

enum { RADIX_BITS = 10, RADIX = 1 << RADIX_BITS };

_Static_assert(sizeof(wb_shortcut) <= 2 * sizeof(FoundWall), "a result fits in two");

static void sort_by_digit(const FoundWall *from, FoundWall *to, size_t count, int64_t least,
                          unsigned shift) {
    uint32_t places[RADIX + 1] = {0};
    for (size_t i = 0; i < count; i++) places[((from[i].cost - least) >> shift) % RADIX + 1]++;
    for (size_t digit = 1; digit < RADIX; digit++) places[digit] += places[digit - 1];
    for (size_t i = 0; i < count; i++)
        to[places[((from[i].cost - least) >> shift) % RADIX]++] = from[i];
}

/* Sorts the first `count` walls, and leaves them in the `count` after those. */
static void sort_into_second_half(FoundWall *walls, size_t count) {
    int64_t least = INT64_MAX, most = 0;
    for (size_t i = 0; i < count; i++) {
        least = WB_MIN(least, walls[i].cost);
        most = WB_MAX(most, walls[i].cost);
    }
    bool in_second = false;
    for (unsigned shift = 0; count && (most - least) >> shift; shift += RADIX_BITS) {
        sort_by_digit(walls + count * in_second, walls + count * !in_second, count, least, shift);
        in_second = !in_second;
    }
    if (!in_second) memcpy(walls + count, walls, count * sizeof *walls);
}

static double as_number(const ShortcutList *list, int64_t cost) {
    return list->unit == STRAIGHT_COST ? (double)cost : cost_as_number(cost * list->unit);
}

wb_status wb_shortcut_list_finish(const ShortcutList *list, const wb_shortcut **shortcuts) {
    const size_t count = list->count;
    const wb_map *map = list->request->map;
    /* Even an empty list is returned as a valid pointer. */
    const uint64_t room = 2 * (uint64_t)count + 1;
    WB_TRY(RESERVE_UP_TO(&list->context->memory, list->scratch->found, room, room));
    FoundWall *walls = list->scratch->found.items;
    sort_into_second_half(walls, count);
    /* Each result ends before the next wall to be read. */
    for (size_t i = 0; i < count; i++) {
        const FoundWall wall = walls[count + i];
        const wb_shortcut shortcut = {
            wall.at, (int32_t)strength_at(map, cell_id(map, wall.at)), as_number(list, wall.cost),
            list->unbroken == INT64_MAX ? (double)INFINITY : as_number(list, list->unbroken - wall.cost)};
        memcpy((char *)walls + i * sizeof shortcut, &shortcut, sizeof shortcut);
    }
    *shortcuts = (const wb_shortcut *)(const void *)walls;
    return WB_OK;
}
