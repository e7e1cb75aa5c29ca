"""Running and timing programs, and printing Markdown tables."""

import os
import statistics
import subprocess
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import attrgetter
from pathlib import Path

Word = str | int | Path


@dataclass
class Run:
    output: str
    seconds: float
    megabytes: float


@dataclass
class Bench:
    build: Path
    scratch: Path
    runs: int
    seed: int
    corpus: Path | None
    only: Sequence[str]

    @property
    def wallbreak(self) -> Path:
        return self.build / "wallbreak"

    def program(self, name: str) -> Path:
        return self.build / "bench" / name

    def run(self, command: Sequence[Word], given: Path = Path(os.devnull)) -> Run:
        with given.open("rb") as source:
            words = [str(word) for word in (self.program("measure"), *command)]
            done = subprocess.run(words, stdin=source, capture_output=True, text=True, check=True)
        seconds, kilobytes = done.stderr.splitlines()[-1].split()
        return Run(done.stdout.strip(), float(seconds), int(kilobytes) / 1024)

    def race(self, commands: Sequence[Sequence[Word]], given: Path, runs: int = 0) -> list[Run]:
        """Each command's fastest run. They take turns, so that they share the machine's moods."""
        rounds = [
            [self.run(command, given) for command in commands] for _ in range(runs or self.runs)
        ]
        return [min(tries, key=attrgetter("seconds")) for tries in zip(*rounds)]

    def generate(self, family: str, rows: int, cols: int, breaks: int) -> Path:
        path = self.scratch / "map.txt"
        words = (self.wallbreak, "gen", family, rows, cols, "-k", breaks, "--seed", self.seed)
        with path.open("wb") as out:
            subprocess.run([str(word) for word in words], stdout=out, check=True)
        return path


def agree(what: str, *answers: object) -> None:
    if any(answer != answers[0] for answer in answers):
        raise SystemExit(f"{what}: the contenders disagree: {str(answers)[:200]}")


def mean(ratios: Iterable[float]) -> float:
    return statistics.geometric_mean(ratios)


def heading(title: str, *columns: str) -> None:
    print(f"\n### {title}\n")
    row(*columns)
    print("|---" * len(columns) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def milliseconds(seconds: float) -> str:
    return f"{seconds * 1e3:.1f}" if seconds >= 1e-3 else f"{seconds * 1e3:.3f}"


def times(ratio: float) -> str:
    return f"{ratio:.0f}x" if ratio >= 20 else f"{ratio:.1f}x" if ratio >= 3 else f"{ratio:.2f}x"
