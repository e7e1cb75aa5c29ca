/* Whether a block of pixels is a wall. Only its middle counts, since its edges may be smoothed. A
 * thin wall has no middle to spare and may be a pixel out of place, so it is sought in a wider
 * strip instead, and counts by how much of that strip's length it blocks. */
#include "read/image/lattice.h"

enum { MOST_CELLS_CHECKED_A_SIDE = 256, CELLS_TO_ONE_MIXED = 50 };

/* The pixels to look at, along one direction. */
typedef struct {
    int32_t first, end;
    bool thin;
} Probe;

static Probe probe_of(Ruler ruler, int32_t cell, int32_t low, int32_t high) {
    const double from = ruler_line(ruler, cell), to = ruler_line(ruler, cell + 1);
    const bool thin = cell % 2 == 0 && 2 * ruler.even <= ruler.odd;
    const int32_t inset = thin ? -whole_below(ruler.odd / 5) : whole_below((to - from) / 4 + 0.2);
    const int32_t first = WB_MIN(WB_MAX(whole_nearest(from) + inset, low), high - 1);
    return (Probe){first, WB_MAX(WB_MIN(whole_nearest(to) - inset, high), first + 1), thin};
}

/* From 0 for a plain floor to 1 for a plain wall. */
static double wall_share(const Lattice *lattice, const Bitmap *walls, int32_t row, int32_t col) {
    const Probe down = probe_of(lattice->down, row, lattice->box.top, lattice->box.bottom),
                across = probe_of(lattice->across, col, lattice->box.left, lattice->box.right);
    const PixelBox block = {down.first, across.first, down.end, across.end};
    if (down.thin && across.thin) return wb_bitmap_count(walls, block) > 0;
    if (!down.thin && !across.thin)
        return (double)wb_bitmap_count(walls, block) / (double)box_area(block);
    const Probe along = down.thin ? across : down;
    int32_t blocked = 0;
    for (int32_t i = along.first; i < along.end; i++)
        blocked +=
            wb_bitmap_count(walls, down.thin ? (PixelBox){block.top, i, block.bottom, i + 1}
                                             : (PixelBox){i, block.left, i + 1, block.right}) > 0;
    return (double)blocked / (along.end - along.first);
}

/* An odd step meets both walls and passages. */
static int32_t checking_step(Ruler ruler) { return ruler.count / MOST_CELLS_CHECKED_A_SIDE | 1; }

bool wb_lattice_is_clean(const Lattice *lattice, const Bitmap *walls) {
    int64_t checked = 0, mixed = 0;
    for (int32_t row = 0; row < lattice->down.count; row += checking_step(lattice->down))
        for (int32_t col = 0; col < lattice->across.count; col += checking_step(lattice->across)) {
            const double share = wall_share(lattice, walls, row, col);
            checked++;
            mixed += share > 0.2 && share < 0.8;
        }
    return mixed * CELLS_TO_ONE_MIXED <= checked;
}

void wb_lattice_sample(const Lattice *lattice, const Bitmap *walls, Bitmap *cells,
                       wb_position corner) {
    for (int32_t row = 0; row < lattice->down.count; row++)
        for (int32_t col = 0; col < lattice->across.count; col++)
            bitmap_put(cells, corner.row + row, corner.col + col,
                       wall_share(lattice, walls, row, col) >= 0.5);
}
