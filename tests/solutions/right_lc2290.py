# Nothing is wrong: a 0-1 breadth-first search that marks the grid it was given.
from collections import deque


class Solution:
    def minimumObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])
        dq = deque([(0, 0, 0)])
        grid[0][0] = -1
        while dq:
            removed, r, c = dq.popleft()
            if r == rows - 1 and c == cols - 1:
                return removed
            for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 0 <= nr < rows and 0 <= nc < cols and grid[nr][nc] >= 0:
                    if grid[nr][nc]:
                        dq.append((removed + 1, nr, nc))
                    else:
                        dq.appendleft((removed, nr, nc))
                    grid[nr][nc] = -1
