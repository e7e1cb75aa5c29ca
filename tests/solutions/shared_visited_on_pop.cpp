// One visited array, marked on pop, serves both the broken and the unbroken routes.
#include <cstdio>
#include <queue>
using namespace std;

struct Node {
    int y, x, len;
    bool drill;
};
int N, M, a[1001][1001];
bool chk[1001][1001];
int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

int main() {
    scanf("%d%d", &N, &M);
    for (int i = 1; i <= N; i++)
        for (int j = 1; j <= M; j++) scanf("%1d", &a[i][j]);
    queue<Node> q;
    q.push({1, 1, 1, true});
    while (q.size()) {
        Node c = q.front();
        q.pop();
        if (chk[c.y][c.x]) continue;
        chk[c.y][c.x] = true;
        if (c.y == N && c.x == M) return !printf("%d", c.len);
        for (int i = 0; i < 4; i++) {
            int y = c.y + dy[i], x = c.x + dx[i];
            if (y < 1 || y > N || x < 1 || x > M) continue;
            if (!a[y][x]) q.push({y, x, c.len + 1, c.drill});
            if (a[y][x] && c.drill) q.push({y, x, c.len + 1, false});
        }
    }
    printf("-1");
}
