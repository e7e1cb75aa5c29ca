// Nothing is wrong: a layered search between two given cells.
#include <stdio.h>

char wall[1002][1002];
int dist[1002][1002][2], q[2000000][3];

int main(void) {
    int n, m, hx, hy, ex, ey, front = 0, rear = 1;
    int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
    scanf("%d %d %d %d %d %d", &n, &m, &hx, &hy, &ex, &ey);
    for (int i = 1; i <= n; i++) {
        for (int j = 1; j <= m; j++) {
            int c = getchar();
            while (c != EOF && c < '0') c = getchar();
            if (c == '1') wall[i][j] = 1;
        }
    }
    q[0][0] = hx, q[0][1] = hy;
    dist[hx][hy][0] = 1;
    for (; front < rear; front++) {
        int x = q[front][0], y = q[front][1], used = q[front][2];
        if (x == ex && y == ey) {
            printf("%d\n", dist[x][y][used] - 1);
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            int nx = x + dx[i], ny = y + dy[i];
            if (nx < 1 || ny < 1 || nx > n || ny > m) continue;
            int nu = used + wall[nx][ny];
            if (nu > 1 || dist[nx][ny][nu]) continue;
            dist[nx][ny][nu] = dist[x][y][used] + 1;
            q[rear][0] = nx, q[rear][1] = ny, q[rear++][2] = nu;
        }
    }
    puts("-1");
    return 0;
}
