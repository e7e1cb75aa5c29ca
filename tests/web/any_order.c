/* Baekjoon 2206 with the shared-visited mistake. Its argument orders the directions, as in "udlr".
 */
#include <stdio.h>

enum { SIDE = 1000 };

typedef struct {
    int row, col, cells, breaks;
} Entry;

static char map[SIDE][SIDE + 1], visited[SIDE][SIDE];
static Entry queue[SIDE * SIDE];

static int search(int rows, int cols, const char *order) {
    int end = 0;
    queue[end++] = (Entry){0, 0, 1, 0};
    visited[0][0] = 1;
    for (const Entry *at = queue; at < queue + end; at++) {
        if (at->row == rows - 1 && at->col == cols - 1) return at->cells;
        for (const char *way = order; *way; way++) {
            const int row = at->row + (*way == 'd') - (*way == 'u');
            const int col = at->col + (*way == 'r') - (*way == 'l');
            if (row < 0 || col < 0 || row >= rows || col >= cols || visited[row][col]) continue;
            const int breaks = at->breaks + map[row][col] - '0';
            if (breaks > 1) continue;
            visited[row][col] = 1;
            queue[end++] = (Entry){row, col, at->cells + 1, breaks};
        }
    }
    return -1;
}

int main(int count, char **words) {
    int rows, cols;
    if (count != 2 || scanf("%d %d", &rows, &cols) != 2) return 1;
    for (int row = 0; row < rows; row++)
        if (scanf("%1000s", map[row]) != 1) return 1;
    printf("%d\n", search(rows, cols, words[1]));
    return 0;
}
