# Nothing is wrong: a 0-1 breadth-first search.
from collections import deque

m, n = map(int, input().split())
maze = [input() for _ in range(n)]
cost = [[-1] * m for _ in range(n)]
cost[0][0] = 0
q = deque([(0, 0)])
while q:
    x, y = q.popleft()
    for nx, ny in ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)):
        if 0 <= nx < n and 0 <= ny < m and cost[nx][ny] == -1:
            if maze[nx][ny] == "0":
                cost[nx][ny] = cost[x][y]
                q.appendleft((nx, ny))
            else:
                cost[nx][ny] = cost[x][y] + 1
                q.append((nx, ny))
print(cost[-1][-1])
