/* The label search's priority queue: a binary heap. */
#ifndef WB_CORE_QUEUE_H
#define WB_CORE_QUEUE_H

#include "core/search.h"

/* One way of reaching a cell. Labels are ranked by `first`, then `second`, then `third`. */
typedef struct {
    int64_t first, second;
    uint64_t third;
    Spot spot;
    uint32_t parent; /* in the log of settled labels */
} Label;

typedef struct {
    wb_search *search;
    size_t count;
} Queue;

static inline bool label_precedes(const Label *a, const Label *b) {
    if (a->first != b->first) return a->first < b->first;
    return a->second != b->second ? a->second < b->second : a->third < b->third;
}

static inline wb_status queue_push(Queue *queue, const Label *label) {
    WB_TRY(search_reserve(queue->search, LABEL_HEAP, queue->count + 1, sizeof(Label)));
    Label *heap = search_data(queue->search, LABEL_HEAP);
    size_t hole = queue->count++;
    for (; hole && label_precedes(label, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = *label;
    return WB_OK;
}

/* Returns WB_NO_ROUTE if the queue is empty. */
static inline wb_status queue_pop(Queue *queue, Label *label) {
    if (!queue->count) return WB_NO_ROUTE;
    Label *heap = search_data(queue->search, LABEL_HEAP);
    *label = heap[0];
    const size_t count = --queue->count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && label_precedes(&heap[child + 1], &heap[child]);
        if (!label_precedes(&heap[child], &heap[count])) break;
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = heap[count];
    return WB_OK;
}

#endif
