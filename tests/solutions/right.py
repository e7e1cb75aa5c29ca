# Nothing is wrong: one frontier for each layer, on a flat map with a border.
import sys


def main():
    data = sys.stdin.read().split()
    n, m = int(data[0]), int(data[1])
    w = m + 1
    # 0 unseen floor, 1 unseen wall, 2 floor seen only after a break, 3 done
    text = "3" * w + "3".join(data[2:]) + "3" * (w + 1)
    cell = [c - 48 for c in text.encode()]
    goal = n * w + m - 1
    cell[w] = 3
    whole, broken, steps = [w], [], 1
    while whole or broken:
        if cell[goal]:
            return steps
        next_whole, next_broken = [], []
        for p in whole:
            for q in (p + 1, p + w, p - 1, p - w):
                if cell[q] != 3:
                    (next_broken if cell[q] == 1 else next_whole).append(q)
                    cell[q] = 3
        for p in broken:
            for q in (p + 1, p + w, p - 1, p - w):
                if not cell[q]:
                    cell[q] = 2
                    next_broken.append(q)
        whole, broken = next_whole, next_broken
        steps += 1
    return -1


print(main())
