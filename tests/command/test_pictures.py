"""show, and the pictures of tradeoff and shortcuts."""

import fcntl
import os
import pty
import re
import resource
import struct
import subprocess
import termios
from xml.etree import ElementTree

import pytest
from PIL import Image

ROUTE, BROKEN, START, GOAL = (21, 96, 224), (224, 32, 32), (10, 143, 60), (142, 36, 201)
SVG = "{http://www.w3.org/2000/svg}"


def on_terminal(wallbreak, *arguments, given, size=(24, 80), **environment):
    ours, theirs = pty.openpty()
    fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("4H", *size, 0, 0))
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    with subprocess.Popen(
        [wallbreak.path, *arguments], stdin=subprocess.PIPE, stdout=theirs, env=environment
    ) as process:
        os.close(theirs)
        process.stdin.write(given.encode())
        process.stdin.close()
        shown = b""
        try:
            while more := os.read(ours, 65536):
                shown += more
        except OSError:
            pass  # Linux reports a closed terminal as an error.
    os.close(ours)
    return shown.decode()


def without_colour(text):
    return re.sub("\x1b\\[[0-9;]*m", "", text)


def test_piped_output_is_ascii(wallbreak, detour):
    assert wallbreak("show", given=detour).splitlines() == [
        *"S**** ####* ***** *#### *#### ***XE".split(),
        "18 cells, 17 moves, cost 17, 1 break",
    ]


def test_no_route_shows_what_is_within_reach(wallbreak):
    assert wallbreak("show", given="00110\n").splitlines() == [
        "So+#E",
        "no route with 1 break; o and + are within reach",
    ]


def test_strengths_terrain_and_solids_have_their_own_characters(wallbreak):
    legend = ["--cell", "a=wall,strength=3", "--cell", "b=floor,cost=3", "--cell", "c=solid"]
    assert wallbreak("show", *legend, given="S..E\n#abc\n").splitlines()[1] == "#%~@"


def test_a_terminal_gets_square_cells_in_colour(wallbreak, detour):
    shown = on_terminal(wallbreak, "show", given=detour)
    assert "\x1b[" in shown
    assert without_colour(shown).splitlines()[5] == "******XXE "
    assert "\x1b[" not in on_terminal(wallbreak, "show", given=detour, NO_COLOR="1")
    assert "\x1b[" not in on_terminal(wallbreak, "show", "--color", "never", given=detour)
    assert "\x1b[" in wallbreak("show", "--color", "always", given=detour)


def test_a_large_map_is_scaled_to_the_window(wallbreak):
    given = wallbreak("gen", "rooms", 300, 500, "-k", 3)
    *picture, summary = without_colour(on_terminal(wallbreak, "show", given=given)).splitlines()
    assert len(picture) < 24 and max(map(len, picture)) <= 80
    assert all(re.search("[*XSE]", line) for line in picture)
    assert "scaled" in summary


def test_tradeoff_has_bars_on_a_terminal(wallbreak, detour):
    shown = on_terminal(wallbreak, "tradeoff", given=detour, NO_COLOR="1")
    assert [line.count("#") for line in shown.splitlines()] == [0, 36, 20]


@pytest.fixture(params=["never", "always"])
def solved(request, wallbreak):
    given = wallbreak("gen", "maze", 15, 21, "-k", 3)
    flags = ["--diagonal", request.param]
    return given, flags, wallbreak.json(*flags, given=given)


def test_png_has_the_route(wallbreak, solved, tmp_path):
    given, flags, result = solved
    wallbreak("show", *flags, "-o", tmp_path / "a.png", "--scale", 20, given=given)
    image = Image.open(tmp_path / "a.png").convert("RGB")
    assert image.size == (21 * 20, 15 * 20)

    def cells_of(colour, offset=0):
        cells = ([row, col] for row in range(15) for col in range(21))
        return [
            c for c in cells if image.getpixel((c[1] * 20 + 10 + offset, c[0] * 20 + 10)) == colour
        ]

    assert cells_of(ROUTE) == sorted(c for c in result["route"][1:-1] if c not in result["broken"])
    assert cells_of(BROKEN, offset=6) == sorted(result["broken"]) != []
    assert (cells_of(START), cells_of(GOAL)) == ([[0, 0]], [[14, 20]])


def test_svg_has_the_route(wallbreak, solved, tmp_path):
    given, flags, result = solved
    wallbreak("show", *flags, "-o", tmp_path / "a.svg", given=given)
    picture = ElementTree.parse(tmp_path / "a.svg")
    route = [[0, 0]]
    for point in picture.find(SVG + "polyline").get("points").split():
        bend = [int(place) // 100 for place in reversed(point.split(","))]
        while route[-1] != bend:
            route.append([at + (to > at) - (to < at) for at, to in zip(route[-1], bend)])
    assert route == result["route"]
    marks = picture.findall(SVG + "circle[@class='broken']")
    assert [[int(m.get("cy")) // 100, int(m.get("cx")) // 100] for m in marks] == result["broken"]


def test_broken_walls_can_be_found_on_a_large_map(wallbreak, tmp_path):
    wallbreak("show", "-o", tmp_path / "a.png", given=wallbreak("gen", "maze", 1000, 1000))
    image = Image.open(tmp_path / "a.png").convert("RGB").resize((500, 500), Image.NEAREST)
    assert list(image.getdata()).count(BROKEN) > 30


def test_heat_map_and_chart(wallbreak, detour, tmp_path):
    flags = ["shortcuts", "--to", "0,2", "-o", tmp_path / "heat.svg"]
    wallbreak(*flags, given="010\n010\n000\n")
    walls = ElementTree.parse(tmp_path / "heat.svg").findall(SVG + "rect[@class='shortcut']")
    assert [wall.findtext(SVG + "title") for wall in walls] == ["shortcut 1,1", "shortcut 0,1"]
    assert walls[0].get("fill") != walls[1].get("fill")
    wallbreak("tradeoff", "-o", tmp_path / "chart.svg", given=detour)
    dear, cheap = ElementTree.parse(tmp_path / "chart.svg").findall(SVG + "circle")
    assert int(dear.get("cx")) < int(cheap.get("cx")) and int(dear.get("cy")) < int(cheap.get("cy"))


@pytest.mark.parametrize("name", ["old.png", "old.svg"])
def test_a_failed_write_leaves_the_old_file_whole(wallbreak, tmp_path, name):
    old = tmp_path / name
    old.write_text("precious")
    given = wallbreak("gen", "dense", 200, 200)

    def fill_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))

    assert "cannot write" in wallbreak.error("show", "-o", old, given=given, preexec_fn=fill_disk)
    assert "lower the scale" in wallbreak.error("show", "-o", old, "--scale", 256, given=given)
    assert (old.read_text(), list(tmp_path.iterdir())) == ("precious", [old])


def test_bad_picture_names(wallbreak, detour, tmp_path):
    assert ".png or .svg" in wallbreak.error("show", "-o", tmp_path / "a.jpg", given=detour)
    assert ".svg" in wallbreak.error("tradeoff", "-o", tmp_path / "a.png", given=detour)
    assert "cannot write" in wallbreak.error("show", "-o", tmp_path / "no/a.png", given=detour)
    maze = tmp_path / "maze.png"
    Image.new("L", (3, 3), 255).save(maze)
    assert "the map itself" in wallbreak.error("show", "-o", maze, maze)
