# The cells of a row are all one list of distances.
from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
dist = [[[0] * 2] * m for _ in range(n)]
dist[0][0][0] = 1
todo = deque([(0, 0, 0)])
answer = -1
while todo:
    r, c, used = todo.popleft()
    if (r, c) == (n - 1, m - 1):
        answer = dist[r][c][used]
        break
    for nr, nc in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= nr < n and 0 <= nc < m:
            layer = used + int(board[nr][nc])
            if layer < 2 and not dist[nr][nc][layer]:
                dist[nr][nc][layer] = dist[r][c][used] + 1
                todo.append((nr, nc, layer))
print(answer)
