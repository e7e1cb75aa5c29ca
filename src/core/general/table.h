/* A value for each cell that a search has met. Values are made a *page* at a time, the 64 for one
 * tile, on first use. So finding one is O(1), and a search takes time and memory for what it
 * explores, plus an index of four bytes a tile. A cell's *place* is its index in the arrays. */
#ifndef WB_CORE_GENERAL_TABLE_H
#define WB_CORE_GENERAL_TABLE_H

#include "core/general/value.h"

typedef struct {
    ARRAY(uint32_t) page_of_tile; /* marks: the place of the page's first cell, or 0 for none */
    ARRAY(uint32_t) tile_of_page;
    ARRAY(uint64_t) lows, highs;
    ARRAY(uint32_t) parents;
    ARRAY(uint64_t) set_cells; /* with LEAVE_UNSET: by place / 64, those that have a value */
} TableScratch;

/* Which cells start as CLOSED, so that no offer enters them. The others start as UNREACHED.
 * LEAVE_UNSET fills no page, for a search that gives values to few cells of each. */
typedef enum { CLOSE_SOLIDS, CLOSE_WALLS_TOO, LEAVE_UNSET } Closing;

typedef struct {
    bool wide;
    bool has_parents; /* each cell also has a number for the search's own use */
    Closing closing;
} TableShape;

typedef struct {
    ArrayMemory *memory;
    TableScratch *scratch;
    const wb_map *map;
    TableShape shape;
    uint32_t page_count, page_room;
    /* The scratch's items, one load nearer. Adding a page may move all but the first. */
    uint32_t *page_of_tile, *parents;
    uint64_t *lows, *highs;
} Table;

/* Makes an empty table. */
wb_status wb_table_begin(Table *table, Context *context, TableScratch *scratch, const wb_map *map,
                         TableShape shape);

/* Clears the marks. Safe on a zeroed table, and after a wb_table_begin that failed. */
void wb_table_end(Table *table);

wb_status wb_table_add_page(Table *table, uint32_t tile);

/* The place of a cell whose tile has a page. */
WB_INLINE uint32_t table_place(const Table *table, CellId id) {
    WB_ASSERT(table->page_of_tile[tile_of(id)]);
    return table->page_of_tile[tile_of(id)] + id % 64;
}

/* Finds a cell's place, and adds its page if need be. */
WB_INLINE wb_status table_make(Table *table, CellId id, uint32_t *place) {
    if (!table->page_of_tile[tile_of(id)]) WB_TRY(wb_table_add_page(table, tile_of(id)));
    *place = table_place(table, id);
    return WB_OK;
}

/* With LEAVE_UNSET: returns whether a place has a value. If not, the caller must give it one. */
WB_INLINE bool table_claim(Table *table, uint32_t place) {
    uint64_t *cells = &table->scratch->set_cells.items[place / 64];
    const bool was_set = *cells & bit_of(place);
    *cells |= bit_of(place);
    return was_set;
}

WB_INLINE Value table_get(const Table *table, uint32_t place, bool wide) {
    return (Value){wide ? table->highs[place] : 0, table->lows[place]};
}

WB_INLINE void table_set(Table *table, uint32_t place, Value value, bool wide) {
    table->lows[place] = value.low;
    if (wide) table->highs[place] = value.high;
}

/* Returns whether the search has reached a cell, and if so sets its value. */
WB_INLINE bool table_find(const Table *table, CellId id, Value *value, bool wide) {
    if (!table->page_of_tile[tile_of(id)]) return false;
    *value = table_get(table, table_place(table, id), wide);
    return (value->low & IS_ROUTE) && is_less(*value, UNREACHED, wide);
}

/* The tile of a page, counted from 0. */
static inline uint32_t table_tile(const Table *table, uint32_t page) {
    return table->scratch->tile_of_page.items[page];
}

#endif
