# It checks the unbroken layer but marks the broken one, so it can go back and forth for ever.
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
visited = [[[False, False] for _ in range(m)] for _ in range(n)]
visited[0][0][0] = True
level = {(0, 0, 0)}
count = 1
while level and not any(visited[n - 1][m - 1]):
    following = set()
    for x, y, broken in level:
        for nx, ny in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            if 0 <= nx < n and 0 <= ny < m and not visited[nx][ny][0]:
                layer = broken + int(grid[nx][ny])
                if layer < 2:
                    visited[nx][ny][layer] = True
                    following.add((nx, ny, layer))
    level = following
    count += 1
print(count if level else -1)
