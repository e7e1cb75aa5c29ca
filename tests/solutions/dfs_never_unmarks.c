// A depth-first search that never unmarks a state, so the first route to it stands.
#include <stdio.h>

int n, m, answer = -1;
char map[1000][1001], visited[1000][1000][2];

void dfs(int y, int x, int broken, int length) { // NOLINT(misc-no-recursion)
    if (y < 0 || x < 0 || y >= n || x >= m) return;
    broken += map[y][x] - '0';
    if (broken > 1 || visited[y][x][broken]) return;
    if (y == n - 1 && x == m - 1) {
        if (answer < 0 || length < answer) answer = length;
        return;
    }
    visited[y][x][broken] = 1;
    dfs(y + 1, x, broken, length + 1);
    dfs(y, x + 1, broken, length + 1);
    dfs(y - 1, x, broken, length + 1);
    dfs(y, x - 1, broken, length + 1);
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", map[i]);
    dfs(0, 0, 0, 1);
    printf("%d\n", answer);
    return 0;
}
