"""Paths, streams, the console and the language on Windows, and what the built files hold."""

import os
import pty
import re
import select
import subprocess
import termios

import pytest
from PIL import Image


def objdump(*words):
    return subprocess.check_output(["x86_64-w64-mingw32-objdump", *words], text=True)


@pytest.mark.parametrize("name", ["wallbreak.exe", "wallbreak.dll"])
def test_it_needs_nothing_but_windows(wallbreak, name):
    needed = re.findall(r"DLL Name: (\S+)", objdump("-p", wallbreak.path.with_name(name)))
    assert set(needed) == {"KERNEL32.dll", "msvcrt.dll"}


def test_the_dll_exports_just_the_public_names(wallbreak, root):
    table = objdump("-p", wallbreak.path.with_name("wallbreak.dll"))
    exported = re.findall(r"^\t\[ *\d+\] (\w+)$", table, re.MULTILINE)
    headers = "".join(path.read_text() for path in root.glob("include/*.h"))
    public = re.findall(r"^WB_API [^(]*?(wb_\w+)\(", headers, re.MULTILINE)
    assert len(public) > 20 and sorted(exported) == sorted(public)


def test_a_program_runs_with_the_dll(wallbreak, root, compile_program):
    folder = wallbreak.path.parent
    flags = ["-I", root / "include", folder / "libwallbreak.dll.a"]
    program = compile_program(root / "examples/miner.c", *flags)
    assert b"reached the gold" in subprocess.check_output(["wine", program], cwd=folder)


def test_avx2_is_there_and_assumes_no_alignment(wallbreak):
    code = objdump("-d", wallbreak.path.with_name("wallbreak.dll"))
    assert re.search(r"vmovdqu .*%ymm", code) and not re.search(r"vmov(dqa|ap[sd]) .*%ymm", code)


def test_korean_spaces_and_backslashes_in_paths(wallbreak, detour, tmp_path):
    (folder := tmp_path / "내 지도").mkdir()
    (folder / "미로 🙂.txt").write_text(detour)
    (folder / "길.png").write_text("old")
    wallbreak("show", "내 지도\\미로 🙂.txt", "-o", f"Z:{folder}\\길.png", cwd=tmp_path)
    assert Image.open(folder / "길.png").format == "PNG" and len(list(folder.iterdir())) == 2
    assert "없는 파일: cannot open it: No such file" in wallbreak.error("없는 파일")
    assert "this is a folder" in wallbreak.error(folder)
    wallbreak("gen", "--problem", "2178", "--pack", "새\\시험 묶음\\", cwd=tmp_path)
    assert (tmp_path / "새/시험 묶음/01.in").exists()


def test_a_map_is_known_by_any_spelling_of_its_name(wallbreak, tmp_path):
    Image.new("L", (3, 3), 255).save(tmp_path / "maze.png")
    assert "the map itself" in wallbreak.error("show", "maze.png", "-o", "MAZE.png", cwd=tmp_path)


def test_the_standard_streams_are_binary(wallbreak, tmp_path):
    Image.new("L", (3, 3), 255).save(picture := tmp_path / "maze.png")
    assert b"\r\n\x1a" in picture.read_bytes()
    assert wallbreak.run(given=picture.read_bytes()).stdout == "5\n"


def test_the_language_is_that_of_windows(wallbreak, korean_windows):
    command = ["wine", "cmd", "/c", "set LC_ALL=& set LANG=& wallbreak.exe check --help"]
    for environment, start in (korean_windows, "사용법:"), (os.environ, "Usage:"):
        shown = subprocess.check_output(command, env=environment, cwd=wallbreak.path.parent)
        assert shown.decode().startswith(start)


def test_a_translation_may_reorder_its_arguments(wallbreak):
    report = wallbreak.run("check", "--lang", "ko", "--", "cmd", "/c", "echo", "-1").stdout
    counts = [(int(a), int(b)) for a, b in re.findall(r"(\d+)개 중 (\d+)개", report)]
    assert counts and all(total >= part for total, part in counts) and "$" not in report


def on_console(wallbreak, *words, typed="", **environment):
    """Wine's console shows escape sequences instead of obeying them, and adds some of its own."""
    ours, theirs = pty.openpty()
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], theirs)
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **environment}
    shown = b""
    with subprocess.Popen([wallbreak.path, *words], env=environment, **streams) as process:
        os.close(theirs)
        try:
            for _ in range(3000):
                # Until Wine has taken the terminal over, Linux would act on the keys.
                if typed and not termios.tcgetattr(ours)[3] & termios.ICANON:
                    os.write(ours, typed.encode())
                    typed = ""
                if select.select([ours], [], [], 0.01)[0]:
                    shown += os.read(ours, 65536)
            process.kill()
        except OSError:
            pass  # Linux reports a closed terminal as an error.
    os.close(ours)
    return shown.decode()


def test_the_console_shows_korean(wallbreak):
    assert "사용법" in on_console(wallbreak, "check", "--lang", "ko", "--help")
    assert "없는파일" in on_console(wallbreak, "없는파일")


def test_the_console_gets_colour(wallbreak, root):
    words = "show", root / "examples/detour.txt"
    assert "48;5;" in on_console(wallbreak, *words)
    assert "48;5;" not in on_console(wallbreak, *words, NO_COLOR="1")


def test_a_map_typed_at_the_console(wallbreak):
    words = "show", "--color", "never", "--cell", "벽=wall", "--cell", "길=floor"
    assert "SXE" in on_console(wallbreak, *words, "-", typed="길벽길\r\x04\r")
