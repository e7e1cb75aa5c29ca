/* The few compiler extensions in use, each with a plain C fallback. */
#ifndef WB_BASE_COMPILER_H
#define WB_BASE_COMPILER_H

#ifdef __GNUC__
/* For a function that must be specialised to its callers' constant arguments. */
#define WB_INLINE static inline __attribute__((always_inline))
#define WB_PRINTF(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define WB_UNROLL _Pragma("GCC unroll 8")
#else
#define WB_INLINE static inline
#define WB_PRINTF(format_at)
#define WB_UNROLL
#endif

/* Whether AVX2 code can be compiled, to be used if the processor has it. */
#if defined(__x86_64__) && defined(__GNUC__) && !defined(_MSC_VER)
#define WB_X86_64
#endif

#define WB_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define WB_MIN(a, b) ((a) < (b) ? (a) : (b))
#define WB_MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
