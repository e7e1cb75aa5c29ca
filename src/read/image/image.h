/* Pictures. */
#ifndef WB_READ_IMAGE_IMAGE_H
#define WB_READ_IMAGE_IMAGE_H

#include "read/reader.h"

/* The format of the picture that these bytes begin, or WB_FORMAT_AUTO if they begin none. */
wb_format wb_sniff_image(Span bytes);

/* Reads the input from its first byte. */
wb_status wb_read_image(Reader *reader, wb_format format);

#endif
