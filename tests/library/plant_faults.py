"""Plants each fault in a copy of the source. It fails unless the library's tests catch all."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# By name: the file in src/core, the right text, and the wrong text.
FAULTS = {
    "labels: dominance is off by one": (
        "labels.c",
        "if (second >= record->settled_second)",
        "if (second + 1 >= record->settled_second)",
    ),
    "labels: a tie goes to more moves": (
        "labels.c",
        "totals.moves < record->moves",
        "totals.moves > record->moves",
    ),
    "labels: a tie goes to the later goal": (
        "labels.c",
        "comes_before(settled.at, held.at)",
        "comes_before(held.at, settled.at)",
    ),
    "weights: the guide overshoots": ("weights.h", "limit - distance", "limit + 0 * distance"),
    "weights: the ring is too short": ("weights.c", "toll * WB_MAX_STRENGTH +", "toll +"),
    "weights: far goals wrap round": ("weights.c", "farthest - nearest", "nearest - farthest"),
    "guide: the known route is too heavy": ("guide.c", "toll * budget;", "toll * budget - 1;"),
    "queue: moves are not ranked": ("queue.h", "a->third < b->third", "a->third > b->third"),
    "tile: a bit leaks across the right edge": (
        "tile.h",
        "(cells & ~RIGHT_COL) << 1",
        "cells << 1",
    ),
    "wide block: a row is lost between halves": (
        "block_avx2.h",
        "_mm256_alignr_epi8(bottom_half_raised(cells), cells, 2)",
        "_mm256_srli_si256(cells, 2)",
    ),
    "detour: a wall at the meeting is paid once too few": (
        "detour.c",
        "detour->top_rank - spare",
        "detour->top_rank - spare - (spare < detour->top_rank - 1)",
    ),
    "detour: the goal's marks are left behind": (
        "detour.c",
        "side <= detour->two_ended",
        "side < 1",
    ),
    "detour: the first meeting stands": (
        "detour.c",
        "search->query.number_only && !search->all_points",
        "!search->all_points",
    ),
    "tile: a bit leaks across the left edge": ("tile.h", "(cells & ~LEFT_COL) >> 1", "cells >> 1"),
    "outline: one walker clears the other's walls": (
        "outline.c",
        "marks->touched[walker->number] & tiles",
        "(marks->touched[0] | marks->touched[1]) & tiles",
    ),
    "outline: the last break is refused": (
        "outline.c",
        "++walk->rings <= walk",
        "++walk->rings < walk",
    ),
    "breadth: dominance is off by one": ("breadth.c", "old >= twice_rank", "old + 2 >= twice_rank"),
    "breadth: a byte is trusted too far": (
        "breadth.c",
        "MOST_NARROW_BUDGET = 125",
        "MOST_NARROW_BUDGET = 127",
    ),
    "breadth: two bytes are trusted too far": ("breadth.h", "32765", "32767"),
    "dive: it passes the goal's row": ("dive.c", "rows > dive->line.rows ||", ""),
    "jumps: no turn on one side": ("jumps.c", "side <= 1; side += 2", "side < 1; side += 2"),
    "steps: one clear cell is enough": (
        "steps.h",
        "steps[side].spot) && is_floor",
        "steps[side].spot) || is_floor",
    ),
    "plan: a tie among goals ignores breaks": (
        "plan.c",
        "point->breaks < best->breaks",
        "point->breaks > best->breaks",
    ),
}


def first_failure(copy):
    """The name of the first test to fail, or None."""
    jobs = str(os.cpu_count())
    build = ["cmake", "--build", copy / "build", "--parallel", jobs]
    subprocess.run(build, check=True, capture_output=True)
    tests = ["ctest", "-L", "library", "-j", jobs, "--stop-on-failure", "--timeout", "90"]
    report = subprocess.run(tests, cwd=copy / "build", capture_output=True, text=True).stdout
    failed = re.search(r"Test +#\d+: (\w+) \.+(?! +Passed)[^.]", report)
    return failed and failed[1]


def plant(copy, name):
    file, right, wrong = FAULTS[name]
    path = copy / "src/core" / file
    source = path.read_text()
    assert source.count(right) == 1, f"{file} no longer has '{right}' once"
    path.write_text(source.replace(right, wrong))
    caught_by = first_failure(copy)
    path.write_text(source)
    print(f"{name}: {f'caught by {caught_by}' if caught_by else 'MISSED'}", flush=True)
    return caught_by


def main():
    with tempfile.TemporaryDirectory() as folder:
        copy = Path(folder, "copy")
        shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns("build", ".git", "node_modules"))
        configure = ["cmake", "-S", copy, "-B", copy / "build", "-DWALLBREAK_TESTS=ON"]
        subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
        assert not first_failure(copy), "the tests fail with no fault planted"
        chosen = [name for name in FAULTS if any(word in name for word in sys.argv[1:] or [""])]
        raise SystemExit(not all([plant(copy, name) for name in chosen]))


if __name__ == "__main__":
    main()
