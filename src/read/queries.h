/* Lists of queries for `batch`: lines of numbers, or a Moving AI scenario.
 * This is for the command alone: the shared library does not export it. */
#ifndef WB_READ_QUERIES_H
#define WB_READ_QUERIES_H

#include "wallbreak_io.h"

typedef struct {
    wb_position start, goal;
    int64_t breaks; /* -1 if the line gives none */
} ListedQuery;

typedef struct {
    ListedQuery *items;
    size_t count;
    bool is_scenario;
    char notes[1024]; /* as in wb_map_info */
} QueryList;

/* Reads every line, and checks each against the map. On failure the list is empty. */
wb_status wb_query_list_read(QueryList *list, const wb_map *map, wb_read_callback read,
                             void *context, wb_error *error);
void wb_query_list_free(QueryList *list);

#endif
