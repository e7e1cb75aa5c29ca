/* From a picture's first bytes to its reader. */
#include "read/image/image.h"

wb_format wb_sniff_image(Span bytes) {
    if (span_starts(bytes, "\x89PNG")) return WB_FORMAT_PNG;
    if (span_size(bytes) < 3 || bytes.at[0] != 'P' || !is_one_of(bytes.at[1], "123456"))
        return WB_FORMAT_AUTO;
    /* What follows tells an image from a title such as "P1 sample". */
    bytes.at += 2;
    const bool spaced = is_one_of(*bytes.at, " \t\r\n#");
    const Span next = span_take_word(&bytes, " \t\r\n");
    return spaced && (span_is_empty(next) || is_digit(*next.at) || *next.at == '#')
               ? WB_FORMAT_PNM
               : WB_FORMAT_AUTO;
}

wb_status wb_read_image(Reader *reader, wb_format format) {
    WB_TRY(wb_reader_fill_all(reader));
    WB_TRY(format == WB_FORMAT_PNG ? wb_read_png(reader) : wb_read_pnm(reader));
    wb_reader_find_gaps(reader);
    return WB_OK;
}
