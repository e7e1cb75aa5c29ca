/* A mark is a small clump that holds nearly all the pixels of its hue. Any other use of the colour,
 * such as red walls, a lawn or a drawn route, is read by its brightness. */
#include "read/image/marks.h"

/* A background of a mark's hue reaches from corner to corner, and is left out. */
static PixelBox where_marks_may_be(const Raster *raster, const Bitmap *plane) {
    const bool background =
        bitmap_get(plane, 0, 0) && bitmap_get(plane, plane->rows - 1, plane->cols - 1);
    return background ? raster->ink : bitmap_box(plane);
}

/* The mark's bounds, or an empty box. */
static PixelBox find_painted_mark(const Raster *raster, const Bitmap *plane) {
    const PixelBox within = where_marks_may_be(raster, plane);
    const PixelBox clump = wb_bitmap_main_clump(plane, within);
    const bool small =
        3 * WB_MAX(box_height(clump), box_width(clump)) <= WB_MAX(plane->rows, plane->cols) + 2;
    const bool alone = 8 * wb_bitmap_count(plane, clump) >= 7 * wb_bitmap_count(plane, within);
    return small && alone ? clump : (PixelBox){0};
}

/* Returns the mark's pixel that is nearest to its middle, which a ring or a letter may lack. */
static wb_position erase_painted_mark(Bitmap *walls, const Bitmap *plane, PixelBox mark) {
    const wb_position middle = {(mark.top + mark.bottom - 1) / 2, (mark.left + mark.right - 1) / 2};
    wb_position nearest = middle;
    int64_t least = INT64_MAX;
    for (wb_position at = {mark.top, 0}; at.row < mark.bottom; at.row++)
        for (at.col = mark.left; at.col < mark.right; at.col++) {
            if (!bitmap_get(plane, at.row, at.col)) continue;
            bitmap_put(walls, at.row, at.col, false);
            const int64_t distance = squared_distance_between(at, middle);
            if (distance < least) least = distance, nearest = at;
        }
    return nearest;
}

PaintedEnds wb_take_painted_ends(Raster *raster) {
    PaintedEnds ends = {0};
    PixelBox marks[HUE_OTHER];
    if (!raster->hues[HUE_GREEN].words.data || !raster->hues[HUE_RED].words.data) return ends;
    for (Hue hue = HUE_GREEN; hue < HUE_OTHER; hue++) {
        marks[hue] = find_painted_mark(raster, &raster->hues[hue]);
        if (!box_is_empty(marks[hue])) continue;
        wb_reader_note(raster->reader, NO_ADVICE,
                       "the %s is not one small mark, so colours do not give the ends",
                       hue == HUE_GREEN ? "green" : "red");
        return ends;
    }
    for (Hue hue = HUE_GREEN; hue < HUE_OTHER; hue++)
        ends.at[hue] = erase_painted_mark(&raster->walls, &raster->hues[hue], marks[hue]);
    ends.found = true;
    return ends;
}
