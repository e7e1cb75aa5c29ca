"""tradeoff, shortcuts and batch."""

import json
import random

import pytest


def test_tradeoff(wallbreak, detour):
    assert wallbreak.json("tradeoff", given=detour) == {
        "points": [
            {"breaks": 1, "cells": 18, "moves": 17, "cost": 17},
            {"breaks": 2, "cells": 10, "moves": 9, "cost": 9},
        ]
    }
    table = wallbreak("tradeoff", "-k", 1, given=detour)
    assert table.split() == "breaks cells moves cost 1 18 17 17".split()
    assert wallbreak.json("tradeoff", "-k", 0, given=detour) == {"points": []}
    assert wallbreak("tradeoff", "-k", 0, given=detour) == "no route"


def test_tradeoff_ignores_the_headers_budget(wallbreak):
    assert wallbreak.json("tradeoff", given="1 4 1\n0110\n")["points"][0]["breaks"] == 2


def test_shortcuts(wallbreak):
    flags = ["shortcuts", "--digits", "strength", "--to", "0,2"]
    given = "030\n010\n000\n"
    strong = {"row": 0, "col": 1, "strength": 3, "saves": 4, "cost": 2}
    weak = {"row": 1, "col": 1, "strength": 1, "saves": 2, "cost": 4}
    assert wallbreak.json(*flags, given=given) == {"shortcuts": [strong, weak]}
    assert wallbreak.json(*flags, "--top", 1, given=given) == {"shortcuts": [strong]}
    assert wallbreak.json(*flags, "-k", 2, given=given) == {"shortcuts": [weak]}
    assert wallbreak(*flags, given=given).splitlines()[1].split() == "0 1 3 4 2".split()
    assert wallbreak(*flags, "-k", 0, given=given) == "no shortcuts"
    assert "0,1 is a wall" in wallbreak.error(*flags, "--from", "0,1", given=given)


def test_shortcuts_that_open_a_route(wallbreak, detour):
    assert wallbreak.json("shortcuts", given=detour) == {
        "shortcuts": [{"row": 5, "col": 3, "strength": 1, "saves": None, "cost": 17}]
    }


@pytest.fixture
def batch(root):
    return ["batch", root / "examples/detour.txt", "-"]


def test_batch_agrees_with_solve_in_order(wallbreak, batch, detour):
    rolls = random.Random(1)
    trips = [[rolls.randrange(bound) for bound in (6, 5, 6, 5, 3)] for _ in range(40)]
    alone = [
        wallbreak("--json", "--from", f"{a},{b}", "--to", f"{c},{d}", "-k", k, given=detour)
        for a, b, c, d, k in trips
    ]
    numbers = [str(json.loads(answer).get("cells", -1)) for answer in alone]
    given = "".join(" ".join(map(str, trip)) + "\n" for trip in trips) * 100
    for jobs in (1, 2, 7):
        assert wallbreak(*batch, "--jobs", jobs, "--json", given=given).splitlines() == alone * 100
        assert wallbreak(*batch, "--jobs", jobs, given=given).splitlines() == numbers * 100


@pytest.mark.parametrize(
    "given, flags, answers",
    [
        ("", "", ""),
        ("```\n0.0 0.0 5.0 4E+00\n```\n", "", "18"),
        ("0 0 5 4\n0 0 5 4 any\n", "-k 0", "-1 10"),
        ("\ufeff# trips\r\n\r\n0\t0\t5\t4  # far\r\n0 0 0 1", "", "18 2"),
        ("from_row,from_col,to_row,to_col,breaks\n0,0,5,4,2\n0,0,5,4,\n", "", "10 18"),
        ("0 0 5 4\n".encode("utf-16"), "--print moves", "17"),
        ("version 1\n0\tmy maps/a.map\t5\t6\t0\t0\t4\t2\t6\n\n1 a.map 5 6 0 0 4 5 9\n", "", "6 -1"),
        ("0 a.map 0 0 4 2 6\n", "--diagonal always", "5.414214"),
        ("Level 3\n0 0 5 4\n", "", "18"),
        ("# k = 0\n# each line is r1 c1 r2 c2 and then perhaps k\n0 0 5 4\n", "", "18"),
        ("# from_row from_col to_row to_col breaks\n0 0 5 4 2\n", "", "10"),
        ("r1,c1,r2,c2,name,k\n0,0,5,4,trip #1,2\n0,0,5,4 # far\n", "", "10 18"),
        ('name,r1,c1,r2,c2\n"a, ""b"", c",0,0,5,4\n', "", "18"),
        ("r1,c1,r2,c2,lives\n0,0,5,4,2\n", "-k 1", "18"),
        ("id,map,r1,c1,r2,c2,k\n1,a.map,0,0,5,4,2\n", "", "10"),
    ],
)
def test_batch_reads(wallbreak, batch, given, flags, answers):
    assert wallbreak(*batch, *flags.split(), given=given).split() == answers.split()


@pytest.mark.parametrize(
    "given, place, cause",
    [
        ("0 0 1 1\n0 0 1\n", "2:1", "3 fields"),
        ("0 0 1 1\n0 0 6 0\n", "2:5", "row 6 is off the map"),
        ("0 0 1 x\n", "1:7", "whole number"),
        ("zero 0 1 1\n", "1:1", "whole number"),
        ("0 0 1 1 -2\n", "1:9", "budget"),
        ("0,0,,1,1\n", "1:4", "empty"),
        ("0\t\t1\t1\t0\n", "1:2", "empty"),
        ("from_row,from_col,to_row,to_col" + ",note" * 30 + ",breaks\n", "1:1", "at most 31"),
        (",0,0,1,1\n", "1:1", "empty"),
        ("#REF!,0,1,1\n", "1:1", "whole number"),
        ("version 1\n0 a.map 9 9 0 0 1 1 2\n", "2:9", "another map"),
        ("version 1\n0 0 1 1\n", "2:1", "BUCKET"),
        ("0 a.map 9 9 0 0 1 1 2\n", "1:9", "another map"),
        ("1 scout 0 0 4 2 1\n", "1:1", "7 fields"),
        ("from (0,0) to (5,4)\n0 0 1 1\n", "1:1", "no query"),
        ("NA NA NA NA\n0 0 1 1\n", "1:1", "no query"),
        ("k=any\n0 0 1 1\n", "1:1", "no query"),
        ("von_x,von_y,nach_x,nach_y\n0,0,1,1\n", "1:1", "name the columns"),
        ("# x1 y1 x2 y2\n0 0 4 2\n", "1:1", "remove the #"),
        ("# id r1 c1 r2 c2\n1 0 0 4 2\n", "1:1", "remove the #"),
        ("r1,c1,r2,c2,lives\n0,0,5,4,2\n", "1:13", "name it 'breaks'"),
        ("r1,c1,r2,c2,walls_broken\n0,0,5,4,2\n", "1:13", "name it 'breaks'"),
        ("r1 c1 r2 c2\n1 0 0 4 2\n", "2:1", "the heading has 4"),
        ("  r1 c1 r2 c2\n  0 0 4 2 1\n", "2:1", "the heading has 4"),
    ],
)
def test_batch_names_a_bad_line_before_any_work(wallbreak, batch, given, place, cause):
    message = wallbreak.error(*batch, given=given)
    assert f"<stdin>:{place}: " in message
    assert cause in message


def test_batch_asks_what_positions_count_in_a_scaled_picture(wallbreak, tmp_path):
    maze = ["1011111", "1010001", "1010101", "1000101", "1111101"]
    pixels = "".join("".join(cell * 8 for cell in row) * 8 for row in maze)
    path = tmp_path / "maze.pbm"
    path.write_text(f"P1\n56 40\n{pixels}\n")
    words = ["batch", path, "-k", 0]
    assert wallbreak(*words, "--cell-size", 8, given="0 1 4 5\n") == "13"
    assert "--cell-size" in wallbreak.error(*words, given="0 1 4 5\n")
