/* Maps for the page: read from a file's bytes, or generated. */
#include "glue.h"

#include "puzzles/families.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void reply_plane(const wb_map *map, bool costs) {
    json_begin_array(&reply, costs ? "costs" : "strengths");
    for (int32_t row = 0; row < wb_map_rows(map); row++)
        for (int32_t col = 0; col < wb_map_cols(map); col++) {
            const wb_cell cell = wb_map_get_cell(map, (wb_position){row, col});
            json_add_integer(&reply, NULL, costs ? WB_MAX(cell.cost, 1) : cell.strength);
        }
    json_end_array(&reply);
}

/* Opens an object with the map as the whole reply. */
static void reply_map(const wb_map *map, const wb_map_info *info) {
    const int32_t cols = wb_map_cols(map);
    json_begin_object(&reply, NULL);
    json_add_integer(&reply, "rows", wb_map_rows(map));
    json_add_integer(&reply, "cols", cols);
    json_add_integer(&reply, "start", index_of(info->start, cols));
    json_add_integer(&reply, "goal", index_of(info->goal, cols));
    json_add_integer(&reply, "budget", info->breaks);
    reply_plane(map, false);
    reply_plane(map, true);
    json_add_string(&reply, "note", info->note);
}

static void reply_advice(const wb_map_info *info) {
    json_begin_array(&reply, "advice");
    for (uint32_t bit = 1; bit; bit <<= 1)
        if (info->advice & bit) json_add_string(&reply, NULL, wb_advice_name((wb_advice)bit));
    json_end_array(&reply);
    json_add_string(&reply, "symbol", info->advice_symbol);
}

static wb_status parse_legend(wb_symbol *symbols, char *entries, size_t count, wb_error *error) {
    wb_status status = WB_OK;
    for (size_t i = 0; i < count && status == WB_OK; i++) {
        /* Measured first, because parsing cuts the entry. */
        const size_t size = strlen(entries) + 1;
        status = wb_symbol_parse(&symbols[i], entries, error);
        entries += size;
    }
    return status;
}

static bool fits_page(const wb_map *map, int32_t max_side, wb_error *error) {
    if (wb_map_rows(map) <= max_side && wb_map_cols(map) <= max_side) return true;
    *error = (wb_error){.status = WB_ERROR_TOO_LARGE};
    snprintf(error->message, sizeof error->message,
             "the map is %d by %d, and this page takes sides up to %d; the command takes more",
             wb_map_rows(map), wb_map_cols(map), max_side);
    return false;
}

const char *page_read(const char *bytes, size_t size, char *legend, size_t legend_count,
                      const char *format, wb_header header, wb_digits digits, bool invert,
                      int32_t max_side) {
    wb_symbol *symbols = allocate_items(legend_count, sizeof *symbols);
    wb_read_options options = {.size = sizeof options,
                               .header = header,
                               .digits = digits,
                               .invert = invert,
                               .legend = symbols,
                               .legend_count = legend_count,
                               .memory = &PAGE_MEMORY};
    wb_map *map = NULL;
    /* The page has one goal. With no room for more, a file with several is refused. */
    wb_map_info info = {.size = offsetof(wb_map_info, goal_count)};
    wb_error error;
    const bool read = wb_format_parse(&options.format, format, &error) == WB_OK &&
                      parse_legend(symbols, legend, legend_count, &error) == WB_OK &&
                      wb_map_read_buffer(&map, bytes, size, &options, &info, &error) == WB_OK &&
                      fits_page(map, max_side, &error);
    if (read)
        reply_map(map, &info);
    else
        reply_error(&error);
    /* If the map was read but is too large for the page, the advice is the note's. */
    if (read || !map) reply_advice(&info);
    wb_map_free(map);
    free(symbols);
    return end_reply();
}

const char *page_families(void) {
    json_begin_array(&reply, NULL);
    for (const Family *family = FAMILIES; family < FAMILIES + FAMILY_COUNT; family++) {
        json_begin_object(&reply, NULL);
        json_add_string(&reply, "name", family->name);
        json_add_string(&reply, "summary", family->summary);
        json_end_object(&reply);
    }
    json_end_array(&reply);
    return reply.data;
}

const char *page_generate(size_t family, int32_t rows, int32_t cols, int32_t budget,
                          uint32_t seed) {
    Puzzle puzzle = family_make(&FAMILIES[family], rows, cols, budget, seed);
    wb_map *map = puzzle_map(&puzzle);
    reply_map(map, &(wb_map_info){.start = puzzle.start, .goal = puzzle.goal, .breaks = budget});
    wb_map_free(map);
    puzzle_free(&puzzle);
    return end_reply();
}
