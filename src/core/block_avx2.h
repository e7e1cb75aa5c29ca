/* A block of 16x16 cells in one AVX2 register, with a row in each 16-bit lane.
 * It stands in for block.h, which describes each function. */
#ifndef WB_CORE_BLOCK_H
#define WB_CORE_BLOCK_H

#include "core/map.h"

#include <immintrin.h>

enum { BLOCK_SIDE = 16 };

/* Aligned no better than a word, since it lives in the caller's allocations. */
typedef long long Cells __attribute__((vector_size(32), aligned(8), may_alias));

typedef struct {
    Cells floor, wall;
} BlockGround;

/* A tile's rows are bytes, so interleaving two tiles gives rows of 16. */
WB_INLINE BlockGround block_ground(const Tile *tile, size_t stride) {
    const Cells left = _mm256_loadu2_m128i((const void *)(tile + stride), (const void *)tile);
    const Cells right =
        _mm256_loadu2_m128i((const void *)(tile + stride + 1), (const void *)(tile + 1));
    return (BlockGround){_mm256_unpacklo_epi8(left, right), _mm256_unpackhi_epi8(left, right)};
}

WB_INLINE Cells all_if(bool condition) { return _mm256_set1_epi32(-condition); }
WB_INLINE bool has_any(Cells cells) { return !_mm256_testz_si256(cells, cells); }

WB_INLINE unsigned block_count(Cells cells) {
    unsigned count = 0;
    for (int i = 0; i < 4; i++) count += count_cells((uint64_t)cells[i]);
    return count;
}

WB_INLINE bool block_holds(const Cells *cells, unsigned number) {
    return ((const uint8_t *)cells)[number / 8] >> number % 8 & 1;
}

/* AVX2 shifts bytes only within each half, so the rows that change halves are brought apart. */
WB_INLINE Cells top_half_lowered(Cells cells) {
    return _mm256_permute2x128_si256(cells, cells, 0x08);
}
WB_INLINE Cells bottom_half_raised(Cells cells) {
    return _mm256_permute2x128_si256(cells, cells, 0x81);
}

WB_INLINE Cells block_stepped(Cells cells, Side side) {
    switch (side) {
    case RIGHT: return _mm256_add_epi16(cells, cells);
    case DOWN: return _mm256_alignr_epi8(cells, top_half_lowered(cells), 14);
    case LEFT: return _mm256_srli_epi16(cells, 1);
    default: return _mm256_alignr_epi8(bottom_half_raised(cells), cells, 2);
    }
}

WB_INLINE Cells block_crossing(Cells cells, Side side) {
    switch (side) {
    case RIGHT: return _mm256_srli_epi16(cells, 15);
    case DOWN: return _mm256_srli_si256(bottom_half_raised(cells), 14);
    case LEFT: return _mm256_slli_epi16(cells, 15);
    default: return _mm256_slli_si256(top_half_lowered(cells), 14);
    }
}

WB_INLINE Cells block_cols(int32_t count) { return _mm256_set1_epi16((short)((1 << count) - 1)); }

WB_INLINE Cells block_rows(int32_t count) {
    const Cells rows = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return _mm256_cmpgt_epi16(_mm256_set1_epi16((short)count), rows);
}

#endif
