"""Mazes drawn as people have them must give the answers of the grids that they show."""

import itertools
import random

import pytest
from drawn_mazes import (
    AUTO,
    CLOSED,
    GREEN,
    MAZE,
    PICTURES,
    RED,
    captioned,
    carve,
    draw,
    pad,
    save,
    zoom,
)
from PIL import Image, ImageDraw


def shape(result):
    """A route apart from where the maze lies in its picture."""
    top, left = result["route"][0]
    return [(row - top, col - left) for row, col in result["route"]]


@pytest.fixture(scope="module")
def route(wallbreak):
    return shape(wallbreak.json("-k", 0, given=save(draw(MAZE))))


@pytest.mark.parametrize("name", PICTURES)
def test_cells_are_found(wallbreak, route, name):
    assert shape(wallbreak.json("-k", 0, given=PICTURES[name])) == route
    assert shape(wallbreak.json("-k", 0, *AUTO, given=PICTURES[name])) == route


@pytest.mark.parametrize("name", ["doubled", "smoothed", "thin walls", "thick walls"])
def test_a_break_takes_a_whole_wall(wallbreak, name):
    expected = wallbreak.json("-k", 1, given=PICTURES["plain"])
    assert expected["breaks"] == 1
    assert shape(wallbreak.json("-k", 1, given=PICTURES[name])) == shape(expected)


@pytest.mark.parametrize(
    "name, size",
    [("odd margin", 8), ("smoothed", 7), ("noisy", 7), ("thin walls", 14), ("thin walls", 16)],
)
def test_a_given_cell_size(wallbreak, route, name, size):
    assert shape(wallbreak.json("-k", 0, "--cell-size", size, given=PICTURES[name])) == route


@pytest.mark.parametrize(
    "name, size", [("thin walls", 5), ("thin walls", 32), ("odd margin", 20), ("plain", 2)]
)
def test_a_size_that_would_lose_walls(wallbreak, name, size):
    assert "open or close a way" in wallbreak.error("--cell-size", size, given=PICTURES[name])


ROOMS = [[1] * 9] + [[1] + [0] * 7 + [1] for _ in range(7)] + [[1] * 9]
for at in (2, 4, 6):
    ROOMS[2][at] = ROOMS[4][at] = ROOMS[6][at] = ROOMS[at][3] = ROOMS[3][at] = 1
ROOMS[0][1] = ROOMS[8][7] = 0


@pytest.mark.parametrize(
    "box, colour",
    [((5, 32, 29, 36), "black"), ((3, 48, 33, 49), "black"), ((80, 0, 82, 3), "white")],
    ids=["a label where a wall might be", "a line off the grid", "a crack"],
)
def test_cells_must_have_the_ways_of_the_pixels(wallbreak, box, colour):
    image = draw(ROOMS, 3, 30)
    assert wallbreak("-k", 0, given=save(image)) == "15"
    image.paste(colour, box)
    for flags in ((), AUTO, ("--cell-size", 30)):
        assert "open or close a way at pixel" in wallbreak.error(*flags, given=save(image))


def test_a_label_that_blocks_nothing_is_passed_over(wallbreak, route):
    image = draw(MAZE, 3, 30)
    ImageDraw.Draw(image).text((15, 12), "S", "black")
    assert shape(wallbreak.json("-k", 0, given=save(image))) == route


def test_specks_make_no_grid(wallbreak):
    image = Image.new("L", (15, 15), 255)
    image.putpixel((14, 0), 0)
    image.putpixel((0, 14), 0)
    assert wallbreak("-k", 0, *AUTO, given=save(image)) == "29"


def test_a_scaled_map_that_is_no_maze(wallbreak):
    rng = random.Random(3)
    grid = [[int(rng.random() < 0.25) for _ in range(30)] for _ in range(20)]
    grid[0][0] = grid[-1][-1] = 0
    flags = ("-k", 2, "--from", "0,0", "--to", "19,29")
    expected = wallbreak.json(*flags, given=save(draw(grid)))
    for factor in (1, 3, 6.5):
        scaled = save(zoom(draw(grid), factor, Image.NEAREST))
        assert wallbreak.json(*flags, *AUTO, given=scaled) == expected


def test_a_doubtful_grid_is_not_passed_over(wallbreak):
    grid = [[0] * 12 for _ in range(8)]
    grid[1][2] = grid[3][9] = grid[6][4] = 1
    given = save(zoom(draw(grid), 6.5, Image.NEAREST))
    assert "cell size cannot be found" in wallbreak.error(given=given)
    assert wallbreak("-k", 0, *AUTO, given=given) == "19"


def test_positions_in_a_scaled_picture_need_a_cell_size(wallbreak):
    given, ends = PICTURES["doubled"], ("-k", "any", "--from", "0,0", "--to", "12,16")
    assert "--cell-size" in wallbreak.error(*ends, given=given)
    assert wallbreak(*ends, given=PICTURES["plain"]) == "29"
    assert wallbreak(*ends, *AUTO, given=given) == "29"
    far = ("-k", "any", "--from", "0,0", "--to", "25,33", "--cell-size", 1)
    done = wallbreak.run(*far, given=given)
    assert (done.stdout, done.stderr) == ("59\n", "")


def occupancy_map(unknown=205, side=100):
    """A wall crosses it, but for a stretch that the robot has not seen."""
    image = Image.new("L", (side, side), 254)
    image.paste(0, (0, 41, side - 13, 44))
    image.paste(0, (17, 9, 24, 22))
    image.paste(unknown, (side - 13, 30, side, 57))
    return image


def test_an_occupancy_map_is_read_by_pixels(wallbreak):
    ends = ("-k", 0, "--from", "40,0", "--to", "44,0")
    assert wallbreak(*ends, given=save(occupancy_map(254))) == "179"


@pytest.mark.parametrize("kind, side", [("PPM", 100), ("PNG", 2500), ("JPEG", 100)])
def test_a_third_shade_needs_a_threshold(wallbreak, kind, side):
    image = occupancy_map(side=side)
    image.paste(205, (60, 60, side // 2 + 30, side // 2 + 30))
    given = save(image, kind)
    message = wallbreak.error(given=given)
    assert "third shade, 205" in message and "--threshold" in message
    assert "230 makes it wall" in message and "103 makes it floor" in message
    assert "103 makes it wall" in wallbreak.error("--invert", given=given)
    assert wallbreak("-k", 0, "--threshold", 230, given=given) == "-1"
    for threshold in (103, 128):
        assert wallbreak("-k", 0, "--threshold", threshold, given=given) == str(2 * side - 1)


@pytest.mark.parametrize("wall, floor, shade", [(170, 255, 170), (0, 90, 90)])
def test_two_shades_on_one_side_need_a_threshold(wallbreak, route, wall, floor, shade):
    given = save(draw(MAZE).convert("L").point(lambda grey: floor if grey else wall))
    assert f"shade, {shade}" in wallbreak.error(given=given)
    assert shape(wallbreak.json("-k", 0, "--threshold", (wall + floor) // 2, given=given)) == route


def test_a_drawn_route_is_not_taken_for_wall(wallbreak, route):
    drawn = {(row, col + 1): RED for row, col in route}
    assert "--threshold" in wallbreak.error(given=save(draw(MAZE, marks=drawn)))


def test_the_corners_are_no_ends_round_an_open_maze(wallbreak):
    image = pad(draw(MAZE, 4).crop((0, 0, 62, 46)), 9)
    assert "only go round the walls; give --from" in wallbreak.error(given=save(image))


@pytest.mark.parametrize("margin", [(1, 1, 1, 1), (5, 2, 0, 0), (70, 3, 9, 1)])
def test_a_margin_keeps_positions(wallbreak, route, margin):
    result = wallbreak.json("-k", 0, given=save(pad(draw(MAZE), margin)))
    assert shape(result) == route and result["route"][0] == [margin[1], margin[0] + 1]


def test_no_budget_opens_a_margin(wallbreak):
    given = save(pad(draw(CLOSED), 2))
    assert "--from" in wallbreak.error(given=given)
    assert wallbreak("-k", "any", "--from", "3,3", "--to", "0,0", given=given) == "-1"


def test_a_problem_takes_no_ends_from_gaps(wallbreak):
    for margin in (0, 2):
        assert wallbreak("--problem", 2206, given=save(pad(draw(MAZE), margin))) == "-1"


def test_a_round_maze(wallbreak):
    image = Image.new("L", (240, 240), 255)
    pen = ImageDraw.Draw(image)
    for inset, doors in ((20, (90, 270)), (40, (0,)), (60, (180,))):
        box = (inset, inset, 240 - inset, 240 - inset)
        for door in doors:
            pen.arc(box, door + 6, door + 360 // len(doors) - 6, 0, 4)
    assert "no even grid" in wallbreak.error(given=save(image))
    ends = wallbreak.json("-k", 0, "--cell-size", 1, given=save(image))["route"]
    assert ends[0][0] < 25 and ends[-1][0] > 215
    assert all((row - 120) ** 2 + (col - 120) ** 2 < 102**2 for row, col in ends)
    assert "no even grid" in wallbreak.error(*AUTO, given=save(image))


def notched(left, right, doors):
    """A maze that lacks its top ten rows between two columns, so that they are outside it."""
    grid = carve(10, 12, gaps=False)
    for row, col in itertools.product(range(11), range(left, min(right + 1, 25))):
        grid[row][col] = int(row == 10 or col in (left, right))
    for row, col in doors:
        grid[row][col] = 0
    return grid


@pytest.mark.parametrize("margin", [0, 9])
@pytest.mark.parametrize("widths", [(1, 1), (6, 6), (2, 14)])
def test_no_route_crosses_the_notch_of_an_l(wallbreak, widths, margin):
    grid = notched(12, 25, [(3, 12), (10, 21)])
    given = save(pad(draw(grid, *widths), margin))
    for row in range(10):
        grid[row][13:] = [1] * 12
    ends = ("--from", "3,12", "--to", "10,21")
    expected = wallbreak.json("-k", 0, *ends, given=save(draw(grid)))
    assert shape(wallbreak.json("-k", 0, given=given)) == shape(expected)


@pytest.mark.parametrize("margin", [0, 4])
def test_a_maze_with_a_bay_is_refused(wallbreak, margin):
    given = save(pad(draw(notched(8, 18, [(3, 8), (3, 18)]), 4), margin))
    ends = ("-k", 0, "--from", "4,9", "--to", "4,17")
    assert "has a bay" in wallbreak.error(*ends, *AUTO, given=given)
    assert wallbreak(*ends, "--cell-size", 4, given=given) == "9"


@pytest.mark.parametrize("hollow", [None, (8, 8, 22, 22), (8, 5, 22, 22)])
def test_an_obstacle_has_no_margin(wallbreak, hollow):
    image = Image.new("L", (30, 30), 255)
    image.paste(0, (5, 5, 25, 25))
    if hollow:
        image.paste(255, hollow)
    assert wallbreak("-k", 0, given=save(image)) == "59"


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
@pytest.mark.parametrize("widths", [(9, 9), (2, 14)])
def test_marks_are_the_ends(wallbreak, kind, widths):
    expected = wallbreak.json("-k", 0, "--from", "11,3", "--to", "1,15", given=save(draw(CLOSED)))
    given = save(pad(draw(CLOSED, *widths, marks={(11, 3): GREEN, (1, 15): RED})), kind)
    assert shape(wallbreak.json("-k", 0, *AUTO, given=given)) == shape(expected)
    assert wallbreak.json("-k", 0, given=given)["found"]


def test_marks_in_the_margin_point_to_gaps(wallbreak, route):
    image = pad(draw(MAZE, 8), 24)
    image.paste(RED, (32, 8, 40, 16))
    image.paste(GREEN, (144, 134, 152, 142))
    result = wallbreak.json("-k", 0, *AUTO, given=save(image))
    assert shape({"route": result["route"][::-1]}) == route


def test_two_marks_of_a_colour_are_not_guessed_between(wallbreak):
    given = save(draw(CLOSED, marks={(1, 1): GREEN, (5, 5): GREEN, (11, 15): RED}))
    assert "no single green mark; give --from" in wallbreak.error(given=given)


@pytest.mark.parametrize(
    "marks, missing",
    [
        ({(5, 5): GREEN}, "red"),
        ({(5, 5): RED, (11, 15): "blue"}, "green"),
        ({(1, 1): GREEN, (5, 5): GREEN, (11, 15): RED}, "green"),
    ],
)
def test_gaps_do_not_stand_in_for_unclear_marks(wallbreak, marks, missing):
    assert f"no single {missing} mark" in wallbreak.error(given=save(draw(MAZE, marks=marks)))


def test_a_blue_mark_and_its_partner_are_floor(wallbreak):
    ends = ("-k", 0, "--from", "5,5", "--to", "11,15")
    given = save(draw(CLOSED, marks={(5, 5): RED, (11, 15): "blue"}))
    assert wallbreak.json(*ends, given=given) == wallbreak.json(*ends, given=save(draw(CLOSED)))


FRAMES = {
    "frame": lambda image: pad(image, 3, "black"),
    "line on a page": lambda image: pad(pad(image, 1, "black"), 10),
    "bars": lambda image: pad(image, (0, 40, 0, 40), "black"),
    "a scan's edges": lambda image: pad(image, (5, 0, 0, 4), "black"),
}


@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_leaves_no_way_round(wallbreak, route, name):
    for image in (pad(draw(MAZE, 8)), captioned(draw(MAZE, 2, 14))):
        assert shape(wallbreak.json("-k", 0, *AUTO, given=save(FRAMES[name](image)))) == route


def test_a_frame_that_may_be_a_room_is_refused(wallbreak):
    ends = ("-k", 0, "--from", "1,1", "--to", "1,9")
    for image in (draw(MAZE), draw(CLOSED, 3)):
        given = save(pad(pad(image, 2), 1, "black"))
        assert "a frame runs round the walls from pixel 3,3" in wallbreak.error(*ends, given=given)
        assert wallbreak(*ends, "--cell-size", 1, given=given) == "9"


def test_black_against_the_maze_closes_its_gaps(wallbreak):
    assert "--from" in wallbreak.error(given=save(pad(draw(MAZE, 8), colour="black")))
