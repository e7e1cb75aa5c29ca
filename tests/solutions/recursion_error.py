# It recurses once for each level, so a route of 1,000 cells raises RecursionError.
n, m = map(int, input().split())
grid = [input() for _ in range(n)]
seen = {(0, 0, 0)}


def spread(level, count):
    if not level:
        return -1
    following = []
    for y, x, used in level:
        if y == n - 1 and x == m - 1:
            return count
        for ny, nx in (y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x):
            if 0 <= ny < n and 0 <= nx < m:
                state = (ny, nx, used + (grid[ny][nx] == "1"))
                if state[2] < 2 and state not in seen:
                    seen.add(state)
                    following.append(state)
    return spread(following, count + 1)


print(spread([(0, 0, 0)], 1))
