/* Our use of libpng. The input is a header and raw pixels, which are wrapped here with the right
 * checksums, since a fuzzer would never get past those. */
#include "pictures.h"

#include "support/text.h"

#include <zlib.h>

enum { OPTION_BYTES = 4, HEADER_BYTES = 13, MOST_PIXEL_BYTES = 4096 };

static void add_big_endian(Text *png, uLong number) {
    for (int shift = 24; shift >= 0; shift -= 8)
        text_add_bytes(png, &(char){(char)(number >> shift)}, 1);
}

static void add_chunk(Text *png, const char *name, const void *bytes, size_t size) {
    add_big_endian(png, (uLong)size);
    const size_t start = png->size;
    text_add(png, name);
    text_add_bytes(png, bytes, size);
    add_big_endian(png, crc32(0, (const Bytef *)png->data + start, (uInt)(png->size - start)));
}

static void take_chunk(Text *png, const char *name, Span *input, size_t size) {
    size = WB_MIN(size, span_size(*input));
    if (size) add_chunk(png, name, input->at, size);
    input->at += size;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    Span input = span_of_bytes(bytes, WB_MIN(size, MOST_PIXEL_BYTES));
    Text png = {0};
    text_format(&png, "00%d0\x89PNG\r\n\x1a\n", take_choice(&input, 2));
    const size_t lost = (size_t)take_choice(&input, 32);
    take_chunk(&png, "IHDR", &input, HEADER_BYTES);
    take_chunk(&png, "PLTE", &input, 3 * (size_t)take_choice(&input, 8));
    take_chunk(&png, "tRNS", &input, (size_t)take_choice(&input, 8));
    Bytef packed[2 * MOST_PIXEL_BYTES];
    uLongf packed_size = sizeof packed;
    REQUIRE(compress2(packed, &packed_size, (const Bytef *)input.at, (uLong)span_size(input), 0) ==
            Z_OK);
    add_chunk(&png, "IDAT", packed, packed_size);
    add_chunk(&png, "IEND", "", 0);
    check_reading((Span){png.data, png.data + png.size - lost}, WB_FORMAT_AUTO);
    check_picture((Span){png.data + OPTION_BYTES, png.data + png.size}, WB_FORMAT_PNG, size);
    text_free(&png);
    return 0;
}
