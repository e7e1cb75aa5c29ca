"""Mutates a right solution, and looks for wrong mutants that `wallbreak check` accepts.

Many mutants are still right, so one that is accepted counts against `check` only when a map made
here shows it wrong. The exit status is 1 if there is such a mutant, and 2 if the tool cannot run.
"""

import argparse
import collections
import itertools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[2]
SOLUTION = ROOT / "tests/solutions/right.c"
SECONDS = 5  # Well over the problem's limit, so that a busy machine proves nothing.

TOKEN = re.compile(r"""//.*|\#include.*|".*?"|'.'|(?<![\w\])])-\d+|\w+|[<>=!]=|&&|\|\||\+\+|\S""")
NUMBER = re.compile(r"-?\d+")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
# A token is replaced by each of the others in every group that holds it.
GROUPS = (
    COMPARISONS,
    ("&&", "||"),
    ("+", "-", "*"),
    ("++", "--"),
    ("'0'", "'1'"),
    ("continue", "break"),
    ("n", "m"),
    ("dr", "dc"),
    ("head", "tail"),
    ("row", "col"),
    ("next_row", "next_col"),
    ("row", "next_row"),
    ("col", "next_col"),
    ("layer", "next_layer"),
)
LAYERS = ("layer", "next_layer")
BOUNDS = ("n", "m", "tail")
GUARD = re.compile(r"if \(.*\) continue;")

# For each file named on standard input, runs the mutant on it and then prints "#STATUS".
DRIVER = r"""
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

int mutant_main(void);

int main(void) {
    char path[4096];
    while (fgets(path, sizeof path, stdin)) {
        path[strcspn(path, "\n")] = 0;
        pid_t child = fork();
        if (child == 0) {
            alarm(SECONDS);
            exit(freopen(path, "r", stdin) ? mutant_main() : 1);
        }
        int status;
        if (child < 0 || waitpid(child, &status, 0) < 0) return 1;
        printf("\n#%d\n", status);
        fflush(stdout);
    }
    return 0;
}
"""


class Mutant(NamedTuple):
    line: int  # From 1.
    before: str
    after: str
    source: str

    def __str__(self):
        return f"{SOLUTION.name}:{self.line}\n  - {self.before.strip()}\n  + {self.after.strip()}"


class Case(NamedTuple):
    name: str
    path: Path
    answer: str


def replacements(token, previous, line):
    """What may stand in the place of one token."""
    for group in GROUPS:
        if token in group:
            yield from group
    if NUMBER.fullmatch(token):
        yield from (str(int(token) + 1), str(int(token) - 1))
        if line.startswith("static const"):  # A direction, reversed.
            yield str(-int(token))
    if token in LAYERS and previous not in ("int", ".", ","):
        yield from ("0", "1", f"(1 - {token})")
    if token in BOUNDS and previous in COMPARISONS:
        yield from (f"({token} + 1)", f"({token} - 1)")


def variants(line):
    """Every way to make one change to a line."""
    previous = ""
    for match in TOKEN.finditer(line):
        if previous != "int":  # A renamed declaration would not compile.
            for new in replacements(match[0], previous, line):
                yield line[: match.start()] + new + line[match.end() :]
        previous = match[0]
    if GUARD.search(line):
        yield GUARD.sub(";", line)
        if " || " in line:
            yield re.sub(r"\(.* \|\| ", "(", line)
            yield re.sub(r" \|\| .*\)", ")", line)


def mutants(source=None):
    """The distinct mutants of a C source (right.c by default), in order. Not all will compile."""
    lines = (SOLUTION.read_text() if source is None else source).split("\n")
    return [
        Mutant(index + 1, line, after, "\n".join([*lines[:index], after, *lines[index + 1 :]]))
        for index, line in enumerate(lines)
        for after in dict.fromkeys(variants(line))
        if after != line
    ]


def draw(rows, cols, is_wall):
    """A map whose two corners are floor."""
    ends = ((0, 0), (rows - 1, cols - 1))
    return [
        "".join("1" if (r, c) not in ends and is_wall(r, c) else "0" for c in range(cols))
        for r in range(rows)
    ]


def with_walls(grid, *cells):
    grid = list(grid)
    for r, c in cells:
        grid[r] = grid[r][:c] + "1" + grid[r][c + 1 :]
    return grid


def tiny_maps(most_cells=10):
    for rows, cols in itertools.product(range(1, most_cells + 1), repeat=2):
        if rows * cols <= most_cells:
            for bits in range(1 << max(rows * cols - 2, 0)):
                yield draw(rows, cols, lambda r, c: bits >> (r * cols + c - 1) & 1)


def random_maps(rng, count=1500):
    for _ in range(count):
        density = rng.uniform(0.25, 0.45)
        yield draw(rng.randint(2, 16), rng.randint(2, 16), lambda r, c: rng.random() < density)


def routes(side, route=((0, 0),)):
    """Every simple route between the corners of a square lattice."""
    r, c = route[-1]
    if r == c == side - 1:
        yield route
        return
    for step in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if min(step) >= 0 and max(step) < side and step not in route:
            yield from routes(side, (*route, step))


def corridor_maps(rng):
    """Single corridors through walls too thick to cut, blocked at each cell in turn.

    These force moves and breaks in all four directions, and along all four borders.
    """
    for side, chosen in (3, list(routes(3))), (4, rng.sample(list(routes(4)), 12)):
        for route in chosen:
            cells = [
                (3 * r + i * (next_r - r), 3 * c + i * (next_c - c))
                for (r, c), (next_r, next_c) in zip(route, route[1:])
                for i in range(3)
            ][1:]
            grid = draw(3 * side - 2, 3 * side - 2, lambda r, c: (r, c) not in cells)
            yield grid
            for cell in cells:
                yield with_walls(grid, cell)
                yield with_walls(grid, cell, rng.choice(cells))


def large_maps(rng, wallbreak):
    for thin in 1, 2, 3, 7:
        for rows, cols in (thin, 1000), (1000, thin):
            for density in 0, 0.001, 0.05, 0.15:
                yield draw(rows, cols, lambda r, c: rng.random() < density)
    empty = ["0" * 1000] * 1000
    yield empty
    # Both layers fill up, first with a route and then with the goal sealed off.
    yield with_walls(empty, (0, 1))
    sealed = [(999 - i, 999 - depth + i) for depth in (1, 2) for i in range(depth + 1)]
    yield with_walls(empty, (0, 1), *sealed)
    # The only route follows two borders, and is blocked once or twice near its corners.
    for row, col in (0, 999), (999, 0):
        border = draw(1000, 1000, lambda r, c: r != row and c != col)
        yield with_walls(border, (row, col))
        yield with_walls(border, (row, col), (999, 998), (998, 999))
    for family in "sparse", "dense", "maze", "snake-rows", "snake-cols", "spiral":
        yield output([wallbreak, "gen", family, "1000", "1000"]).split()[2:]


def output(command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def write_cases(wallbreak, folder):
    """Writes the maps into a folder, each with the answer that the solver gives."""
    rng = random.Random(1)
    grids = itertools.chain(
        tiny_maps(), corridor_maps(rng), random_maps(rng), large_maps(rng, wallbreak)
    )
    cases = []
    for index, grid in enumerate(dict.fromkeys(map(tuple, grids))):
        rows, cols = len(grid), len(grid[0])
        path = folder / f"{index}.in"
        path.write_text(f"{rows} {cols}\n" + "\n".join(grid) + "\n")
        name = "/".join(grid) if rows * cols <= 256 else f"map {index} ({rows}x{cols})"
        cases.append(Case(name, path, output([wallbreak, "--problem", "boj2206", path]).strip()))
    return cases


def compiles(*arguments):
    command = [os.environ.get("CC", "cc"), "-O2", "-w", *arguments]
    return subprocess.run(command, capture_output=True).returncode == 0


def failure(program, case):
    """How a program fails on a case, or None."""
    try:
        with case.path.open() as given:
            done = subprocess.run([program], stdin=given, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        return f"runs for over {SECONDS} s on {case.name}"
    if done.returncode != 0:
        return f"ends with status {done.returncode} on {case.name}"
    got = done.stdout.decode(errors="replace").strip()
    return None if got == case.answer else f"prints {got}, not {case.answer}, on {case.name}"


def disprove(source, cases, folder):
    """Proof that the C file `source` is wrong, or None if it passes every case."""
    alone, renamed, driver = folder / "alone", folder / "renamed.o", folder / "driver"
    driver.with_suffix(".c").write_text(DRIVER)
    if not (
        compiles(source, "-o", alone)
        and compiles("-Dmain=mutant_main", "-c", source, "-o", renamed)
        and compiles(f"-DSECONDS={SECONDS}", driver.with_suffix(".c"), renamed, "-o", driver)
    ):
        raise RuntimeError("the driver does not compile")
    pipe = subprocess.PIPE
    with subprocess.Popen([driver], stdin=pipe, stdout=pipe, text=True, bufsize=1) as process:
        for case in cases:
            print(case.path, file=process.stdin)
            words = []
            for line in process.stdout:
                words += line.split()
                if line.startswith("#"):
                    break
            else:
                raise RuntimeError("the driver stopped")
            # A stray write may land elsewhere in the driver, so the plain build has the last word.
            if words != [case.answer, "#0"] and (proof := failure(alone, case)):
                return proof
    return None


def verdict(wallbreak, source):
    command = [wallbreak, "check", "--json", "--jobs", "1", source]
    done = subprocess.run(command, capture_output=True, text=True)
    if done.returncode not in (0, 1):
        raise RuntimeError(f"check ended with status {done.returncode}: {done.stderr.strip()}")
    return json.loads(done.stdout)["verdict"]


def run(wallbreak, every, folder):
    """Judges the mutants, prints the survivors, and returns how many of those are wrong."""
    cases = write_cases(wallbreak, folder)
    if proof := disprove(SOLUTION, cases, folder):
        raise RuntimeError(f"{SOLUTION.name} itself {proof}")
    if (found := verdict(wallbreak, SOLUTION)) != "accepted":
        raise RuntimeError(f"check gives {found} for {SOLUTION.name} itself")

    chosen = mutants()[::every]
    print(f"{len(chosen)} mutants, {len(cases)} maps", flush=True)
    source = folder / "mutant.c"
    tally = collections.Counter()
    missed = 0
    for mutant in chosen:
        source.write_text(mutant.source)
        found = verdict(wallbreak, source) if compiles("-fsyntax-only", source) else "not compiled"
        tally[found] += 1
        if found == "accepted":
            proof = disprove(source, cases, folder)
            missed += proof is not None
            print(
                mutant, f"  WRONG: {proof}" if proof else "  not shown wrong", sep="\n", flush=True
            )
    print(", ".join(f"{count} {name}" for name, count in tally.most_common()))
    print(f"{missed} of {tally['accepted']} survivors shown wrong")
    return missed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wallbreak", type=Path, default=ROOT / "build/wallbreak", metavar="PATH")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="try every Nth mutant")
    options = parser.parse_args()
    if options.every < 1:
        parser.error("--every must be at least 1")
    try:
        with tempfile.TemporaryDirectory(prefix="mutate-") as folder:
            return 1 if run(options.wallbreak.resolve(), options.every, Path(folder)) else 0
    except (OSError, RuntimeError, subprocess.CalledProcessError) as error:
        print(f"mutate.py: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
