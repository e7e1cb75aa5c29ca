# A search for each wall, which looks for the goal only among neighbours and so misses 1x1.
from collections import deque

n, m = map(int, input().split())
a = [list(input()) for _ in range(n)]


def bfs():
    seen = {(0, 0)}
    q = deque([(0, 0, 1)])
    while q:
        i, j, d = q.popleft()
        for p in (i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1):
            if p == (n - 1, m - 1):
                return [d + 1]
            if 0 <= p[0] < n and 0 <= p[1] < m and a[p[0]][p[1]] == "0" and p not in seen:
                seen.add(p)
                q.append((*p, d + 1))
    return []


found = bfs()
for i in range(n):
    for j in range(m):
        if a[i][j] == "1":
            a[i][j] = "0"
            found += bfs()
            a[i][j] = "1"
print(min(found, default=-1))
