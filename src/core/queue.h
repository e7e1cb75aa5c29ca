/* A priority queue of cells: a radix heap.
 *
 * The invariant: no key pushed is below the last one taken. Read a key as a number in base 64. A
 * cell is filed in a *bucket* by the highest digit in which its key differs from `least`, and by
 * that digit's value. A bucket of the lowest digit thus holds one key, and is a stack. When those
 * run out, the next bucket is opened: its smallest key becomes `least`, and its cells are filed
 * again, by lower digits. A push is O(1), and a cell is filed at most once a digit. */
#ifndef WB_CORE_QUEUE_H
#define WB_CORE_QUEUE_H

#include "core/context.h"

enum { DIGIT_BITS = 6, DIGIT_VALUES = 1 << DIGIT_BITS, KEY_DIGITS = 11 };

/* These lie in one array, the *pool*, and are linked into lists. A *slot* is a place in it, from 1.
 */
typedef struct {
    uint64_t key;
    wb_position at;
    CellId id;
    uint32_t next; /* the next slot of its list, or 0 at the end */
} QueuedCell;

/* By a digit's value: the first slot of a bucket. It means nothing unless `filled` has its bit. */
typedef uint32_t DigitBuckets[DIGIT_VALUES];

typedef struct {
    ARRAY(QueuedCell) pool;
    ARRAY(DigitBuckets) buckets;
    uint32_t most_slots; /* that any queue in it has had */
} QueueScratch;

typedef struct {
    ArrayMemory *memory;
    QueueScratch *scratch;
    QueuedCell *pool; /* this and `buckets` are the scratch's items, one load nearer */
    DigitBuckets *buckets;
    uint32_t slot_count, free_slots; /* `free_slots` is the list of those to use again */
    uint64_t least;
    uint64_t filled[KEY_DIGITS]; /* by digit: a bit for each value that has cells */
} Queue;

static inline Queue empty_queue(ArrayMemory *memory, QueueScratch *scratch) {
    return (Queue){.memory = memory, .scratch = scratch};
}

/* Adds some free slots to the pool. */
wb_status wb_queue_grow(Queue *queue);

/* Opens the next bucket, and returns whether there was one. */
bool wb_queue_open_next(Queue *queue);

WB_INLINE void queue_file_by(Queue *queue, uint32_t slot, uint64_t key, unsigned digit) {
    const unsigned value = (key >> digit * DIGIT_BITS) % DIGIT_VALUES;
    /* The mask makes a stale slot 0, so buckets never need clearing. */
    const uint32_t in_use = -(uint32_t)(queue->filled[digit] >> value & 1);
    queue->pool[slot].next = queue->buckets[digit][value] & in_use;
    queue->buckets[digit][value] = slot;
    queue->filled[digit] |= UINT64_C(1) << value;
}

/* Most keys differ only in the lowest digit, so that case has its own copy of the code. */
WB_INLINE void queue_file(Queue *queue, uint32_t slot, uint64_t key) {
    const uint64_t differences = key ^ queue->least;
    if (differences < DIGIT_VALUES)
        queue_file_by(queue, slot, key, 0);
    else
        queue_file_by(queue, slot, key, highest_bit(differences) / DIGIT_BITS);
}

/* Sets `slot` to where the cell lies until it is taken. */
WB_INLINE wb_status queue_push(Queue *queue, uint64_t key, wb_position at, CellId id,
                               uint32_t *slot) {
    WB_ASSERT(key >= queue->least);
    if (!queue->free_slots) WB_TRY(wb_queue_grow(queue));
    *slot = queue->free_slots;
    QueuedCell *cell = &queue->pool[*slot];
    queue->free_slots = cell->next;
    cell->key = key;
    cell->at = at;
    cell->id = id;
    queue_file(queue, *slot, key);
    return WB_OK;
}

/* The slot of the next cell, or 0 if there is none. No lower key may be pushed after this. */
WB_INLINE uint32_t queue_peek(Queue *queue) {
    if (!queue->filled[0] && !wb_queue_open_next(queue)) return 0;
    return queue->buckets[0][lowest_bit(queue->filled[0])];
}

/* Whether more cells are left with the key that was last taken. */
static inline bool queue_has_key(const Queue *queue, uint64_t key) {
    return queue->filled[0] >> key % DIGIT_VALUES & 1;
}

/* Removes the cell that queue_peek has just found. */
WB_INLINE QueuedCell queue_take(Queue *queue, uint32_t slot) {
    const QueuedCell cell = queue->pool[slot];
    queue->buckets[0][lowest_bit(queue->filled[0])] = cell.next;
    queue->filled[0] &= queue->filled[0] - !cell.next;
    queue->pool[slot].next = queue->free_slots;
    queue->free_slots = slot;
    return cell;
}

#endif
