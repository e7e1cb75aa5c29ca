/* A main for LeetCode's function, in C or C++. It is compiled after the solution, so its names are
 * ones that the solution will not have. WALLBREAK_FUNCTION is what to call. WALLBREAK_BUDGET says
 * that it takes a number after the grid, and WALLBREAK_CLASS that it is in the class Solution. */
#undef main
#undef int
#include <unistd.h>

#ifdef WALLBREAK_BUDGET
#define WALLBREAK_CALL(...) WALLBREAK_FUNCTION(__VA_ARGS__, wallbreak_budget)
#else
#define WALLBREAK_CALL(...) WALLBREAK_FUNCTION(__VA_ARGS__)
#endif

static int **wallbreak_grid, *wallbreak_widths, wallbreak_rows, wallbreak_budget, wallbreak_output;

/* Before the solution's own initialisers, so that nothing that it prints is seen. */
__attribute__((constructor(101))) static void wallbreak_mute(void) {
    wallbreak_output = dup(1);
#ifdef _WIN32
    if (!freopen("NUL", "w", stdout)) exit(2);
#else
    if (!freopen("/dev/null", "w", stdout)) exit(2);
#endif
}

/* Every cell is one digit. Each row gets a block of its exact size, so that overflows show. */
static void wallbreak_read(void) {
    enum { WALLBREAK_MOST_SIDE = 100000 };
    static int wallbreak_row[WALLBREAK_MOST_SIDE], *wallbreak_starts[WALLBREAK_MOST_SIDE];
    size_t width = 0, bytes = 0;
    for (int letter; (letter = getchar()) != '\n';) {
        if (letter >= '0' && letter <= '9') wallbreak_row[width++] = letter - '0';
        if (letter != ']' || !width) continue;
        bytes = width * sizeof(int);
        wallbreak_starts[wallbreak_rows++] = (int *)memcpy(malloc(bytes), wallbreak_row, bytes);
        width = 0;
    }
    wallbreak_grid = (int **)malloc(wallbreak_rows * sizeof(int *));
    wallbreak_widths = (int *)malloc(wallbreak_rows * sizeof(int));
    for (int row = 0; row < wallbreak_rows; row++) {
        wallbreak_grid[row] = wallbreak_starts[row];
        wallbreak_widths[row] = (int)(bytes / sizeof(int));
    }
    if (scanf("%d", &wallbreak_budget) != 1) wallbreak_budget = 0;
}

int main(void) {
    wallbreak_read();
#ifdef __cplusplus
    std::vector<std::vector<int>> grid;
    for (int row = 0; row < wallbreak_rows; row++)
        grid.emplace_back(wallbreak_grid[row], wallbreak_grid[row] + wallbreak_widths[row]);
#ifdef WALLBREAK_CLASS
    const auto value = (new Solution())->WALLBREAK_CALL(grid);
#else
    const auto value = WALLBREAK_CALL(grid);
#endif
#else
    const __auto_type value = WALLBREAK_CALL(wallbreak_grid, wallbreak_rows, wallbreak_widths);
#endif
    FILE *output = fdopen(wallbreak_output, "w");
    if (sizeof value == sizeof(bool))
        fputs(value ? "true\n" : "false\n", output);
    else
        fprintf(output, "%lld\n", (long long)value);
    return fclose(output);
}
