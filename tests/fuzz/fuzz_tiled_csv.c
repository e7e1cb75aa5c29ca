/* Tiled's CSV export, by name and through detection. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_reading(span_of_bytes(bytes, size), WB_FORMAT_TILED_CSV);
    check_reading(span_of_bytes(bytes, size), WB_FORMAT_AUTO);
    return 0;
}
