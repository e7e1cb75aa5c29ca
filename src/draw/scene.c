#include "draw/scene.h"

#include <math.h>

enum { MAX_SAMPLES_PER_SIDE = 8 };

static uint32_t blend(uint32_t from, uint32_t to, uint32_t shade) {
    uint32_t colour = 0;
    for (int shift = 0; shift < 24; shift += 8)
        colour |= ((from >> shift & 0xff) * (SHADES - 1 - shade) + (to >> shift & 0xff) * shade) /
                      (SHADES - 1)
                  << shift;
    return colour;
}

uint32_t wb_ink_colour(Ink ink) {
    static const uint32_t ramps[][2] = {{0xf8f8f4, 0x9aa0a8},
                                        {0x7e8590, 0x3c4350},
                                        {0xf3e9c6, 0xb88a3c},
                                        {0xb4e8b9, 0x6da583},
                                        {0xffd84d, 0xc4101f}};
    static const uint32_t plain[] = {0x16181d, 0x1560e0, 0xe02020, 0x8e24c9, 0x0a8f3c,
                                     0xffffff, 0x9cbcf4, 0xcfa0e8, 0x8fd4a6};
    return ink >= INK_SOLID ? plain[ink - INK_SOLID]
                            : blend(ramps[ink / SHADES][0], ramps[ink / SHADES][1], ink % SHADES);
}

/* ---- The map ---- */

/* The largest strength and cost on the map, which take the darkest shades. */
static wb_cell find_largest_cell_values(const wb_map *map) {
    wb_cell most = {2, 2};
    for (int32_t row = 0; row < wb_map_rows(map); row++)
        for (int32_t col = 0; col < wb_map_cols(map); col++) {
            const wb_cell cell = wb_map_get_cell(map, (wb_position){row, col});
            most = (wb_cell){cell.strength == WB_SOLID ? most.strength
                                                       : WB_MAX(most.strength, cell.strength),
                             WB_MAX(most.cost, cell.cost)};
        }
    return most;
}

static int shade_of(int value, int most) { return (value - 1) * (SHADES - 1) / (most - 1); }

typedef struct {
    int cells, walls, solids, reached, strength, cost;
} Sample;

static Sample sample_block(const Scene *scene, int32_t block_row, int32_t block_col) {
    const int32_t gap = (scene->block_side + MAX_SAMPLES_PER_SIDE - 1) / MAX_SAMPLES_PER_SIDE,
                  cols = wb_map_cols(scene->map);
    const int32_t bottom = WB_MIN((block_row + 1) * scene->block_side, wb_map_rows(scene->map)),
                  right = WB_MIN((block_col + 1) * scene->block_side, cols);
    Sample sample = {0};
    /* An odd gap keeps the samples from falling in step with a maze's walls. */
    for (int32_t row = block_row * scene->block_side; row < bottom; row += gap | 1)
        for (int32_t col = block_col * scene->block_side; col < right;
             col += gap | 1, sample.cells++) {
            const wb_cell cell = wb_map_get_cell(scene->map, (wb_position){row, col});
            sample.walls += cell.strength != WB_FLOOR;
            sample.solids += cell.strength == WB_SOLID;
            sample.strength += cell.strength == WB_SOLID ? 1 : cell.strength;
            sample.cost += cell.cost;
            sample.reached +=
                scene->options.reach &&
                isfinite(scene->options.reach[(size_t)row * (size_t)cols + (size_t)col]);
        }
    return sample;
}

static int ink_of_block(Sample sample, wb_cell most) {
    const int cells = WB_MAX(sample.cells, 1),
              wall_shade = (sample.walls * (SHADES - 1) + cells / 2) / cells;
    if (2 * sample.solids > cells) return INK_SOLID;
    if (sample.reached && 2 * sample.reached >= cells - sample.walls)
        return INK_REACHED + wall_shade;
    if (2 * sample.walls > cells && sample.strength >= 2 * sample.walls)
        return INK_STRONG + shade_of(sample.strength / sample.walls, most.strength);
    if (2 * sample.walls <= cells && sample.cost >= 2 * cells)
        return INK_TERRAIN + shade_of(sample.cost / cells, most.cost);
    return INK_FLOOR + wall_shade;
}

/* The part of the unit that is on the map, but for solid cells, which show why it does not fit. */
static void paint_unit(Scene *scene, wb_position at, Ink ink) {
    const int32_t unit = scene->query.unit, side = scene->block_side;
    for (int32_t row = at.row / side; row <= (at.row + unit - 1) / side && row < scene->rows; row++)
        for (int32_t col = at.col / side; col <= (at.col + unit - 1) / side && col < scene->cols;
             col++)
            if (*scene_ink(scene, row, col) != INK_SOLID)
                *scene_ink(scene, row, col) = (uint8_t)ink;
}

static void paint_unit_track(Scene *scene) {
    for (size_t i = 0; i < scene_route_size(scene); i++)
        paint_unit(scene, scene->options.result->route[i], INK_UNDER_ROUTE);
    for (size_t i = 0; i < scene->query.goal_count; i++)
        paint_unit(scene, scene->query.goals[i], INK_UNDER_GOAL);
    paint_unit(scene, scene->query.start, INK_UNDER_START);
}

wb_status wb_scene_paint(Scene *scene) {
    WB_TRY(wb_buffer_reserve(&scene->allocator, &scene->inks,
                             (uint64_t)scene->rows * (uint64_t)scene->cols, 1));
    const wb_cell most = find_largest_cell_values(scene->map);
    for (int32_t row = 0; row < scene->rows; row++)
        for (int32_t col = 0; col < scene->cols; col++)
            *scene_ink(scene, row, col) =
                (uint8_t)ink_of_block(sample_block(scene, row, col), most);
    if (scene->query.unit > 1) paint_unit_track(scene);
    return WB_OK;
}

/* ---- What lies over it ---- */

static size_t broken_count(const Scene *scene) {
    return scene_route_size(scene) ? scene->options.result->broken_count : 0;
}

size_t wb_scene_marker_count(const Scene *scene) {
    return scene->options.shortcut_count + broken_count(scene) +
           (scene->options.query ? scene->query.goal_count + 1 : 0);
}

/* Shades a shortcut by its saving against the best one's. If no route exists without a break, every
 * saving is infinite, so the costs are compared instead. */
static Ink shortcut_ink(const wb_shortcut *shortcut, const wb_shortcut *best) {
    const double share =
        isfinite(best->saves) ? shortcut->saves / best->saves : best->cost / shortcut->cost;
    return (Ink)(INK_HEAT + (share > 0 && share <= 1 ? (int)(share * (SHADES - 1) + 0.5) : 0));
}

Marker wb_scene_marker(const Scene *scene, size_t index) {
    const wb_draw_options *options = &scene->options;
    if (index < options->shortcut_count) {
        const wb_shortcut *shortcut = &options->shortcuts[options->shortcut_count - 1 - index];
        return (Marker){shortcut->position, shortcut_ink(shortcut, options->shortcuts)};
    }
    index -= options->shortcut_count;
    if (index < broken_count(scene)) return (Marker){options->result->broken[index], INK_BROKEN};
    index -= broken_count(scene);
    return index < scene->query.goal_count ? (Marker){scene->query.goals[index], INK_GOAL}
                                           : (Marker){scene->query.start, INK_START};
}

/* A length in pixels that looks like `count` once the picture is shrunk to fit a screen 1,000
 * pixels wide. A long thin picture is measured by its short side, so that marks fit in it. */
static int32_t thousandths_of_side(const Scene *scene, int32_t count) {
    const int32_t longer = WB_MAX(scene->rows, scene->cols) * scene->scale,
                  shorter = WB_MIN(scene->rows, scene->cols) * scene->scale;
    return WB_MIN(longer, 4 * shorter) * count / 1000;
}

int32_t wb_scene_line_width(const Scene *scene) {
    /* A route that fills much of the map would blot it out if it were wider than its cells. */
    const bool crowded =
        scene_route_size(scene) >
        30 * ((size_t)scene->rows + (size_t)scene->cols) * (size_t)scene->block_side;
    return WB_MAX(WB_MAX(1, scene->scale * 3 / 10), crowded ? 1 : thousandths_of_side(scene, 3));
}

int32_t wb_scene_marker_radius(const Scene *scene, Ink ink) {
    if (ink < INK_SOLID)
        return WB_MAX(scene->scale / 2,
                      thousandths_of_side(scene, scene->options.shortcut_count > 1000 ? 1 : 3));
    /* If cells are large enough to see, a broken wall's marker stays inside its own cell. */
    if (ink == INK_BROKEN && scene->scale > thousandths_of_side(scene, 8))
        return (scene->scale + 1) * 45 / 100;
    /* The ends are the largest, since most of one is cut off when it is in a corner. */
    const int32_t size = ink != INK_BROKEN ? 16 : broken_count(scene) > 100 ? 5 : 11;
    return WB_MAX(scene->scale * 4 / 10, thousandths_of_side(scene, size));
}
