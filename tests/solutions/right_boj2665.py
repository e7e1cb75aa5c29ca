# Nothing is wrong: Dijkstra's algorithm, marking on pop.
import heapq
import sys

n = int(sys.stdin.readline())
rooms = [sys.stdin.readline().strip() for _ in range(n)]
done = set()
heap = [(0, 0, 0)]
while heap:
    changed, r, c = heapq.heappop(heap)
    if r == c == n - 1:
        print(changed)
        break
    if (r, c) in done:
        continue
    done.add((r, c))
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        if 0 <= r + dr < n and 0 <= c + dc < n:
            heapq.heappush(heap, (changed + (rooms[r + dr][c + dc] == "0"), r + dr, c + dc))
