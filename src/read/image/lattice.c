/* Choosing the lattice. There are two kinds: equal cells, and a maze's walls and passages, each
 * with a width of its own. The narrow strokes suggest a few sizes to try. One is taken only if the
 * edges lie on its lines and its cells come out clean, in both directions. */
#include "read/image/ruler.h"

/* With fewer cells a side, an unscaled map may fit a lattice by chance. */
enum { LEAST_CELLS_TO_LOOK_SCALED = 5 };

typedef struct {
    Reader *reader;
    const Bitmap *walls;
    Strokes strokes;
    EdgeProfile down, across;
    Lattice *lattice;
} Fitting;

static bool try_squares(const Fitting *fitting, double side) {
    Lattice *lattice = fitting->lattice;
    return side >= 2 && wb_fit_equal_cells(&fitting->down, side, &lattice->down) &&
           wb_fit_equal_cells(&fitting->across, side, &lattice->across) &&
           wb_lattice_is_clean(lattice, fitting->walls);
}

static bool try_walls_and_passages(const Fitting *fitting) {
    Lattice *lattice = fitting->lattice;
    const double wall = fitting->strokes.wall.mean, passage = fitting->strokes.passage.mean;
    return wall > 0 && passage > 0 &&
           wb_fit_walls_and_passages(&fitting->down, wall, passage, &lattice->down) &&
           wb_fit_walls_and_passages(&fitting->across, wall, passage, &lattice->across) &&
           wb_lattice_is_clean(lattice, fitting->walls);
}

static bool fit_any_size(const Fitting *fitting) {
    const double wall = fitting->strokes.wall.mean, passage = fitting->strokes.passage.mean;
    const double narrow = passage > 0 ? WB_MIN(wall, passage) : wall;
    const bool unequal = WB_MAX(wall, passage) > 1.25 * narrow;
    if (unequal && try_walls_and_passages(fitting)) return true;
    /* A divisor far below every stroke is only the zoom of a screen. */
    const int32_t exact = wb_edge_divisor(&fitting->down, wb_edge_divisor(&fitting->across, 0));
    if (3 * exact >= narrow && try_squares(fitting, exact)) return true;
    /* Smoothing widens the walls by as much as it narrows the passages, or the other way round. */
    if (WB_MAX(wall, passage) < 1.8 * narrow && try_squares(fitting, (wall + passage) / 2))
        return true;
    return try_squares(fitting, narrow) || (!unequal && try_walls_and_passages(fitting));
}

static bool is_about(double size, int32_t given) { return size > given - 1 && size < given + 1; }

static Ruler plain_ruler(int32_t low, int32_t high, int32_t side) {
    return (Ruler){low, side, side, WB_MAX(whole_nearest((double)(high - low) / side), 1)};
}

/* Blocks of a given size would lose walls that are much thinner, so there the size may be that of a
 * passage, of a passage with its wall, or half of that. */
static wb_status fit_given_size(const Fitting *fitting, int32_t side) {
    Lattice *lattice = fitting->lattice;
    const bool thin = fitting->strokes.wall.mean < 0.75 * side;
    lattice->found = true;
    if (thin && try_walls_and_passages(fitting)) {
        const Ruler ruler = lattice->across;
        if (is_about(ruler.odd, side) || is_about(ruler.even + ruler.odd, side) ||
            is_about(ruler_mean(ruler), side))
            return WB_OK;
        return REJECT_WITH_ADVICE(fitting->reader, WB_ADVICE_CELL_SIZE, NULL,
                                  "cells of %d pixels do not fit walls of %d and passages of %d",
                                  side, whole_nearest(ruler.even), whole_nearest(ruler.odd));
    }
    if (!thin && try_squares(fitting, side) && is_about(lattice->down.even, side) &&
        is_about(lattice->across.even, side))
        return WB_OK;
    if (!thin && try_walls_and_passages(fitting) && is_about(ruler_mean(lattice->down), side) &&
        is_about(ruler_mean(lattice->across), side))
        return WB_OK;
    lattice->down = plain_ruler(lattice->box.top, lattice->box.bottom, side);
    lattice->across = plain_ruler(lattice->box.left, lattice->box.right, side);
    if ((thin && fitting->strokes.wall.least) || !wb_lattice_is_clean(lattice, fitting->walls))
        wb_reader_note(fitting->reader, NO_ADVICE,
                       "the walls do not fill blocks of %d pixels, so thin ones may be lost", side);
    return WB_OK;
}

static wb_status fit_as_asked(const Fitting *fitting) {
    Lattice *lattice = fitting->lattice;
    const int32_t side = fitting->reader->options.cell_size;
    if (side > 1) return fit_given_size(fitting, side);
    if (side != WB_CELL_SIZE_AUTO) {
        lattice->suggested =
            fit_any_size(fitting) &&
            WB_MIN(lattice->down.count, lattice->across.count) >= LEAST_CELLS_TO_LOOK_SCALED;
        return WB_OK;
    }
    lattice->found = fit_any_size(fitting);
    if (lattice->found) return WB_OK;
    if (fitting->strokes.wall.least > 1)
        return REJECT(fitting->reader, NULL,
                      "the cell size cannot be found, since the walls lie on no even grid; give "
                      "it in pixels, or 1 for a pixel to a cell");
    wb_reader_note(fitting->reader, NO_ADVICE, "no grid was found, so each pixel is a cell");
    return WB_OK;
}

wb_status wb_choose_lattice(Reader *reader, const Bitmap *walls, PixelBox box, Lattice *lattice) {
    const int32_t side = reader->options.cell_size;
    *lattice = (Lattice){.box = box};
    if (side == 1) return WB_OK;
    const Strokes strokes = wb_bitmap_strokes(walls, box);
    /* Most large pictures have a pixel to a cell, and these pay for no more than the sample. */
    if (side < 1 && (strokes.passage.least == 1 || !strokes.wall.least)) return WB_OK;
    Buffer counts = {0};
    WB_TRY(wb_buffer_reserve_zeroed(&reader->allocator, &counts,
                                    (uint64_t)walls->rows + (uint64_t)walls->cols,
                                    sizeof(EdgeCount)));
    Fitting fitting = {reader,
                       walls,
                       strokes,
                       {box.top, box.bottom, counts.data},
                       {box.left, box.right, (EdgeCount *)counts.data + walls->rows},
                       lattice};
    wb_count_edges(walls, &fitting.down, &fitting.across);
    const wb_status status = fit_as_asked(&fitting);
    wb_buffer_free(&reader->allocator, &counts);
    return status;
}
