"""Mutates right solutions, and looks for wrong mutants that `wallbreak check` accepts.

Many mutants are still right. So each is run on further maps, until it differs from a right
solution, and `check` must reject every one that does. The exit status is 1 if it accepts one.
"""

import argparse
import collections
import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterator, NamedTuple

from further import LAYOUTS, build, first_failure, inputs_for, outputs
from solutions import FOLDER, MANIFEST, ROOT

TOKEN = re.compile(r"""//.*|\#.*|"\w\w+.*?"|\w+|[<>=!+-]=|&&|\|\||\+\+|--|<<|>>|->|=>|\S""")
NOT_CODE = re.compile(r"\s*(import|from|using|package)\b")
COMPARISONS = ("<", "<=", ">", ">=", "==", "!=")
# A token is replaced by each of the others in every group that holds it.
GROUPS = (
    COMPARISONS,
    ("&&", "||"),
    ("and", "or"),
    ("+", "-"),
    ("++", "--"),
    ("true", "false"),
    ("True", "False"),
    ("continue", "break"),
    ("min", "max"),
    ("popleft", "pop"),
    ("append", "appendleft"),
    ("push_back", "push_front"),
    ("addFirst", "addLast"),
    ("n", "m"),
    ("rows", "cols"),
    ("h", "w"),
    ("dr", "dc"),
    ("dx", "dy"),
    ("head", "tail"),
    ("x", "y", "nx", "ny"),
    ("r", "c", "nr", "nc"),
    ("row", "col", "next_row", "next_col"),
    ("layer", "next_layer", "used", "next", "left", "k"),
)
LAYERS = GROUPS[-1]
CLAUSE = re.compile(r"(&&|\|\||\band|\bor) [^&|():]+?(?= &&| \|\|| and | or |[):])")
GUARD = re.compile(r"if \(.*\) continue;")


class Mutant(NamedTuple):
    line: int  # From 1.
    before: str
    after: str
    source: str


def replacements(token: str, previous: str, words: set[str]) -> Iterator[str]:
    """What may stand in the place of one token. A name must be one of the solution's."""
    for group in GROUPS:
        if token in group:
            is_name = len(token) < 3 and token.isalpha() and token != "or" or len(group) > 2
            yield from (new for new in group if new in words or not (is_name and new[0].isalpha()))
    if token.isdigit():
        yield from (str(int(token) + 1), str(int(token) - 1))
    if token in LAYERS:
        yield from ("0", "1")
    if token.isidentifier() and previous in COMPARISONS:
        yield from (f"1 + {token}", f"-1 + {token}")


def variants(line: str, words: set[str]) -> Iterator[str]:
    """Every way to make one change to a line."""
    previous = ""
    for match in TOKEN.finditer(line):
        is_bracket = match[0] in "<>" and line[match.start() - 1] != " "
        if previous != "int" and not is_bracket:  # Neither would compile.
            for new in replacements(match[0], previous, words):
                yield line[: match.start()] + new + line[match.end() :]
        previous = match[0]
    for match in CLAUSE.finditer(line):
        yield line[: match.start()] + line[match.end() :]
    yield GUARD.sub(";", line)


def mutants(source: str) -> list[Mutant]:
    """Not all will compile."""
    lines, words = source.split("\n"), set(TOKEN.findall(source))
    return [
        Mutant(index + 1, line, after, "\n".join([*lines[:index], after, *lines[index + 1 :]]))
        for index, line in enumerate(lines)
        if not NOT_CODE.match(line)
        for after in dict.fromkeys(variants(line, words))
        if after != line
    ]


def styles(problem: str) -> list[Path]:
    """Its right solutions, the quickest first. Some are there for an oddity, not for a search."""
    oddities = re.compile(r"_old_|_named_|_recursive|lucky")
    names = [
        name
        for name, entry in MANIFEST.items()
        if (entry["problem"], entry["verdict"]) == (problem, "accepted")
        and "base" not in entry
        and not oddities.search(name)
    ]
    paths = [
        *(FOLDER / name for name in names),
        *(ROOT / "tests/judge/styles").glob(problem + "_*"),
    ]
    endings = [".c", ".js", ".cpp", ".java", ".py"]
    return sorted(paths, key=lambda path: (endings.index(path.suffix), path.name))


def is_accepted(wallbreak: Path, problem: str, path: Path) -> bool:
    """A sheet is quicker than a report, since no fix is sought."""
    command = [str(wallbreak), "check", "--csv", "--problem", problem, str(path)]
    return subprocess.run(command, capture_output=True).returncode == 0


def try_problem(options: argparse.Namespace, problem: str, folder: Path) -> Iterator[str]:
    """What became of each mutant."""
    inputs, paths = inputs_for(problem, options.maps), styles(problem)
    reference = build(problem, paths[0].suffix, paths[0].read_text(), folder)
    assert reference, f"{paths[0].name} does not compile"
    answers = list(outputs(reference, inputs, folder))
    assert len(answers) == len(inputs), f"{paths[0].name} stops at map {len(answers)}"
    for path in (path for path in paths if path.suffix[1:] in options.languages.split()):
        # Otherwise every mutant would seem wrong at once.
        driver = build(problem, path.suffix, path.read_text(), folder)
        assert driver and first_failure(driver, inputs[:200], answers, folder) is None, path.name
        every = mutants(path.read_text())
        rng = random.Random(f"{options.seed} {path.name}")
        for mutant in rng.sample(every, min(options.each, len(every))):
            driver = build(problem, path.suffix, mutant.source, folder)
            failure = first_failure(driver, inputs, answers, folder) if driver else None
            if failure is None:
                yield "not shown wrong" if driver else "not compiled"
                continue
            if failure < options.skip_first:
                yield "wrong at once, and not judged"
                continue
            (copy := folder / f"mutant{path.suffix}").write_text(mutant.source)
            accepted = is_accepted(options.wallbreak, problem, copy)
            if accepted:
                print(f"ACCEPTED, but wrong on map {failure}: {path.name}:{mutant.line}")
                print(f"  - {mutant.before.strip()}\n  + {mutant.after.strip()}")
                print(f"  {inputs[failure][:400]!r}", flush=True)
            yield "wrong and accepted" if accepted else "wrong and rejected"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("problems", nargs="*", default=list(LAYOUTS))
    parser.add_argument("--wallbreak", type=Path, default=ROOT / "build/wallbreak", metavar="PATH")
    parser.add_argument("--each", type=int, default=10, metavar="N", help="mutants of each style")
    parser.add_argument("--maps", type=int, default=100_000, metavar="N")
    parser.add_argument("--languages", default="c cpp java js py")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--skip-first", type=int, default=0, metavar="N", help="judge none that fails so soon"
    )
    options = parser.parse_args()
    missed = 0
    with tempfile.TemporaryDirectory(prefix="mutate-") as folder:
        for problem in options.problems:
            tally = collections.Counter(try_problem(options, problem, Path(folder)))
            missed += tally["wrong and accepted"]
            counts = "; ".join(f"{count} {name}" for name, count in sorted(tally.items()))
            print(f"{problem}: {counts}", flush=True)
    print(f"{missed} wrong mutants accepted")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
