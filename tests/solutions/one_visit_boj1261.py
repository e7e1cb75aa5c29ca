# A plain search visits each cell once, so it counts the walls on a route of fewest steps.
from collections import deque

m, n = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
broken = [[-1] * m for _ in range(n)]
broken[0][0] = 0
q = deque([(0, 0)])
while q:
    y, x = q.popleft()
    for dy, dx in (1, 0), (0, 1), (-1, 0), (0, -1):
        ny, nx = y + dy, x + dx
        if 0 <= ny < n and 0 <= nx < m and broken[ny][nx] < 0:
            broken[ny][nx] = broken[y][x] + maze[ny][nx]
            q.append((ny, nx))
print(broken[n - 1][m - 1])
