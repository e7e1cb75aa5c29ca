/* Detecting the layout, the contest reader, text grids, thin walls and legends. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Span input = span_of_bytes(bytes, size);
    static const wb_format formats[] = {WB_FORMAT_AUTO, WB_FORMAT_PACKED, WB_FORMAT_SEPARATED,
                                        WB_FORMAT_DRAWN};
    const wb_format format = formats[take_choice(&input, WB_COUNT(formats))];
    check_reading(input, format);
    if (format == WB_FORMAT_DRAWN) check_reading(input, WB_FORMAT_THIN_WALLS);
    return 0;
}
