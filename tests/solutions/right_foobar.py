# Nothing is wrong: distances from both corners, joined at each cell.
def distances(map, start):
    dist = {start: 1}
    todo = [start]
    for y, x in todo:
        for ny, nx in [(y, x - 1), (y - 1, x), (y, x + 1), (y + 1, x)]:
            if 0 <= ny < len(map) and 0 <= nx < len(map[0]) and (ny, nx) not in dist:
                dist[ny, nx] = dist[y, x] + 1
                if map[ny][nx] == 0:
                    todo.append((ny, nx))
    return dist


def solution(map):
    there = distances(map, (0, 0))
    back = distances(map, (len(map) - 1, len(map[0]) - 1))
    return min(there[cell] + back[cell] - 1 for cell in there if cell in back)
