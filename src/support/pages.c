/* Memory for maps and searches. On a contest-sized map, page faults are much of the run, and a
 * huge page costs a tenth as much as the small ones that it replaces. */
#if defined __linux__ && !defined _GNU_SOURCE
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier): for mremap
#endif

#include "support/platform.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#if defined(MADV_HUGEPAGE) && defined(MREMAP_MAYMOVE)
enum { HUGE_PAGE = 2 << 20, LEAST_MAPPED = 1 << 19, MOST_ZEROED_HUGE = 1 << 24 };

static size_t mapped_size(size_t size) { return (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE; }

/* Zeroed memory that starts on a huge page's boundary. */
static void *map_block(size_t size, bool huge) {
    size = mapped_size(size);
    char *const area =
        mmap(NULL, size + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (area == MAP_FAILED) return NULL;
    const size_t lead = -(uintptr_t)area % HUGE_PAGE;
    if (lead) munmap(area, lead);
    munmap(area + lead + size, HUGE_PAGE - lead);
    if (huge) madvise(area + lead, size, MADV_HUGEPAGE);
    return area + lead;
}

void pages_free(void *block, size_t size) {
    if (size < LEAST_MAPPED)
        free(block);
    else
        munmap(block, mapped_size(size));
}

/* A search may touch little of a very large zeroed block, so that keeps to small pages. */
void *pages_zeroed(size_t size) {
    return size < LEAST_MAPPED ? calloc(1, size) : map_block(size, size <= MOST_ZEROED_HUGE);
}

/* A mapped block has its pages moved, not copied. */
void *pages_grow(void *block, size_t old_size, size_t size) {
    if (size < LEAST_MAPPED) return realloc(block, size);
    if (old_size >= LEAST_MAPPED) {
        void *moved = mremap(block, mapped_size(old_size), mapped_size(size), MREMAP_MAYMOVE);
        return moved == MAP_FAILED ? NULL : moved;
    }
    void *grown = map_block(size, true);
    if (!grown || !block) return grown;
    memcpy(grown, block, old_size);
    free(block);
    return grown;
}
#else
void pages_free(void *block, size_t size) { (void)size, free(block); }
void *pages_zeroed(size_t size) { return calloc(1, size); }

void *pages_grow(void *block, size_t old_size, size_t size) {
    (void)old_size;
    return realloc(block, size);
}
#endif
