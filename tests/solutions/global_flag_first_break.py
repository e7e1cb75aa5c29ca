# One flag for the whole search is cleared at the first wall that any route breaks.
from collections import deque

N, M = map(int, input().split())
board = [input() for _ in range(N)]
dist = [[0] * M for _ in range(N)]
dist[0][0] = 1
chance = True
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
        if not (0 <= nr < N and 0 <= nc < M) or dist[nr][nc]:
            continue
        if board[nr][nc] == "1":
            if not chance:
                continue
            chance = False
        dist[nr][nc] = dist[r][c] + 1
        queue.append((nr, nc))
print(dist[N - 1][M - 1] or -1)
