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

/* With no branch, because which child of a heap goes first is a coin toss. */
static inline bool label_precedes(const Label *a, const Label *b) {
    const bool by_third = a->third < b->third, by_second = a->second < b->second + by_third;
    return a->first < b->first + by_second;
}

static inline void sift_up(Label *heap, size_t hole, const Label *label) {
    for (; hole && label_precedes(label, &heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = *label;
}

static inline wb_status queue_push(Queue *queue, const Label *label) {
    WB_TRY(search_reserve(queue->search, LABEL_HEAP, queue->count + 1, sizeof(Label)));
    sift_up(search_data(queue->search, LABEL_HEAP), queue->count++, label);
    return WB_OK;
}

/* Returns WB_NO_ROUTE if the queue is empty. The hole goes all the way down before the last label
 * fills it, since that label nearly always belongs at the bottom. */
static inline wb_status queue_pop(Queue *queue, Label *label) {
    if (!queue->count) return WB_NO_ROUTE;
    Label *heap = search_data(queue->search, LABEL_HEAP);
    *label = heap[0];
    const size_t count = --queue->count;
    size_t hole = 0;
    for (size_t child = 1; child < count; child = 2 * hole + 1) {
        child += child + 1 < count && label_precedes(&heap[child + 1], &heap[child]);
        heap[hole] = heap[child];
        hole = child;
    }
    sift_up(heap, hole, &heap[count]);
    return WB_OK;
}

#endif
