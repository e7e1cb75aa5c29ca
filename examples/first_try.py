"""A first try at Baekjoon 2206. It passes the samples, and `wallbreak check` shows it wrong."""

from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
queue = deque([(0, 0, 0, 1)])
visited = {(0, 0)}
answer = -1
while queue:
    row, col, broken, cells = queue.popleft()
    if (row, col) == (rows - 1, cols - 1):
        answer = cells
        break
    for r, c in ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)):
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in visited:
            if broken + int(grid[r][c]) <= 1:
                visited.add((r, c))
                queue.append((r, c, broken + int(grid[r][c]), cells + 1))
print(answer)
