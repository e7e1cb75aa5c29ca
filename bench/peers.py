"""Searches alone, against other libraries."""

import importlib
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from harness import Bench, agree, heading, mean, milliseconds, row, times

GENERATED = ["sparse", "dense", "rooms", "caves"]


@dataclass
class Query:
    theirs: float
    ours: float


# By contest, then by map.
Races = dict[str, dict[str, list[Query]]]


def race_on(bench: Bench, program: str, name: str, path: Path, races: Races) -> None:
    for line in bench.run([bench.program(program), path, bench.seed]).output.splitlines():
        contest, theirs, ours, their_cost, our_cost = line.split()
        agree(f"{name}, {contest}", their_cost, our_cost)
        races[contest].setdefault(name, []).append(Query(float(theirs), float(ours)))


def print_races(title: str, races: Races) -> None:
    """A map's ratio is of the total times of its queries."""
    heading(title, "Queries", "Theirs, ms", "Ours, ms", "Mean", "Worst map", "Worst query")
    for contest, maps in races.items():
        ratios = {
            name: sum(q.theirs for q in group) / sum(q.ours for q in group)
            for name, group in maps.items()
        }
        worst = min(ratios, key=ratios.__getitem__)
        queries = [query for group in maps.values() for query in group]
        row(
            contest,
            milliseconds(sum(query.theirs for query in queries) / len(queries)),
            milliseconds(sum(query.ours for query in queries) / len(queries)),
            times(mean(ratios.values())),
            f"{times(ratios[worst])} ({worst})",
            times(min(query.theirs / query.ours for query in queries)),
        )


def games(bench: Bench) -> None:
    if not bench.program("race_games").exists():
        return print("\nlibtcod is missing, so the races on game maps are left out.")
    open_maps: Races = defaultdict(dict)
    mazes: Races = defaultdict(dict)
    paths = {path.stem: path for path in bench.corpus.glob("*.map")} if bench.corpus else {}
    for name in sorted(paths) or [*GENERATED, "maze"]:
        path = paths.get(name) or bench.generate(name, 512, 512, 1)
        race_on(bench, "race_games", name, path, mazes if "maze" in name else open_maps)
    print_races("Ends anywhere: the baseline at each K, then libtcod at K=0", open_maps)
    print_races("The same in a maze", mazes)


def boost(bench: Bench) -> None:
    if not bench.program("race_boost").exists():
        return print("\nBoost is missing, so its race is left out.")
    races: Races = defaultdict(dict)
    for family in GENERATED:
        race_on(bench, "race_boost", family, bench.generate(family, 256, 256, 1), races)
    print_races("Strengths and costs on 256x256: Boost", races)


def two_layer_graph(numpy: Any, sparse: Any, walls: Any) -> Any:
    """Node n is cell n with no break used, and node n + cells is the same with one."""
    cells, flat = walls.size, walls.ravel().astype(bool)
    index = numpy.arange(cells).reshape(walls.shape)
    first = numpy.concatenate([index[:, :-1].ravel(), index[:-1].ravel()])
    second = numpy.concatenate([index[:, 1:].ravel(), index[1:].ravel()])
    source, target = numpy.concatenate([first, second]), numpy.concatenate([second, first])
    onto_floor = ~flat[target]
    sources = numpy.concatenate([source, source[onto_floor] + cells])
    targets = numpy.concatenate([target + cells * flat[target], target[onto_floor] + cells])
    return sparse.csr_matrix((numpy.ones(len(sources)), (sources, targets)), (2 * cells, 2 * cells))


def fastest(calls: Sequence[Callable[[], float]], runs: int) -> list[float]:
    seconds = [float("inf")] * len(calls)
    for _ in range(runs):
        answers = []
        for number, call in enumerate(calls):
            began = time.perf_counter()
            answers.append(call())
            seconds[number] = min(seconds[number], time.perf_counter() - began)
        agree("SciPy", *answers)
    return seconds


def python(bench: Bench) -> None:
    sys.path.insert(0, str(bench.build / "python"))
    try:
        names = ("numpy", "scipy.sparse", "scipy.sparse.csgraph", "wallbreak")
        numpy, sparse, csgraph, wallbreak = map(importlib.import_module, names)
    except ImportError as missing:
        return print(f"\n{missing}, so the race in Python is left out.")
    races: Races = defaultdict(dict)
    for family in [*GENERATED, "empty", "sealed", "halls", "maze", "snake-rows"]:
        lines = bench.generate(family, 1000, 1000, 1).read_bytes().split(b"\n")[1:-1]
        walls = numpy.array([list(line) for line in lines]) - ord("0")
        graph = two_layer_graph(numpy, sparse, walls)

        def theirs() -> float:
            return float(csgraph.dijkstra(graph, indices=0)[[walls.size - 1, -1]].min())

        def unread() -> float:
            result = wallbreak.solve(walls, breaks=1)
            return float(result.moves if result else "inf")

        def listed() -> float:
            result = wallbreak.solve(walls, breaks=1)
            return float(len(result.route) - 1 if result else "inf")

        kind = "corridors" if family in ("maze", "snake-rows") else "open maps"
        their_time, *our_times = fastest([theirs, unread, listed], min(bench.runs, 3))
        for contest, our_time in zip((kind, f"{kind}, route read"), our_times, strict=True):
            races[contest][family] = [Query(their_time, our_time)]
    print_races("Python on a 1000x1000 NumPy array at K=1: SciPy", races)
