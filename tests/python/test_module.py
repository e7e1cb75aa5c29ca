"""The Python module."""

import copy
import ctypes
import doctest
import inspect
import math
import pickle
import random
import signal
import threading
from xml.etree import ElementTree

import numpy
import pytest

ROWS = ["00000", "11110", "00000", "01111", "01111", "00010"]
GRID = [[int(cell) for cell in row] for row in ROWS]
ARRAY = numpy.array(GRID)

FORMS = {
    "lists": GRID,
    "tuples": tuple(map(tuple, GRID)),
    "floats": ARRAY.astype(float).tolist(),
    "bools": ARRAY.astype(bool).tolist(),
    "strings": ROWS,
    "drawn": [row.replace("0", ".").replace("1", "#") for row in ROWS],
    "characters": [list(row) for row in ROWS],
    "rows of an array": list(ARRAY),
    "numpy scalars": [list(row) for row in ARRAY.astype(bool)],
    "column-major": numpy.asfortranarray(ARRAY),
    "reversed": ARRAY[::-1, ::-1].copy()[::-1, ::-1],
    "strided": numpy.kron(ARRAY, [[1, 999], [999, 999]])[::2, ::2],
    "ctypes": (ctypes.c_short * 5 * 6)(*map(tuple, GRID)),
    "memoryview": memoryview(bytes(sum(GRID, []))).cast("B", (6, 5)),
    **{
        code: ARRAY.astype(code)
        for code in "? i1 u1 <i2 >u2 >i4 <u4 <i8 >u8 <f4 >f4 <f8 >f8".split()
    },
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_grid(wb, form):
    result = wb.solve(FORMS[form])
    assert (result.cells, result.moves, result.cost, result.breaks) == (18, 17, 17, 1)
    assert (result.route[:2], result.broken) == ([(0, 0), (0, 1)], [(5, 3)])
    assert wb.solve(FORMS[form], breaks=0) is None


def test_it_agrees_with_the_command(wb, wallbreak):
    rolls = random.Random(1)
    for _ in range(60):
        grid = [[rolls.choice([0, 0, 0, 1, 2]) for _ in range(9)] for _ in range(7)]
        grid[0][0] = grid[6][8] = 0
        breaks, diagonal = rolls.randrange(4), rolls.choice(["never", "clear", "always"])
        flags = ["--digits", "strength", "-k", breaks, "--diagonal", diagonal]
        board = wb.Map(grid)
        found = board.solve(breaks, diagonal=diagonal)
        expected = wallbreak.json(*flags, given=str(grid))
        assert (found and [list(cell) for cell in found.route]) == expected.get("route")
        for name, key in (("tradeoff", "points"), ("shortcuts", "shortcuts")):
            ours = [row._asdict() for row in getattr(board, name)(breaks, diagonal=diagonal)]
            assert ours == [
                pytest.approx(row) for row in wallbreak.json(name, *flags, given=str(grid))[key]
            ]


def test_options(wb):
    assert wb.solve(GRID, "any").cells == wb.solve(GRID, 10**30).cells == 10
    assert wb.solve(GRID, start=numpy.array([2, 4]), goal=[(5, 0), (0, 0)]).route[-1] == (0, 0)
    assert wb.solve(["0110"], fewest_breaks=True).breaks == 2
    assert wb.solve(["0110"], 1, fewest_breaks=True) is None
    assert wb.solve(["0110"], nearest=True).reached is False
    assert wb.solve(["E.S"]).route == [(0, 2), (0, 1), (0, 0)]
    assert wb.solve(["E.S"], start=(0, 0)).cells == 1
    assert wb.solve([[0, 0, 0]], costs=numpy.array([[9, 2, 3]])).cost == 5
    with pytest.raises(TimeoutError):
        wb.solve(GRID, max_work=1)


@pytest.mark.parametrize(
    "grid, options, kind, cause",
    [
        ([], {}, ValueError, "0x0"),
        ([[]], {}, ValueError, "1x0"),
        ([[0, 0], [0]], {}, ValueError, "row 1 has 1 cells"),
        ([0, 1], {}, TypeError, "row 0"),
        ([b"01"], {}, TypeError, "bytes"),
        ("010", {}, TypeError, "Map.parse"),
        (None, {}, TypeError, "NoneType"),
        ([[0, 0.5]], {}, TypeError, "0,1"),
        ([[0, numpy.float32(1.5)]], {}, TypeError, "0,1"),
        ([[0, [0]]], {}, TypeError, "0,1"),
        ([["0", 1]], {}, TypeError, "one character"),
        ([[0, -1]], {}, ValueError, "0,1"),
        ([[0, 10**30]], {}, ValueError, "0,1"),
        (["0x"], {}, ValueError, "'x' at 0,1"),
        (["SS"], {}, ValueError, "start at both"),
        (numpy.zeros((2, 2), complex), {}, TypeError, "astype"),
        (numpy.array([[0, 0], [0, 0.5]]), {}, TypeError, "1,1 is not a whole"),
        (numpy.array([[0, numpy.nan]]), {}, ValueError, "0,1"),
        (numpy.zeros((2, 2, 2), int), {}, ValueError, "not 3"),
        (numpy.array([[0, 0], [256, 0]]), {}, ValueError, "1,0"),
        (numpy.array([[0, -1]], "i1"), {}, ValueError, "0,1"),
        (numpy.broadcast_to(0, (10**6, 10**6)), {}, ValueError, "at most 2"),
        (GRID, {"breaks": -1}, ValueError, "0 or more"),
        (GRID, {"breaks": 1.5}, TypeError, "whole number"),
        (GRID, {"start": (6, 0)}, ValueError, "start 6,0 is off the map"),
        (GRID, {"start": 3}, TypeError, "pair"),
        (GRID, {"goal": []}, ValueError, "at least one"),
        (GRID, {"diagonal": True}, ValueError, "'clear'"),
        (GRID, {"costs": [[1]]}, ValueError, "6x5"),
        (GRID, {"costs": ARRAY}, ValueError, "cost at 0,0"),
    ],
)
def test_bad_input(wb, grid, options, kind, cause):
    with pytest.raises(kind, match=cause):
        wb.solve(grid, **options)


def test_edits_and_copies(wb):
    board = wb.Map(GRID)
    board.set_cell((0, 1), cost=4)
    board[5, 3] = wb.FLOOR
    assert (board.get_cell((0, 1)), board[1, 0], board.solve(0).cost) == ((0, 4), 1, 20)
    for twin in (copy.copy(board), pickle.loads(pickle.dumps(board))):
        assert twin.solve(0) == board.solve(0)
        twin[0, 1] = wb.SOLID
        assert board[0, 1] == 0
    with pytest.raises(ValueError, match="strength"):
        board[0, 0] = 256


def test_fields(wb):
    board = wb.Map(["0100"])
    assert board.field((0, 0)).tolist() == [[0, 1, 2, 3]]
    assert numpy.asarray(board.field([(0, 0), (0, 3)], 0)).tolist() == [[0, math.inf, 1, 0]]
    assert board.field((0, 3), max_cost=0)[0, 2] == math.inf


def test_files(wb, tmp_path):
    path = tmp_path / "map.txt"
    path.write_text("1 4 2\nE11S\n", encoding="utf-16")
    board = wb.Map.load(path)
    assert (board.shape, board.start, board.goal, board.solve().breaks) == (
        (1, 4),
        (0, 3),
        (0, 0),
        2,
    )
    assert wb.Map.parse(".~.", legend={"~": "floor,cost=3"}).solve().cost == 4
    path.write_text("00\n0x\n")
    with pytest.raises(ValueError, match="map.txt: line 2, column 2"):
        wb.Map.load(path)
    with pytest.warns(UserWarning, match="title"):
        wb.Map.parse("My own map\nS.E\n")
    with pytest.raises(ValueError, match="not floor"):
        wb.Map.parse("P1 2 1 1 1").solve()


def test_a_file_gives_the_same_defaults_as_in_the_command(wb):
    copied = wb.Map.parse("# wallbreak --diagonal always\n3 3 0\n010\n101\n010\n")
    assert (copied.solve().moves, copied.solve(diagonal="never")) == (2, None)
    assert wb.Map.parse("2 2 2\n10\n01\n").solve().breaks == 2
    assert wb.Map.parse("1,0,1\n1,0,1\n").solve().route == [(0, 1), (1, 1)]
    with pytest.raises(ValueError, match="invert=True"):
        wb.Map.parse("[[1,0,1],[1,1,1]]").solve()
    unclear = wb.Map.parse("init = [0, 2]\ngrid = [[0,0,0]]")
    with pytest.raises(ValueError, match="'init' may be an end"):
        unclear.solve()
    assert unclear.solve(0, (0, 2), (0, 1)).moves == 1


def test_positions_in_a_scaled_picture_need_a_cell_size(wb, root):
    scaled = root / "tests/cases/maze-8px.png"
    with pytest.warns(UserWarning, match="cells"):
        maze, asked = wb.Map.load(scaled), wb.Map.load(scaled, cell_size="auto")
    assert maze.solve().cells == asked.solve(1, asked.start).cells == 11
    with pytest.raises(ValueError, match="cell_size=1"):
        maze.solve(1, maze.start)


def test_a_result_draws_itself(wb):
    assert wb.solve(["010"]).to_text() == "SXE\n"
    small, large = wb.solve(GRID), wb.solve(numpy.zeros((400, 400), int))
    assert ElementTree.fromstring(small._repr_svg_()).tag.endswith("svg")
    assert (small._repr_png_(), large._repr_svg_(), large._repr_png_()[1:4]) == (None, None, b"PNG")


@pytest.fixture(scope="module")
def slow_map(wb, wallbreak):
    """Its whole trade-off takes minutes."""
    return wb.Map.parse(wallbreak("gen", "snake-rows", 3000, 3000))


def test_a_signal_stops_a_search_and_its_handler_may_edit(slow_map):
    def interrupt(*_):
        slow_map[0, 5] = 0
        raise KeyboardInterrupt

    signal.signal(signal.SIGVTALRM, interrupt)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.05)
    with pytest.raises(KeyboardInterrupt):
        slow_map.tradeoff()
    assert slow_map.solve(goal=(0, 9)).cells == 10


def test_edits_run_beside_searches(wb, wallbreak):
    board = wb.Map.parse(wallbreak("gen", "maze", 301, 301))
    open_cells, answers, edits = board.solve().cells, [], 0
    searcher = threading.Thread(target=lambda: answers.extend(board.solve() for _ in range(20)))
    searcher.start()
    while searcher.is_alive():
        edits += 1
        board.set_cell((0, 0), cost=1 + edits % 2)
    assert [answer.cells for answer in answers] == [open_cells] * 20


def test_the_docs(wb, root, monkeypatch):
    monkeypatch.chdir(root)
    outcome = doctest.testfile(str(root / "docs/python.md"), module_relative=False)
    assert outcome.attempted > 10 and not outcome.failed
    assert doctest.testfile(str(root / "README.md"), module_relative=False) == (0, 10)
    assert doctest.testfile(str(root / "README.ko.md"), module_relative=False) == (0, 3)
    assert doctest.testmod(wb) == (0, 1)


def test_reading_speaks_python(wb):
    with pytest.raises(ValueError, match=r"legend=\{'2': 'wall'\}.*digits='strength'"):
        wb.Map.parse("0,0\n0,2\n0,0\n")
    sheet = wb.Map.parse("0,1\n0,0\n", format="csv")
    assert sheet.solve(sheet.breaks, sheet.start, sheet.goal).cells == 3


@pytest.mark.parametrize(
    "text, options, advice",
    [
        ("..'\n...\n", {}, """legend={"'": 'wall'}"""),
        ("...\n.{.\n", {}, "legend={'{': 'wall'}"),
        ("000\n000\nthe end\n", {}, "in a legend"),
        ("2 2\n1 1\n1 1\n", {"digits": "cost"}, "header='yes'"),
        ("3 2\n000\n000\n", {}, "put the rows first"),
        ("2 3\n1 1\n2 3\n0 0 0\n0 0 0\n", {}, "a start and a goal, counting from 0"),
        ("S.S\n..E\n", {}, "give solve a start"),
        ("S" + "E" * 257, {}, "a list of goals"),
        ("0\n", {"format": "gif"}, "one of auto, packed"),
        ("0\n", {"format": None}, "one of auto, packed"),
    ],
)
def test_advice_names_arguments_and_never_flags(wb, text, options, advice):
    with pytest.raises(ValueError) as raised:
        wb.Map.parse(text, **options)
    assert advice in str(raised.value) and "--" not in str(raised.value)


def test_a_note_has_advice_too(wb):
    with pytest.warns(UserWarning, match="taken as the side; .*invert=True"):
        wb.Map.parse("2\n00\n00\n")


def test_none_is_each_querys_own_default_budget(wb):
    strong = wb.Map([[0, 2, 0]])
    assert strong.solve(None) is None
    assert [point.breaks for point in strong.tradeoff(None)] == [2]
    assert [wall.strength for wall in strong.shortcuts(None)] == [2]


def test_a_route_read_late_is_still_its_own(wb):
    room = wb.Map(["...", "...", "..."])
    across, down = room.solve(goal=(0, 2)), room.solve(goal=(2, 0))
    assert across != down
    assert across == room.solve(goal=(0, 2))
    room.set_cell((0, 1), strength=wb.SOLID)
    assert across.route == [(0, 0), (0, 1), (0, 2)]
    assert across.route is across.route


def test_the_interface_is_pinned(wb):
    """After a release, names here may be added but never changed."""
    ends, limit = "breaks start goal", "max_work unit equal_diagonals"
    rules = "break_cost max_strength max_cost goal_costs"
    route = f"diagonal fewest_breaks nearest {limit} fewest_turns {rules} number_only"
    arguments = {
        wb.solve: f"grid {ends} costs {route} max_bytes",
        wb.Map: "grid costs max_bytes",
        wb.Map.parse: "data format header digits legend threshold invert layer level cell_size"
        " max_bytes",
        wb.Map.load: "path options",
        wb.Map.get_cell: "self position",
        wb.Map.set_cell: "self position strength cost",
        wb.Map.solve: f"self {ends} {route}",
        wb.Map.tradeoff: f"self {ends} diagonal {limit} {rules}",
        wb.Map.shortcuts: f"self {ends} diagonal {limit} {rules}",
        wb.Map.field: f"self sources breaks diagonal max_cost {limit}"
        " break_cost max_strength source_costs reach_only",
        wb.Map.set_block: "self corner strengths costs",
        wb.Map.to_arrays: "self",
        wb.Map.flow: f"self goal breaks diagonal fewest_breaks {limit} nearest {rules} build",
        wb.Map.copy: "self",
        wb.Flow.advance: "self max_work changes",
        wb.Flow.rebuild: "self changes",
        wb.Flow.step: "self position breaks_left",
        wb.Flow.steps: "self positions breaks_left",
        wb.Flow.route: "self position breaks_left",
        wb.Step: "next breaks_left cost moves breaks",
        wb.Steps: "next breaks_left cost moves breaks",
        wb.Arrays: "strengths costs",
        wb.Result: "cells moves cost breaks broken reached",
        wb.Result.to_text: "self",
        wb.Result.to_svg: "self scale",
        wb.Result.to_png: "self scale",
        wb.Cell: "strength cost",
        wb.Point: "breaks cells moves cost",
        wb.Shortcut: "row col strength saves cost",
    }
    for callable, names in arguments.items():
        public = [name for name in inspect.signature(callable).parameters if name[0] != "_"]
        assert public == names.split()
    assert inspect.getattr_static(wb.Result, "route", None) is not None
    assert inspect.getattr_static(wb.Flow, "breaks", None) is not None
    assert (wb.FLOOR, wb.WALL, wb.SOLID) == (0, 1, 255)


def test_a_file_with_several_goals(wb):
    grid = wb.Map.parse("E..S.E\n")
    assert (grid.goal, grid.goals) == ((0, 0), [(0, 0), (0, 5)])
    assert grid.solve().route[-1] == (0, 5)
    grid.goal = (0, 1)
    assert grid.goals == [(0, 1)] and grid.solve().route[-1] == (0, 1)
    grid = wb.Map.parse("E..S.E\n")
    grid.goal = (0, 0)
    assert grid.solve().route[-1] == (0, 0)


@pytest.mark.parametrize("end", ["start", "goal"])
@pytest.mark.parametrize("unordered", [{2, 0}, {2: 1, 0: 1}])
def test_a_position_has_an_order(wb, end, unordered):
    with pytest.raises(TypeError):
        wb.Map(["...", "...", "..."]).solve(**{end: unordered})


def test_the_options_of_editors_and_pictures(wb, root):
    cases = root / "tests/cases"
    assert wb.Map.load(cases / "maze-8px.png", cell_size="auto").solve(1).cells == 11
    assert wb.Map.load(cases / "tiny.tmx").solve(0).cells == 6
    with pytest.raises(ValueError, match="layer=NAME"):
        wb.Map.load(cases / "tiny.tmx", layer="missing")
    assert wb.Map.load(cases / "tiny.tmx", layer=1).solve(0).cells == 6


def test_positions_in_a_map_below_its_origin_need_the_format(wb):
    chunk = '<chunk x="-2" y="0" width="2" height="1">0,0</chunk>'
    text = f'<map width="9" infinite="1"><layer><data>{chunk}</data></layer></map>'
    with pytest.raises(ValueError, match="below 0"):
        wb.Map.parse(text).solve(start=(0, 0), goal=(0, 1))
    assert wb.Map.parse(text, format="tmx").solve(start=(0, 0), goal=(0, 1)).cells == 2


def test_strings_mark_several_goals_as_a_file_does(wb):
    assert wb.Map(["E..S.G"]).goals == [(0, 0), (0, 5)]
    assert wb.solve(["E..S.G"]).route[-1] == (0, 5)


def test_an_array_of_text_gets_advice_that_works(wb):
    characters = numpy.array([list("S#E")])
    with pytest.raises(TypeError, match="tolist"):
        wb.solve(characters)
    assert wb.solve(characters.tolist()).broken == [(0, 1)]
