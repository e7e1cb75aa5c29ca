"""gen."""

import re
import signal
import subprocess
import sys
import time

import pytest

PROBLEMS = "boj2206 boj14442 boj14923 boj1261 boj2665 lc1293 lc2290 foobar".split()
NEIGHBOURS = "boj2178 boj16933 boj16946 boj1600 boj17836 lc3286".split()


@pytest.fixture(scope="module")
def families(wallbreak):
    listed = wallbreak("gen", "--help").split("Families:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\S+)", listed, re.MULTILINE)


@pytest.fixture(scope="module")
def pack(wallbreak, tmp_path_factory):
    wallbreak("gen", "--pack", folder := tmp_path_factory.mktemp("pack"))
    return folder


def test_every_family_has_walls_when_small(wallbreak, families):
    assert len(families) == 14
    for family in families:
        header, *rows = wallbreak("gen", family, 8, 8).splitlines()
        assert (header, len(rows), rows[0][0], rows[-1][-1]) == ("8 8", 8, "0", "0")
        assert ("".join(rows).count("1") > 4) == (family != "empty")


def test_every_family_fits_any_shape_and_budget(wallbreak, families):
    for family in families:
        for rows, cols, breaks in [(1, 1, 1), (1, 9, 0), (9, 1, 3), (2, 2, 10**12), (3, 40, 5)]:
            assert int(wallbreak(given=wallbreak("gen", family, rows, cols, "-k", breaks))) >= -1


def test_a_seed_repeats(wallbreak):
    maps = [wallbreak("gen", "dense", 9, 9, "--seed", seed) for seed in (1, 1, 2)]
    assert maps[0] == maps[1] != maps[2]


@pytest.mark.parametrize("problem", PROBLEMS)
def test_each_problem_reads_its_own_layout(wallbreak, problem):
    given = wallbreak("gen", "sealed", 7, 7 if problem == "boj2665" else 9, "--problem", problem)
    answer = wallbreak("--problem", problem, given=given)
    assert (answer == "-1") == (problem in ("boj2206", "boj14442", "boj14923", "lc1293"))


@pytest.mark.parametrize(
    "words, cause",
    [
        ("lava 3 3", "the families are"),
        ("maze 3", "usage"),
        ("maze 0 3", "ROWS"),
        ("maze 100000 100000", "too large"),
        ("maze 3 3 -k any", "must be a number"),
        ("maze 3 4 --problem boj2665", "square"),
        ("maze 1001 3 --problem boj2206", "1 to 1000"),
        ("maze 3 3 -k 11 --problem boj14442", "at most 10"),
        ("maze 3 3 -k 1 --problem boj1261", "no budget"),
    ],
)
def test_bad_requests(wallbreak, words, cause):
    assert cause in wallbreak.error("gen", *words.split())


@pytest.mark.parametrize("problem", PROBLEMS + NEIGHBOURS)
def test_a_pack_has_right_answers(wallbreak, problem, tmp_path):
    wallbreak("gen", "--pack", tmp_path / "new/pack", "--problem", problem)
    inputs = sorted((tmp_path / "new/pack").glob("[0-9][0-9].in"))
    assert 20 < len(inputs) == (len(list((tmp_path / "new/pack").iterdir())) - 1) / 2
    for path in inputs[::4]:
        answer = wallbreak("--problem", problem, given=path.read_text())
        assert answer + "\n" == path.with_suffix(".out").read_text()
    assert "has files in it" in wallbreak.error("gen", "--pack", tmp_path / "new/pack")


@pytest.mark.parametrize(
    "name", ["shared_visited", "global_flag_first_break", "dfs_first_route", "single_cell"]
)
def test_a_pack_defeats_real_mistakes(root, name, pack):
    def passes(path):
        command = [sys.executable, root / f"tests/solutions/{name}.py"]
        done = subprocess.run(command, input=path.read_text(), capture_output=True, text=True)
        return done.stdout == path.with_suffix(".out").read_text()

    assert not all(passes(path) for path in sorted(pack.glob("*.in"))[:-15])


def test_a_pack_lists_what_each_test_defeats(wallbreak, pack):
    rows = [line.split("\t") for line in (pack / "mistakes.tsv").read_text().splitlines()[1:]]
    assert [row[0] for row in rows] == sorted(path.stem for path in pack.glob("*.in"))
    for test, _, defeats in rows[:-15]:
        given, answer = ((pack / f"{test}.{end}").read_text() for end in ("in", "out"))
        differs = wallbreak("-k", 0, given=given) != answer.strip()
        assert differs == ("never-breaks" in defeats.split())


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.parametrize("name", ["new", "."])
def test_an_interrupted_pack_can_be_written_again(wallbreak, tmp_path, ending, name):
    with subprocess.Popen([wallbreak.path, "gen", "--pack", name], cwd=tmp_path) as process:
        while not list(tmp_path.glob("*wallbreak-pack/01.in")) and process.poll() is None:
            time.sleep(0.001)
        process.send_signal(ending)
    assert process.returncode == wallbreak.status_after(ending)
    assert ending == signal.SIGKILL or list(tmp_path.iterdir()) == []
    wallbreak("gen", "--pack", name, cwd=tmp_path)
    assert not list(tmp_path.glob("*wallbreak-pack")) and (tmp_path / name / "01.out").exists()
