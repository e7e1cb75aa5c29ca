# A depth-first search that neither unmarks a cell nor takes its step back when it retreats.
import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
grid = [list(map(int, input())) for _ in range(n)]
visited = set()
count = 0
answer = -1


def dfs(r, c, broken):
    global count, answer
    count += 1
    if r == n - 1 and c == m - 1:
        answer = count
        return
    visited.add((r, c))
    for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if 0 <= nr < n and 0 <= nc < m and (nr, nc) not in visited and broken + grid[nr][nc] < 2:
            dfs(nr, nc, broken + grid[nr][nc])


dfs(0, 0, 0)
print(answer)
