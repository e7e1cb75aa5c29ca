#include "read/editor/document.h"

#ifdef WB_WITH_EDITORS

/* The hooks of expat and Jansson have no context, so they cannot reach the caller's allocator
 * without a global. An upper estimate for a 64-bit machine counts against the limit instead: some
 * copies of the text, a node for each value, element or attribute, and zlib's window. */
static wb_status charge_for_document(Reader *reader, bool is_xml) {
    enum { BYTES_FOR_ZLIB = 48 << 10 };
    static const uint16_t bytes_for[2][UINT8_MAX + 1] = {
        {[','] = 56, [':'] = 112, ['{'] = 256, ['['] = 176, ['"'] = 24},
        {['<'] = 640, ['='] = 256}};
    Allocator *allocator = &reader->allocator;
    uint64_t held = allocator->held + BYTES_FOR_ZLIB + 4 * (uint64_t)span_size(reader->text);
    for (const char *at = reader->text.at; at < reader->text.end; at++)
        held += bytes_for[is_xml][(unsigned char)*at];
    if (allocator->options.max_bytes && held > allocator->options.max_bytes)
        return WB_ERROR_MEMORY_LIMIT;
    if (held > INT32_MAX)
        return WB_FAIL(reader->error, WB_ERROR_TOO_LARGE,
                       "the file is too large: parsing it could take over 2 GiB of memory");
    allocator->held = (size_t)held;
    return WB_OK;
}

static wb_status parse_json_document(const Reader *reader, json_t **root) {
    const Span text = reader->text;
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

wb_status wb_read_document(TileLayer *layer) {
    Reader *reader = layer->reader;
    const bool is_xml = reader->info.format == WB_FORMAT_TMX,
               is_ldtk = reader->info.format == WB_FORMAT_LDTK;
    WB_TRY(charge_for_document(reader, is_xml));
    json_t *root = NULL;
    wb_status status = is_xml ? wb_parse_tmx(reader, &root) : parse_json_document(reader, &root);
    if (status == WB_OK) status = is_ldtk ? wb_read_ldtk(layer, root) : wb_read_tiled(layer, root);
    json_decref(root);
    if (!layer->has_faulty_field) return status;
    reader->error_advice = NO_ADVICE;
    *reader->info.advice_symbol = '\0';
    return WB_ERROR_INPUT;
}

/* ---- Fields ---- */

const char *wb_node_place(const Reader *reader, const json_t *node) {
    if (reader->info.format != WB_FORMAT_TMX) return NULL;
    return reader->text.at + (size_t)json_real_value(json_object_get(node, DOCUMENT_OFFSET_KEY));
}

const char *wb_node_text(const json_t *node, const char *key) {
    const char *text = json_string_value(json_object_get(node, key));
    return text ? text : "";
}

/* JSON keeps no places, so the message names the field's owner where it has a name. */
static void fault_node_field(TileLayer *layer, const json_t *node, const char *key,
                             const char *fault) {
    Reader *reader = layer->reader;
    const char *name =
        wb_node_text(node, reader->info.format == WB_FORMAT_LDTK ? "__identifier" : "name");
    const char *at = wb_node_place(reader, node);
    if (!json_object_get(node, key)) fault = "is missing";
    if (*name)
        wb_reader_report(reader, WB_ERROR_INPUT, at, "in '%s', '%s' %s",
                         wb_span_quote(span_of(name)).text, key, fault);
    else
        wb_reader_report(reader, WB_ERROR_INPUT, at, "'%s' %s", key, fault);
    layer->has_faulty_field = true;
    reader->error = NULL; /* Any later error may only follow from this one. */
}

static bool get_whole_json(const json_t *field, int64_t least, int64_t most, int64_t *value) {
    const double number = json_number_value(field);
    if (!json_is_number(field) || number < (double)least || number > (double)most) return false;
    *value = (int64_t)number;
    return (double)*value == number;
}

int64_t wb_node_integer(TileLayer *layer, const json_t *node, const char *key, int32_t least) {
    int64_t value;
    if (get_whole_json(json_object_get(node, key), least, INT32_MAX, &value)) return value;
    fault_node_field(layer, node, key,
                     least == 1   ? "must be a whole number from 1 to 2^31 - 1"
                     : least == 0 ? "must be a whole number from 0 to 2^31 - 1"
                                  : "must be a whole number that fits in 32 bits");
    return 1;
}

double wb_node_number(TileLayer *layer, const json_t *node, const char *key) {
    const json_t *field = json_object_get(node, key);
    if (field && !json_is_number(field)) fault_node_field(layer, node, key, "must be a number");
    return json_number_value(field);
}

PixelPoint wb_node_pair(TileLayer *layer, const json_t *node, const char *key) {
    PixelPoint pair = {0};
    if (json_unpack(json_object_get(node, key), "[FF]", &pair.x, &pair.y))
        fault_node_field(layer, node, key, "must be two numbers");
    return pair;
}

wb_status wb_put_tile_array(TileLayer *layer, const json_t *array, uint32_t mask) {
    for (Items item = {array}; next_item(&item);) {
        int64_t tile;
        if (!get_whole_json(item.node, 0, UINT32_MAX, &tile))
            return REJECT(layer->reader, layer->at,
                          "item %zu of the layer '%s' is not a tile's number", item.count,
                          layer->name.text);
        WB_TRY(wb_tile_layer_put(layer, tile & mask));
    }
    return WB_OK;
}

/* ---- Choosing ---- */

void wb_choice_offer(Choice *choice, const char *name, const json_t *node) {
    wb_item_list_add(&choice->names, "'%s'", wb_span_quote(span_of(name)).text);
    int64_t place = 0;
    const bool by_name = !choice->wanted || !strcmp(choice->wanted, name),
               by_place = !by_name && wb_span_to_integer(span_of(choice->wanted), &place);
    choice->count++;
    choice->matches += by_name;
    if (by_name) wb_item_list_add(&choice->match_numbers, "%zu", choice->count);
    if (by_name || (by_place && !choice->matches && place == (int64_t)choice->count))
        choice->name = name, choice->node = node;
}

wb_status wb_choice_check(Reader *reader, const Choice *choice, wb_advice kind) {
    const char *noun = kind == WB_ADVICE_LAYER ? "tile layer" : "level";
    if (choice->node && choice->matches <= 1) return WB_OK;
    if (!choice->count) return REJECT(reader, NULL, "this file has no %s", noun);
    if (!choice->wanted)
        return REJECT_WITH_ADVICE(reader, kind, NULL, "there are %zu %ss: %s", choice->count, noun,
                                  choice->names.text);
    const Quoted name = wb_span_quote(span_of(choice->wanted));
    if (choice->matches)
        return REJECT_WITH_ADVICE(reader, kind, NULL, "the %ss named '%s' go by their numbers: %s",
                                  noun, name.text, choice->match_numbers.text);
    return REJECT_WITH_ADVICE(reader, kind, NULL, "there is no %s '%s', only %s", noun, name.text,
                              choice->names.text);
}

#else
wb_status wb_read_document(TileLayer *layer) {
    return WB_FAIL(layer->reader->error, WB_ERROR_UNSUPPORTED,
                   "this build has no support for %s files; export the layer as CSV",
                   layer->reader->info.format == WB_FORMAT_LDTK ? "LDtk" : "Tiled");
}
#endif
