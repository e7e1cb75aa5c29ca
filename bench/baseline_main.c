/* The baseline as a contest solution. It trusts its input, which is "ROWS COLS BREAKS" and rows. */
#include "baseline.h"

#include <stdio.h>
#include <stdlib.h>

int main(void) {
    char header[64], *rest = header;
    if (!fgets(header, sizeof header, stdin)) return 2;
    PaddedGrid grid = {.rows = strtoul(rest, &rest, 10)};
    grid.cols = strtoul(rest, &rest, 10);
    const int breaks = (int)strtol(rest, &rest, 10);
    const size_t first = padded_index(&grid, 0, 0), size = grid.rows * (grid.cols + 1);
    uint8_t *walls = grid.walls = calloc(size + 2 * first, 1);
    const int failed = !walls || fread(walls + first, 1, size, stdin) != size;
    if (!failed) {
        for (size_t i = first; i < first + size; i++) walls[i] &= 1;
        printf("%ld\n", baseline_search(&grid, first,
                                        padded_index(&grid, grid.rows - 1, grid.cols - 1), breaks));
    }
    free(walls);
    return failed;
}
