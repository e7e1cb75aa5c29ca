/* The few compiler extensions in use, each with a plain C fallback. */
#ifndef WB_BASE_COMPILER_H
#define WB_BASE_COMPILER_H

#include <stddef.h>
#include <stdint.h>

/* WB_INLINE is for a function that must be specialised to its callers' constant arguments. With a
 * sanitizer's checks in every copy, that takes minutes to compile. */
#if defined __GNUC__ && !defined WB_SANITIZED
#define WB_INLINE static inline __attribute__((always_inline))
#define WB_UNROLL _Pragma("GCC unroll 8")
#else
#define WB_INLINE static inline
#define WB_UNROLL
#endif

/* To MinGW's gcc, "printf" means Microsoft's old one, but C11 programs get MinGW's own. */
#if defined __MINGW32__ && !defined __clang__
#define WB_PRINTF(format_at) __attribute__((format(gnu_printf, format_at, (format_at) + 1)))
#elif defined __GNUC__
#define WB_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#else
#define WB_PRINTF(format_at)
#endif

/* Asks for the memory `offset` bytes from `base`, which need not lie within the same array. */
static inline void prefetch_at(const void *base, ptrdiff_t offset) {
#ifdef __GNUC__
    // NOLINTNEXTLINE(performance-no-int-to-ptr): a pointer may not leave its array
    __builtin_prefetch((const void *)((uintptr_t)base + (uintptr_t)offset));
#else
    (void)base, (void)offset;
#endif
}

/* The numbers of the highest and lowest bits that are set. `word` must not be 0. */
static inline unsigned highest_bit(uint64_t word) {
#ifdef __GNUC__
    return 63 - (unsigned)__builtin_clzll(word);
#else
    unsigned bit = 0;
    while (word >>= 1) bit++;
    return bit;
#endif
}

static inline unsigned lowest_bit(uint64_t word) {
#ifdef __GNUC__
    return (unsigned)__builtin_ctzll(word);
#else
    return highest_bit(word & (0 - word));
#endif
}

/* Whether AVX2 code can be compiled, to be used if the processor has it. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_MSC_VER)
#define WB_X86_64
#endif

#define WB_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define WB_MIN(a, b) ((a) < (b) ? (a) : (b))
#define WB_MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
