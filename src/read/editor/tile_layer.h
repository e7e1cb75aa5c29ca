/* From a layer's tile numbers to the map's cells, and from named objects to its ends. */
#ifndef WB_READ_EDITOR_TILE_LAYER_H
#define WB_READ_EDITOR_TILE_LAYER_H

#include "read/reader.h"

/* Tiled keeps a tile's flips and turns in the top four bits of its number. */
enum { TILE_WITHOUT_FLIPS = 0x0fffffff };

/* A rectangle of cells, in the editor's coordinates. */
typedef struct {
    int64_t row, col, rows, cols;
} TileArea;

typedef struct {
    Reader *reader;
    Quoted name;
    const char *at; /* where errors point, or NULL */
    int64_t empty;  /* the number that stands for no tile: 0 or -1 */

    TileArea whole; /* what the map covers */
    TileArea block; /* what the tiles now arriving fill, row by row */
    int64_t count;  /* of the block's tiles so far */

    /* For a layer that comes in pieces: a uint32_t for each cell, its tile less `empty`. */
    Buffer scattered;

    /* Tiles come in runs, so the last look-up is kept. */
    int64_t last_tile;
    Meaning last_meaning;
} TileLayer;

/* The last entry of the legend for this number, or the last `other`; NULL if there is none. */
const wb_symbol *wb_legend_for_tile(const Reader *reader, int64_t tile);
const wb_symbol *wb_legend_for_other_tiles(const Reader *reader);

/* Starts a layer whose tiles all come in one block. It takes memory only as they arrive. */
wb_status wb_tile_layer_begin(TileLayer *layer, TileArea whole);

/* Starts a layer whose blocks come in any order and leave the rest empty. The caller frees
 * `scattered`. */
wb_status wb_tile_layer_begin_scattered(TileLayer *layer, TileArea whole);

/* The block must lie within the whole. */
static inline void tile_layer_begin_block(TileLayer *layer, TileArea block) {
    layer->block = block;
    layer->count = 0;
}

wb_status wb_tile_layer_put(TileLayer *layer, int64_t tile);

/* Fails unless the block is full. */
wb_status wb_tile_layer_end_block(const TileLayer *layer);

wb_status wb_tile_layer_build(TileLayer *layer);

/* Which end an object of this name is: the legend decides, and then the names start and goal. */
wb_mark wb_mark_of_object(const Reader *reader, const char *name);

typedef struct {
    const char *name, *at;
    wb_mark mark;
    double row, col; /* in cells, in the editor's coordinates */
} EndObject;

wb_status wb_tile_layer_put_end(const TileLayer *layer, EndObject end);

#endif
