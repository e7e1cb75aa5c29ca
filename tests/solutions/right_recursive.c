// Nothing is wrong, but it recurses once for each level: 500,000 deep on a snake.
#include <stdio.h>

int n, m, head, tail;
char map[1000][1001], seen[2][1000][1000];
int qy[2000000], qx[2000000], qb[2000000];

int level(void) { // NOLINT(misc-no-recursion)
    int end = tail;
    if (head == end) return -1;
    for (; head < end; head++) {
        int y = qy[head], x = qx[head];
        int around[4][2] = {{y, x + 1}, {y, x - 1}, {y + 1, x}, {y - 1, x}};
        if (y == n - 1 && x == m - 1) return 1;
        for (int i = 0; i < 4; i++) {
            int ny = around[i][0], nx = around[i][1];
            if (ny < 0 || nx < 0 || ny >= n || nx >= m) continue;
            int b = qb[head] + map[ny][nx] - '0';
            if (b > 1 || seen[b][ny][nx]) continue;
            seen[b][ny][nx] = 1;
            qy[tail] = ny, qx[tail] = nx, qb[tail++] = b;
        }
    }
    int rest = level();
    return rest < 0 ? -1 : rest + 1;
}

int main(void) {
    scanf("%d %d", &n, &m);
    for (int i = 0; i < n; i++) scanf("%s", map[i]);
    seen[0][0][0] = 1;
    tail = 1;
    printf("%d\n", level());
    return 0;
}
