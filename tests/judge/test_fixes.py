"""What `check` offers as a fix. slips.py measures how often it finds one."""

import json
from pathlib import Path

import pytest
from slips import with_fixes

FOLDER = Path(__file__).parent
PYTHON = (FOLDER / "styles/boj2206_flag.py").read_text()
C = (FOLDER / "../solutions/right.c").read_text()
JAVA = (FOLDER / "../solutions/right.java").read_text()


def slipped(source, *edits):
    for old, new in edits:
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    return source


@pytest.fixture
def check(wallbreak, tmp_path):
    def run(name, source, *flags):
        (path := tmp_path / name).write_bytes(source.encode())
        done = wallbreak.run("check", *flags, path)
        assert done.returncode == 1, done.stderr
        assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == source.encode()
        return json.loads(done.stdout) if "--json" in flags else done.stdout

    return run


def test_a_link_has_the_language_of_its_own_name(wallbreak, tmp_path):
    source = slipped(PYTHON, ("nx < N and", "nx < N - 1 and"))
    (tmp_path / "plain").write_text(source)
    (tmp_path / "a.py").symlink_to("plain")
    report = json.loads(wallbreak.run("check", "--json", tmp_path / "a.py").stdout)
    assert with_fixes(source, report["fixes"]) == PYTHON


def test_the_edit_is_the_one_that_a_person_would_make(check):
    source = slipped(PYTHON, ("nx < N and", "nx < N - 1 and"))
    report = check("a.py", source, "--json")
    assert report["mistakes"] == []
    assert with_fixes(source, report["fixes"]) == PYTHON


def test_a_table_of_c_is_switched_and_the_diff_stays_text(check):
    source = slipped(C, ("{0, 0, -1, 1};", "{0, 0, -1, 0}; // \x1b[2J")).replace("\n", "\r\n")
    said = check("a.c", source, "--lang", "ko")
    assert "   12 - static const int dc[4] = {0, 0, -1, 0}; // \\x1b[2J\n" in said
    assert "      + static const int dc[4] = {0, 0, -1, 1}; // \\x1b[2J\n" in said
    assert "수정안" in said and "큰 맵은 시험하지 않았으니" in " ".join(said.split())


def test_a_class_in_a_package_is_mended(check):
    right = "package week3;\n" + JAVA
    source = slipped(right, ("now[3] + 1", "now[3]"))
    assert with_fixes(source, check("a.java", source, "--json")["fixes"]) == right


def test_shallow_faults_are_mended_and_the_one_behind_is_found(check):
    source = slipped(
        PYTHON,
        ("input = sys", 'sys.stdin = open("input.txt")\ninput = sys'),
        ("q.popleft()\n", "q.popleft()\n    print(x, y)\n"),
        ("q.append((nx, ny, 1, count + 1))", "q.append((nx, ny, 0, count + 1))"),
    )
    report = check("a.py", source, "--json")
    assert (report["verdict"], report["mistakes"]) == (
        "runtime-error",
        ["reads-file", "extra-break"],
    )
    assert [fix["after"] for fix in report["fixes"][:2]] == [None, None]
    assert with_fixes(source, report["fixes"]) == PYTHON


def test_an_unstripped_line_and_a_leftover_test_go(check):
    right = slipped(PYTHON, ("input().rstrip()", "list(map(int, input().strip()))"))
    right = right.replace('"0"', "0").replace('"1"', "1")
    source = slipped(right, (".strip()", ""), ("print(answer)\n", "print(answer)\nf([[0, 1]])\n"))
    assert with_fixes(source, check("a.py", source, "--json")["fixes"]) == right


def test_a_missing_line_is_put_before_the_next(check):
    source = slipped(C, ("    dist[0][0][0] = 1;\n", ""))
    said = check("a.c", source)
    assert "      +     dist[0][0][0] = 1;\n   21       while (head < tail) {\n" in said


def test_nothing_is_offered_that_mends_only_some_maps(check):
    source = "n, m = map(int, input().split())\nprint(n + m)\n"
    assert check("a.py", source, "--json")["fixes"] == []


def test_a_whole_cell_is_put_right_in_one_edit(check):
    source = slipped(C, ("    dist[0][0][0] = 1;\n", "    dist[1][1][0] = 1;\n"))
    assert with_fixes(source, check("a.c", source, "--json")["fixes"]) == C


def test_foobars_old_python_is_mended(check):
    right = (FOLDER / "../solutions/right_old_foobar.py").read_text()
    source = slipped(right, ("at % w", "at % h"))
    report = check("a.py", source, "--json", "--problem", "foobar")
    assert with_fixes(source, report["fixes"]) == right


def test_a_debug_line_keeps_its_own_place_beside_a_fix(check):
    right = (FOLDER / "../solutions/textbook.py").read_text()
    debugging = ("        if x == n - 1", '        print("at", x, y)\n        if x == n - 1')
    said = check("a.py", slipped(right, debugging, ("[0][0][0] = 1", "[0][0][0] = 2")))
    (about_output,) = (part for part in said.split("Another fault") if "extra-output" in part)
    assert "   15 | print(" in about_output
