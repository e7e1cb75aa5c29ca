/* The queries of `batch`, and Moving AI scenarios. */
#include "fuzz.h"

#include "base/position.h"
#include "read/queries.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    enum { ROWS = 6, COLS = 5 };
    Span input = span_of_bytes(bytes, size);
    wb_map *map;
    REQUIRE(wb_map_create(&map, ROWS, COLS, NULL, NULL, NULL) == WB_OK);
    QueryList queries;
    wb_error error;
    const wb_status status = wb_query_list_read(&queries, map, read_in_drips, &input, &error);
    REQUIRE(status == WB_OK || (status == WB_ERROR_INPUT && is_fit_to_show(error.message)));
    REQUIRE(status == WB_OK || !queries.count);
    REQUIRE(!*queries.notes || is_fit_to_show(queries.notes));
    for (size_t i = 0; i < queries.count; i++) {
        const ListedQuery *query = &queries.items[i];
        REQUIRE(is_within(query->start, ROWS, COLS) && is_within(query->goal, ROWS, COLS));
        REQUIRE(query->breaks >= -1);
    }
    wb_query_list_free(&queries);
    wb_map_free(map);
    return 0;
}
