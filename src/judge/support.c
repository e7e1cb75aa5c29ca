#include "judge/support.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

void give_up(const char *what) {
    fprintf(stderr, "wallbreak: %s: %s\n", what, strerror(errno));
    exit(EXIT_ERROR);
}

void *must_have(void *block) {
    if (block) return block;
    fputs("wallbreak: out of memory\n", stderr);
    exit(EXIT_ERROR);
}

void *allocate_items(size_t count, size_t item_size) {
    return must_have(calloc(WB_MAX(count, 1), item_size));
}

double seconds_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}
