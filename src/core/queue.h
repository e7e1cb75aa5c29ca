/* The label search's priority queue: a radix heap.
 *
 * No key pushed is below the last one taken, so a label is filed by the first digit in which its
 * key differs from that one, and by the digit's value. The lowest such bucket holds the next keys.
 * When it is opened its labels share more digits with the new least, and are filed again, lower.
 * That happens only a few times to a label, however long the queue is. */
#ifndef WB_CORE_QUEUE_H
#define WB_CORE_QUEUE_H

#include "core/search.h"

enum {
    KEY_WORDS = 3,
    DIGIT_BITS = 6,
    DIGITS_IN_WORD = 11,
    KEY_DIGITS = KEY_WORDS * DIGITS_IN_WORD
};

/* Compared in this order. None is negative. */
typedef struct {
    int64_t first, second, third;
} Key;

/* One way of reaching a cell. */
typedef struct {
    Key key;
    Spot spot;
    uint32_t moves;
    uint32_t parent; /* in the log of settled labels */
    uint32_t next;   /* in its list: a place in the pool, from 1, or 0 at the end */
} Label;

/* A zeroed Queue with its search set is empty. */
typedef struct {
    wb_search *search;
    Label *pool;
    uint32_t pool_count, unused; /* `unused` lists the places to fill again */
    Key least;
    uint32_t equals;             /* lists the labels with that key, the newest first */
    uint64_t digits;             /* which digits have labels */
    uint64_t values[KEY_DIGITS]; /* by digit: which values have */
    uint32_t (*buckets)[1 << DIGIT_BITS];
} Queue;

WB_INLINE void queue_file(Queue *queue, uint32_t place) {
    Label *label = &queue->pool[place];
    const Key *key = &label->key, *least = &queue->least;
    const bool by_first = key->first != least->first, by_second = key->second != least->second;
    const uint64_t word = (uint64_t)(by_first ? key->first : by_second ? key->second : key->third);
    const uint64_t other = (uint64_t)(by_first    ? least->first
                                      : by_second ? least->second
                                                  : least->third);
    if (word == other) {
        label->next = queue->equals;
        queue->equals = place;
        return;
    }
    const unsigned in_word = highest_bit(word ^ other) / DIGIT_BITS;
    const unsigned digit = (by_first ? 2U : by_second) * DIGITS_IN_WORD + in_word;
    const unsigned value = (word >> in_word * DIGIT_BITS) % (1 << DIGIT_BITS);
    label->next = queue->buckets[digit][value] & -(uint32_t)(queue->values[digit] >> value & 1);
    queue->buckets[digit][value] = place;
    queue->values[digit] |= UINT64_C(1) << value;
    queue->digits |= UINT64_C(1) << digit;
}

static inline wb_status queue_grow(Queue *queue) {
    wb_search *search = queue->search;
    if (queue->pool_count == UINT32_MAX) return WB_ERROR_MEMORY;
    WB_TRY(search_reserve_zeroed(search, LABEL_BUCKETS, KEY_DIGITS, sizeof *queue->buckets));
    WB_TRY(search_reserve(search, LABEL_POOL, (uint64_t)queue->pool_count + 2, sizeof(Label)));
    queue->buckets = search_data(search, LABEL_BUCKETS);
    queue->pool = search_data(search, LABEL_POOL);
    queue->unused = ++queue->pool_count;
    queue->pool[queue->unused].next = 0;
    return WB_OK;
}

WB_INLINE wb_status queue_push(Queue *queue, const Label *label) {
    if (!queue->unused) WB_TRY(queue_grow(queue));
    const uint32_t place = queue->unused;
    queue->unused = queue->pool[place].next;
    queue->pool[place] = *label;
    queue_file(queue, place);
    return WB_OK;
}

/* With no branch, because the outcome is a coin toss. */
static inline bool key_precedes(const Key *a, const Key *b) {
    const bool by_third = a->third < b->third, by_second = a->second < b->second + by_third;
    return a->first < b->first + by_second;
}

static inline void queue_open_lowest(Queue *queue) {
    const unsigned digit = lowest_bit(queue->digits), value = lowest_bit(queue->values[digit]);
    queue->values[digit] &= queue->values[digit] - 1;
    queue->digits ^= (uint64_t)!queue->values[digit] << digit;
    const Label *pool = queue->pool;
    const uint32_t head = queue->buckets[digit][value];
    Key least = pool[head].key;
    for (uint32_t place = pool[head].next; place; place = pool[place].next)
        if (key_precedes(&pool[place].key, &least)) least = pool[place].key;
    queue->least = least;
    for (uint32_t place = head, next; place; place = next) {
        next = pool[place].next;
        queue_file(queue, place);
    }
}

/* Returns WB_NO_ROUTE if the queue is empty. */
static inline wb_status queue_pop(Queue *queue, Label *label) {
    if (!queue->equals && !queue->digits) return WB_NO_ROUTE;
    if (!queue->equals) queue_open_lowest(queue);
    const uint32_t place = queue->equals;
    *label = queue->pool[place];
    queue->equals = label->next;
    queue->pool[place].next = queue->unused;
    queue->unused = place;
    return WB_OK;
}

#endif
