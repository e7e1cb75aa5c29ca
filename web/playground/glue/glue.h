/* What the page calls beside the JavaScript package. Each question gets a fresh WebAssembly
 * instance and is answered in JSON, so nothing here outlives a question. A cell is named by its
 * index, row * cols + col. */
#ifndef WB_WEB_GLUE_H
#define WB_WEB_GLUE_H

#include "puzzles/puzzle.h"
#include "support/json.h"
#include "wallbreak_io.h"

#define EXPORTED __attribute__((visibility("default")))

/* ---- reply.c ---- */

extern Text reply;

/* Closes the object, and returns the reply. */
const char *end_reply(void);

static inline int64_t index_of(wb_position at, int32_t cols) {
    return (int64_t)at.row * cols + at.col;
}

static inline wb_position position_of(int32_t index, int32_t cols) {
    return (wb_position){index / cols, index % cols};
}

/* ---- families.c ---- */

/* Replies with the ends, and the address of the cells. */
EXPORTED const char *page_generate(const char *family, int32_t rows, int32_t cols, int32_t budget,
                                   uint32_t seed);

/* ---- lesson.c ---- */

/* Both searches, on floors, plain walls and solids. `order` is one of the QUEUE_ORDERS, or -1 for
 * one that fails, if any does. */
EXPORTED const char *page_lesson(int32_t rows, int32_t cols, uint8_t *strengths, int32_t start,
                                 int32_t goal, int32_t budget, int order);

#endif
