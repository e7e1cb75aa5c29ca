/* Pictures. Each reads the input from its first byte. */
#ifndef WB_READ_IMAGE_IMAGE_H
#define WB_READ_IMAGE_IMAGE_H

#include "read/reader.h"

/* The format of the picture that these bytes begin, or WB_FORMAT_AUTO if they begin none. */
wb_format wb_sniff_image(Span bytes);

wb_status wb_read_image(Reader *reader, wb_format format);

wb_status wb_read_png(Reader *reader);
wb_status wb_read_pnm(Reader *reader);

/* Marks a wall in `bits` if a pixel of this brightness, from 0 to 255, is one. */
static inline void reader_put_pixel(Reader *reader, size_t row_words, size_t row, size_t col,
                                    unsigned brightness) {
    const bool wall = (brightness < (unsigned)reader->options.threshold) != reader->options.invert;
    ((uint64_t *)reader->bits.data)[row * row_words + col / 64] |= (uint64_t)wall << col % 64;
}

#endif
