/* SVG. A cell is UNIT wide, so that every length is a whole number. */
#include "base/position.h"
#include "draw/scene.h"

enum { UNIT = 100 };

/* Of a square with this side, in cells. */
static int32_t centre_of(int32_t place, int32_t side) { return place * UNIT + side * UNIT / 2; }

static int32_t from_pixels(const Scene *scene, int32_t pixels) {
    return WB_MAX(UNIT / 4, pixels * UNIT * scene->block_side / scene->scale);
}

/* One path holds every run of blocks that has this ink. */
static void write_svg_ink(Scene *scene, Ink ink) {
    wb_writer_print(&scene->writer, "<path fill=\"#%06x\" d=\"", wb_ink_colour(ink));
    for (int32_t row = 0; row < scene->rows; row++) {
        const uint8_t *inks = scene_ink(scene, row, 0);
        for (int32_t col = 0, end; col < scene->cols; col = end) {
            for (end = col + 1; end < scene->cols && inks[end] == inks[col];) end++;
            if (inks[col] == ink)
                wb_writer_print(&scene->writer, "M%d %dh%dv1h-%dz%s", col, row, end - col,
                                end - col, end % 16 ? "" : "\n");
        }
    }
    wb_writer_print(&scene->writer, "\"/>\n");
}

static void write_svg_map(Scene *scene) {
    bool used[INK_COUNT] = {0};
    for (const uint8_t *ink = scene_ink(scene, 0, 0); ink < scene_ink(scene, scene->rows, 0); ink++)
        used[*ink] = true;
    wb_writer_print(&scene->writer,
                    "<g id=\"map\" transform=\"scale(%d)\" shape-rendering=\"crispEdges\">\n<rect "
                    "width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n",
                    UNIT * scene->block_side, scene->cols, scene->rows, wb_ink_colour(INK_FLOOR));
    for (Ink ink = INK_FLOOR + 1; ink < INK_COUNT; ink++)
        if (used[ink]) write_svg_ink(scene, ink);
    wb_writer_print(&scene->writer, "</g>\n");
}

static void write_svg_route(Scene *scene) {
    const size_t size = scene_route_size(scene);
    if (!size) return;
    const wb_position *route = scene->options.result->route;
    wb_writer_print(&scene->writer,
                    "<polyline id=\"route\" fill=\"none\" stroke=\"#%06x\" stroke-width=\"%d\" "
                    "stroke-linejoin=\"round\" stroke-linecap=\"round\" points=\"",
                    wb_ink_colour(INK_ROUTE), from_pixels(scene, wb_scene_line_width(scene)));
    for (size_t i = 0; i < size; i++)
        if (i == 0 || i + 1 == size || is_bend(&route[i]))
            wb_writer_print(&scene->writer, "%s%d,%d", i ? " " : "",
                            centre_of(route[i].col, scene->query.unit),
                            centre_of(route[i].row, scene->query.unit));
    wb_writer_print(&scene->writer, "\"/>\n");
}

static void write_svg_marker(Scene *scene, Marker marker) {
    Writer *writer = &scene->writer;
    const int32_t side = scene_marker_side(scene, marker);
    const int32_t x = centre_of(marker.at.col, side), y = centre_of(marker.at.row, side);
    const int32_t radius = from_pixels(scene, wb_scene_marker_radius(scene, marker.ink)),
                  arm = radius * 2 / 5;
    const bool round = marker.ink == INK_START || marker.ink == INK_BROKEN;
    const char *kind = marker.ink == INK_START  ? "start"
                       : marker.ink == INK_GOAL ? "goal"
                       : round                  ? "broken"
                                                : "shortcut";
    if (round)
        wb_writer_print(writer, "<circle cx=\"%d\" cy=\"%d\" r=\"%d\"", x, y, radius);
    else
        wb_writer_print(writer, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\"", x - radius,
                        y - radius, 2 * radius, 2 * radius);
    wb_writer_print(writer, " class=\"%s\" fill=\"#%06x\"><title>%s %d,%d</title></%s>\n", kind,
                    wb_ink_colour(marker.ink), kind, marker.at.row, marker.at.col,
                    round ? "circle" : "rect");
    if (marker.ink == INK_BROKEN)
        wb_writer_print(
            writer, "<path d=\"M%d %dl%d %dm0 -%dl-%d %d\" stroke=\"#fff\" stroke-width=\"%d\"/>\n",
            x - arm, y - arm, 2 * arm, 2 * arm, 2 * arm, 2 * arm, 2 * arm, radius / 4);
}

void wb_draw_svg(Scene *scene) {
    wb_writer_print(
        &scene->writer,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d "
        "%d\" role=\"img\">\n<title>A map of %d rows and %d columns</title>\n",
        scene->cols * scene->scale, scene->rows * scene->scale,
        scene->cols * scene->block_side * UNIT, scene->rows * scene->block_side * UNIT,
        wb_map_rows(scene->map), wb_map_cols(scene->map));
    write_svg_map(scene);
    write_svg_route(scene);
    for (size_t i = 0; i < wb_scene_marker_count(scene); i++)
        write_svg_marker(scene, wb_scene_marker(scene, i));
    wb_writer_print(&scene->writer, "</svg>\n");
}
