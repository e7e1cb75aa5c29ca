"""The problems with rules of their own, against solvers that share nothing with ours."""

import itertools
import random

import pytest

STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
JUMPS = [(y, x) for y in (-2, -1, 1, 2) for x in (-2, -1, 1, 2) if abs(y) != abs(x)]


def neighbours(grid, at, moves=STEPS):
    cells = ((at[0] + y, at[1] + x) for y, x in moves)
    return [(cell, grid[cell]) for cell in cells if cell in grid]


def turns_to_goal(grid, extra, successors):
    """Follows every state that is possible at each turn. A state is a cell and `extra`."""
    states, seen = {((0, 0), extra)}, set()
    for turn in itertools.count():
        if not states or any(at == max(grid) for at, _ in states):
            return turn if states else None
        seen |= states
        states = {new for state in states for new in successors(*state)} - seen


def boj2178(grid, _):
    moves = turns_to_goal(grid, 0, lambda at, _: [(to, 0) for to, c in neighbours(grid, at) if c])
    return -1 if moves is None else moves + 1


def boj16933(grid, k):
    def successors(at, extra):
        left, day = extra
        yield at, (left, not day)
        for to, wall in neighbours(grid, at):
            if not wall or (day and left):
                yield to, (left - wall, not day)

    moves = turns_to_goal(grid, (k, True), successors)
    return -1 if moves is None else moves + 1


def boj16946(grid, _):
    def reach(wall):
        cells = [wall]
        for at in cells:
            cells += [to for to, blocked in neighbours(grid, at) if not blocked and to not in cells]
        return len(cells) % 10

    rows = itertools.groupby(sorted(grid), lambda at: at[0])
    return "\n".join("".join(str(grid[at] and reach(at)) for at in row) for _, row in rows)


def boj1600(grid, k):
    def successors(at, left):
        for moves, cost in [(STEPS, 0), (JUMPS, 1)][: 1 + bool(left)]:
            yield from ((to, left - cost) for to, wall in neighbours(grid, at, moves) if not wall)

    moves = turns_to_goal(grid, k, successors)
    return -1 if moves is None else moves


def boj17836(grid, t):
    def successors(at, sword):
        return [(to, sword or c == 2) for to, c in neighbours(grid, at) if sword or c != 1]

    moves = turns_to_goal(grid, False, successors)
    return "Fail" if moves is None or moves > t else moves


def lc3286(grid, health):
    def successors(at, left):
        return [(to, left - c) for to, c in neighbours(grid, at) if left > c]

    return str(turns_to_goal(grid, health - grid[0, 0], successors) is not None).lower()


def random_input(name, rolls):
    rows, cols, share = rolls.randint(3, 8), rolls.randint(3, 8), rolls.uniform(0.2, 0.6)
    cells = [[int(rolls.random() < share) for _ in range(cols)] for _ in range(rows)]
    number = (
        rolls.randint(rows + cols - 3, 2 * (rows + cols))
        if name == "boj17836"
        else rolls.randint(1, 4)
    )
    if name not in ("boj16946", "lc3286"):
        cells[0][0] = cells[-1][-1] = 0
    if name == "boj17836":
        cells[rolls.randrange(1, rows - 1)][rolls.randrange(cols)] = 2
    if name == "boj2178":
        cells = [[1 - cell for cell in row] for row in cells]
    packed, spaced = ("\n".join(gap.join(map(str, row)) for row in cells) for gap in ("", " "))
    text = {
        "boj16933": f"{rows} {cols} {number}\n{packed}",
        "boj1600": f"{number}\n{cols} {rows}\n{spaced}",
        "boj17836": f"{rows} {cols} {number}\n{spaced}",
        "lc3286": f"# It loses health.\ngrid = {cells}, health = {number}",
    }.get(name, f"{rows} {cols}\n{packed}")
    return text, {(y, x): cells[y][x] for y in range(rows) for x in range(cols)}, number


@pytest.mark.parametrize("solver", [boj2178, boj16933, boj16946, boj1600, boj17836, lc3286])
def test_against_an_independent_solver(wallbreak, solver):
    rolls, failures = random.Random(1), 0
    for _ in range(200):
        text, grid, number = random_input(solver.__name__, rolls)
        answer = wallbreak("--problem", solver.__name__, given=text)
        assert answer == str(solver(grid, number)), text
        failures += answer in ("-1", "Fail", "false")
    assert 10 < failures < 170 or solver is boj16946


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_inputs_as_windows_saves_them(wallbreak, encoding):
    given = "1\r\n3 2\r\n0 1 1\r\n1 1 0\r\n".encode(encoding)
    assert wallbreak("--problem", "1600", given=given) == "1"
    assert wallbreak("--problem", "3286", given="[[1,0]]\r\n1\r\n".encode(encoding)) == "false"


@pytest.mark.parametrize("command", ["show", "tradeoff", "shortcuts", "compare", "batch - x"])
def test_other_commands_refuse_rules_that_they_do_not_model(wallbreak, command):
    message = wallbreak.error(*command.split(), "--problem", "16933", given="1 2 1\n00\n")
    assert "has rules of its own" in message


@pytest.mark.parametrize(
    "words, given, cause",
    [
        ("16933 --json", "1 2 1\n00", "rules of its own"),
        ("16933 --to 0,0", "1 2 1\n00", "rules of its own"),
        ("16933", "1 2\n00", "gives a budget with the map"),
        ("16933", "1 2 11\n00", "at most 10"),
        ("16933", "1 2 1\n01", "the first and the last cell"),
        ("16946", "1 2 1\n01", "the budget here is 1"),
        ("1600", "2 1\n0 0", "gives a budget with the map"),
        ("1600", "1\n2 1\n0 x", "<stdin>:3:3"),
        ("17836", "3 3 9\n0 0 0\n0 0 0\n0 0 0", "exactly one 2"),
        ("17836", "1 3 9\n0 2 0", "sides are 3 to 100"),
        ("3286", "[[0,1]]\n0", "at least 1"),
    ],
)
def test_illegal_inputs(wallbreak, words, given, cause):
    assert cause in wallbreak.error("--problem", *words.split(), given=given)


def test_a_problem_with_no_breaks_serves_every_command(wallbreak):
    given = "2 3\n101\n111\n"
    assert wallbreak("show", "--problem", "2178", given=given).startswith("S#.\n**E\n4 cells")
    assert wallbreak("--problem", "2178", given="2 3\n101\n101\n") == "-1"


@pytest.mark.parametrize("name", ["2178", "16933", "16946", "1600", "17836", "3286"])
@pytest.mark.parametrize("family", ["empty", "sealed", "maze"])
def test_gen_writes_legal_inputs(wallbreak, name, family):
    answer = wallbreak("--problem", name, given=wallbreak("gen", family, 7, 9, "--problem", name))
    assert name != "2178" or answer != "-1"
