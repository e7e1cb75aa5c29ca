// The answers are right, but it runs a whole search for each wall.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

int n, m, ans = -1;
vector<string> g;

void bfs() {
    static const int dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    vector<int> d(n * m);
    queue<int> q;
    d[0] = 1;
    for (q.push(0); !q.empty(); q.pop()) {
        for (int i = 0; i < 4; i++) {
            int x = q.front() / m + dx[i], y = q.front() % m + dy[i];
            if (x < 0 || y < 0 || x >= n || y >= m || g[x][y] == '1' || d[x * m + y]) continue;
            d[x * m + y] = d[q.front()] + 1;
            q.push(x * m + y);
        }
    }
    if (d.back() && (ans == -1 || d.back() < ans)) ans = d.back();
}

int main() {
    cin >> n >> m;
    g.resize(n);
    for (auto &row : g) cin >> row;
    bfs();
    for (auto &row : g) {
        for (char &c : row) {
            if (c == '0') continue;
            c = '0';
            bfs();
            c = '1';
        }
    }
    cout << ans << '\n';
}
