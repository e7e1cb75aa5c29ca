#include "read/image/exif.h"

/* The flips come first. */
typedef struct {
    bool flips_rows, flips_cols, transposes;
} ExifTurn;

/* By Exif's orientation, from 1. */
static const ExifTurn EXIF_TURNS[] = {
    {false, false, false}, {false, true, false}, {true, true, false}, {true, false, false},
    {false, false, true},  {true, false, true},  {true, true, true},  {false, true, true}};

/* 0 if it is not wholly within the bytes. */
static uint32_t exif_number(Span bytes, uint64_t offset, size_t size, bool big_endian) {
    if (offset + size > span_size(bytes)) return 0;
    return (uint32_t)unsigned_of_bytes(bytes.at + offset, size, big_endian);
}

/* The TIFF structure in the JPEG's APP1 segment, or an empty span. */
static Span find_exif(Span jpeg) {
    enum { FIRST_MARKER = 0xffc0, APP1 = 0xffe1, START_OF_SCAN = 0xffda, TIFF_AT = 10 };
    for (jpeg.at += 2;;) {
        const uint32_t marker = exif_number(jpeg, 0, 2, true);
        const size_t size = 2 + exif_number(jpeg, 2, 2, true);
        if (marker < FIRST_MARKER || marker == START_OF_SCAN || size > span_size(jpeg))
            return (Span){jpeg.at, jpeg.at};
        if (marker == APP1 && size > TIFF_AT && !memcmp(jpeg.at + 4, "Exif", 4))
            return (Span){jpeg.at + TIFF_AT, jpeg.at + size};
        jpeg.at += size;
    }
}

/* The first directory is a count, and then entries of a tag, a type, a count and a value. */
static uint32_t exif_orientation(Span tiff) {
    enum { DIRECTORY_AT = 4, ENTRY_SIZE = 12, VALUE_AT = 8, ORIENTATION_TAG = 0x0112 };
    const bool big_endian = span_starts(tiff, "MM");
    const uint64_t directory = exif_number(tiff, DIRECTORY_AT, 4, big_endian);
    for (uint64_t i = 0; i < exif_number(tiff, directory, 2, big_endian); i++) {
        const uint64_t entry = directory + 2 + i * ENTRY_SIZE;
        if (exif_number(tiff, entry, 2, big_endian) == ORIENTATION_TAG)
            return exif_number(tiff, entry + VALUE_AT, 2, big_endian);
    }
    return 1;
}

static PixelBox turn_box(PixelBox box, PixelBox whole, ExifTurn turn) {
    if (turn.flips_rows)
        box = (PixelBox){whole.bottom - box.bottom, box.left, whole.bottom - box.top, box.right};
    if (turn.flips_cols)
        box = (PixelBox){box.top, whole.right - box.right, box.bottom, whole.right - box.left};
    return turn.transposes ? (PixelBox){box.left, box.top, box.right, box.bottom} : box;
}

static wb_status turn_bitmap(Allocator *allocator, Bitmap *bitmap, ExifTurn turn) {
    if (!bitmap->words.data) return WB_OK;
    const PixelBox whole = bitmap_box(bitmap), size = turn_box(whole, whole, turn);
    Bitmap turned;
    WB_TRY(wb_bitmap_create(allocator, &turned, size.bottom, size.right));
    for (wb_position at = {0, 0}; at.row < bitmap->rows; at.row++)
        for (at.col = 0; at.col < bitmap->cols; at.col++) {
            if (!bitmap_get(bitmap, at.row, at.col)) continue;
            const PixelBox pixel = turn_box(box_around(at, 0), whole, turn);
            bitmap_put(&turned, pixel.top, pixel.left, true);
        }
    wb_buffer_free(allocator, &bitmap->words);
    *bitmap = turned;
    return WB_OK;
}

wb_status wb_turn_upright(Raster *raster, Span jpeg) {
    const uint32_t orientation = exif_orientation(find_exif(jpeg));
    if (orientation < 2 || orientation > WB_COUNT(EXIF_TURNS)) return WB_OK;
    const ExifTurn turn = EXIF_TURNS[orientation - 1];
    Allocator *allocator = &raster->reader->allocator;
    raster->ink = turn_box(raster->ink, bitmap_box(&raster->walls), turn);
    WB_TRY(turn_bitmap(allocator, &raster->hues[HUE_GREEN], turn));
    WB_TRY(turn_bitmap(allocator, &raster->hues[HUE_RED], turn));
    return turn_bitmap(allocator, &raster->walls, turn);
}
