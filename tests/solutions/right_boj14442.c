// Nothing is wrong: a cell is entered again only with more breaks in hand.
#include <stdio.h>

char map[1000][1001], best[1000][1000]; // the most breaks left on arrival, plus one
struct node {
    short y, x, left;
} q[11000001];

int main(void) {
    int n, m, k, front = 0, rear = 0;
    int dy[] = {1, 0, -1, 0}, dx[] = {0, 1, 0, -1};
    scanf("%d %d %d", &n, &m, &k);
    for (int i = 0; i < n; i++) scanf("%s", map[i]);
    q[rear++] = (struct node){0, 0, (short)k};
    best[0][0] = (char)(k + 1);
    for (int cells = 1; front < rear; cells++) {
        for (int end = rear; front < end; front++) {
            struct node now = q[front];
            if (now.y == n - 1 && now.x == m - 1) {
                printf("%d\n", cells);
                return 0;
            }
            for (int i = 0; i < 4; i++) {
                int y = now.y + dy[i], x = now.x + dx[i];
                if (y < 0 || x < 0 || y >= n || x >= m) continue;
                int left = now.left - (map[y][x] == '1');
                if (left < best[y][x]) continue;
                best[y][x] = (char)(left + 1);
                q[rear++] = (struct node){(short)y, (short)x, (short)left};
            }
        }
    }
    puts("-1");
    return 0;
}
