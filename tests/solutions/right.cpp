// Nothing is wrong: it searches from both corners and joins the halves at each cell.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int INF = 1e9;
int n, m;
string board[1000];

vector<vector<int>> bfs(int sx, int sy) {
    int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
    vector<vector<int>> dist(n, vector<int>(m, INF));
    queue<pair<int, int>> q;
    dist[sx][sy] = 0;
    q.push({sx, sy});
    while (!q.empty()) {
        int x = q.front().first, y = q.front().second;
        q.pop();
        for (int dir = 0; dir < 4; dir++) {
            int nx = x + dx[dir], ny = y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m || dist[nx][ny] != INF) continue;
            dist[nx][ny] = dist[x][y] + 1;
            if (board[nx][ny] == '0') q.push({nx, ny});
        }
    }
    return dist;
}

int main() {
    ios::sync_with_stdio(false);
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> board[i];
    auto a = bfs(0, 0), b = bfs(n - 1, m - 1);
    int best = INF;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < m; j++) best = min(best, a[i][j] + b[i][j] + 1);
    cout << (best == INF ? -1 : best);
}
