#include "read/editor/document.h"

#ifdef WB_WITH_EDITORS

wb_status wb_document_charge(Reader *reader, uint64_t bytes) {
    Allocator *allocator = &reader->allocator;
    const uint64_t held = allocator->held + bytes, limit = allocator->options.max_bytes;
    if (limit && held > limit) return WB_ERROR_MEMORY_LIMIT;
    if (held > INT32_MAX)
        return WB_FAIL(reader->error, WB_ERROR_TOO_LARGE,
                       "the file is too large: parsing it could take over 2 GiB of memory");
    allocator->held = (size_t)held;
    return WB_OK;
}

/* An upper estimate, from the sizes of Jansson's nodes on a 64-bit machine. */
static uint64_t memory_for_json(Span text) {
    static const uint16_t bytes_for[UINT8_MAX + 1] = {
        [','] = 56, [':'] = 112, ['{'] = 256, ['['] = 176, ['"'] = 24};
    uint64_t bytes = 3 * (uint64_t)span_size(text);
    for (; !span_is_empty(text); text.at++) bytes += bytes_for[(unsigned char)*text.at];
    return bytes;
}

wb_status wb_parse_json(Reader *reader, json_t **root) {
    const Span text = reader->text;
    WB_TRY(wb_document_charge(reader, memory_for_json(text)));
    json_error_t error;
    *root = json_loadb(text.at, span_size(text), JSON_REJECT_DUPLICATES, &error);
    if (*root) return WB_OK;
    if (!*error.text || json_error_code(&error) == json_error_out_of_memory) return WB_ERROR_MEMORY;
    /* Jansson ends its message with the file's own text, unescaped. */
    char *excerpt = strstr(error.text, " near ");
    if (excerpt) *excerpt = '\0';
    const size_t last_read = (size_t)WB_MAX(error.position, 1) - 1;
    return REJECT(reader, text.at + WB_MIN(last_read, span_size(text)),
                  "this is not valid JSON: %s",
                  json_error_code(&error) == json_error_premature_end_of_input ? "it is cut short"
                                                                               : error.text);
}

const char *wb_node_place(const Reader *reader, const json_t *node) {
    if (reader->info.format != WB_FORMAT_TMX) return NULL;
    return reader->text.at + (size_t)json_real_value(json_object_get(node, DOCUMENT_OFFSET_KEY));
}

const char *wb_node_text(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

/* JSON keeps no places, so the message names the field's owner where it has a name. */
static wb_status reject_node_field(const Reader *reader, const json_t *node, const char *key,
                                   const char *fault) {
    const char *name =
        wb_node_text(node, reader->info.format == WB_FORMAT_LDTK ? "__identifier" : "name");
    const char *at = wb_node_place(reader, node);
    if (!json_object_get(node, key)) fault = "is missing";
    if (!*name) return REJECT(reader, at, "'%s' %s", key, fault);
    return REJECT(reader, at, "in '%s', '%s' %s", wb_span_quote(span_of(name)).text, key, fault);
}

static bool get_whole_json(const json_t *field, int64_t least, int64_t most, int64_t *value) {
    const double number = json_number_value(field);
    if (!json_is_number(field) || number < (double)least || number > (double)most) return false;
    *value = (int64_t)number;
    return (double)*value == number;
}

wb_status wb_node_integer(const Reader *reader, const json_t *node, const char *key, int32_t least,
                          int64_t *value) {
    if (get_whole_json(json_object_get(node, key), least, INT32_MAX, value)) return WB_OK;
    return reject_node_field(reader, node, key,
                             least == 1 ? "must be a whole number from 1 to 2^31 - 1"
                                        : "must be a whole number that fits in 32 bits");
}

wb_status wb_node_number(const Reader *reader, const json_t *node, const char *key, double *value) {
    const json_t *field = json_object_get(node, key);
    *value = json_number_value(field);
    return !field || json_is_number(field)
               ? WB_OK
               : reject_node_field(reader, node, key, "must be a number");
}

wb_status wb_put_tile_array(TileLayer *layer, const json_t *array, uint32_t mask) {
    for (size_t i = 0; i < json_array_size(array); i++) {
        int64_t tile;
        if (!get_whole_json(json_array_get(array, i), 0, UINT32_MAX, &tile))
            return REJECT(layer->reader, layer->at,
                          "item %zu of the layer '%s' is not a tile's number", i + 1,
                          layer->name.text);
        WB_TRY(wb_tile_layer_put(layer, tile & mask));
    }
    return WB_OK;
}

#endif
