/* What every kind of picture starts from: the map as a grid of *blocks*, each with an *ink*.
 * A block is one cell, or a square of them when the map is scaled down. An ink is an index into
 * the palette, which each kind of picture turns into a colour or a character. */
#ifndef WB_DRAW_SCENE_H
#define WB_DRAW_SCENE_H

#include "base/memory.h"
#include "draw/writer.h"

enum { SHADES = 8 };

/* FLOOR, STRONG, TERRAIN, REACHED and HEAT each begin a ramp of SHADES inks, light to dark. */
typedef enum {
    INK_FLOOR, /* through blocks with more and more walls, to INK_WALL */
    INK_WALL = INK_FLOOR + SHADES - 1,
    INK_STRONG,
    INK_TERRAIN = INK_STRONG + SHADES,
    INK_REACHED = INK_TERRAIN + SHADES,
    INK_HEAT = INK_REACHED + SHADES,
    INK_SOLID = INK_HEAT + SHADES,
    INK_ROUTE,
    INK_BROKEN,
    INK_GOAL,
    INK_START,
    INK_WHITE,
    INK_UNDER_ROUTE, /* these three are what a large unit covers */
    INK_UNDER_GOAL,
    INK_UNDER_START,
    INK_COUNT
} Ink;

/* As 0xRRGGBB. */
uint32_t wb_ink_colour(Ink ink);

typedef struct {
    const wb_map *map;
    wb_draw_options options;
    wb_query query;
    wb_position corner; /* the goal, if the query has none */
    Allocator allocator;
    Writer writer;

    int32_t block_side; /* cells along a block's side */
    int32_t scale;      /* pixels along it */
    int32_t rows, cols; /* of blocks */
    Buffer inks;
} Scene;

/* Something drawn over the map, at a cell. */
typedef struct {
    wb_position at;
    Ink ink;
} Marker;

/* The markers, in drawing order: shortcuts from the worst, broken walls, goals, the start. */
size_t wb_scene_marker_count(const Scene *scene);
Marker wb_scene_marker(const Scene *scene, size_t index);

/* In pixels. On a large map these outgrow a cell, so that they can still be seen. */
int32_t wb_scene_line_width(const Scene *scene);
int32_t wb_scene_marker_radius(const Scene *scene, Ink ink);

/* In cells. An end is a place of the whole unit. */
static inline int32_t scene_marker_side(const Scene *scene, Marker marker) {
    return marker.ink == INK_START || marker.ink == INK_GOAL ? scene->query.unit : 1;
}

static inline size_t scene_route_size(const Scene *scene) {
    const wb_result *result = scene->options.result;
    return result && result->route ? (size_t)result->cells : 0;
}

static inline uint8_t *scene_ink(const Scene *scene, int32_t row, int32_t col) {
    return (uint8_t *)scene->inks.data + (size_t)row * (size_t)scene->cols + (size_t)col;
}

/* Fills `inks`, once the blocks are chosen. */
wb_status wb_scene_paint(Scene *scene);

void wb_draw_text(Scene *scene);
void wb_draw_svg(Scene *scene);
wb_status wb_draw_png(Scene *scene, wb_error *error);

#endif
