/* A *window* is the part of the map that a search keeps to. Its *grids* have an item for each cell,
 * in rows of cols + 1 items, with a border all round. */
#ifndef WB_CORE_GENERAL_WINDOW_H
#define WB_CORE_GENERAL_WINDOW_H

#include "core/steps.h"

typedef struct {
    wb_position corner;
    int32_t rows, cols;
} Window;

typedef ARRAY(uint8_t) StrengthGrid;

static inline Window whole_map(const wb_map *map) { return (Window){{0, 0}, map->rows, map->cols}; }

static inline uint32_t window_stride(const Window *window) { return (uint32_t)window->cols + 1; }

/* The items in one of its grids. */
static inline uint32_t window_size(const Window *window) {
    return ((uint32_t)window->rows + 2) * window_stride(window) + 1;
}

static inline uint32_t window_index(const Window *window, wb_position at) {
    return (uint32_t)(at.row - window->corner.row + 1) * window_stride(window) +
           (uint32_t)(at.col - window->corner.col + 1);
}

static inline bool is_in_window(const Window *window, wb_position at) {
    return is_within((wb_position){at.row - window->corner.row, at.col - window->corner.col},
                     window->rows, window->cols);
}

/* Whether the unit is one cell and every move is straight and costs 1. Walls may differ. */
static inline bool has_even_moves(const Request *request) {
    return request->diagonal == WB_DIAGONAL_NEVER && !has_large_unit(request) &&
           !request->map->costs.nonzero;
}

/* Fills a grid with the window's strengths, and its border with WB_SOLID. The window must start at
 * the left edge of a tile. */
wb_status wb_window_unpack(const Window *window, Context *context, const wb_map *map,
                           StrengthGrid *grid);

#endif
