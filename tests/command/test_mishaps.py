"""A closed pipe, a full disk, a file that is no map, and Ctrl-C each end the command cleanly."""

import os
import random
import signal
import subprocess
import time

import pytest

MAP = "examples/detour.txt"
READERS = ["solve", "show", "tradeoff", "shortcuts", "compare", "batch"]
WRITERS = [
    *([command, MAP] for command in READERS),
    ["gen", "empty", "999", "999"],
    ["check", "--", "false"],
    ["--help"],
    ["--version"],
]


def run_into(wallbreak, root, words, output):
    done = subprocess.run(
        [wallbreak.path, *words],
        input="0 0 5 4\n" * 9999,
        stdout=output,
        stderr=subprocess.PIPE,
        text=True,
        cwd=root,
        timeout=300,
    )
    return done.returncode, done.stderr


@pytest.mark.parametrize("words", WRITERS, ids=" ".join)
def test_a_closed_pipe_needs_no_message(wallbreak, root, words):
    reader, writer = os.pipe()
    os.close(reader)
    status, errors = run_into(wallbreak, root, words, writer)
    os.close(writer)
    assert status == 2 and "write" not in errors


@pytest.mark.parametrize("words", WRITERS, ids=" ".join)
def test_a_full_disk(wallbreak, root, words):
    with open("/dev/full", "w") as full:
        status, errors = run_into(wallbreak, root, words, full)
    assert status == 2 and errors.endswith("cannot write the output: No space left on device\n")


def drop_root():
    if os.geteuid() == 0:
        os.setuid(65534)


@pytest.mark.parametrize("command", [*READERS, "check"])
def test_files_that_cannot_be_read(wallbreak, command, tmp_path):
    (tmp_path / "folder.py").mkdir()
    (tmp_path / "loop.py").symlink_to("loop.py")
    cause = "this folder has no solutions" if command == "check" else "this is a folder"
    assert f"folder.py: {cause}" in wallbreak.error(command, tmp_path / "folder.py")
    assert "loop.py: cannot open it" in wallbreak.error(command, tmp_path / "loop.py")

    (tmp_path / "locked.py").touch(mode=0)
    # Another user may not be able to reach the command by its path.
    with wallbreak.path.open("rb") as program:
        as_another_user = {
            "executable": f"/proc/self/fd/{program.fileno()}",
            "pass_fds": [program.fileno()],
            "preexec_fn": drop_root,
        }
        message = wallbreak.error(command, tmp_path / "locked.py", **as_another_user)
    assert "locked.py: cannot open it: Permission denied" in message


def test_input_that_fails_while_it_is_read(wallbreak, tmp_path):
    with open(tmp_path / "write-only", "w") as unreadable:
        done = subprocess.run([wallbreak.path], stdin=unreadable, capture_output=True, text=True)
    assert done.returncode == 2 and "<stdin>: cannot read it" in done.stderr


@pytest.mark.parametrize("start", [b"", b"\xff\xfe", b"\x89PNG\r\n\x1a\n", b"P5 ", b"9 9\n", b"[["])
def test_binary_junk(wallbreak, root, start):
    for seed in range(10):
        junk = start + random.Random(seed).randbytes(9 + 3**seed)
        assert wallbreak.error(given=junk)[:-1].isprintable() or start == b"\xff\xfe"
    assert "binary data" in wallbreak.error("batch", root / MAP, given=b"\x7fELF\2\1\1\0\0\0")


def interrupt_when(ready, *words):
    process = subprocess.Popen(
        list(map(str, words)),
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not ready(process) and process.poll() is None:
        time.sleep(0.001)
    process.send_signal(signal.SIGINT)
    output = process.communicate(timeout=60)
    return process.returncode, *output


def test_ctrl_c_in_a_search(wallbreak, tmp_path):
    maze = tmp_path / "maze.txt"
    maze.write_text(wallbreak("gen", "snake-rows", 2000, 2000))

    def has_worked(process):
        with open(f"/proc/{process.pid}/stat") as stat:
            return int(stat.read().rpartition(")")[2].split()[11]) > 20

    words = wallbreak.path, "tradeoff", "--diagonal", "clear", maze
    assert interrupt_when(has_worked, *words) == (wallbreak.status_after(signal.SIGINT), b"", b"")


def test_ctrl_c_while_a_picture_is_written(wallbreak, root, tmp_path):
    old = tmp_path / "route.png"
    old.write_text("precious")
    maze = tmp_path / "maze.txt"
    maze.write_text(wallbreak("gen", "maze", 999, 999))
    words = wallbreak.path, "show", "--scale", 16, "-o", old, maze
    ending = interrupt_when(lambda _: any(tmp_path.glob(".wallbreak-*")), *words)
    assert ending == (wallbreak.status_after(signal.SIGINT), b"", b"")
    assert (old.read_text(), sorted(tmp_path.iterdir())) == ("precious", [maze, old])


def test_a_picture_is_written_through_a_dangling_link(wallbreak, root, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "link.svg").symlink_to("folder/next.svg")
    (tmp_path / "folder/next.svg").symlink_to("../real.svg")
    wallbreak("show", root / "examples/detour.txt", "-o", tmp_path / "link.svg")
    assert (tmp_path / "link.svg").is_symlink() and "<svg" in (tmp_path / "real.svg").read_text()
    (tmp_path / "loop.svg").symlink_to("loop.svg")
    words = ("show", root / "examples/detour.txt", "-o", tmp_path / "loop.svg")
    assert "loop.svg: cannot write it" in wallbreak.error(*words)


def test_a_hang_up_that_is_ignored_stays_ignored(wallbreak, root, tmp_path):
    picture = tmp_path / "route.png"
    process = subprocess.Popen(
        [wallbreak.path, "show", root / "examples/detour.txt", "--scale", "256", "-o", picture],
        stdout=subprocess.DEVNULL,
        preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_IGN),
    )
    while process.poll() is None:
        process.send_signal(signal.SIGHUP)
        time.sleep(0.002)
    assert process.returncode == 0 and picture.exists()
