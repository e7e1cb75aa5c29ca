/* Where a straight run over floor must stop, for the jump search. */
#ifndef WB_CORE_JUMPS_STOPS_H
#define WB_CORE_JUMPS_STOPS_H

#include "core/steps.h"

/* A *square* is 64x64 cells. It is read with a margin of one tile. */
enum { SQUARE_SIDE = 64, SQUARE_TILES = 8, TILES_READ = SQUARE_TILES + 2 };

/* A square's rows or columns, which are its *lines*, as a run one way meets them. Bit 0 is the top
 * or left cell. */
typedef struct {
    uint64_t stops[SQUARE_SIDE]; /* the cells that are not floor, or at which a turn is forced */
    uint64_t crossed;            /* a bit for each line that has no stop */
    uint64_t turning;            /* and for each whose first stop, this way, is a turn */
} SquareLines;

typedef struct {
    uint64_t query; /* the last that found it up to date */
    /* What it was made from. */
    wb_diagonal diagonal;
    int32_t tile_rows, tile_cols;
    uint64_t tiles[TILES_READ][TILES_READ];

    uint64_t floors[2][SQUARE_SIDE]; /* by row, and by column; index it by a way % 2 */
    SquareLines ways[SIDES];
} Square;

/* The first of some stops that a run meets, as a set of one. */
WB_INLINE uint64_t first_stop(uint64_t stops, Side way) {
    return way == RIGHT || way == DOWN ? stops & -stops
                                       : stops & UINT64_C(1) << highest_bit(stops | 1);
}

/* Squares are kept between queries, even of different maps: each is checked before it is used. */
typedef struct {
    ARRAY(uint32_t) place_of_square; /* row by row: a place in `squares` from 1, or 0 */
    ARRAY(Square) squares;
    uint32_t square_count, index_size;
    uint64_t query;
} StopScratch;

typedef struct {
    ArrayMemory *memory;
    StopScratch *scratch;
    const Request *request;
    uint32_t stride; /* squares in a row */
} Stops;

wb_status wb_stops_begin(Stops *stops, Context *context, StopScratch *scratch,
                         const Request *request);

/* Makes the square at this index in place_of_square, or brings it up to date. */
wb_status wb_stops_refresh(const Stops *stops, uint32_t index);

/* Finds the square of a cell on the map. That may move the others. */
WB_INLINE wb_status find_square(const Stops *stops, wb_position at, const Square **square) {
    const StopScratch *scratch = stops->scratch;
    const uint32_t index =
        (uint32_t)at.row / SQUARE_SIDE * stops->stride + (uint32_t)at.col / SQUARE_SIDE;
    const uint32_t place = scratch->place_of_square.items[index];
    if (!place || scratch->squares.items[place - 1].query != scratch->query)
        WB_TRY(wb_stops_refresh(stops, index));
    *square = &scratch->squares.items[scratch->place_of_square.items[index] - 1];
    return WB_OK;
}

#endif
