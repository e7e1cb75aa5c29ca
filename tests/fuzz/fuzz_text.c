/* Detecting the layout, the contest reader, text grids and legends. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Span input = span_of_bytes(bytes, size);
    const wb_format format = (wb_format)take_choice(&input, WB_FORMAT_DRAWN + 1);
    check_reading(input, format);
    return 0;
}
