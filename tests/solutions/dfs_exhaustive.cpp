// The answers are right, but it backtracks over every simple route.
#include <algorithm>
#include <iostream>
using namespace std;

int N, M, best = 987654321;
char MAP[1000][1001];
bool visited[1000][1000];
int dx[4] = {0, 0, 1, -1}, dy[4] = {1, -1, 0, 0};

void DFS(int x, int y, int cnt, bool used) {
    if (x == N - 1 && y == M - 1) {
        best = min(best, cnt);
        return;
    }
    visited[x][y] = true;
    for (int i = 0; i < 4; i++) {
        int nx = x + dx[i], ny = y + dy[i];
        if (nx < 0 || ny < 0 || nx >= N || ny >= M || visited[nx][ny]) continue;
        bool wall = MAP[nx][ny] == '1';
        if (!(wall && used)) DFS(nx, ny, cnt + 1, used || wall);
    }
    visited[x][y] = false;
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) cin >> MAP[i];
    DFS(0, 0, 1, false);
    cout << (best == 987654321 ? -1 : best) << endl;
}
