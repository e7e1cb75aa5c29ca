# It never gets past reading: each row still ends in its newline.
import sys

input = sys.stdin.readline
n, m = map(int, input().split())
board = [list(map(int, input())) for _ in range(n)]
print(n + m - 1)
