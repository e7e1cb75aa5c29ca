/* Lists of queries for `batch`: lines of numbers, or a Moving AI scenario. */
#ifndef WB_CLI_QUERIES_H
#define WB_CLI_QUERIES_H

#include "base/memory.h"
#include "wallbreak_io.h"

#define MOST_QUERIES 10000000

typedef struct {
    wb_position start, goal;
    int64_t breaks; /* -1 if the line gives none */
} Trip;

typedef struct {
    Allocator allocator;
    Buffer trips;
    size_t count;
    bool scenario;
} Queries;

/* Reads every line, and checks each against the map. Free `queries` whatever the status. */
wb_status queries_read(Queries *queries, const wb_map *map, wb_read_callback read, void *context,
                       wb_error *error);
void queries_free(Queries *queries);

#endif
