/* The tile search again, compiled for AVX2 with blocks of 16x16 cells: half as many visits. */
#include "core/detour.h"

#ifdef WB_DETOUR_AVX2
#include <immintrin.h>
#include <string.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2"))), apply_to = function)
#else
#pragma GCC target("avx2")
#endif

#include "core/block_avx2.h"

#define KERNEL_NAME wb_detour_avx2
#include "core/detour.c" // NOLINT(bugprone-suspicious-include)

#ifdef __clang__
#pragma clang attribute pop
#endif
#endif
