"""A quick subset of the solutions. solutions.py runs them all, on many seeds."""

import json

import pytest
from solutions import FOLDER, MANIFEST

QUICK = """
    right.c shared_visited.py shared_visited_on_pop.cpp never_breaks.c off_by_one.js
    per_wall_must_break.java does_not_compile.cpp reads_file.py expects_spaces.py
    shared_visited_lc1293.py narrow_integer.c aliased_marks.py unstripped_line.py
""".split()


@pytest.mark.parametrize("name", QUICK)
def test_solution(wallbreak, name):
    entry = MANIFEST[name]
    done = wallbreak.run("check", "--json", "--problem", entry["problem"], FOLDER / name)
    report = json.loads(done.stdout)
    assert (report["verdict"], done.returncode) == (entry["verdict"], name != "right.c")
    assert report["mistake"] in entry["mistakes"]
    if report["input"]:
        answer = int(wallbreak("--problem", entry["problem"], given=report["input"]))
        assert answer == report["expected"] != report["got"]


def test_the_report_and_the_saved_failure(wallbreak, tmp_path):
    awkward = tmp_path / "-my $(file); 'x'.c"
    awkward.write_text((FOLDER / "never_breaks.c").read_text())
    for _ in range(2):
        done = wallbreak.run("check", "--save", "kept", "--", awkward.name, cwd=tmp_path)
    assert done.stdout.startswith(
        "wrong-answer on this 1x3 map, the smallest that fails\n\n1 3\n010\n"
    )
    assert all(part in done.stdout for part in ("Expected: 3", "-1", "SXE", "never-breaks"))
    saved = {path.name: path.read_text() for path in (tmp_path / "kept").iterdir()}
    assert (len(saved), saved["failure.in"], saved["failure-2.out"]) == (4, "1 3\n010\n", "3\n")


def test_what_check_cannot_run(wallbreak, tmp_path):
    assert "cannot run cc" in wallbreak.error("check", FOLDER / "right.c", env={"PATH": ""})
    assert "cannot run the command" in wallbreak.error("check", "--", tmp_path / "missing")
    assert "cannot open" in wallbreak.error("check", tmp_path / "missing.py")
    assert ".py, .js" in wallbreak.error("check", "solution.rs")
