// Nothing is wrong: a breadth-first search over (row, column, breaks used).
#include <stdio.h>

#define MAX_ROWS 1000
#define MAX_COLS 1000

struct state {
    int row, col, layer;
};

static const int dr[4] = {-1, 1, 0, 0};
static const int dc[4] = {0, 0, -1, 1};
static char grid[MAX_ROWS][MAX_COLS + 1];
static int dist[MAX_ROWS][MAX_COLS][2];
static struct state queue[MAX_ROWS * MAX_COLS * 2];

static int search(int n, int m) {
    int head = 0;
    int tail = 0;
    dist[0][0][0] = 1;
    queue[tail++] = (struct state){0, 0, 0};
    while (head < tail) {
        int row = queue[head].row;
        int col = queue[head].col;
        int layer = queue[head].layer;
        head++;
        if (row == n - 1 && col == m - 1) return dist[row][col][layer];
        for (int d = 0; d < 4; d++) {
            int next_row = row + dr[d];
            int next_col = col + dc[d];
            int next_layer = layer;
            if (next_row < 0 || next_row >= n) continue;
            if (next_col < 0 || next_col >= m) continue;
            if (grid[next_row][next_col] == '1') next_layer = layer + 1;
            if (next_layer > 1) continue;
            if (dist[next_row][next_col][next_layer] != 0) continue;
            dist[next_row][next_col][next_layer] = dist[row][col][layer] + 1;
            queue[tail++] = (struct state){next_row, next_col, next_layer};
        }
    }
    return -1;
}

int main(void) {
    int n, m;
    if (scanf("%d %d", &n, &m) != 2) return 1;
    for (int i = 0; i < n; i++) {
        if (scanf("%s", grid[i]) != 1) return 1;
    }
    printf("%d\n", search(n, m));
    return 0;
}
