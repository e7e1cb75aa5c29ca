"""check: how long a verdict takes, how many small maps it runs, its page, and its own solvers."""

import json
import os
import shutil
import subprocess
import time
from pathlib import Path

from harness import Bench, Word, agree, heading, milliseconds, row, times

TESTS = Path(__file__).resolve().parent.parent / "tests"
SOLUTIONS = TESTS / "solutions"

# Each textbook solution, a place in it, and a line to put there that adds a byte to a log.
LOGGING = {
    "textbook.py": ("n, m =", 'with open("{}", "a") as log:\n    log.write(".")\n'),
    "right.java": (
        "BufferedReader br =",
        'try (var log = new FileOutputStream("{}", true)) {{ log.write(0); }}\n',
    ),
    "textbook.js": ("const lines =", 'require("fs").appendFileSync("{}", ".");\n'),
}
WARM_MAPS, MEASURED_SECONDS = 60, 3


def maps_per_second(wallbreak: Path, solution: Path, log: Path) -> float:
    """The solution does the counting, so that any release can be measured."""
    log.write_bytes(b"")
    command: list[Word] = [wallbreak, "check", "--thorough", solution]
    with subprocess.Popen(list(map(str, command))) as process:
        while log.stat().st_size < WARM_MAPS and process.poll() is None:
            time.sleep(0.01)
        before, began = log.stat().st_size, time.perf_counter()
        time.sleep(MEASURED_SECONDS)
        rate = (log.stat().st_size - before) / (time.perf_counter() - began)
        process.terminate()
    return rate


def small_maps(bench: Bench) -> None:
    programs = [bench.wallbreak, *([bench.release / "wallbreak"] if bench.release else [])]
    heading("check: small maps a second", "Solution", "Ours", "The release", "Ratio")
    for name, (place, line) in LOGGING.items():
        solution, log = bench.scratch / name, bench.scratch / "log"
        solution.write_text((SOLUTIONS / name).read_text().replace(place, line.format(log) + place))
        rounds = [[maps_per_second(one, solution, log) for one in programs] for _ in range(3)]
        ours, *others = (max(rates) for rates in zip(*rounds))
        compared = (f"{others[0]:.0f}", times(ours / others[0])) if others else ("-", "-")
        row(f"`{name}`", f"{ours:.0f}", *compared)


def check(bench: Bench) -> None:
    heading("check, at its default settings", "Solution", "Verdict", "Seconds")
    for name in ("right.c", "shared_visited.py"):
        began = time.perf_counter()
        command: list[str | Path] = [bench.wallbreak, "check", "--json", SOLUTIONS / name]
        report = json.loads(subprocess.run(command, capture_output=True).stdout)
        seconds = time.perf_counter() - began
        row(f"`{name}`", report["mistake"] or report["verdict"], f"{seconds:.1f}")
    small_maps(bench)


def page(bench: Bench) -> None:
    """Each visit is a new Chromium, which opens the page from disk."""
    path, chromium = bench.build / "judge.html", shutil.which(os.getenv("CHROMIUM", "chromium"))
    if not path.exists() or not chromium:
        print("\nThe judge's page is left out: it needs `make playground` and Chromium.")
        return
    heading("check in the browser, step after step", "Step", "Fastest, s", "Slowest, s")
    command: list[str | Path] = ["node", TESTS / "web/judge/timing.mjs"]
    settings = {**os.environ, "JUDGE_PAGE": str(path), "CHROMIUM": chromium}
    visits = [json.loads(subprocess.check_output(command, env=settings)) for _ in range(bench.runs)]
    agree("The README's example", ["shared-visited"], *(visit["mistakes"] for visit in visits))
    for step in visits[0]["seconds"]:
        seconds = [visit["seconds"][step] for visit in visits]
        row(step, f"{min(seconds):.1f}", f"{max(seconds):.1f}")


# Each problem's largest side and budget, and its judge's time limit in seconds.
LARGEST = {
    "boj2178": (100, None, 1),
    "boj16933": (1000, 10, 2),
    "boj16946": (1000, None, 2),
    "boj1600": (200, 30, 2),
    "boj17836": (100, 10000, 1),
    "lc3286": (50, 100, 2),
}
FAMILIES = "empty sparse dense critical sealed halls maze snake-rows loops diagonal".split()


def problems(bench: Bench) -> None:
    heading("The largest inputs", "Problem", "Slowest family", "ms", "Of the judge's limit")
    path = bench.scratch / "input.txt"
    for name, (side, budget, limit) in LARGEST.items():
        seconds = {}
        for family in FAMILIES:
            flags: list[Word] = ["--problem", name, *(["-k", str(budget)] if budget else [])]
            path.write_text(bench.run([bench.wallbreak, "gen", family, side, side, *flags]).output)
            (run,) = bench.race([[bench.wallbreak, "--problem", name]], path)
            seconds[family] = run.seconds
        family = max(seconds, key=seconds.__getitem__)
        row(f"`{name}`", family, milliseconds(seconds[family]), f"{seconds[family] / limit:.1%}")
