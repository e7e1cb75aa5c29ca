# A depth-first search that reports the first route it finds.
import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
visited = [[False] * m for _ in range(n)]


def dfs(x, y, length, hammer):
    if (x, y) == (n - 1, m - 1):
        print(length)
        sys.exit()
    visited[x][y] = True
    for nx, ny in (x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y):
        if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny] and int(grid[nx][ny]) <= hammer:
            dfs(nx, ny, length + 1, hammer - int(grid[nx][ny]))
    visited[x][y] = False


dfs(0, 0, 1, 1)
print(-1)
