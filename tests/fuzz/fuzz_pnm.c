/* PBM and PGM. The input is also taken as the bare pixels of a picture, scaled and in a margin,
 * since a fuzzer would seldom draw such a thing. */
#include "pictures.h"

#include "support/text.h"

enum { MOST_ROWS = 24 };

/* Each byte is a row of eight cells. */
static void check_as_drawing(Span input) {
    const int widths[] = {1 + take_choice(&input, 4), 1 + take_choice(&input, 7)};
    const int margin = take_choice(&input, 4), choice = take_choice(&input, 18);
    const int period = widths[0] + widths[1], rows = (int)WB_MIN(span_size(input), MOST_ROWS);
    const int height = rows / 2 * period + rows % 2 * widths[0], width = 4 * period;
    Text file = {0};
    text_format(&file, "P5 %d %d 255\n", width + 2 * margin, height + 2 * margin);
    for (int y = -margin; y < height + margin; y++)
        for (int x = -margin; x < width + margin; x++) {
            const int row = y / period * 2 + (y % period >= widths[0]),
                      col = x / period * 2 + (x % period >= widths[0]);
            const bool inside = y >= 0 && y < height && x >= 0 && x < width;
            text_add_bytes(&file, inside && (uint8_t)input.at[row] >> col & 1 ? "\0" : "\xff", 1);
        }
    check_picture((Span){file.data, file.data + file.size}, WB_FORMAT_PNM, (size_t)choice);
    text_free(&file);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    enum { OPTION_BYTES = 4 }; /* that check_reading takes, at the least */
    const Span input = span_of_bytes(bytes, size);
    check_reading(input, WB_FORMAT_PNM);
    check_picture((Span){input.at + WB_MIN(size, OPTION_BYTES), input.end}, WB_FORMAT_PNM, size);
    check_as_drawing(input);
    return 0;
}
