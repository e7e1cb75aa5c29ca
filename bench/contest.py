"""Corner to corner on plain maps: the whole process against the baseline's."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from harness import Bench, Run, Word, agree, heading, mean, milliseconds, row, times

OPEN = ["empty", "sparse", "dense", "critical", "sealed", "halls", "rooms", "caves"]
CORRIDORS = ["maze", "snake-rows", "snake-cols", "loops", "spiral", "diagonal"]
KINDS = ["straight", "no route", "detour", "corridor"]


@dataclass
class Result:
    name: str
    kind: str
    baseline: Run
    number: Run
    route: Run
    count_lines: Run

    @property
    def ratio(self) -> float:
        return self.baseline.seconds / self.number.seconds

    @property
    def route_share(self) -> float:
        return self.route.seconds / self.number.seconds


def race_map(bench: Bench, family: str, path: Path, runs: int = 0) -> Result:
    with path.open() as source:
        rows, cols, breaks = map(int, source.readline().split())
    # Printing the breaks makes the search find the whole route, without printing it.
    commands: list[list[Word]] = [
        [bench.program("baseline")],
        [bench.wallbreak],
        [bench.wallbreak, "--print", "breaks"],
        ["wc", "-l"],
    ]
    baseline, number, route, count_lines = bench.race(commands, path, runs)
    name = f"{family}, K={breaks}"
    agree(name, baseline.output, number.output)
    agree(name, baseline.output == "-1", route.output == "-1")
    kind = {-1: "no route", rows + cols - 1: "straight"}.get(int(number.output), "detour")
    kind = "corridor" if family in CORRIDORS else kind
    return Result(name, kind, baseline, number, route, count_lines)


def print_maps(title: str, results: Sequence[Result]) -> None:
    heading(title, "Map", "Kind", "Baseline ms", "MB", "Number ms", "MB", "Route ms", "MB", "Ratio")
    for result in results:
        runs = (result.baseline, result.number, result.route)
        figures = (
            text for run in runs for text in (milliseconds(run.seconds), f"{run.megabytes:.0f}")
        )
        row(result.name, result.kind, *figures, times(result.ratio))


def print_kinds(title: str, results: Sequence[Result]) -> None:
    heading(
        title, "Kind", "Maps", "Mean", "Worst", "Route / number", "Worst", "Peak MB", "With route"
    )
    for kind in KINDS:
        group = [result for result in results if result.kind == kind]
        if not group:
            continue
        slowest = min(group, key=lambda result: result.ratio)
        dearest = max(group, key=lambda result: result.route_share)
        row(
            kind,
            len(group),
            times(mean(result.ratio for result in group)),
            f"{times(slowest.ratio)} ({slowest.name})",
            times(mean(result.route_share for result in group)),
            f"{times(dearest.route_share)} ({dearest.name})",
            f"{max(result.number.megabytes for result in group):.0f}",
            f"{max(result.route.megabytes for result in group):.0f}",
        )


def race_families(
    bench: Bench, rows: int, cols: int, budgets: Sequence[int], runs: int = 0
) -> list[Result]:
    return [
        race_map(bench, family, bench.generate(family, rows, cols, breaks), runs)
        for breaks in budgets
        for family in OPEN + CORRIDORS
    ]


def contest(bench: Bench) -> None:
    print_kinds("1000x1000, K=1 and 10", race_families(bench, 1000, 1000, [1, 10]))


def large(bench: Bench) -> None:
    results = race_families(bench, 2000, 2000, [1, 10])
    print_maps("2000x2000, by map", results)
    print_kinds("2000x2000, K=1 and 10", results)
    heading(
        "Straight 2000x2000 maps against `wc -l`", "Map", "Ours, ms", "`wc -l`, ms", "Ours / wc"
    )
    for result in results:
        if result.kind == "straight":
            ours, theirs = result.number.seconds, result.count_lines.seconds
            row(result.name, milliseconds(ours), milliseconds(theirs), times(ours / theirs))


def turn_map(path: Path, turn: Callable[[list[str]], list[str]]) -> Path:
    """Rewrites a square map in a way that keeps its two ends."""
    header, *rows = path.read_text().splitlines()
    path.write_text("\n".join([header, *turn(rows), ""]))
    return path


def turned(bench: Bench) -> None:
    turns: dict[str, Callable[[list[str]], list[str]]] = {
        "transposed": lambda rows: ["".join(column) for column in zip(*rows)],
        "mirrored both ways": lambda rows: [cells[::-1] for cells in reversed(rows)],
    }
    for name, turn in turns.items():
        results = [
            race_map(bench, family, turn_map(bench.generate(family, 2000, 2000, breaks), turn))
            for breaks in (1, 10)
            for family in OPEN + CORRIDORS
        ]
        print_kinds(f"2000x2000, K=1 and 10, {name}", results)


def race_tight_budgets(bench: Bench, family: str) -> list[Result]:
    """With the least budget that works on a map, and with one break fewer."""
    path = bench.generate(family, 1000, 1000, 3)
    least = int(bench.run([bench.wallbreak, "--fewest-breaks"], path).output)
    cells = path.read_text().partition("\n")[2]
    results = []
    for breaks in range(max(least - 1, 0), least + 1):
        path.write_text(f"1000 1000 {breaks}\n{cells}")
        results.append(race_map(bench, family, path))
    return results


def shapes(bench: Bench) -> None:
    runs = min(bench.runs, 3)
    print_kinds("1000x1000, K=100", race_families(bench, 1000, 1000, [100], runs))
    print_kinds("1000x1000, K=200", race_families(bench, 1000, 1000, [200], runs))
    print_kinds("300x12,000, K=1", race_families(bench, 300, 12000, [1], runs))
    tight = [
        result for name in ("critical", "sealed") for result in race_tight_budgets(bench, name)
    ]
    print_maps("The least budget that works, and one fewer", tight)


def scale(bench: Bench) -> None:
    print_kinds("10,000x10,000, K=1", race_families(bench, 10000, 10000, [1], runs=1))
