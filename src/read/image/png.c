/* PNG, through libpng. Transparency is laid over white. */
#include "read/image/image.h"

#ifdef WB_WITH_PNG
#include "base/png_memory.h"

enum { CHANNELS = 4, MAX_DEFLATE_RATIO = 1032 };

static void read_png_bytes(png_structp png, png_bytep out, size_t size) {
    Span *rest = png_get_io_ptr(png);
    if (size > span_size(*rest)) png_error(png, "the file is cut short");
    memcpy(out, rest->at, size);
    rest->at += size;
}

static unsigned brightness_of(const png_byte *pixel) {
    const unsigned grey = (299U * pixel[0] + 587U * pixel[1] + 114U * pixel[2] + 500) / 1000,
                   alpha = pixel[3];
    return (grey * alpha + 255 * (255 - alpha) + 127) / 255;
}

/* An interlaced image comes as seven smaller ones, so that no more than a row need be held. */
static void read_png_rows(Reader *reader, png_structp png, png_uint_32 rows, png_uint_32 cols,
                          bool interlaced) {
    png_byte *pixels = reader->strengths.data;
    for (int pass = 0; pass < (interlaced ? PNG_INTERLACE_ADAM7_PASSES : 1); pass++) {
        const png_uint_32 pass_rows =
            interlaced ? (png_uint_32)PNG_PASS_ROWS((int64_t)rows, pass) : rows;
        const png_uint_32 pass_cols =
            interlaced ? (png_uint_32)PNG_PASS_COLS((int64_t)cols, pass) : cols;
        for (png_uint_32 y = 0; y < pass_rows && pass_cols; y++) {
            png_read_row(png, pixels, NULL);
            for (png_uint_32 x = 0; x < pass_cols; x++)
                reader_put_pixel(reader, words_in_row(cols),
                                 interlaced ? PNG_ROW_FROM_PASS_ROW(y, pass) : y,
                                 interlaced ? PNG_COL_FROM_PASS_COL(x, pass) : x,
                                 brightness_of(pixels + (size_t)x * CHANNELS));
        }
    }
}

static wb_status decode_png(Reader *reader, png_structp png, png_infop info, Span *rest) {
    png_set_read_fn(png, rest, read_png_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    const png_uint_32 rows = png_get_image_height(png, info), cols = png_get_image_width(png, info);
    WB_TRY(wb_reader_check_size(reader, NULL, rows, cols));
    if ((uint64_t)png_get_rowbytes(png, info) * rows / MAX_DEFLATE_RATIO > span_size(*rest))
        return REJECT(reader, NULL, "the PNG is cut short: it is too small to hold %lux%lu pixels",
                      (unsigned long)cols, (unsigned long)rows);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xffff, PNG_FILLER_AFTER);
    png_read_update_info(png, info);
    WB_TRY(wb_buffer_reserve(&reader->allocator, &reader->strengths, cols, CHANNELS));
    WB_TRY(wb_buffer_reserve_zeroed(&reader->allocator, &reader->bits,
                                    (uint64_t)rows * words_in_row(cols), sizeof(uint64_t)));
    read_png_rows(reader, png, rows, cols, png_get_interlace_type(png, info) != PNG_INTERLACE_NONE);
    png_read_end(png, NULL);
    return wb_reader_store_bits(reader, (wb_position){(int32_t)rows, (int32_t)cols}, 0,
                                (int32_t)rows);
}

/* libpng reports an error by jumping back to here. */
static wb_status decode_png_guarded(Reader *reader, png_structp png, png_infop info, Span *rest,
                                    const PngContext *context) {
    if (!setjmp(png_jmpbuf(png))) return decode_png(reader, png, info, rest);
    if (context->failure != WB_OK) return context->failure;
    return REJECT(reader, NULL, "this is not a whole PNG image: %s",
                  wb_span_quote(span_of(context->message)).text);
}

wb_status wb_read_png(Reader *reader) {
    PngContext context = {.allocator = &reader->allocator};
    Span rest = reader_pending(reader);
    reader->info.format = WB_FORMAT_PNG;
    png_structp png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &context, png_context_fail,
                                               png_context_warn, &context, png_context_allocate,
                                               png_context_free);
    png_infop info = png_create_info_struct(png);
    const wb_status status = info ? decode_png_guarded(reader, png, info, &rest, &context)
                             : context.failure != WB_OK ? context.failure
                                                        : WB_ERROR_MEMORY;
    png_destroy_read_struct(&png, &info, NULL);
    /* Short of memory, libpng skips the transparency chunk and succeeds with the wrong pixels. */
    return context.failure != WB_OK ? context.failure : status;
}
#else
wb_status wb_read_png(Reader *reader) {
    return WB_FAIL(reader->error, WB_ERROR_UNSUPPORTED,
                   "this build has no PNG support; use a text map, PBM or PGM");
}
#endif
