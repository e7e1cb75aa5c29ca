"""Baekjoon 2206, with a visited array for each number of breaks used."""

from collections import deque


def search(rows, cols, grid):
    visited = [[[False] * cols for _ in range(rows)] for _ in range(2)]
    visited[0][0][0] = True
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, cells = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            return cells
        for r, c in ((row, col + 1), (row + 1, col), (row, col - 1), (row - 1, col)):
            if 0 <= r < rows and 0 <= c < cols:
                used = broken + (grid[r][c] == "1")
                if used <= 1 and not visited[used][r][c]:
                    visited[used][r][c] = True
                    queue.append((r, c, used, cells + 1))
    return -1


rows, cols = map(int, input().split())
print(search(rows, cols, [input() for _ in range(rows)]))
