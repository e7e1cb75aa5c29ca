/* A priority queue for keys that are never far apart: a ring of *buckets*, one for each key (Dial).
 *
 * A bucket is a stack, made of linked *chunks* from one pool. So a push is nearly always one store,
 * and the memory follows what the queue holds, however its keys go round the ring. */
#ifndef WB_CORE_GENERAL_RING_H
#define WB_CORE_GENERAL_RING_H

#include "core/context.h"

enum { RING_BUCKETS = 512, CHUNK_ITEMS = 64 };

/* A chunk's first item is its link: `cell` is the top of the stack below, or the next free chunk.
 */
typedef struct {
    uint32_t cell, number;
} RingItem;

typedef ARRAY(RingItem) RingScratch;

typedef struct {
    ArrayMemory *memory;
    RingScratch *scratch;
    RingItem *pool; /* the scratch's items, one load nearer */
    uint32_t chunk_count, free_chunks;
    uint32_t tops[RING_BUCKETS]; /* the place after a bucket's last item, or 0 if it has no chunk */
} Ring;

static inline Ring empty_ring(ArrayMemory *memory, RingScratch *scratch) {
    return (Ring){.memory = memory, .scratch = scratch, .pool = scratch->items};
}

static inline uint32_t *ring_top(Ring *ring, uint32_t key) {
    return &ring->tops[key % RING_BUCKETS];
}

/* Puts an empty chunk on a stack. No chunk starts at place 0. */
static inline wb_status ring_add_chunk(Ring *ring, uint32_t *top) {
    uint32_t chunk = ring->free_chunks;
    if (chunk) {
        ring->free_chunks = ring->pool[chunk].cell;
    } else {
        if (ring->chunk_count + 2 > UINT32_MAX / CHUNK_ITEMS) return WB_ERROR_MEMORY;
        chunk = ++ring->chunk_count * CHUNK_ITEMS;
        WB_TRY(RESERVE(ring->memory, *ring->scratch, chunk + CHUNK_ITEMS));
        ring->pool = ring->scratch->items;
    }
    ring->pool[chunk].cell = *top;
    *top = chunk + 1;
    return WB_OK;
}

WB_INLINE wb_status ring_push(Ring *ring, uint32_t key, RingItem item) {
    uint32_t *top = ring_top(ring, key);
    if (*top % CHUNK_ITEMS == 0) WB_TRY(ring_add_chunk(ring, top));
    ring->pool[(*top)++] = item;
    return WB_OK;
}

/* Returns whether a bucket has items, and if so its top chunk has some. It keeps its last chunk. */
WB_INLINE bool ring_has_items(Ring *ring, uint32_t *top) {
    if (*top % CHUNK_ITEMS != 1) return *top;
    const uint32_t chunk = *top - 1;
    if (!ring->pool[chunk].cell) return false;
    *top = ring->pool[chunk].cell;
    ring->pool[chunk].cell = ring->free_chunks;
    ring->free_chunks = chunk;
    return true;
}

#endif
