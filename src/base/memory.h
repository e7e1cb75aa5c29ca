/* Allocation through a caller's hooks and under a caller's limit. */
#ifndef WB_BASE_MEMORY_H
#define WB_BASE_MEMORY_H

#include "base/error.h"

typedef struct {
    wb_memory options;
    size_t held, peak;
} Allocator;

/* A block that grows on demand and is kept for reuse. A zeroed Buffer is empty. */
typedef struct {
    void *data;
    size_t size;
} Buffer;

wb_status wb_allocator_init(Allocator *allocator, const wb_memory *options, wb_error *error);

/* Makes room for `needed` bytes and keeps the contents. It takes spare room too, but none beyond
 * `most` bytes. On failure the buffer is unchanged. */
wb_status wb_buffer_grow(Allocator *allocator, Buffer *buffer, uint64_t needed, uint64_t most);

/* Makes room in a buffer that its user keeps all zeros between uses. Growing replaces the block
 * with fresh zeros, without touching their pages. */
wb_status wb_buffer_reserve_zeroed(Allocator *allocator, Buffer *buffer, uint64_t count,
                                   size_t item_size);

void wb_buffer_free(Allocator *allocator, Buffer *buffer);

/* wb_buffer_grow, with the common case of enough room inline. */
static inline wb_status wb_buffer_reserve(Allocator *allocator, Buffer *buffer, uint64_t count,
                                          size_t item_size) {
    if (buffer->data && count * item_size <= buffer->size) return WB_OK;
    return wb_buffer_grow(allocator, buffer, count * item_size, UINT64_MAX);
}

/* Explains a failed allocation, which inner loops pass up as a bare status. Returns `status`. */
wb_status wb_allocator_explain(const Allocator *allocator, wb_status status, wb_error *error);

#endif
