/* The smallest rectangle round some cells. */
#ifndef WB_CORE_GENERAL_BOX_H
#define WB_CORE_GENERAL_BOX_H

#include "base/compiler.h"
#include "wallbreak.h"

/* Its top left and bottom right cells. */
typedef struct {
    wb_position low, high;
} Box;

/* There must be at least one cell. */
static inline Box box_round(const wb_position *cells, size_t count) {
    Box box = {cells[0], cells[0]};
    for (const wb_position *at = cells + 1; at < cells + count; at++) {
        box.low = (wb_position){WB_MIN(box.low.row, at->row), WB_MIN(box.low.col, at->col)};
        box.high = (wb_position){WB_MAX(box.high.row, at->row), WB_MAX(box.high.col, at->col)};
    }
    return box;
}

#endif
