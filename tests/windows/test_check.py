"""`check` on Windows programs. Nothing that one starts or writes outlives the run."""

import contextlib
import json
import os
import signal
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def unruly(compile_program, root):
    return compile_program(root / "tests/windows/unruly.c", "-municode")


def are_gone(processes):
    """Wine's loader can hang if the program that it is loading is killed, so we end that."""
    for path in processes:
        with contextlib.suppress(OSError):
            if path.with_name("cmdline").read_bytes().startswith(b"/usr/lib/wine/"):
                os.kill(int(path.parent.name), signal.SIGKILL)
    return not processes


@pytest.fixture
def environment(tmp_path, processes_of, wait_until):
    """Wine gives WINETMP to its programs as TMP."""
    (temporary := tmp_path / "임시 폴더").mkdir()
    yield {**os.environ, "WINETMP": f"Z:{temporary}", "TEST_RUN": str(tmp_path)}
    wait_until(lambda: are_gone(processes_of(tmp_path)))
    assert list(temporary.iterdir()) == []


def report_of(wallbreak, *words, **options):
    done = wallbreak.run("check", "--json", *words, **options)
    assert done.returncode in (0, 1), done.stderr
    report = json.loads(done.stdout)
    assert done.returncode == (report["verdict"] != "accepted")
    return report


@pytest.mark.parametrize(
    "name, verdict, mistake",
    [("right.c", "accepted", None), ("never_breaks.c", "wrong-answer", "never-breaks")],
)
def test_programs(wallbreak, root, compile_program, environment, name, verdict, mistake):
    program = compile_program(root / "tests/solutions" / name)
    report = report_of(wallbreak, "--", program.stem, cwd=program.parent, env=environment)
    assert (report["verdict"], report["mistake"]) == (verdict, mistake)


@pytest.mark.parametrize(
    "mode, verdict, words",
    [
        ("sleep", "time-limit", "no answer after"),
        ("spin", "time-limit", "no answer after"),
        ("family", "time-limit", "no answer after"),
        ("crash", "runtime-error", "a crash (Access violation)"),
        ("orphans", "runtime-error", "exit status 3"),
        ("litter", "runtime-error", "exit status 3"),
        ("crowd", "runtime-error", "more than 64 processes"),
        ("flood", "output-format", "more than 1 MB of output"),
        ("memory", "memory-limit", "no answer within 50 MB"),
    ],
)
def test_unruly_programs(wallbreak, unruly, environment, mode, verdict, words):
    limits = ["--time-limit", 0.1 if verdict == "time-limit" else 20]
    limits += ["--memory-limit", "50M" if mode == "memory" else "4G"]
    command = [wallbreak.path, "check", *map(str, limits), "--", unruly, mode]
    # A loader that hangs would keep a pipe on standard error open.
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    done = subprocess.run(command, env=environment, text=True, timeout=300, **streams)
    assert (done.returncode, done.stdout.split()[0]) == (1, verdict) and words in done.stdout


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_ended_check_leaves_no_process(
    wallbreak, unruly, tmp_path, processes_of, wait_until, ending
):
    environment = {**os.environ, "WINETMP": f"Z:{tmp_path}", "TEST_RUN": str(tmp_path)}
    command = [wallbreak.path, "check", "-j2", "--time-limit", "500", "--", unruly, "family"]
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as process:
        try:
            wait_until(lambda: len(processes_of(tmp_path)) >= 4 and list(tmp_path.iterdir()))
        finally:
            process.send_signal(ending)
        assert process.stdout.read() == b""
    assert process.returncode == wallbreak.status_after(ending)
    wait_until(lambda: are_gone(processes_of(tmp_path)))
    assert ending == signal.SIGKILL or list(tmp_path.iterdir()) == []


def test_arguments_arrive_as_they_were_given(wallbreak, unruly):
    words = ["", "a b", '"', 'a\\"b', "a b\\", "\\\\", 'a \\\\" b', "*", "%PATH% & ^", "한 글🙂", "\t"]
    errors = report_of(wallbreak, "--", unruly, "words", *words)["errors"]
    assert errors == "".join(word.encode("utf-16-be").hex() + "\n" for word in words)


def test_output_in_the_code_page_becomes_utf8(wallbreak, unruly, korean_windows):
    assert report_of(wallbreak, "--", unruly, "code-page", env=korean_windows)["errors"] == "한글\n"


def test_a_function_in_c_is_muted_without_linuxs_devices(root, compile_program, tmp_path):
    """Wine would open /dev/null, and Windows cannot."""
    harness = root / "src/judge/run/harness"
    (source := tmp_path / "function.c").write_text(
        f'#include "{harness}/headers.h"\n'
        'int count(int **grid, int rows, int *cols) { puts("noise"); return rows * *cols; }\n'
        f'#include "{harness}/function.h"\n'
    )
    program = compile_program(source, "-DWALLBREAK_FUNCTION=count")
    assert b"/dev/null" not in program.read_bytes()
    command = ["setarch", "-R", "wine", program]
    assert subprocess.check_output(command, input=b"[[0,1,0],[0,0,0]]\n").split() == [b"6"]


@pytest.mark.parametrize("path", ["/dev/stdin", "dev/stdin", "./dev/stdin"])
def test_javascript_finds_its_input_as_on_baekjoon(root, tmp_path, path):
    """Under Linux's Node. Only the descriptor, and no path, goes on from where the file is."""
    (given := tmp_path / "input").write_text("12")
    script = f'console.log(require("fs").readFileSync("{path}", "utf8"))'
    command = ["node", "--require", root / "src/judge/run/harness/as_on_linux.cjs", "-e", script]
    with given.open("rb", buffering=0) as file:
        file.seek(1)
        assert subprocess.check_output(command, stdin=file, cwd=tmp_path) == b"2\n"


def test_a_batch_file_is_not_run(wallbreak, tmp_path):
    (tmp_path / "solve.bat").write_text("echo 1")
    assert "Exec format error" in wallbreak.error("check", "--", "solve.bat", cwd=tmp_path)


@pytest.mark.parametrize(
    "name, tool", [("right.py", "python"), ("right.cpp", "g++"), ("right.js", "node")]
)
def test_a_tool_is_not_taken_from_the_working_folder(wallbreak, root, unruly, tmp_path, name, tool):
    (tmp_path / f"{tool}.exe").write_bytes(unruly.read_bytes())
    options = {"cwd": tmp_path, "env": {**os.environ, "WINEPATH": ""}}
    message = wallbreak.error("check", root / "tests/solutions" / name, **options)
    assert f"cannot run {tool}, which this solution needs" in message


@pytest.mark.parametrize(
    "tool, name, mistake",
    [
        ("python", "shared_visited.py", "shared-visited"),
        ("node", "off_by_one.js", "off-by-one"),
        ("javac", "shared_visited_in_map.java", "shared-visited"),
        ("g++", "must_break.cpp", "must-break"),
    ],
)
def test_languages(wallbreak, root, environment, tmp_path, tool, name, mistake):
    folders = os.environ.get("WINEPATH", "").split(";")
    if not any(Path(folder, f"{tool}.exe").exists() for folder in folders):
        pytest.skip(f"WINEPATH has no {tool}.exe")
    source = (root / "tests/solutions" / name).read_text()
    if tool == "python":
        source = 'import sys; sys.stdin = open("/dev/stdin")\n' + source
    (path := tmp_path / f"내 풀이 {name}").write_text(source, newline="\r\n")
    assert report_of(wallbreak, path, env=environment)["mistake"] == mistake
