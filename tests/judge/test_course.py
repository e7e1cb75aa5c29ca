"""A folder at a time, and in Korean."""

import csv
import io
import json
import os
import re
import subprocess
import unicodedata

import pytest
from solutions import FOLDER, source_of


def width(line):
    return sum(1 + (unicodedata.east_asian_width(letter) == "W") for letter in line)


@pytest.fixture(scope="module")
def group(tmp_path_factory):
    folder = tmp_path_factory.mktemp("group")
    (folder / "민수").mkdir()
    (folder / "민수/a.py").write_text('import os; os.stat("input.txt")')
    (folder / '=1+1,"x".py').write_text('import os; os.stat("input.txt")')
    (folder / "b.py").write_text("def (")
    (folder / "c.kt").write_text("fun main() {}")
    (folder / "notes.md").write_text("not a solution")
    return folder


def test_a_folder_as_a_table(wallbreak, group, tmp_path):
    done = wallbreak.run("check", "--save", tmp_path, group)
    assert {path.stem for path in tmp_path.iterdir()} == {"민수-a.py", '=1+1,"x".py'}
    heading, *rows, _, totals, count = done.stdout.splitlines()
    assert (done.returncode, totals) == (1, "0 accepted, 3 rejected, 1 not run")
    assert count.split() == ["2", "reads-file"]
    verdicts = [re.search(r"  (\S+-(error|run))", row) for row in rows]
    assert [match[1] for match in verdicts] == [
        "runtime-error",
        "compile-error",
        "not-run",
        "runtime-error",
    ]
    assert {width(row[: match.start(1)]) for row, match in zip(rows, verdicts)} == {
        heading.index("verdict")
    }


def test_a_folder_as_json_and_as_a_sheet(wallbreak, group):
    names = ["민수/a.py", "missing.py", '=1+1,"x".py']
    lines = wallbreak.run("check", "--json", "--lang", "ko", *names, cwd=group).stdout.splitlines()
    reports = [json.loads(line) for line in lines]
    assert [report["file"] for report in reports] == sorted(names)
    assert [report["verdict"] for report in reports] == ["runtime-error", None, "runtime-error"]
    assert reports[0]["explanation"].isascii() and reports[0]["observed"].isascii()
    sheet = wallbreak.run("check", "--csv", *names, cwd=group).stdout
    rows = list(csv.DictReader(io.StringIO(sheet.removeprefix("\ufeff"))))
    assert (rows[0]["file"], rows[0]["map"], rows[0]["mistakes"]) == (
        "'" + names[2],
        "1x1",
        "reads-file",
    )


@pytest.mark.parametrize("flags", [[], ["--csv"], ["--json"]])
def test_a_name_cannot_act_on_a_terminal(wallbreak, tmp_path, flags):
    (tmp_path / "a\x1b[2J\r\n\t\x9b\u202e.kt").touch()
    done = wallbreak.run("check", *flags, tmp_path)
    assert "[2J" in done.stdout
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()
    assert len(done.stdout.splitlines()) == {"": 4, "--csv": 2, "--json": 1}["".join(flags)]


def test_a_formula_after_blanks_is_quoted(wallbreak, tmp_path):
    sheet = wallbreak.run("check", "--csv", " =1.kt", cwd=tmp_path).stdout
    assert sheet.splitlines()[1].startswith("' =1.kt,")


def test_a_folder_of_one_saves_its_map_by_name_and_has_korean_columns(wallbreak, group, tmp_path):
    table = wallbreak.run("check", "--lang", "ko", "--save", tmp_path, group / "민수").stdout
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a.py.in", "a.py.out"]
    assert len(table.splitlines()[0].split()) == 5


def test_statuses(wallbreak, group, tmp_path):
    assert wallbreak.run("check", group / "c.kt", group / "missing.py").returncode == 2
    assert "no solutions" in wallbreak.error("check", tmp_path)


def test_a_grids_report_points_at_the_cell(wallbreak, tmp_path):
    name = "region_counted_twice_boj16946.cpp"
    (tmp_path / name).write_text(source_of(name))
    report = wallbreak.run("check", "--problem", "16946", tmp_path / name).stdout
    assert re.search(
        r"The first cell that differs is \d,\d, counting from 0: expected 4, got 7", report
    )


def test_every_text_has_its_korean(root, tmp_path):
    template = tmp_path / "messages.pot"
    template.write_bytes(subprocess.check_output([root / "scripts/messages", "--command"]))
    assert template.read_text().count("msgid") > 200
    korean = tmp_path / "command.po"
    subprocess.run(
        ["msggrep", "-v", "-J", "-e", "page", "-o", korean, root / "po/ko.po"], check=True
    )
    subprocess.run(["msgcmp", korean, template], check=True)
    subprocess.run(["msgcmp", "--use-untranslated", template, korean], check=True)
    subprocess.run(["msgfmt", "--check-format", "-o", os.devnull, root / "po/ko.po"], check=True)


def test_a_report_in_korean(wallbreak):
    korean = {**os.environ, "LC_ALL": "ko_KR.UTF-8"}
    report = wallbreak.run("check", FOLDER / "never_breaks.c", env=korean).stdout
    assert report.startswith("틀렸습니다: 가장 작은 반례 (1x3)") and "실수: never-breaks" in report
    prose = re.sub(r"(?m)^ +\d* [|+-] .*", "", report)
    assert set(re.findall(r"[a-z-]{3,}", prose)) == {"never-breaks"}
    assert 60 < max(map(width, prose.splitlines())) < 80
    assert "WRONG" in wallbreak("compare", "--lang", "en", given="00110\n", env=korean)
    assert "unknown flag" in wallbreak.error("--bogus", env=korean)


def test_a_command_may_share_its_name_with_a_folder(wallbreak, tmp_path):
    (tmp_path / "echo").mkdir()
    done = wallbreak.run("check", "--json", "--", "echo", "-1", cwd=tmp_path)
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (1, "wrong-answer")


@pytest.mark.parametrize("jobs", ["3", "256"])
def test_the_last_file_takes_over_the_cores_of_the_others(wallbreak, tmp_path, jobs):
    (tmp_path / "a.py").write_text("def (")
    (tmp_path / "b.c").write_text(source_of("dfs_never_unmarks.c"))
    limited = ["sh", "-c", 'ulimit -n 1024; exec "$@"', "sh", wallbreak.path]
    done = subprocess.run([*limited, "check", "--csv", "-j", jobs, tmp_path], capture_output=True)
    verdicts = [row["verdict"] for row in csv.DictReader(done.stdout.decode().splitlines())]
    assert verdicts == ["compile-error", "wrong-answer"], done.stderr
