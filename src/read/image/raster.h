/* What is kept of a picture as it is decoded: a bit for each pixel, and never its colours. */
#ifndef WB_READ_IMAGE_RASTER_H
#define WB_READ_IMAGE_RASTER_H

#include "read/image/bitmap.h"

typedef enum { HUE_GREEN, HUE_RED, HUE_OTHER } Hue;

typedef struct {
    Reader *reader;
    Bitmap walls;
    Bitmap hues[HUE_OTHER]; /* each is made when its first pixel comes */

    /* A background may be dark enough to pass for wall, or coloured like a mark. Then the maze is
     * within `ink`, the bounds of the pixels that are darker than `ink_below`. */
    int ink_below;
    PixelBox ink;
} Raster;

/* Pixels of one row, in every `step`th column from `col`. */
typedef struct {
    const uint8_t *samples;
    int channels; /* grey; grey and alpha; RGB; or RGB and alpha */
    int32_t row, col, step, count;
} Scanline;

/* The size must be within the limits. */
wb_status wb_raster_begin(Raster *raster, int32_t rows, int32_t cols);

/* The top left pixel must come first. */
wb_status wb_raster_put(Raster *raster, Scanline line);

void wb_raster_free(Raster *raster);

/* The decoders. Each reads the input from its first byte. */
wb_status wb_decode_png(Raster *raster);
wb_status wb_decode_pnm(Raster *raster);
wb_status wb_decode_jpeg(Raster *raster);

#endif
