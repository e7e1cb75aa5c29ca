/* The ends that are painted on a picture. */
#ifndef WB_READ_IMAGE_MARKS_H
#define WB_READ_IMAGE_MARKS_H

#include "read/image/raster.h"

typedef struct {
    bool found;
    wb_position at[HUE_OTHER]; /* the start and the goal */
} PaintedEnds;

/* If there is one green mark and one red, makes them floor and returns their middles. */
PaintedEnds wb_take_painted_ends(Raster *raster);

#endif
