/* Which cell a Tiled object stands on: the one under its middle.
 *
 * An object's x and y give its anchor, about which it turns. A shape's anchor is its top left
 * corner. A tile's is its bottom left, unless its tileset says otherwise. An isometric map measures
 * both axes in tile heights, but draws tile objects and layers' offsets upright. */
#include "read/editor/document.h"

#ifdef WB_WITH_EDITORS

/* The last tileset that starts at or before the tile. */
static const json_t *tileset_of_object(const json_t *map, const json_t *object) {
    const json_int_t tile = json_integer_value(json_object_get(object, "gid")) & TILE_WITHOUT_FLIPS;
    const json_t *tilesets = json_object_get(map, "tilesets"), *found = NULL;
    for (size_t i = 0; i < json_array_size(tilesets); i++) {
        const json_t *tileset = json_array_get(tilesets, i);
        if (json_integer_value(json_object_get(tileset, "firstgid")) <= tile) found = tileset;
    }
    return found;
}

/* Where a tile object's anchor is, as fractions of its size from the top left. */
static PixelPoint anchor_of_tile_object(Reader *reader, const json_t *tileset, bool isometric,
                                        const EndObject *end) {
    const char *side = wb_node_text(tileset, "objectalignment");
    if (!*side || !strcmp(side, "unspecified")) side = isometric ? "bottom" : "bottomleft";
    if (*wb_node_text(tileset, "source") && !strstr(reader->info.notes, "default alignment"))
        wb_reader_note(reader, NO_ADVICE,
                       "the object '%s' is taken to have the default alignment, as its tileset is "
                       "in another file",
                       wb_span_quote(span_of(end->name)).text);
    return (PixelPoint){strstr(side, "left")    ? 0
                        : strstr(side, "right") ? 1
                                                : 0.5,
                        strstr(side, "top")      ? 0
                        : strstr(side, "bottom") ? 1
                                                 : 0.5};
}

/* Turns clockwise. Only quarter turns are known, which spares the library trigonometry. */
static bool turn_by_quarters(PixelPoint *point, double degrees) {
    if (degrees < -3600 || degrees > 3600 || degrees != (int)(degrees / 90) * 90) return false;
    for (int turns = ((int)(degrees / 90) + 40) % 4; turns > 0; turns--)
        *point = (PixelPoint){-point->y, point->x};
    return true;
}

static wb_status reject_object(const Reader *reader, const EndObject *end, const char *fault) {
    return REJECT(reader, end->at, "the object '%s' %s", wb_span_quote(span_of(end->name)).text,
                  fault);
}

/* The way from an object's anchor to its middle. */
static wb_status find_object_middle(Reader *reader, const json_t *map, const json_t *object,
                                    PixelPoint tile, const EndObject *end, PixelPoint *middle) {
    const bool isometric = !strcmp(wb_node_text(map, "orientation"), "isometric");
    PixelPoint size, anchor = {0, 0};
    double degrees;
    WB_TRY(wb_node_number(reader, object, "width", &size.x));
    WB_TRY(wb_node_number(reader, object, "height", &size.y));
    WB_TRY(wb_node_number(reader, object, "rotation", &degrees));
    if (json_object_get(object, "gid")) {
        /* Old files leave a tile's size out. */
        if (size.x == 0 && size.y == 0) size = tile;
        anchor = anchor_of_tile_object(reader, tileset_of_object(map, object), isometric, end);
    }
    *middle = (PixelPoint){(0.5 - anchor.x) * size.x, (0.5 - anchor.y) * size.y};
    /* An upright picture may be tall, and it is its foot that is on the cell. */
    if (isometric && json_object_get(object, "gid"))
        middle->y = (1 - anchor.y) * size.y - tile.y / 2;
    if (degrees == 0 || (middle->x == 0 && middle->y == 0)) return WB_OK;
    if (!isometric && turn_by_quarters(middle, degrees)) return WB_OK;
    return reject_object(reader, end, "is rotated; set it straight, or make it a point");
}

wb_status wb_locate_tiled_object(Reader *reader, const json_t *map, const json_t *object,
                                 PixelPoint shift, EndObject *end) {
    if (*wb_node_text(object, "template"))
        return reject_object(reader, end,
                             "has its shape in a template, which is another file; detach it");
    int64_t width, height;
    WB_TRY(wb_node_integer(reader, map, "tilewidth", 1, &width));
    WB_TRY(wb_node_integer(reader, map, "tileheight", 1, &height));
    const PixelPoint tile = {(double)width, (double)height};
    PixelPoint at, middle;
    WB_TRY(wb_node_number(reader, object, "x", &at.x));
    WB_TRY(wb_node_number(reader, object, "y", &at.y));
    WB_TRY(find_object_middle(reader, map, object, tile, end, &middle));
    PixelPoint *moved = json_object_get(object, "gid") ? &shift : &at;
    *moved = (PixelPoint){moved->x + middle.x, moved->y + middle.y};
    if (!strcmp(wb_node_text(map, "orientation"), "isometric")) {
        end->col = (at.x + shift.y) / tile.y + shift.x / tile.x;
        end->row = (at.y + shift.y) / tile.y - shift.x / tile.x;
    } else {
        end->col = (at.x + shift.x) / tile.x;
        end->row = (at.y + shift.y) / tile.y;
    }
    return WB_OK;
}

#endif
