/* Tiled's JSON. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    check_reading(span_of_bytes(bytes, size), WB_FORMAT_TMJ);
    return 0;
}
