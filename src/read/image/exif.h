/* A camera stores its pixels as the sensor lay, and says in Exif data how to set them upright. */
#ifndef WB_READ_IMAGE_EXIF_H
#define WB_READ_IMAGE_EXIF_H

#include "read/image/raster.h"

/* Turns a decoded JPEG as a viewer does. Exif data that is missing or damaged asks for no turn. */
wb_status wb_turn_upright(Raster *raster, Span jpeg);

#endif
