"""The questions beyond one plain route: their speed against plain C, and their memory."""

import subprocess
from collections import defaultdict
from dataclasses import dataclass
from operator import attrgetter
from statistics import fmean

from harness import Bench, Word, heading, mean, milliseconds, row, times

SIDES = (1000, 3162)


@dataclass
class Race:
    map_name: str
    theirs: float
    ours: float

    @property
    def ratio(self) -> float:
        return self.theirs / self.ours


def records(bench: Bench, program: str, *words: Word) -> list[list[str]]:
    """The fields of each line that a program prints. If it fails, stop with its message."""
    try:
        output = bench.run([bench.program(program), *words]).output
    except subprocess.CalledProcessError as failure:
        # The last line is from `measure`.
        message = "\n".join(failure.stderr.splitlines()[:-1])
        raise SystemExit(message or str(failure)) from None
    return [line.split("\t") for line in output.splitlines()]


def print_races(bench: Bench, title: str, *words: Word) -> None:
    """A time is of one query, averaged over the maps. The program compares the answers."""
    races: dict[str, list[Race]] = defaultdict(list)
    lines = records(bench, "race_questions", bench.seed, bench.runs, *words)
    for work, map_name, theirs, ours in lines:
        races[work].append(Race(map_name, float(theirs), float(ours)))
    heading(title, "Work", "Baseline, ms", "Ours, ms", "Mean", "Worst map")
    for work, group in races.items():
        worst = min(group, key=attrgetter("ratio"))
        row(
            work,
            milliseconds(fmean(race.theirs for race in group)),
            milliseconds(fmean(race.ours for race in group)),
            times(mean(race.ratio for race in group)),
            f"{times(worst.ratio)} ({worst.map_name})",
        )


def questions(bench: Bench) -> None:
    print_races(bench, "Other questions: plain C, or for cliffs the library on an easier map")


def crowds(bench: Bench) -> None:
    print_races(bench, "Crowds and turns: plain C, unless it says otherwise", "crowds")


def memory(bench: Bench) -> None:
    figures: dict[str, list[str]] = defaultdict(list)
    for side in SIDES:
        for query, held in records(bench, "search_memory", bench.seed, side):
            figures[query].append(f"{int(held) / side**2:.2f}")
    title = "Bytes a cell that a fresh search holds, less its output"
    heading(title, "Query", *(f"{side}x{side}" for side in SIDES))
    for query, by_side in figures.items():
        row(query, *by_side)
