/* PBM and PGM, plain (P1, P2) and raw (P4, P5). */
#include "read/image/image.h"

#define PNM_SPACE " \t\n\r\v\f"

typedef struct {
    Reader *reader;
    Span rest;
    bool raw, bitmap;
    int64_t rows, cols, white;
} Pnm;

static void skip_comment(Span *rest) {
    if (!span_starts(*rest, "#")) return;
    while (rest->at < rest->end && *rest->at != '\n' && *rest->at != '\r') rest->at++;
}

static void skip_pnm_space(Span *rest) {
    for (skip_comment(rest); !span_is_empty(*rest) && is_one_of(*rest->at, PNM_SPACE);
         skip_comment(rest))
        rest->at++;
}

static wb_status take_pnm_number(Pnm *pnm, const char *what, size_t max_digits, int64_t *value) {
    skip_pnm_space(&pnm->rest);
    Span digits = {pnm->rest.at, pnm->rest.at};
    while (digits.end < pnm->rest.end && is_digit(*digits.end) && span_size(digits) < max_digits)
        digits.end++;
    pnm->rest.at = digits.end;
    if (wb_span_to_integer(digits, value)) return WB_OK;
    return REJECT(pnm->reader, digits.at,
                  span_is_empty(pnm->rest) ? "the image is cut short: expected %s"
                                           : "expected %s, as a whole number",
                  what);
}

static wb_status read_pnm_header(Pnm *pnm) {
    Reader *reader = pnm->reader;
    WB_TRY(take_pnm_number(pnm, "the width", SIZE_MAX, &pnm->cols));
    WB_TRY(take_pnm_number(pnm, "the height", SIZE_MAX, &pnm->rows));
    WB_TRY(wb_reader_check_size(reader, reader->text.at, pnm->rows, pnm->cols));
    if (!pnm->bitmap) WB_TRY(take_pnm_number(pnm, "the value of white", SIZE_MAX, &pnm->white));
    if (pnm->white < 1 || pnm->white > UINT16_MAX)
        return REJECT(reader, pnm->rest.at, "the value of white must be 1 to 65535");
    skip_comment(&pnm->rest);
    if (!span_is_empty(pnm->rest) && !is_one_of(*pnm->rest.at++, PNM_SPACE))
        return REJECT(reader, pnm->rest.at - 1, "one space or newline must come before the pixels");
    const int64_t row_bytes = !pnm->raw     ? pnm->cols
                              : pnm->bitmap ? (pnm->cols + 7) / 8
                                            : pnm->cols * (pnm->white > UINT8_MAX ? 2 : 1);
    if ((int64_t)span_size(pnm->rest) >= pnm->rows * row_bytes) return WB_OK;
    return REJECT(
        reader, pnm->rest.at,
        "the image is cut short: %lldx%lld pixels do not fit in the %zu bytes that follow",
        (long long)pnm->cols, (long long)pnm->rows, span_size(pnm->rest));
}

static wb_status take_sample(Pnm *pnm, int64_t col, int64_t *sample) {
    const unsigned char *bytes = (const unsigned char *)pnm->rest.at;
    if (!pnm->raw) {
        WB_TRY(take_pnm_number(pnm, "a pixel", pnm->bitmap ? 1 : SIZE_MAX, sample));
    } else if (pnm->bitmap) {
        *sample = bytes[0] >> (7 - col % 8) & 1;
        pnm->rest.at += col % 8 == 7 || col + 1 == pnm->cols;
    } else {
        *sample = pnm->white > UINT8_MAX ? bytes[0] << 8 | bytes[1] : bytes[0];
        pnm->rest.at += pnm->white > UINT8_MAX ? 2 : 1;
    }
    if (*sample <= pnm->white) return WB_OK;
    return REJECT(pnm->reader, pnm->raw ? NULL : pnm->rest.at - 1,
                  "a pixel is above the image's largest value, %lld", (long long)pnm->white);
}

wb_status wb_read_pnm(Reader *reader) {
    const Span bytes = reader->text = reader_pending(reader);
    if (span_size(bytes) < 2 || *bytes.at != 'P' || !is_one_of(bytes.at[1], "1245"))
        return REJECT(reader, bytes.at,
                      "this is not a PBM or PGM image; save a colour image as PNG");
    Pnm pnm = {reader,
               {bytes.at + 2, bytes.end},
               .raw = bytes.at[1] > '2',
               .bitmap = is_one_of(bytes.at[1], "14"),
               .white = 1};
    reader->info.format = WB_FORMAT_PNM;
    WB_TRY(read_pnm_header(&pnm));
    const size_t row_words = words_in_row(pnm.cols);
    WB_TRY(wb_buffer_reserve_zeroed(&reader->allocator, &reader->bits,
                                    (uint64_t)pnm.rows * row_words, sizeof(uint64_t)));
    for (int64_t row = 0; row < pnm.rows; row++)
        for (int64_t col = 0, sample; col < pnm.cols; col++) {
            WB_TRY(take_sample(&pnm, col, &sample));
            const unsigned light = (unsigned)(pnm.bitmap ? !sample : sample),
                           white = (unsigned)pnm.white;
            reader_put_pixel(reader, row_words, (size_t)row, (size_t)col,
                             (light * 255 + white / 2) / white);
        }
    const char *end = pnm.rest.at;
    skip_pnm_space(&pnm.rest);
    /* A byte left over in a raw image suggests a CRLF after the header, which shifts every pixel.
     */
    if (!span_is_empty(pnm.rest) || (pnm.raw && end < bytes.end && *end != '\n'))
        return REJECT(reader, pnm.raw ? NULL : pnm.rest.at,
                      "more follows the image's %lldx%lld pixels; is its size right?",
                      (long long)pnm.cols, (long long)pnm.rows);
    return wb_reader_store_bits(reader, (wb_position){(int32_t)pnm.rows, (int32_t)pnm.cols}, 0,
                                (int32_t)pnm.rows);
}
