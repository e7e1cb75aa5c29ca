/* Memory for maps and searches. On a contest-sized map, page faults are much of the run, and a
 * huge page costs a tenth as much as the small ones that it replaces. */
#include "cli/pages.h"

#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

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

static void free_block(void *block, size_t size) {
    if (size < LEAST_MAPPED)
        free(block);
    else
        munmap(block, mapped_size(size));
}

/* A search may touch little of a very large zeroed block, so that keeps to small pages. */
static void *zeroed_block(size_t size) {
    return size < LEAST_MAPPED ? calloc(1, size) : map_block(size, size <= MOST_ZEROED_HUGE);
}

/* The library only ever grows a block. A mapped one has its pages moved, not copied. */
static void *grow_block(void *block, size_t old_size, size_t size) {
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
#define free_block(block, size) free(block)
#define zeroed_block(size) calloc(1, size)
#define grow_block(block, old_size, size) realloc(block, size)
#endif

static void *resize_block(void *held, void *block, size_t old_size, size_t new_size) {
    void *resized = new_size ? grow_block(block, old_size, new_size) : NULL;
    if (!new_size) free_block(block, old_size);
    if (held && (resized || !new_size)) *(size_t *)held += new_size - old_size;
    return resized;
}

static void *allocate_zeroed(void *held, size_t size) {
    void *block = zeroed_block(size);
    if (block && held) *(size_t *)held += size;
    return block;
}

wb_memory memory_within(size_t max_bytes, size_t *held) {
    return (wb_memory){sizeof(wb_memory), max_bytes, resize_block, allocate_zeroed, held};
}
