/* Our use of libjpeg. */
#include "pictures.h"

#include "support/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Text input = {0};
    text_add(&input, "0000"); /* the default options */
    text_add_bytes(&input, (const char *)bytes, size);
    check_reading((Span){input.data, input.data + input.size}, WB_FORMAT_JPEG);
    check_picture(span_of_bytes(bytes, size), WB_FORMAT_JPEG, size);
    text_free(&input);
    return 0;
}
