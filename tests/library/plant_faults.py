"""Plants each fault in a copy of the source. It fails unless the library's tests catch all."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# By name: the file in src/core, the right text, and the wrong text.
FAULTS = {
    "A*: a tie goes to the later goal": (
        "general/astar_targets.c",
        "comes_before(found->at, held->at)",
        "comes_before(held->at, found->at)",
    ),
    "A*: a later layer may tie": (
        "general/astar.c",
        "arrivals - 1).cost - 1",
        "arrivals - 1).cost",
    ),
    "A*: the last break is refused": (
        "general/astar.c",
        "breaks_at(search, id) > search->request",
        "breaks_at(search, id) >= search->request",
    ),
    "A*: a guard is ignored": ("general/astar.c", "search->seen_bits |= estimate.low;", ""),
    "value: moves are not ranked": (
        "general/value.c",
        "placed(1, packing.moves)",
        "placed(0, packing.moves)",
    ),
    "value: a carry is lost": ("general/value.h", "(low < a.low)", "0"),
    "budget: the guide stops short": (
        "general/budget.c",
        "limit + guide->rules.multiplier * task->request->budget",
        "limit",
    ),
    "budget: the known route is too dear": (
        "general/budget.c",
        "WB_MIN(bounds.upper, bracket.within.cost)",
        "WB_MIN(bounds.upper, bracket.within.cost - 1)",
    ),
    "queue: a bucket opens at its first key": (
        "queue.c",
        "least = WB_MIN(least, pool[slot].key)",
        "least = pool[first].key",
    ),
    "terrain: steps away are not ranked": (
        "general/terrain.c",
        "offer < search->table.lows[next]",
        "(offer | UINT32_MAX) < search->table.lows[next]",
    ),
    "wave: dominance is off by one": (
        "general/wave.c",
        "*kept += breaks_left >= needed",
        "*kept += breaks_left > needed",
    ),
    "wave: a large cost wraps": (
        "general/wave.c",
        "*gave_up = wave.now > most",
        "*gave_up = false",
    ),
    "stops: an edit goes unnoticed": (
        "general/stops.c",
        "changes |= square->tiles[row][col] ^ tiles[col].floor;",
        "",
    ),
    "jumps: a run beyond its square is dropped": ("general/jumps.c", "*lines |= running;", ""),
    "flood: no corner is cut between tiles": ("plain/flood.c", "corner < 4", "corner < 3"),
    "fewest: walls go before nearer floors": (
        "plain/fewest.c",
        "wall->moves < head->moves",
        "wall->moves < head->moves + 2",
    ),
    "field: a large level wraps": ("plain/tiles_field.c", "level >= NO_LEVEL", "level < 0"),
    "closest: the rows below are not measured": (
        "questions/closest.c",
        "sweep_rows(&closest, false)",
        "WB_OK",
    ),
    "plan: an even route's strengths are ignored": (
        "questions/plan.c",
        "extra_at(&map->strengths, id) || ",
        "",
    ),
    "tile: a bit leaks across the right edge": (
        "tile.h",
        "(cells & ~RIGHT_COL) << 1",
        "cells << 1",
    ),
    "AVX2 block: a row is lost between halves": (
        "plain/block_avx2.h",
        "_mm256_alignr_epi8(bottom_half_raised(cells), cells, 2)",
        "_mm256_srli_si256(cells, 2)",
    ),
    "tiles: a wall at the meeting is paid once too few": (
        "plain/tiles_template.h",
        "tiles->top_rank - spare_breaks",
        "tiles->top_rank - spare_breaks - (spare_breaks < tiles->top_rank - 1)",
    ),
    "tiles: the goal's marks are left behind": (
        "plain/tiles.c",
        "front < front_count(tiles)",
        "front < 1",
    ),
    "tiles: the first meeting stands": (
        "plain/tiles.c",
        "found && tiles->request->wanted == WANT_NUMBER",
        "found && tiles->request->wanted != WANT_TRADEOFF",
    ),
    "tile: a bit leaks across the left edge": ("tile.h", "(cells & ~LEFT_COL) >> 1", "cells >> 1"),
    "outline: one walker clears the other's walls": (
        "plain/outline.c",
        "marks->touched[walker->number] & tiles",
        "(marks->touched[0] | marks->touched[1]) & tiles",
    ),
    "outline: the last break is refused": (
        "plain/outline.c",
        "++walk->rings <= walk",
        "++walk->rings < walk",
    ),
    "breadth: dominance is off by one": (
        "plain/states.h",
        "old >= twice_rank",
        "old + 2 >= twice_rank",
    ),
    "breadth: a byte is trusted too far": (
        "plain/states.c",
        "MAX_NARROW_BUDGET = 125",
        "MAX_NARROW_BUDGET = 127",
    ),
    "breadth: two bytes are trusted too far": ("grid.h", "32765", "32767"),
    "dive: it passes the goal's row": ("plain/dive.c", "rows > dive->line.rows ||", ""),
    "jumps: the first route found is kept": (
        "general/jumps.c",
        "least >= search->goal_cost",
        "least >= 0 && search->goal_cost != INT64_MAX",
    ),
    "jumps: a page keeps its old marks": (
        "general/table.c",
        "table->scratch->set_cells.items[first / 64] = 0;",
        "",
    ),
    "jumps: no turn on one side": (
        "general/jumps.c",
        "floors & diagonal_bit(back) ? 0",
        "true ? 0",
    ),
    "steps: one clear cell is enough": (
        "steps.h",
        "heading.rows, 0)) &&",
        "heading.rows, 0)) ||",
    ),
    "plan: a tie among goals ignores breaks": (
        "questions/plan.c",
        "point->breaks < best->breaks",
        "point->breaks > best->breaks",
    ),
    "games: a unit pays twice for a corner": ("unit.c", "to.row + i == row", "false"),
    "games: the guide forgets the start": (
        "general/astar_targets.c",
        "* guide->start_breaks",
        "* 0",
    ),
    "games: a held move overspends": (
        "general/astar.c",
        "if (breaks > search->request->budget - search->layer",
        "if (breaks > search->request->budget",
    ),
    "games: a level keeps a beaten stair": (
        "general/stairs_levels.c",
        "if (cheaper >= first) continue;",
        "(void)first;",
    ),
    "games: a stair counts a move too many": (
        "general/stairs_queue.c",
        "const uint64_t rank = stairs->limits.items[cell];",
        "const uint64_t rank = stairs->limits.items[cell] + 2;",
    ),
    "games: a tie forgets a side": ("general/turns_even.c", "old - offer < ONE_TURN", "false"),
    "games: a ray ignores moves": ("general/turns.c", "all[next].moves + 1 == here.moves", "1"),
    "games: a tight budget keeps one stair": (
        "questions/plan_turns.c",
        "->breaks != best->breaks",
        "->breaks < best->breaks",
    ),
    "games: the guide from the start stops short": (
        "general/budget.c",
        "rules.multiplier * best.breaks;",
        "rules.multiplier * (best.breaks - 1);",
    ),
}


TESTS = ["test_model", "test_general", "test_plain", "test_calls", "test_games"]
SECONDS_ALLOWED = 300


def first_failure(copy):
    """The name of the first test to fail or hang, or None. They run side by side."""
    build = ["cmake", "--build", copy / "build", "--parallel", str(os.cpu_count()), "--target"]
    subprocess.run([*build, *TESTS], check=True, capture_output=True)
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    settings = {**os.environ, "CMOCKA_TEST_ABORT": "1"}
    runs = {
        name: subprocess.Popen(copy / "build/tests" / name, env=settings, **quiet) for name in TESTS
    }
    deadline = time.monotonic() + SECONDS_ALLOWED
    try:
        while time.monotonic() < deadline:
            statuses = {name: run.poll() for name, run in runs.items()}
            if failed := [name for name, status in statuses.items() if status]:
                return failed[0]
            if None not in statuses.values():
                return None
            time.sleep(0.1)
        return next(name for name, run in runs.items() if run.poll() is None)
    finally:
        for run in runs.values():
            run.kill()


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
        # One copy of the library, with assertions and without forced inlining, builds soonest.
        flags = "-DCMAKE_C_FLAGS=-O1 -DWB_SANITIZED -DWB_ASSERTIONS"
        configure += [flags, "-DCMAKE_BUILD_TYPE=None", "-DWALLBREAK_ASSERTIONS=OFF"]
        subprocess.run(configure, check=True, stdout=subprocess.DEVNULL)
        assert not first_failure(copy), "the tests fail with no fault planted"
        chosen = [name for name in FAULTS if any(word in name for word in sys.argv[1:] or [""])]
        raise SystemExit(not all([plant(copy, name) for name in chosen]))


if __name__ == "__main__":
    main()
