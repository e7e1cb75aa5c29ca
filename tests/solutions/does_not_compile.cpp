// It uses a variable that it never declares.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
using namespace std;

struct Pos {
    int y, x, wall;
};
int n;
string board[1000];
int dist[1000][1000][2];
int dy[] = {-1, 0, 1, 0}, dx[] = {0, -1, 0, 1};

int main() {
    cin >> n >> m;
    for (int i = 0; i < n; i++) cin >> board[i];
    queue<Pos> q;
    q.push({0, 0, 0});
    dist[0][0][0] = 1;
    while (!q.empty()) {
        Pos p = q.front();
        q.pop();
        for (int i = 0; i < 4; i++) {
            int y = p.y + dy[i], x = p.x + dx[i];
            if (y < 0 || x < 0 || y >= n || x >= m) continue;
            int wall = p.wall + (board[y][x] == '1');
            if (wall > 1 || dist[y][x][wall] != 0) continue;
            dist[y][x][wall] = dist[p.y][p.x][p.wall] + 1;
            q.push({y, x, wall});
        }
    }
    int a = dist[n - 1][m - 1][0], b = dist[n - 1][m - 1][1];
    int answer = a && b ? min(a, b) : max(a, b);
    cout << (answer ? answer : -1) << "\n";
}
