/* What the page calls. Each question gets a fresh WebAssembly instance and is answered in JSON, so
 * nothing here outlives a question. A cell is named by its index, row * cols + col. */
#ifndef WB_WEB_GLUE_H
#define WB_WEB_GLUE_H

#include "puzzles/puzzle.h"
#include "support/json.h"
#include "wallbreak_io.h"

#define EXPORTED __attribute__((visibility("default")))

/* Well within what a browser gives to one instance. */
static const wb_memory PAGE_MEMORY = {.size = sizeof(wb_memory), .max_bytes = 512 << 20};

/* ---- reply.c ---- */

extern Text reply;

/* Room for an argument. */
EXPORTED void *page_allocate(size_t size);

/* Opens an object with the error as the whole reply. */
void reply_error(const wb_error *error);

/* Closes the object, and returns the reply. */
const char *end_reply(void);

static inline int64_t index_of(wb_position at, int32_t cols) {
    return (int64_t)at.row * cols + at.col;
}

static inline wb_position position_of(int32_t index, int32_t cols) {
    return (wb_position){index / cols, index % cols};
}

/* ---- searches.c ---- */

/* Sets the map and the query for the next two. A negative budget is unlimited. */
EXPORTED void page_pose(int32_t rows, int32_t cols, const uint8_t *strengths, const uint8_t *costs,
                        int32_t start, int32_t goal, int32_t budget, wb_diagonal diagonal);
EXPORTED const char *page_route(void);
EXPORTED const char *page_tradeoff(uint32_t max_work);

/* ---- maps.c ---- */

/* `legend` is `legend_count` entries as for --cell, each ending in NUL. */
EXPORTED const char *page_read(const char *bytes, size_t size, char *legend, size_t legend_count,
                               const char *format, wb_header header, wb_digits digits, bool invert,
                               int32_t max_side);
EXPORTED const char *page_families(void);
EXPORTED const char *page_generate(size_t family, int32_t rows, int32_t cols, int32_t budget,
                                   uint32_t seed);

/* ---- lesson.c ---- */

/* Both searches, on floors, plain walls and solids. `order` is one of the QUEUE_ORDERS, or -1 for
 * one that fails, if any does. */
EXPORTED const char *page_lesson(int32_t rows, int32_t cols, uint8_t *strengths, int32_t start,
                                 int32_t goal, int32_t budget, int order);

#endif
