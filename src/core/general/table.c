/* Adding a table's pages, and clearing its index. */
#include "core/general/table.h"

#include <string.h>

wb_status wb_table_begin(Table *table, Context *context, TableScratch *scratch, const wb_map *map,
                         TableShape shape) {
    *table = (Table){.memory = &context->memory, .scratch = scratch, .map = map, .shape = shape};
    WB_TRY(RESERVE_MARKS(table->memory, scratch->page_of_tile, map->tile_count));
    table->page_of_tile = scratch->page_of_tile.items;
    return WB_OK;
}

void wb_table_end(Table *table) {
    while (table->page_count) table->page_of_tile[table_tile(table, --table->page_count)] = 0;
}

static wb_status make_room_for_pages(Table *table) {
    enum { PAGES_AT_ONCE = 16 };
    TableScratch *scratch = table->scratch;
    const uint32_t pages = WB_MIN(table->page_count + PAGES_AT_ONCE, table->map->tile_count);
    const uint64_t count = ((uint64_t)pages + 1) * 64,
                   most = ((uint64_t)table->map->tile_count + 1) * 64;
    WB_TRY(RESERVE(table->memory, scratch->tile_of_page, pages));
    WB_TRY(RESERVE_UP_TO(table->memory, scratch->lows, count, most));
    if (table->shape.wide) WB_TRY(RESERVE_UP_TO(table->memory, scratch->highs, count, most));
    if (table->shape.has_parents)
        WB_TRY(RESERVE_UP_TO(table->memory, scratch->parents, count, most));
    if (table->shape.closing == LEAVE_UNSET)
        WB_TRY(RESERVE(table->memory, scratch->set_cells, (uint64_t)pages + 1));
    table->lows = scratch->lows.items;
    table->highs = scratch->highs.items;
    table->parents = scratch->parents.items;
    table->page_room = pages;
    return WB_OK;
}

/* Gives each open cell a word of ones, and the others zeros. */
static void fill_page(uint64_t *words, uint64_t open) {
#define OPEN UINT64_MAX
    static const uint64_t pairs[4][2] = {{0, 0}, {OPEN, 0}, {0, OPEN}, {OPEN, OPEN}};
#undef OPEN
    if (open == ALL_CELLS) {
        memset(words, UINT8_MAX, 64 * sizeof *words);
        return;
    }
    WB_UNROLL
    for (int i = 0; i < 64; i += 2, open >>= 2) memcpy(words + i, pairs[open % 4], sizeof pairs[0]);
}

wb_status wb_table_add_page(Table *table, uint32_t tile) {
    /* No page starts at place 0, which stands for none. */
    const uint32_t first = (table->page_count + 1) * 64;
    if (table->page_count == table->page_room) WB_TRY(make_room_for_pages(table));
    table->scratch->tile_of_page.items[table->page_count++] = tile;
    table->page_of_tile[tile] = first;
    if (table->shape.closing == LEAVE_UNSET) {
        table->scratch->set_cells.items[first / 64] = 0;
        return WB_OK;
    }
    const Tile cells = map_tiles(table->map)[tile];
    const uint64_t open = cells.floor | (table->shape.closing == CLOSE_SOLIDS ? cells.wall : 0);
    fill_page(table->lows + first, open);
    if (table->shape.wide) fill_page(table->highs + first, open);
    return WB_OK;
}
