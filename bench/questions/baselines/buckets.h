/* Dial's priority queue: a ring of lists, one for each cost. The items are in scratch.buckets. */
#ifndef WB_BENCH_QUESTIONS_BUCKETS_H
#define WB_BENCH_QUESTIONS_BUCKETS_H

#include "scratch.h"

typedef struct {
    size_t counts[BUCKET_COUNT];
    size_t total;
} Buckets;

WB_INLINE int32_t bucket_of(int32_t cost) { return cost & (BUCKET_COUNT - 1); }

/* Adds an item, and returns where to write it. */
WB_INLINE void *bucket_add(Buckets *buckets, int32_t cost, size_t item_size) {
    const int32_t bucket = bucket_of(cost);
    const size_t count = buckets->counts[bucket]++;
    buckets->total++;
    return (char *)reserve(&scratch.buckets[bucket], count + 1, item_size) + count * item_size;
}

/* Takes out every item of one cost. They last until that bucket is next added to. */
WB_INLINE const void *bucket_take_all(Buckets *buckets, int32_t cost, size_t *count) {
    const int32_t bucket = bucket_of(cost);
    *count = buckets->counts[bucket];
    buckets->total -= *count;
    buckets->counts[bucket] = 0;
    return scratch.buckets[bucket].data;
}

/* Takes out the newest item of a bucket, which must not be empty. */
WB_INLINE const void *bucket_pop(Buckets *buckets, int32_t bucket, size_t item_size) {
    buckets->total--;
    return (const char *)scratch.buckets[bucket].data + --buckets->counts[bucket] * item_size;
}

#endif
