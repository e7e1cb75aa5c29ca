/* Typed arrays, of which each search builds its scratch memory.
 *
 *     struct { ARRAY(uint32_t) stack; } scratch = {0};
 *     WB_TRY(RESERVE(memory, scratch.stack, depth + 1));
 *     scratch.stack.items[depth++] = tile;
 *
 * An array grows on demand and is kept between queries, so a warm search allocates nothing.
 * `memory` lists every array that it has served and frees them all at once, so no search needs code
 * to free its own. An array must therefore stay at one address, though its items may move. */
#ifndef WB_CORE_ARRAY_H
#define WB_CORE_ARRAY_H

#include "base/memory.h"
#include "core/invariant.h"

/* The untyped part of an array. */
typedef struct Storage {
    Buffer buffer;
    struct Storage *next;
    bool listed;
} Storage;

typedef struct {
    Allocator allocator;
    Storage *arrays; /* the head of the list */
} ArrayMemory;

/* A zeroed array is empty. `items` is the buffer's own pointer, seen with its type. */
// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in parentheses
#define ARRAY(type)                                                                                \
    union {                                                                                        \
        Storage storage;                                                                           \
        type *items;                                                                               \
    }
// NOLINTEND(bugprone-macro-parentheses)
_Static_assert(offsetof(Storage, buffer.data) == 0, "`items` overlays the buffer's pointer");

/* Makes room for `count` items, and keeps those that are there. */
#define RESERVE(memory, array, count)                                                              \
    storage_reserve(memory, &(array).storage, count, sizeof *(array).items)

/* The same, for an array that never needs more than `most` items, and so does not double past it.
 */
#define RESERVE_UP_TO(memory, array, count, most)                                                  \
    storage_reserve_up_to(memory, &(array).storage, count, most, sizeof *(array).items)

/* Makes room for `count` *marks*: items that are all zero between queries. Whoever sets a mark
 * clears it again, even after a failure, so that a short query never pays to clear a large map. */
#define RESERVE_MARKS(memory, array, count)                                                        \
    wb_storage_reserve_marks(memory, &(array).storage, count, sizeof *(array).items)

wb_status wb_storage_grow(ArrayMemory *memory, Storage *storage, uint64_t count, uint64_t most,
                          size_t item_size);
wb_status wb_storage_reserve_marks(ArrayMemory *memory, Storage *storage, uint64_t count,
                                   size_t item_size);

static inline wb_status storage_reserve_up_to(ArrayMemory *memory, Storage *storage, uint64_t count,
                                              uint64_t most, size_t item_size) {
    if (storage->buffer.data && count * item_size <= storage->buffer.size) return WB_OK;
    return wb_storage_grow(memory, storage, count, most, item_size);
}

static inline wb_status storage_reserve(ArrayMemory *memory, Storage *storage, uint64_t count,
                                        size_t item_size) {
    return storage_reserve_up_to(memory, storage, count, UINT64_MAX / item_size, item_size);
}

void wb_arrays_free(ArrayMemory *memory);

#endif
