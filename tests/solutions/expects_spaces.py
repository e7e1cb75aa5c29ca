# It expects spaces between the cells.
from collections import deque

n, m = map(int, input().split())
graph = [list(map(int, input().split())) for _ in range(n)]
dx = [0, 0, 1, -1]
dy = [1, -1, 0, 0]


def bfs():
    dist = [[[0] * m for _ in range(n)] for _ in range(2)]
    dist[0][0][0] = 1
    q = deque([(0, 0, 0)])
    while q:
        w, x, y = q.popleft()
        if x == n - 1 and y == m - 1:
            return dist[w][x][y]
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m:
                nw = w + graph[nx][ny]
                if nw < 2 and dist[nw][nx][ny] == 0:
                    dist[nw][nx][ny] = dist[w][x][y] + 1
                    q.append((nw, nx, ny))
    return -1


print(bfs())
