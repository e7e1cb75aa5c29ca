"""Mazes, and pictures of them as people have them."""

import io
import itertools
import random

from PIL import Image, ImageDraw, ImageOps

GREEN, RED = (34, 177, 76), (237, 28, 36)
AUTO = ("--cell-size", "auto")


def carve(rows, cols, seed=1, gaps=True):
    """A perfect maze of 2 * rows + 1 by 2 * cols + 1, in which 1 is a wall."""
    grid = [[1] * (2 * cols + 1) for _ in range(2 * rows + 1)]
    choose, path = random.Random(seed).choice, [(1, 1)]
    grid[1][1] = 0
    while path:
        r, c = path[-1]
        near = [(r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)]
        near = [(y, x) for y, x in near if 0 < y < 2 * rows and 0 < x < 2 * cols and grid[y][x]]
        if near:
            y, x = choose(near)
            grid[y][x] = grid[(r + y) // 2][(c + x) // 2] = 0
            path.append((y, x))
        else:
            path.pop()
    grid[0][1] = grid[-1][-2] = int(not gaps)
    return grid


MAZE, CLOSED = carve(6, 8), carve(6, 8, gaps=False)


def draw(grid, wall=1, passage=None, floor="white", marks=()):
    def line(i):
        return (i + 1) // 2 * wall + i // 2 * (passage or wall)

    image = Image.new("RGB", (line(len(grid[0])), line(len(grid))), floor)
    for r, c in itertools.product(range(len(grid)), range(len(grid[0]))):
        colour = dict(marks).get((r, c), "black" if grid[r][c] else floor)
        image.paste(colour, (line(c), line(r), line(c + 1), line(r + 1)))
    return image


def pad(image, margin=(13, 7, 30, 21), colour="white"):
    return ImageOps.expand(image, margin, colour)


def zoom(image, factor, smoothing=Image.BICUBIC):
    return image.resize((round(image.width * factor), round(image.height * factor)), smoothing)


def save(image, kind="PNG", **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


def captioned(image):
    image = pad(image, (20, 30, 20, 20))
    ImageDraw.Draw(image).text((25, 5), "Maze 12", "black")
    return image


PICTURES = {
    "plain": save(draw(MAZE)),
    "doubled": save(draw(MAZE, 2)),
    "uneven scale": save(zoom(draw(MAZE), 5.37, Image.NEAREST)),
    "smoothed": save(zoom(draw(MAZE), 7.4, Image.BILINEAR)),
    "shrunk": save(zoom(pad(draw(MAZE, 10)), 0.43, Image.LANCZOS)),
    "odd margin": save(pad(draw(MAZE, 8))),
    "margin on two sides": save(pad(draw(MAZE, 8), (0, 0, 19, 5))),
    "grey margin": save(pad(draw(MAZE, 8), colour="silver")),
    "dark margin": save(pad(draw(MAZE, 8), colour=(40, 70, 130))),
    "yellow paper": save(pad(draw(MAZE, 8, floor="khaki"), colour="khaki")),
    "caption": save(captioned(draw(MAZE, 2, 14))),
    "hairlines": save(pad(draw(MAZE, 1, 9))),
    "thin walls": save(draw(MAZE, 2, 14)),
    "thin walls, smoothed": save(zoom(pad(draw(MAZE, 2, 14)), 1.37)),
    "thin walls, clipped frame": save(pad(draw(MAZE, 2, 14).crop((1, 1, 129, 97)))),
    "thick walls": save(pad(draw(MAZE, 9, 4))),
    "noisy": save(pad(draw(MAZE, 7)), "JPEG", quality=30),
    "thin and noisy": save(zoom(pad(draw(MAZE, 3, 15)), 0.9), "JPEG", quality=40),
    "progressive": save(pad(draw(MAZE, 7)).convert("L"), "JPEG", progressive=True),
    "long comment": save(draw(MAZE, 7), "JPEG", icc_profile=bytes(200_000)),
    "netpbm": save(pad(draw(MAZE, 7)).convert("1"), "PPM"),
}
