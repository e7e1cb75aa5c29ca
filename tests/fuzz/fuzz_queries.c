/* The queries of `batch`, and Moving AI scenarios. */
#include "fuzz.h"

#include "base/position.h"
#include "cli/queries.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    enum { ROWS = 6, COLS = 5 };
    Span input = span_of_bytes(bytes, size);
    wb_map *map;
    REQUIRE(wb_map_create(&map, ROWS, COLS, NULL, NULL, NULL) == WB_OK);
    Queries queries;
    wb_error error;
    const wb_status status = queries_read(&queries, map, read_in_drips, &input, &error);
    REQUIRE(status == WB_OK || (status == WB_ERROR_INPUT && is_fit_to_show(error.message)));
    for (size_t i = 0; i < queries.count && status == WB_OK; i++) {
        const Trip *trip = (const Trip *)queries.trips.data + i;
        REQUIRE(is_within(trip->start, ROWS, COLS) && is_within(trip->goal, ROWS, COLS));
        REQUIRE(trip->breaks >= -1);
    }
    queries_free(&queries);
    wb_map_free(map);
    return 0;
}
