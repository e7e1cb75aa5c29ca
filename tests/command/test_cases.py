"""Small files as people really have them, from tests/cases."""

from pathlib import Path

import pytest

FOLDER = Path(__file__).resolve().parent.parent / "cases"
LINES = (FOLDER / "cases.tsv").read_text(encoding="utf-8").splitlines()
CASES = [line.split("\t") for line in LINES if not line.startswith("#")]


@pytest.mark.parametrize("answer, arguments, why", CASES, ids=[case[1] for case in CASES])
def test_case(wallbreak, answer, arguments, why):
    if answer == "error":
        wallbreak.error(*arguments.split(), cwd=FOLDER)
    else:
        assert wallbreak(*arguments.split(), cwd=FOLDER).split() == answer.split(), why


def test_tile_zero_is_a_wall_under_a_heading_too(wallbreak):
    legend = ("-k", "0", "--cell", "-1=floor", "--cell", "other=wall")
    assert wallbreak(*legend, given="a,b,c\n-1,0,-1\n-1,0,-1\n") == "-1"
