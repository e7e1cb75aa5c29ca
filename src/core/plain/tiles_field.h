#ifndef WB_CORE_PLAIN_TILES_FIELD_H
#define WB_CORE_PLAIN_TILES_FIELD_H

#include "core/plain/tiles.h"

/* The field that an outward tile search is filling. */
typedef struct {
    double *costs;
    int64_t level; /* of the last patch read from the log */
} TileField;

/* Starts a field with no cell written. */
wb_status wb_tile_field_begin(TileField *field, const TileSearch *tiles, double *costs);

/* Writes the cost of each new cell in the search's log, and empties the log. */
void wb_tile_field_drain(TileField *field, TileSearch *tiles);

/* Writes INFINITY to every cell that has no cost. */
void wb_tile_field_finish(const TileField *field, const TileSearch *tiles);

#endif
