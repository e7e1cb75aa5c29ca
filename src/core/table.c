#include "core/table.h"

enum { TABLE_INDEX, TABLE_BLOCKS, TABLE_OWNERS };

static uint32_t *block_owners(const Table *table) {
    return search_data(table->search, table->buffers + TABLE_OWNERS);
}

wb_status wb_table_begin(Table *table, wb_search *search, int buffers) {
    *table = (Table){.search = search, .buffers = buffers};
    WB_TRY(search_reserve_zeroed(search, buffers + TABLE_INDEX, search->map->tile_count,
                                 sizeof(uint32_t)));
    table->block_of_tile = search_data(search, buffers + TABLE_INDEX);
    return WB_OK;
}

void wb_table_end(Table *table) {
    while (table->block_count) table->block_of_tile[block_owners(table)[--table->block_count]] = 0;
}

wb_status wb_table_add_block(Table *table, uint32_t tile) {
    wb_search *search = table->search;
    const uint32_t count = table->block_count + 1;
    WB_TRY(search_reserve(search, table->buffers + TABLE_OWNERS, count, sizeof(uint32_t)));
    WB_TRY(search_reserve(search, table->buffers + TABLE_BLOCKS, count, 64 * sizeof(Record)));
    table->records = search_data(search, table->buffers + TABLE_BLOCKS);
    Record *block = table->records + table_size(table);
    for (int i = 0; i < 64; i++)
        block[i] = (Record){.first = UNREACHED, .second = UNREACHED, .settled_second = UNREACHED};
    block_owners(table)[table->block_count] = tile;
    table->block_of_tile[tile] = table->block_count = count;
    return WB_OK;
}

Spot wb_table_spot(const Table *table, size_t index) {
    return block_owners(table)[index / 64] * 64 + (Spot)(index % 64);
}
