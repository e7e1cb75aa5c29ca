/* PNG, through libpng. The inks are its palette. */
#include "draw/scene.h"

#ifdef WB_WITH_PNG
#include "base/png_memory.h"

#include <stdlib.h>

typedef struct {
    uint8_t *pixels;
    int32_t width, height;
} Canvas;

typedef struct {
    int32_t x, y;
} Pixel;

/* The centre of a square with this side, in cells. */
static Pixel pixel_of(const Scene *scene, wb_position at, int32_t side) {
    const int32_t offset = WB_MAX(side / scene->block_side, 1) * scene->scale / 2;
    return (Pixel){at.col / scene->block_side * scene->scale + offset,
                   at.row / scene->block_side * scene->scale + offset};
}

static void put_pixel(const Canvas *canvas, int32_t x, int32_t y, Ink ink) {
    if (x >= 0 && x < canvas->width && y >= 0 && y < canvas->height)
        canvas->pixels[(size_t)y * (size_t)canvas->width + (size_t)x] = (uint8_t)ink;
}

static void paint_square(const Canvas *canvas, Pixel centre, int32_t width, Ink ink) {
    for (int32_t y = 0; y < width; y++)
        for (int32_t x = 0; x < width; x++)
            put_pixel(canvas, centre.x - width / 2 + x, centre.y - width / 2 + y, ink);
}

static void paint_route(const Canvas *canvas, const Scene *scene) {
    const int32_t width = wb_scene_line_width(scene);
    for (size_t i = 1; i < scene_route_size(scene); i++) {
        const wb_position *route = scene->options.result->route;
        const Pixel to = pixel_of(scene, route[i], scene->query.unit);
        for (Pixel at = pixel_of(scene, route[i - 1], scene->query.unit);
             at.x != to.x || at.y != to.y;) {
            at =
                (Pixel){at.x + (to.x > at.x) - (to.x < at.x), at.y + (to.y > at.y) - (to.y < at.y)};
            paint_square(canvas, at, width, INK_ROUTE);
        }
    }
}

/* The start is a disc, a broken wall a disc with a cross, and the others are squares. */
static void paint_marker(const Canvas *canvas, const Scene *scene, Marker marker) {
    const int32_t radius = wb_scene_marker_radius(scene, marker.ink);
    const Pixel centre = pixel_of(scene, marker.at, scene_marker_side(scene, marker));
    if (marker.ink != INK_START && marker.ink != INK_BROKEN) {
        paint_square(canvas, centre, WB_MAX(1, 2 * radius), marker.ink);
        return;
    }
    for (int32_t y = -radius; y <= radius; y++)
        for (int32_t x = -radius; x <= radius; x++) {
            const bool cross = marker.ink == INK_BROKEN && radius >= 4 &&
                               abs(abs(x) - abs(y)) <= radius / 7 && abs(x) + abs(y) <= radius;
            if (x * x + y * y <= radius * radius + radius)
                put_pixel(canvas, centre.x + x, centre.y + y, cross ? INK_WHITE : marker.ink);
        }
}

static void paint_canvas(const Canvas *canvas, const Scene *scene) {
    for (int32_t y = 0; y < canvas->height; y++)
        for (int32_t x = 0; x < canvas->width; x++)
            put_pixel(canvas, x, y, *scene_ink(scene, y / scene->scale, x / scene->scale));
    paint_route(canvas, scene);
    for (size_t i = 0; i < wb_scene_marker_count(scene); i++)
        paint_marker(canvas, scene, wb_scene_marker(scene, i));
}

static void write_png_bytes(png_structp png, png_bytep bytes, size_t size) {
    wb_writer_bytes(png_get_io_ptr(png), bytes, size);
}

static void flush_png_bytes(png_structp png) { (void)png; }

static void encode_png(png_structp png, png_infop info, const Canvas *canvas, Writer *writer) {
    png_color palette[INK_COUNT];
    for (Ink ink = 0; ink < INK_COUNT; ink++) {
        const uint32_t colour = wb_ink_colour(ink);
        palette[ink] =
            (png_color){(png_byte)(colour >> 16), (png_byte)(colour >> 8), (png_byte)colour};
    }
    png_set_write_fn(png, writer, write_png_bytes, flush_png_bytes);
    png_set_IHDR(png, info, (png_uint_32)canvas->width, (png_uint_32)canvas->height, 8,
                 PNG_COLOR_TYPE_PALETTE, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT,
                 PNG_FILTER_TYPE_DEFAULT);
    png_set_PLTE(png, info, palette, INK_COUNT);
    png_write_info(png, info);
    for (int32_t y = 0; y < canvas->height && !writer->failed; y++)
        png_write_row(png, canvas->pixels + (size_t)y * (size_t)canvas->width);
    if (!writer->failed) png_write_end(png, info);
}

/* libpng reports an error by jumping back to here. */
static bool encode_png_guarded(png_structp png, png_infop info, const Canvas *canvas,
                               Writer *writer) {
    if (setjmp(png_jmpbuf(png))) return false;
    encode_png(png, info, canvas, writer);
    return true;
}

wb_status wb_draw_png(Scene *scene, wb_error *error) {
    Canvas canvas = {NULL, scene->cols * scene->scale, scene->rows * scene->scale};
    Buffer pixels = {0};
    WB_TRY(wb_buffer_reserve(&scene->allocator, &pixels,
                             (uint64_t)canvas.width * (uint64_t)canvas.height, 1));
    canvas.pixels = pixels.data;
    paint_canvas(&canvas, scene);
    PngContext context = {.allocator = &scene->allocator};
    png_structp png = png_create_write_struct_2(PNG_LIBPNG_VER_STRING, &context, png_context_fail,
                                                png_context_warn, &context, png_context_allocate,
                                                png_context_free);
    png_infop info = png_create_info_struct(png);
    const bool encoded = info && encode_png_guarded(png, info, &canvas, &scene->writer);
    png_destroy_write_struct(&png, &info);
    wb_buffer_free(&scene->allocator, &pixels);
    if (encoded || context.failure != WB_OK) return context.failure;
    return WB_FAIL(error, WB_ERROR_UNSUPPORTED, "libpng cannot write the picture: %s",
                   context.message);
}
#else
wb_status wb_draw_png(Scene *scene, wb_error *error) {
    (void)scene;
    return WB_FAIL(error, WB_ERROR_UNSUPPORTED, "this build has no PNG support; draw SVG instead");
}
#endif
