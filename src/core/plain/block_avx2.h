/* Sets of cells for the tile search's AVX2 kernel. A block is 16x16 cells, and a set is a register
 * with a row in each 16-bit lane. block_portable.h describes each type and function. */
#ifndef WB_CORE_PLAIN_BLOCK_AVX2_H
#define WB_CORE_PLAIN_BLOCK_AVX2_H

#include "core/map.h"

#ifdef WB_X86_64
#include <immintrin.h>
#include <string.h>

/* AVX2 is enabled one function at a time, so all other code still runs on any x86-64. */
#define TARGET_AVX2 __attribute__((target("avx2")))

/* Aligned no better than a word, since it lives in the caller's allocations. */
typedef long long Cells_avx2 __attribute__((vector_size(32), aligned(8), may_alias));

typedef struct Patch_avx2 {
    Cells_avx2 cells;
    uint32_t block, layer;
} Patch_avx2;

typedef struct {
    Cells_avx2 floor, wall;
} BlockGround_avx2;

/* A tile's rows are bytes, so interleaving two tiles gives rows of 16. */
TARGET_AVX2 WB_INLINE BlockGround_avx2 block_ground_avx2(const Tile *tile, size_t stride) {
    const Cells_avx2 left = _mm256_loadu2_m128i((const void *)(tile + stride), (const void *)tile);
    const Cells_avx2 right =
        _mm256_loadu2_m128i((const void *)(tile + stride + 1), (const void *)(tile + 1));
    return (BlockGround_avx2){_mm256_unpacklo_epi8(left, right), _mm256_unpackhi_epi8(left, right)};
}

TARGET_AVX2 WB_INLINE Cells_avx2 all_if_avx2(bool condition) {
    return _mm256_set1_epi32(-condition);
}
TARGET_AVX2 WB_INLINE bool has_any_avx2(Cells_avx2 cells) {
    return !_mm256_testz_si256(cells, cells);
}

TARGET_AVX2 WB_INLINE unsigned block_population_avx2(Cells_avx2 cells) {
    unsigned count = 0;
    for (int i = 0; i < 4; i++) count += count_cells((uint64_t)cells[i]);
    return count;
}

TARGET_AVX2 WB_INLINE bool block_holds_avx2(const Cells_avx2 *cells, unsigned number) {
    return ((const uint8_t *)cells)[number / 8] >> number % 8 & 1;
}

/* A whole row at a time, since the end of a loop over the cells could not be predicted. */
TARGET_AVX2 WB_INLINE void block_write_avx2(uint16_t *numbers, Cells_avx2 cells, uint16_t number) {
    if (!has_any_avx2(cells)) return;
    const Cells_avx2 columns = _mm256_setr_epi16(1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048,
                                                 4096, 8192, 16384, INT16_MIN);
    int16_t rows[16];
    memcpy(rows, &cells, sizeof rows);
    Cells_avx2 *row = (Cells_avx2 *)(void *)numbers;
    WB_UNROLL
    for (int i = 0; i < 16; i++) {
        const Cells_avx2 chosen = _mm256_cmpeq_epi16(_mm256_set1_epi16(rows[i]) & columns, columns);
        row[i] = _mm256_blendv_epi8(row[i], _mm256_set1_epi16((short)number), chosen);
    }
}

/* AVX2 shifts bytes only within each half, so a row that changes halves needs these too. */
TARGET_AVX2 WB_INLINE Cells_avx2 top_half_lowered(Cells_avx2 cells) {
    return _mm256_permute2x128_si256(cells, cells, 0x08);
}
TARGET_AVX2 WB_INLINE Cells_avx2 bottom_half_raised(Cells_avx2 cells) {
    return _mm256_permute2x128_si256(cells, cells, 0x81);
}

TARGET_AVX2 WB_INLINE Cells_avx2 block_stepped_avx2(Cells_avx2 cells, Side side) {
    switch (side) {
    case RIGHT: return _mm256_add_epi16(cells, cells);
    case DOWN: return _mm256_alignr_epi8(cells, top_half_lowered(cells), 14);
    case LEFT: return _mm256_srli_epi16(cells, 1);
    default: return _mm256_alignr_epi8(bottom_half_raised(cells), cells, 2);
    }
}

TARGET_AVX2 WB_INLINE Cells_avx2 block_crossing_avx2(Cells_avx2 cells, Side side) {
    switch (side) {
    case RIGHT: return _mm256_srli_epi16(cells, 15);
    case DOWN: return _mm256_srli_si256(bottom_half_raised(cells), 14);
    case LEFT: return _mm256_slli_epi16(cells, 15);
    default: return _mm256_slli_si256(top_half_lowered(cells), 14);
    }
}

TARGET_AVX2 WB_INLINE Cells_avx2 block_cols_avx2(int32_t count) {
    return _mm256_set1_epi16((short)((1 << count) - 1));
}

TARGET_AVX2 WB_INLINE Cells_avx2 block_rows_avx2(int32_t count) {
    const Cells_avx2 rows = _mm256_setr_epi16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
    return _mm256_cmpgt_epi16(_mm256_set1_epi16((short)count), rows);
}

#endif
#endif
