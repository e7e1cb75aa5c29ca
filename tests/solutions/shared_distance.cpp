// One distance array serves both layers: an unbroken route may tie, but not arrive later.
#include <iostream>
#include <queue>
#include <string>
#include <tuple>
using namespace std;

string s[1000];
int dist[1000][1000];
bool pushed[1000][1000][2];
const int dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};

int main() {
    int n, m;
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> s[i];
    queue<tuple<int, int, int>> q;
    q.emplace(0, 0, 0);
    dist[0][0] = 1;
    while (!q.empty()) {
        int r, c, w;
        tie(r, c, w) = q.front();
        q.pop();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (nr < 0 || nc < 0 || nr >= n || nc >= m) continue;
            int nw = w + (s[nr][nc] == '1');
            if (nw > 1 || pushed[nr][nc][nw]) continue;
            if (dist[nr][nc] && dist[nr][nc] < dist[r][c] + 1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            pushed[nr][nc][nw] = true;
            q.emplace(nr, nc, nw);
        }
    }
    cout << (dist[n - 1][m - 1] ? dist[n - 1][m - 1] : -1) << endl;
}
