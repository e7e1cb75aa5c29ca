# One visited array serves the routes that have broken a wall and those that have not.
import sys
from collections import deque

input = sys.stdin.readline
dx = [-1, 1, 0, 0]
dy = [0, 0, -1, 1]
n, m = map(int, input().split())
graph = [list(map(int, input().rstrip())) for _ in range(n)]


def bfs():
    visited = [[False] * m for _ in range(n)]
    visited[0][0] = True
    q = deque([(0, 0, 1, False)])
    while q:
        x, y, count, broke = q.popleft()
        if x == n - 1 and y == m - 1:
            return count
        for i in range(4):
            nx, ny = x + dx[i], y + dy[i]
            if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny]:
                if graph[nx][ny] == 0:
                    visited[nx][ny] = True
                    q.append((nx, ny, count + 1, broke))
                elif not broke:
                    visited[nx][ny] = True
                    q.append((nx, ny, count + 1, True))
    return -1


print(bfs())
