/* Growing arrays, and the list by which they are freed. */
#include "core/array.h"

#include <string.h>

static void add_to_list(ArrayMemory *memory, Storage *storage) {
    if (storage->listed) return;
    storage->listed = true;
    storage->next = memory->arrays;
    memory->arrays = storage;
}

wb_status wb_storage_grow(ArrayMemory *memory, Storage *storage, uint64_t count, uint64_t most,
                          size_t item_size) {
    add_to_list(memory, storage);
    return wb_buffer_grow(&memory->allocator, &storage->buffer, count * item_size,
                          most * item_size);
}

/* The first byte is zero, and each of the others equals the one before it. */
#define ALL_ZERO(bytes, size) (!(bytes)[0] && memcmp(bytes, (bytes) + 1, (size)-1) == 0)

wb_status wb_storage_reserve_marks(ArrayMemory *memory, Storage *storage, uint64_t count,
                                   size_t item_size) {
    add_to_list(memory, storage);
    WB_TRY(wb_buffer_reserve_zeroed(&memory->allocator, &storage->buffer, count, item_size));
    WB_ASSERT(ALL_ZERO((const uint8_t *)storage->buffer.data, (size_t)count * item_size));
    return WB_OK;
}

void wb_arrays_free(ArrayMemory *memory) {
    for (Storage *storage = memory->arrays; storage; storage = storage->next)
        wb_buffer_free(&memory->allocator, &storage->buffer);
}
