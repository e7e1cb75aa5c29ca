/* What the label search knows of each cell. Records are made a tile at a time, on first use, so
 * a search takes time and memory for what it explores and not for the whole map. */
#ifndef WB_CORE_TABLE_H
#define WB_CORE_TABLE_H

#include "core/steps.h"

#define UNREACHED INT64_MAX

/* `first` and `second` are the two measures of a label, in the order that the search ranks them. */
typedef struct {
    int64_t first, second;  /* of the best label yet offered to the cell */
    int64_t settled_second; /* the least of any label settled here */
    uint32_t moves;
    Heading heading; /* of that label's last move */
    bool is_goal;
} Record;

typedef struct {
    wb_search *search;
    int buffers;             /* the first of three */
    uint32_t *block_of_tile; /* from 1, or 0 for none */
    Record *records;
    uint32_t block_count;
} Table;

wb_status wb_table_begin(Table *table, wb_search *search, int buffers);

/* Safe on a zeroed table, and after a wb_table_begin that failed. */
void wb_table_end(Table *table);

wb_status wb_table_add_block(Table *table, uint32_t tile);

/* The record of a cell whose tile has a block. */
static inline Record *table_find(const Table *table, Spot spot) {
    return &table->records[(size_t)(table->block_of_tile[spot_tile(spot)] - 1) * 64 + spot % 64];
}

/* A record stays where it is only until the next one is made. */
static inline wb_status table_make(Table *table, Spot spot, Record **record) {
    if (!table->block_of_tile[spot_tile(spot)]) WB_TRY(wb_table_add_block(table, spot_tile(spot)));
    *record = table_find(table, spot);
    return WB_OK;
}

/* The first measure of the cell's best label, or UNREACHED. */
static inline int64_t table_first(const Table *table, Spot spot) {
    return table->block_of_tile[spot_tile(spot)] ? table_find(table, spot)->first : UNREACHED;
}

static inline size_t table_size(const Table *table) { return (size_t)table->block_count * 64; }

/* The cell of record `index`, which is below table_size. */
Spot wb_table_spot(const Table *table, size_t index);

#endif
