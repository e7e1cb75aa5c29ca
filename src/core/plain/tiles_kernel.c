/* The tile search's kernels: one template, compiled for each size of block. */
#include "core/plain/tiles_kernel.h"

#include "core/plain/block_avx2.h"

/* One tile in a word, for any processor. */
#define SUFFIXED(name) name##_portable
#define ATTRIBUTES
#define BLOCK_SIDE 8
#define VISIT_COST 3
#include "core/plain/tiles_template.h"

/* Four tiles in an AVX2 register, which takes half as many visits. */
#ifdef WB_X86_64
#define SUFFIXED(name) name##_avx2
#define ATTRIBUTES TARGET_AVX2
#define BLOCK_SIDE 16
#define VISIT_COST 5
#include "core/plain/tiles_template.h"
#endif

const TileKernel *wb_tiles_kernel(bool portable) {
#ifdef WB_X86_64
    if (!portable && has_avx2()) return &tile_kernel_avx2;
#endif
    (void)portable;
    return &tile_kernel_portable;
}
