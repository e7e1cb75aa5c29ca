/* Pictures in characters. The route and each marker have their own, so they show without colour. */
#include "draw/scene.h"

#include <stdlib.h>

static char glyph_of(Ink ink) {
    static const char ramps[][SHADES + 1] = {"..:::###", "%%%%%%%%", "~~~~~~~~", "oooo++++",
                                             "12345678"};
    return ink >= INK_SOLID ? "@*XES *ES"[ink - INK_SOLID] : ramps[ink / SHADES][ink % SHADES];
}

/* The nearest of the 256 colours that terminals have: a ramp of greys, or a 6x6x6 cube. */
static int terminal_colour(uint32_t colour) {
    enum { CUBE = 16, GREYS = 232, GREY_COUNT = 24, NEARLY_GREY = 22 };
    const int channels[] = {(int)(colour >> 16), (int)(colour >> 8 & 0xff), (int)(colour & 0xff)};
    if (abs(channels[0] - channels[1]) < NEARLY_GREY &&
        abs(channels[0] - channels[2]) < NEARLY_GREY)
        return GREYS + WB_MIN(WB_MAX(channels[1] - 3, 0) / 10, GREY_COUNT - 1);
    int index = 0;
    for (size_t i = 0; i < WB_COUNT(channels); i++)
        index = 6 * index + (channels[i] < 48 ? 0 : WB_MAX(1, (channels[i] - 35) / 40));
    return CUBE + index;
}

static void write_terminal_block(Writer *writer, Ink ink, bool new_colour) {
    const char glyph = ink > INK_SOLID || ink / SHADES == INK_HEAT / SHADES ? glyph_of(ink) : ' ';
    if (new_colour)
        wb_writer_print(writer, "\033[1;97;48;5;%dm", terminal_colour(wb_ink_colour(ink)));
    const char pair[] = {glyph, glyph == '*' || ink == INK_BROKEN ? glyph : ' '};
    wb_writer_bytes(writer, pair, sizeof pair);
}

static void ink_cell(Scene *scene, Marker marker) {
    *scene_ink(scene, marker.at.row / scene->block_side, marker.at.col / scene->block_side) =
        (uint8_t)marker.ink;
}

void wb_draw_text(Scene *scene) {
    /* A large unit's track is painted already. */
    for (size_t i = 0; i < scene_route_size(scene) && scene->query.unit == 1; i++)
        ink_cell(scene, (Marker){scene->options.result->route[i], INK_ROUTE});
    for (size_t i = 0; i < wb_scene_marker_count(scene); i++)
        ink_cell(scene, wb_scene_marker(scene, i));
    const bool terminal = scene->options.picture == WB_PICTURE_TERMINAL;
    for (int32_t row = 0; row < scene->rows; row++) {
        const uint8_t *inks = scene_ink(scene, row, 0);
        for (int32_t col = 0; col < scene->cols; col++)
            if (terminal)
                write_terminal_block(&scene->writer, inks[col], !col || inks[col] != inks[col - 1]);
            else
                wb_writer_bytes(&scene->writer, &(char){glyph_of(inks[col])}, 1);
        wb_writer_print(&scene->writer, terminal ? "\033[0m\n" : "\n");
    }
}
