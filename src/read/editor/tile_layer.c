#include "read/editor/tile_layer.h"

#include <stdio.h>

/* A few bytes of a scattered layer can claim any size, so it has a lower limit than a map. */
enum { MAX_SCATTERED_CELLS = 1 << 26 };

/* ---- What a tile means ---- */

const wb_symbol *wb_legend_for_tile(const Reader *reader, int64_t tile) {
    for (size_t i = reader->options.legend_count; i-- > 0;) {
        const wb_symbol *symbol = &reader->options.legend[i];
        if (symbol->text && wb_whole_number(span_of(symbol->text)) == tile) return symbol;
    }
    return NULL;
}

const wb_symbol *wb_legend_for_other_tiles(const Reader *reader) {
    for (size_t i = reader->options.legend_count; i-- > 0;)
        if (!reader->options.legend[i].text) return &reader->options.legend[i];
    return NULL;
}

static Meaning meaning_of_tile(const TileLayer *layer, int64_t tile) {
    const Reader *reader = layer->reader;
    const bool empty = tile == layer->empty;
    if (!empty && reader->options.digits != WB_DIGITS_WALLS) {
        char number[24];
        snprintf(number, sizeof number, "%lld", (long long)tile);
        return wb_reader_look_up_token(reader, span_of(number));
    }
    const wb_symbol *symbol = wb_legend_for_tile(reader, tile);
    if (!symbol && !empty) symbol = wb_legend_for_other_tiles(reader);
    if (symbol) return (Meaning){.known = true, .cell = symbol->cell, .mark = symbol->mark};
    return (Meaning){.known = true,
                     .cell = {empty == reader->options.invert ? WB_WALL : WB_FLOOR, 1}};
}

static wb_status put_tile_as_cell(TileLayer *layer, int64_t tile) {
    Reader *reader = layer->reader;
    if (!layer->last_meaning.known || tile != layer->last_tile) {
        layer->last_tile = tile;
        layer->last_meaning = meaning_of_tile(layer, tile);
    }
    if (!layer->last_meaning.known) {
        snprintf(reader->info.advice_symbol, sizeof reader->info.advice_symbol, "%lld",
                 (long long)tile);
        return REJECT_WITH_ADVICE(
            reader, WB_ADVICE_LEGEND_SYMBOL, layer->at, "the tile %lld, at %d,%d, is not a %s",
            (long long)tile, reader->next.row, reader->next.col,
            reader->options.digits == WB_DIGITS_COST ? "cost from 1 to 255"
                                                     : "strength from 0 to 254");
    }
    WB_TRY(wb_reader_put_meaning(reader, layer->last_meaning, layer->at));
    if (reader->next.col == layer->whole.cols) reader_end_row(reader);
    return WB_OK;
}

/* ---- Filling the layer ---- */

wb_status wb_tile_layer_begin(TileLayer *layer, TileArea whole) {
    layer->whole = whole;
    tile_layer_begin_block(layer, whole);
    return wb_reader_check_size(layer->reader, layer->at, whole.rows, whole.cols);
}

wb_status wb_tile_layer_begin_scattered(TileLayer *layer, TileArea whole) {
    WB_TRY(wb_tile_layer_begin(layer, whole));
    const int64_t cells = whole.rows * whole.cols;
    if (cells <= MAX_SCATTERED_CELLS)
        return wb_buffer_reserve_zeroed(&layer->reader->allocator, &layer->scattered,
                                        (uint64_t)cells, sizeof(uint32_t));
    wb_reader_report(layer->reader, WB_ERROR_TOO_LARGE, layer->at,
                     "the layer '%s' is too large: it spans %lld rows and %lld columns, and one "
                     "that is stored in pieces may span 2^26 cells",
                     layer->name.text, (long long)whole.rows, (long long)whole.cols);
    return WB_ERROR_TOO_LARGE;
}

wb_status wb_tile_layer_put(TileLayer *layer, int64_t tile) {
    const TileArea *block = &layer->block, *whole = &layer->whole;
    if (layer->count == block->rows * block->cols)
        return REJECT(layer->reader, layer->at,
                      "the layer '%s' has more tiles than fit in %lld rows of %lld",
                      layer->name.text, (long long)block->rows, (long long)block->cols);
    const int64_t index = layer->count++;
    if (!layer->scattered.data) return put_tile_as_cell(layer, tile);
    const int64_t row = block->row - whole->row + index / block->cols,
                  col = block->col - whole->col + index % block->cols;
    ((uint32_t *)layer->scattered.data)[row * whole->cols + col] = (uint32_t)(tile - layer->empty);
    return WB_OK;
}

wb_status wb_tile_layer_end_block(const TileLayer *layer) {
    const TileArea *block = &layer->block;
    if (layer->count == block->rows * block->cols) return WB_OK;
    return REJECT(layer->reader, layer->at,
                  "the layer '%s' has too few tiles: %lld, for %lld rows of %lld", layer->name.text,
                  (long long)layer->count, (long long)block->rows, (long long)block->cols);
}

/* With one end marked, or one named in the legend, a missing end is likely a slip in a name. */
static void note_missing_ends(Reader *reader) {
    bool expects_ends = reader->info.has_start || reader->info.has_goal;
    for (size_t i = 0; i < reader->options.legend_count; i++)
        expects_ends |= reader->options.legend[i].mark != WB_MARK_NONE;
    if (expects_ends && !reader->info.has_start)
        wb_reader_note(reader, NO_ADVICE, "no object or tile marks the start");
    if (expects_ends && !reader->info.has_goal)
        wb_reader_note(reader, NO_ADVICE, "no object or tile marks the goal");
}

wb_status wb_tile_layer_build(TileLayer *layer) {
    const uint32_t *tiles = layer->scattered.data;
    for (int64_t i = 0; tiles && i < layer->whole.rows * layer->whole.cols; i++)
        WB_TRY(put_tile_as_cell(layer, tiles[i] + layer->empty));
    note_missing_ends(layer->reader);
    return wb_reader_build(layer->reader, (int32_t)layer->whole.cols);
}

/* ---- The ends ---- */

/* LDtk capitalises names by itself. */
static bool same_name_in_any_case(const char *a, const char *b) {
    for (; *a; a++, b++)
        if (*a != *b && !(is_letter(*a) && (*a ^ 0x20) == *b)) return false;
    return !*b;
}

wb_mark wb_mark_of_object(const Reader *reader, const char *name) {
    /* A number in the legend is a tile. */
    if (!*name || wb_whole_number(span_of(name)) != NOT_A_NUMBER) return WB_MARK_NONE;
    for (size_t i = reader->options.legend_count; i-- > 0;) {
        const wb_symbol *symbol = &reader->options.legend[i];
        if (symbol->text && same_name_in_any_case(name, symbol->text)) return symbol->mark;
    }
    if (same_name_in_any_case(name, "start")) return WB_MARK_START;
    return same_name_in_any_case(name, "goal") ? WB_MARK_GOAL : WB_MARK_NONE;
}

wb_status wb_tile_layer_put_end(const TileLayer *layer, EndObject end) {
    const TileArea *whole = &layer->whole;
    const double row = end.row - (double)whole->row, col = end.col - (double)whole->col;
    if (row >= 0 && row < (double)whole->rows && col >= 0 && col < (double)whole->cols)
        return wb_reader_put_mark(layer->reader, end.mark,
                                  (wb_position){(int32_t)row, (int32_t)col}, end.at);
    return REJECT(layer->reader, end.at, "the object '%s' lies outside the layer '%s'",
                  wb_span_quote(span_of(end.name)).text, layer->name.text);
}
