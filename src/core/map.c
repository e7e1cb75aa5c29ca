/* Making, reading and editing a map. Rows arrive as bytes or as bits, and are turned into tiles a
 * word at a time. The invariant: no cell is both floor and wall, and all off the map are solid. */
#include "core/map.h"

#include <string.h>

/* ---- Making and freeing ---- */

static wb_status check_size(int32_t rows, int32_t cols, wb_error *error) {
    if (rows < 1 || cols < 1)
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "a %dx%d map has no cells", rows, cols);
    if (rows > WB_MAX_SIDE || cols > WB_MAX_SIDE || (int64_t)rows * cols > WB_MAX_CELLS)
        return WB_FAIL(error, WB_ERROR_TOO_LARGE,
                       "a %dx%d map is too large: the limits are %d a side and %d cells", rows,
                       cols, WB_MAX_SIDE, WB_MAX_CELLS);
    return WB_OK;
}

wb_status wb_map_create(wb_map **map, int32_t rows, int32_t cols, const uint8_t *strengths,
                        const wb_memory *memory, wb_error *error) {
    if (!map) return WB_FAIL(error, WB_ERROR_ARGUMENT, "there is nowhere to put the map");
    *map = NULL;
    WB_TRY(check_size(rows, cols, error));
    wb_map made = {.rows = rows, .cols = cols, .stride = ((uint32_t)cols + 7) / 8 + 1};
    made.per_stride = reciprocal_of(made.stride);
    made.tile_count = (((uint32_t)rows + 7) / 8 + 2 * BORDER_ROWS) * made.stride + 1;
    Allocator *allocator = &made.allocator;
    WB_TRY(wb_allocator_init(allocator, memory, error));
    wb_status status = wb_buffer_reserve_zeroed(allocator, &made.self, 1, sizeof made);
    if (status == WB_OK)
        status = wb_buffer_reserve_zeroed(allocator, &made.tiles, made.tile_count, sizeof(Tile));
    status = wb_allocator_explain(allocator, status, error);
    if (status == WB_OK && strengths)
        status = wb_map_set_rows(&made, 0, rows, strengths, NULL, error);
    if (status != WB_OK) {
        wb_map_free(&made);
        return status;
    }
    *map = made.self.data;
    **map = made;
    return WB_OK;
}

void wb_map_free(wb_map *map) {
    if (!map) return;
    wb_map old = *map;
    wb_buffer_free(&old.allocator, &old.tiles);
    wb_buffer_free(&old.allocator, &old.strengths.bytes);
    wb_buffer_free(&old.allocator, &old.costs.bytes);
    wb_buffer_free(&old.allocator, &old.file_goals);
    wb_buffer_free(&old.allocator, &old.self);
}

/* ---- Reading ---- */

int32_t wb_map_rows(const wb_map *map) { return map ? map->rows : 0; }
int32_t wb_map_cols(const wb_map *map) { return map ? map->cols : 0; }
bool wb_map_has_costs(const wb_map *map) { return map && map->costs.nonzero; }

wb_cell wb_map_get_cell(const wb_map *map, wb_position position) {
    if (!map || !is_on_map(map, position)) return (wb_cell){WB_SOLID, 1};
    const CellId id = cell_id(map, position);
    return (wb_cell){(uint8_t)strength_at(map, id), (uint8_t)cost_at(map, id)};
}

wb_status wb_map_check_position(const wb_map *map, wb_position at, const char *what,
                                wb_error *error) {
    if (is_on_map(map, at)) return WB_OK;
    return WB_FAIL(error, WB_ERROR_ARGUMENT,
                   "the %s %d,%d is off the map, whose rows are 0 to %d and columns 0 to %d", what,
                   at.row, at.col, map->rows - 1, map->cols - 1);
}

/* ---- Writing. Memory is reserved first, so that a failed write changes nothing. ---- */

static uint8_t extra_strength(uint8_t strength) {
    return strength == WB_FLOOR || strength == WB_SOLID ? 0 : (uint8_t)(strength - 1);
}

static uint8_t extra_cost(uint8_t cost) { return cost ? (uint8_t)(cost - 1) : 0; }

static wb_status reserve_extras(wb_map *map, bool strengths, bool costs, wb_error *error) {
    Allocator *allocator = &map->allocator;
    wb_status status = WB_OK;
    map->edits++;
    if (strengths)
        status = wb_buffer_reserve_zeroed(allocator, &map->strengths.bytes, map->tile_count, 64);
    if (costs && status == WB_OK)
        status = wb_buffer_reserve_zeroed(allocator, &map->costs.bytes, map->tile_count, 64);
    return wb_allocator_explain(allocator, status, error);
}

static void put_extra(Extras *extras, CellId id, uint8_t value) {
    const unsigned old = extra_at(extras, id);
    if (old == value) return;
    ((uint8_t *)extras->bytes.data)[id] = value;
    extras->most = WB_MAX(extras->most, value);
    extras->nonzero += old == 0;
    extras->nonzero -= value == 0;
}

static void put_extras(wb_map *map, CellId id, wb_cell cell) {
    put_extra(&map->strengths, id, extra_strength(cell.strength));
    put_extra(&map->costs, id, extra_cost(cell.cost));
}

static Tile *tile_at(wb_map *map, CellId id) { return (Tile *)map->tiles.data + tile_of(id); }

static void copy_map_extras(Extras *to, const Extras *from, uint32_t tile_count) {
    if (!from->nonzero) return;
    memcpy(to->bytes.data, from->bytes.data, (size_t)tile_count * 64);
    *to = (Extras){to->bytes, from->nonzero, from->most};
}

wb_status wb_map_copy(wb_map **copy, const wb_map *map, const wb_memory *memory, wb_error *error) {
    if (copy) *copy = NULL;
    if (!map) return WB_FAIL(error, WB_ERROR_ARGUMENT, "the map is NULL");
    WB_TRY(wb_map_create(copy, map->rows, map->cols, NULL, memory, error));
    const wb_status status =
        reserve_extras(*copy, map->strengths.nonzero, map->costs.nonzero, error);
    if (status != WB_OK) {
        wb_map_free(*copy);
        *copy = NULL;
        return status;
    }
    memcpy((*copy)->tiles.data, map->tiles.data, map->tile_count * sizeof(Tile));
    copy_map_extras(&(*copy)->strengths, &map->strengths, map->tile_count);
    copy_map_extras(&(*copy)->costs, &map->costs, map->tile_count);
    return WB_OK;
}

/* Writes only the cells in `which`. */
static void put_cells(Tile *tile, uint64_t which, uint64_t floor, uint64_t wall) {
    tile->floor = (tile->floor & ~which) | (floor & which);
    tile->wall = (tile->wall & ~which) | (wall & which);
}

wb_status wb_map_set_cell(wb_map *map, wb_position position, wb_cell cell, wb_error *error) {
    if (!map) return WB_FAIL(error, WB_ERROR_ARGUMENT, "the map is NULL");
    WB_TRY(wb_map_check_position(map, position, "cell", error));
    WB_TRY(reserve_extras(map, extra_strength(cell.strength), extra_cost(cell.cost), error));
    const CellId id = cell_id(map, position);
    const uint64_t floor = cell.strength == WB_FLOOR ? ALL_CELLS : 0;
    put_cells(tile_at(map, id), bit_of(id), floor, cell.strength == WB_SOLID ? 0 : ~floor);
    put_extras(map, id, cell);
    return WB_OK;
}

static wb_status check_rows(const wb_map *map, int32_t first_row, int32_t row_count,
                            const void *cells, wb_error *error) {
    if (!map || !cells) return WB_FAIL(error, WB_ERROR_ARGUMENT, "the map or its rows are NULL");
    if (first_row < 0 || row_count < 0 || row_count > map->rows - first_row)
        return WB_FAIL(error, WB_ERROR_ARGUMENT, "%d rows from row %d do not fit a map of %d rows",
                       row_count, first_row, map->rows);
    return WB_OK;
}

static void put_byte_row(wb_map *map, int32_t row, const uint8_t *strengths) {
    const int shift = row % 8 * 8;
    CellId id = cell_id(map, (wb_position){row, 0});
    for (int32_t col = 0; col < map->cols; col += 8, id += 64) {
        uint8_t eight[8];
        if (map->cols - col >= 8) {
            memcpy(eight, strengths + col, 8);
        } else {
            memset(eight, WB_SOLID, 8);
            memcpy(eight, strengths + col, (size_t)(map->cols - col));
        }
        const uint64_t word = load_bytes(eight);
        const uint64_t blocked = nonzero_bytes(word), not_solid = nonzero_bytes(~word);
        put_cells(tile_at(map, id), TOP_ROW << shift, ~blocked << shift,
                  (blocked & not_solid) << shift);
    }
}

/* Whether any byte is from 2 to `max`, and so must be kept in Extras. */
static bool any_needs_extra(const uint8_t *bytes, size_t count, uint8_t max) {
    uint8_t found = 0;
    for (size_t i = 0; i < count; i++) found |= (uint8_t)(bytes[i] - 2) <= max - 2;
    return found;
}

/* NULL bytes stand for the defaults. */
static void put_extra_rows(wb_map *map, int32_t first_row, int32_t row_count,
                           const uint8_t *strengths, const uint8_t *costs) {
    if (!strengths && !costs && !map->strengths.nonzero && !map->costs.nonzero) return;
    size_t i = 0;
    for (int32_t row = first_row; row < first_row + row_count; row++)
        for (int32_t col = 0; col < map->cols; col++, i++)
            put_extras(map, cell_id(map, (wb_position){row, col}),
                       (wb_cell){strengths ? strengths[i] : 0, costs ? costs[i] : 0});
}

wb_status wb_map_set_rows(wb_map *map, int32_t first_row, int32_t row_count,
                          const uint8_t *strengths, const uint8_t *costs, wb_error *error) {
    WB_TRY(check_rows(map, first_row, row_count, strengths, error));
    const size_t cols = (size_t)map->cols, count = (size_t)row_count * cols;
    const bool strong = any_needs_extra(strengths, count, WB_MAX_STRENGTH);
    const bool costly = costs && any_needs_extra(costs, count, WB_MAX_COST);
    WB_TRY(reserve_extras(map, strong, costly, error));
    for (int32_t i = 0; i < row_count; i++)
        put_byte_row(map, first_row + i, strengths + (size_t)i * cols);
    put_extra_rows(map, first_row, row_count, strong ? strengths : NULL, costly ? costs : NULL);
    return WB_OK;
}

/* Writes rows that all lie in one row of tiles. */
static void put_bit_band(wb_map *map, int32_t first_row, int32_t row_count, const uint64_t *walls) {
    const size_t row_words = ((size_t)map->cols + 63) / 64;
    const int32_t top = first_row % 8;
    const uint64_t band = first_rows(top + row_count) & ~first_rows(top);
    Tile *const first_tile = tile_at(map, cell_id(map, (wb_position){first_row, 0}));
    int32_t cols_left = map->cols;
    const uint64_t *rows[8]; /* outside the band, any row will do */
    for (int32_t i = 0; i < 8; i++)
        rows[i] = walls + (size_t)WB_MIN(WB_MAX(i - top, 0), row_count - 1) * row_words;
    for (size_t word = 0; word < row_words; word++, cols_left -= 64) {
        Tile *tile = first_tile + 8 * word;
        uint64_t words[8];
        WB_UNROLL
        for (int i = 0; i < 8; i++) words[i] = rows[i][word];
        transpose_bytes(words);
        /* Whole tiles are not read first: reading a fresh page would fault it in twice. */
        if (band == ALL_CELLS && cols_left >= 64) {
            for (int i = 0; i < 8; i++) tile[i] = (Tile){~words[i], words[i]};
            continue;
        }
        for (int i = 0; i < 8 && 8 * i < cols_left; i++)
            put_cells(tile + i, band & first_cols(cols_left - 8 * i), ~words[i], words[i]);
    }
}

wb_status wb_map_set_bits(wb_map *map, int32_t first_row, int32_t row_count, const uint64_t *walls,
                          wb_error *error) {
    WB_TRY(check_rows(map, first_row, row_count, walls, error));
    map->edits++;
    const size_t row_words = ((size_t)map->cols + 63) / 64;
    for (int32_t done = 0; done < row_count;) {
        const int32_t row = first_row + done, band_rows = WB_MIN(8 - row % 8, row_count - done);
        put_bit_band(map, row, band_rows, walls + (size_t)done * row_words);
        done += band_rows;
    }
    put_extra_rows(map, first_row, row_count, NULL, NULL);
    return WB_OK;
}
