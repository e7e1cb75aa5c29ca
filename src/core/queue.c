/* The rare steps of the radix heap, which are kept out of the searches' inner loops. */
#include "core/queue.h"

wb_status wb_queue_grow(Queue *queue) {
    QueueScratch *scratch = queue->scratch;
    enum { SLOTS_AT_ONCE = 16 };
    if (queue->slot_count > UINT32_MAX - 2 * SLOTS_AT_ONCE) return WB_ERROR_MEMORY;
    /* Zeroed only when new, so that queue_file never reads unset memory. */
    if (!scratch->buckets.items) WB_TRY(RESERVE_MARKS(queue->memory, scratch->buckets, KEY_DIGITS));
    WB_TRY(RESERVE(queue->memory, scratch->pool, (uint64_t)queue->slot_count + SLOTS_AT_ONCE + 1));
    queue->buckets = scratch->buckets.items;
    queue->pool = scratch->pool.items;
    for (int i = 0; i < SLOTS_AT_ONCE; i++) {
        queue->pool[++queue->slot_count].next = queue->free_slots;
        queue->free_slots = queue->slot_count;
    }
    scratch->most_slots = WB_MAX(scratch->most_slots, queue->slot_count);
    return WB_OK;
}

bool wb_queue_open_next(Queue *queue) {
    unsigned digit = 1;
    while (digit < KEY_DIGITS && !queue->filled[digit]) digit++;
    if (digit == KEY_DIGITS) return false;
    const uint32_t first = queue->buckets[digit][lowest_bit(queue->filled[digit])];
    queue->filled[digit] &= queue->filled[digit] - 1;
    const QueuedCell *pool = queue->pool;
    uint64_t least = UINT64_MAX;
    for (uint32_t slot = first; slot; slot = pool[slot].next) least = WB_MIN(least, pool[slot].key);
    queue->least = least;
    for (uint32_t slot = first, next; slot; slot = next) {
        next = pool[slot].next;
        queue_file(queue, slot, pool[slot].key);
    }
    return true;
}
