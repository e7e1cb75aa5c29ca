/* The encodings of a Tiled layer: a JSON array, CSV, or base64 of little-endian words, which may be
 * under zlib or gzip. Those are inflated a piece at a time, so a stream that holds more than its
 * layer is refused at the first tile too many. */
#include "read/editor/document.h"

#ifdef WB_WITH_EDITORS
#include <zlib.h>

static const char LAYER_BLANKS[] = " \t\r\n", LAYER_SEPARATORS[] = " \t\r\n,";

static wb_status reject_layer_data(const TileLayer *layer, const char *fault) {
    return REJECT(layer->reader, layer->at, "the data of the layer '%s' %s", layer->name.text,
                  fault);
}

static wb_status put_csv_tiles(TileLayer *layer, Span rest) {
    for (Span word; !span_is_empty(word = span_take_word(&rest, LAYER_SEPARATORS));) {
        int64_t tile;
        if (!wb_span_to_integer(word, &tile) || tile < 0 || tile > UINT32_MAX)
            return REJECT(layer->reader, layer->at,
                          "item %lld of the layer '%s' is '%s', not a tile's number",
                          (long long)layer->count + 1, layer->name.text, wb_span_quote(word).text);
        WB_TRY(wb_tile_layer_put(layer, tile & TILE_WITHOUT_FLIPS));
    }
    return WB_OK;
}

static wb_status put_tile_words(TileLayer *layer, const uint8_t *bytes, size_t size) {
    for (; size >= 4; bytes += 4, size -= 4) {
        const uint32_t tile = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                              (uint32_t)bytes[3] << 24;
        WB_TRY(wb_tile_layer_put(layer, tile & TILE_WITHOUT_FLIPS));
    }
    return size ? reject_layer_data(layer, "ends in the middle of a tile") : WB_OK;
}

/* `bytes` has room for three quarters of the text. */
static bool decode_base64(Span text, uint8_t *bytes, size_t *size) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    while (!span_is_empty(text) && (text.end[-1] == '=' || is_one_of(text.end[-1], LAYER_BLANKS)))
        text.end--;
    uint32_t bits = 0, bit_count = 0;
    for (*size = 0; !span_is_empty(text); text.at++) {
        const char *digit = memchr(digits, *text.at, sizeof digits - 1);
        if (!digit && is_one_of(*text.at, LAYER_BLANKS)) continue;
        if (!digit) return false;
        bits = bits << 6 | (uint32_t)(digit - digits);
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes[(*size)++] = (uint8_t)(bits >> bit_count);
    }
    return true;
}

/* zlib frees without a size, so its few blocks are kept here and freed together. */
typedef struct {
    Allocator *allocator;
    Buffer blocks[4];
    size_t count;
    wb_status failure;
} InflateMemory;

static voidpf inflate_allocate(voidpf context, uInt count, uInt size) {
    InflateMemory *memory = context;
    if (memory->count == WB_COUNT(memory->blocks)) return NULL;
    Buffer *block = &memory->blocks[memory->count++];
    const wb_status status = wb_buffer_reserve(memory->allocator, block, count, size);
    if (status != WB_OK) memory->failure = status;
    return block->data;
}

static void inflate_free_later(voidpf context, voidpf block) { (void)context, (void)block; }

static wb_status inflate_tiles(TileLayer *layer, z_stream *stream, const InflateMemory *memory) {
    uint8_t words[4096];
    for (int result = Z_OK; result != Z_STREAM_END;) {
        stream->next_out = words;
        stream->avail_out = sizeof words;
        result = inflate(stream, Z_NO_FLUSH);
        if (result == Z_MEM_ERROR) return memory->failure;
        if (result != Z_OK && result != Z_STREAM_END && result != Z_BUF_ERROR)
            return reject_layer_data(layer, "is damaged, and does not unpack");
        /* All the input is there, so room left over means that it ran out. */
        if (result != Z_STREAM_END && stream->avail_out)
            return reject_layer_data(layer, "is cut short");
        WB_TRY(put_tile_words(layer, words, sizeof words - stream->avail_out));
    }
    return WB_OK;
}

static wb_status put_deflated_tiles(TileLayer *layer, uint8_t *bytes, size_t size) {
    enum { ZLIB_OR_GZIP = MAX_WBITS + 32 };
    InflateMemory memory = {.allocator = &layer->reader->allocator, .failure = WB_ERROR_MEMORY};
    z_stream stream = {.next_in = bytes,
                       .avail_in = (uInt)size,
                       .zalloc = inflate_allocate,
                       .zfree = inflate_free_later,
                       .opaque = &memory};
    const wb_status status = inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK
                                 ? inflate_tiles(layer, &stream, &memory)
                                 : memory.failure;
    inflateEnd(&stream);
    for (size_t i = 0; i < memory.count; i++) wb_buffer_free(memory.allocator, &memory.blocks[i]);
    return status;
}

static wb_status put_base64_tiles(TileLayer *layer, Span text, Span compression) {
    const bool deflated = span_is(compression, "zlib") || span_is(compression, "gzip");
    if (!deflated && !span_is_empty(compression))
        return REJECT(layer->reader, layer->at,
                      "the layer '%s' is compressed with '%s'; in Tiled's map properties, set the "
                      "tile layer format to CSV, zlib or gzip",
                      layer->name.text, wb_span_quote(compression).text);
    Allocator *allocator = &layer->reader->allocator;
    Buffer bytes = {0};
    size_t size;
    WB_TRY(wb_buffer_reserve(allocator, &bytes, span_size(text) / 4 + 1, 3));
    const wb_status status = !decode_base64(text, bytes.data, &size)
                                 ? reject_layer_data(layer, "is not base64")
                             : deflated ? put_deflated_tiles(layer, bytes.data, size)
                                        : put_tile_words(layer, bytes.data, size);
    wb_buffer_free(allocator, &bytes);
    return status;
}

wb_status wb_put_tiled_data(TileLayer *layer, const json_t *layer_node, const json_t *data) {
    if (json_is_array(data)) return wb_put_tile_array(layer, data, TILE_WITHOUT_FLIPS);
    if (!json_is_string(data)) return reject_layer_data(layer, "is missing");
    const Span text = span_of(json_string_value(data)),
               encoding = span_of(wb_node_text(layer_node, "encoding"));
    if (span_is(encoding, "base64"))
        return put_base64_tiles(layer, text, span_of(wb_node_text(layer_node, "compression")));
    if (span_is(encoding, "csv") || span_is_empty(encoding)) return put_csv_tiles(layer, text);
    return REJECT(layer->reader, layer->at, "the layer '%s' has the unknown encoding '%s'",
                  layer->name.text, wb_span_quote(encoding).text);
}

#endif
