/* Refusing a header that is past the limits, before the text under it is held in memory. */
#include "read/text/header.h"
#include "read/text/titles.h"

/* Tiled's export writes a flipped tile as a number from here up. */
enum { LEAST_FLIPPED_TILE = 1 << 28 };

static wb_status check_grid_header(Reader *reader) {
    const Shape shape = {.style = STYLE_SPACED};
    Span rest = reader->text, line;
    do line = wb_take_written_line(&shape, &rest);
    while (!span_is_empty(line) && wb_line_is_prose(reader, line));
    const Numbers numbers = wb_header_numbers(line);
    const Header header = wb_header_meaning(reader, &numbers);
    if (!numbers.count || header.rows < 1 || header.cols < 1) return WB_OK;
    if (reader->options.header == WB_HEADER_AUTO) {
        const int64_t larger = WB_MAX(header.rows, header.cols);
        Span word = {numbers.places[numbers.values[0] != larger], line.end};
        word = span_take_word(&word, HEADER_SEPARATORS);
        if (numbers.count == 1 || reader_look_up(reader, word).known ||
            (span_has(line, ',') && larger >= LEAST_FLIPPED_TILE))
            return WB_OK;
    }
    return wb_header_check_size(reader, &numbers);
}

wb_status wb_check_size_early(Reader *reader) {
    const wb_format format = reader->options.format;
    const Span pending = reader_pending(reader);
    size_t size = WB_MIN(span_size(pending), SNIFFED_BYTES);
    while (size && !is_one_of(pending.at[size - 1], "\r\n")) size--;
    WB_TRY(wb_reader_peek_text(reader, (Span){pending.at, pending.at + size}, &reader->text));
    wb_reader_use_alphabet(reader, ALPHABET_DIGITS);
    if (format == WB_FORMAT_MOVINGAI ||
        (format == WB_FORMAT_AUTO && wb_find_movingai(reader->text)))
        return wb_check_movingai_size(reader);
    if (format > WB_FORMAT_DRAWN || reader->options.header == WB_HEADER_NO) return WB_OK;
    return check_grid_header(reader);
}
