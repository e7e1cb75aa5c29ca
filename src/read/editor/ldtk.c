/* An LDtk project, or one level saved apart from it. An IntGrid layer has a number for each cell,
 * with 0 for empty. Other layers list their tiles, whose numbers start at 0. */
#include "read/editor/document.h"

#ifdef WB_WITH_EDITORS

typedef struct {
    Reader *reader;
    Candidates levels, layers;
    Candidate chosen;
    TileLayer layer;
} LdtkProject;

static wb_status gather_ldtk_levels(LdtkProject *project, const json_t *world) {
    const json_t *levels = json_object_get(world, "levels");
    for (size_t i = 0; i < json_array_size(levels); i++) {
        const json_t *node = json_array_get(levels, i);
        WB_TRY(wb_candidates_add(project->reader, &project->levels,
                                 (Candidate){wb_node_text(node, "identifier"), node}));
    }
    return WB_OK;
}

static wb_status choose_ldtk_level(LdtkProject *project, const json_t *root, Candidate *level) {
    Reader *reader = project->reader;
    if (json_object_get(root, "layerInstances"))
        WB_TRY(wb_candidates_add(reader, &project->levels,
                                 (Candidate){wb_node_text(root, "identifier"), root}));
    WB_TRY(gather_ldtk_levels(project, root));
    const json_t *worlds = json_object_get(root, "worlds");
    for (size_t i = 0; i < json_array_size(worlds); i++)
        WB_TRY(gather_ldtk_levels(project, json_array_get(worlds, i)));
    WB_TRY(wb_candidates_choose(reader, &project->levels, WB_ADVICE_LEVEL, level));
    if (json_is_array(json_object_get(level->node, "layerInstances")) ||
        !*wb_node_text(level->node, "externalRelPath"))
        return WB_OK;
    return REJECT(reader, NULL, "the level '%s' is saved apart; read its own .ldtkl file instead",
                  wb_span_quote(span_of(level->name)).text);
}

static wb_status read_ldtk_offset(const Reader *reader, const json_t *layer, PixelPoint *offset) {
    WB_TRY(wb_node_number(reader, layer, "__pxTotalOffsetX", &offset->x));
    return wb_node_number(reader, layer, "__pxTotalOffsetY", &offset->y);
}

static wb_status choose_ldtk_layer(LdtkProject *project, const json_t *layers) {
    Reader *reader = project->reader;
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *node = json_array_get(layers, i);
        Candidate layer = {wb_node_text(node, "__identifier"), node};
        if (!strcmp(wb_node_text(node, "__type"), "Entities")) continue;
        WB_TRY(read_ldtk_offset(reader, node, &layer.offset));
        WB_TRY(wb_candidates_add(reader, &project->layers, layer));
    }
    return wb_candidates_choose(reader, &project->layers, WB_ADVICE_LAYER, &project->chosen);
}

static wb_status read_ldtk_pair(const TileLayer *layer, const json_t *node, const char *key,
                                PixelPoint *point) {
    const json_t *pair = json_object_get(node, key), *x = json_array_get(pair, 0),
                 *y = json_array_get(pair, 1);
    *point = (PixelPoint){json_number_value(x), json_number_value(y)};
    if (json_is_number(x) && json_is_number(y)) return WB_OK;
    return REJECT(layer->reader, NULL, "a tile or an entity lacks the two numbers of its '%s'",
                  key);
}

/* Tiles are listed from the bottom up, so the one that shows is the one that stays. */
static wb_status put_ldtk_tiles(TileLayer *layer, const json_t *node, const json_t *tiles) {
    int64_t side, number;
    WB_TRY(wb_node_integer(layer->reader, node, "__gridSize", 1, &side));
    for (size_t i = 0; i < json_array_size(tiles); i++) {
        const json_t *tile = json_array_get(tiles, i);
        PixelPoint corner;
        WB_TRY(read_ldtk_pair(layer, tile, "px", &corner));
        WB_TRY(wb_node_integer(layer->reader, tile, "t", 0, &number));
        /* A rule may nudge a tile off its cell, or off the level. */
        const double row = corner.y / (double)side + 0.5, col = corner.x / (double)side + 0.5;
        if (row < 0 || row >= (double)layer->whole.rows || col < 0 ||
            col >= (double)layer->whole.cols)
            continue;
        tile_layer_begin_block(layer, (TileArea){(int64_t)row, (int64_t)col, 1, 1});
        WB_TRY(wb_tile_layer_put(layer, number));
    }
    return WB_OK;
}

static wb_status read_ldtk_layer(TileLayer *layer, const json_t *node) {
    TileArea whole = {0};
    WB_TRY(wb_node_integer(layer->reader, node, "__cWid", 1, &whole.cols));
    WB_TRY(wb_node_integer(layer->reader, node, "__cHei", 1, &whole.rows));
    const Span type = span_of(wb_node_text(node, "__type"));
    const bool numbered = span_is(type, "IntGrid");
    const char *key = numbered                 ? "intGridCsv"
                      : span_is(type, "Tiles") ? "gridTiles"
                                               : "autoLayerTiles";
    const json_t *tiles = json_object_get(node, key);
    if (!json_is_array(tiles))
        return REJECT(layer->reader, NULL,
                      "the layer '%s' has no '%s'; save the project with a newer LDtk",
                      layer->name.text, key);
    layer->empty = numbered ? 0 : -1;
    WB_TRY(numbered ? wb_tile_layer_begin(layer, whole)
                    : wb_tile_layer_begin_scattered(layer, whole));
    if (!numbered) return put_ldtk_tiles(layer, node, tiles);
    WB_TRY(wb_put_tile_array(layer, tiles, UINT32_MAX));
    return wb_tile_layer_end_block(layer);
}

/* An entity gives its cell in its own layer, whose grid and offset may differ. */
static wb_status put_ldtk_ends(const LdtkProject *project, const json_t *layer) {
    const Reader *reader = project->reader;
    const Candidate *chosen = &project->chosen;
    const json_t *entities = json_object_get(layer, "entityInstances");
    for (size_t i = 0; i < json_array_size(entities); i++) {
        const json_t *entity = json_array_get(entities, i);
        EndObject end = {.name = wb_node_text(entity, "__identifier")};
        end.mark = wb_mark_of_object(reader, end.name);
        if (end.mark == WB_MARK_NONE) continue;
        int64_t own_side, side;
        PixelPoint cell, offset;
        WB_TRY(wb_node_integer(reader, layer, "__gridSize", 1, &own_side));
        WB_TRY(wb_node_integer(reader, chosen->node, "__gridSize", 1, &side));
        WB_TRY(read_ldtk_offset(reader, layer, &offset));
        WB_TRY(read_ldtk_pair(&project->layer, entity, "__grid", &cell));
        end.col = ((cell.x + 0.5) * (double)own_side + offset.x - chosen->offset.x) / (double)side;
        end.row = ((cell.y + 0.5) * (double)own_side + offset.y - chosen->offset.y) / (double)side;
        WB_TRY(wb_tile_layer_put_end(&project->layer, end));
    }
    return WB_OK;
}

static wb_status read_ldtk_project(LdtkProject *project, const json_t *root) {
    Candidate level;
    WB_TRY(choose_ldtk_level(project, root, &level));
    const json_t *layers = json_object_get(level.node, "layerInstances");
    WB_TRY(choose_ldtk_layer(project, layers));
    project->layer.name = wb_span_quote(span_of(project->chosen.name));
    WB_TRY(read_ldtk_layer(&project->layer, project->chosen.node));
    for (size_t i = 0; i < json_array_size(layers); i++)
        WB_TRY(put_ldtk_ends(project, json_array_get(layers, i)));
    return wb_tile_layer_build(&project->layer);
}

wb_status wb_read_ldtk(Reader *reader, const json_t *root) {
    LdtkProject project = {.reader = reader, .layer.reader = reader};
    const wb_status status = read_ldtk_project(&project, root);
    wb_buffer_free(&reader->allocator, &project.levels.items);
    wb_buffer_free(&reader->allocator, &project.layers.items);
    wb_buffer_free(&reader->allocator, &project.layer.scattered);
    return status;
}

#endif
