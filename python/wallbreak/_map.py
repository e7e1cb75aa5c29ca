"""A map that can be edited and asked many times."""

from __future__ import annotations

import copyreg
import os
import threading
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, cast

from . import _arguments as check
from . import _core
from ._advice import with_advice
from ._arguments import Budget, Diagonal, Position, Positions
from ._flow import Flow
from ._results import Arrays, Cell, Point, Result, Shortcut, grid_of_cells

_DIAGONALS = cast(list[Diagonal], _core.DIAGONALS.split("|"))


class Map:
    """A grid of strengths, and perhaps of costs.

    `grid` is nested lists, a list of strings, or a 2-D buffer such as a NumPy array. 0 is floor,
    1 to 254 a wall of that strength, and 255 is solid. `costs` has the same shape, from 1 to 255.
    Both are copied. Threads may search and edit one map at once. `max_bytes` limits the memory of
    the map, and of each of its searches and flows.
    """

    start: Position | None
    """The start that the map marks, if it does. So too `goal`, and `breaks` from a file."""
    breaks: int | None
    diagonal: Diagonal = "never"
    """The default for questions. A map copied from the playground records it."""
    _marked_goals: Sequence[Position] = ()
    _doubts: _core.Doubts = (False, False, False, False, "")
    _max_bytes: int | None = None

    def __init__(self, grid: Any, costs: Any = None, *, max_bytes: int | None = None) -> None:
        cells = check.strengths(grid)
        cost_bytes = None if costs is None else check.costs(costs, cells.rows, cells.cols)
        planes = cells.rows, cells.cols, cells.data, cost_bytes
        self._adopt(_core.make(planes, max_bytes), max_bytes)
        self.start, self._marked_goals = cells.start, cells.goals

    def _adopt(self, grid: _core.Grid, max_bytes: int | None) -> None:
        self._grid = grid
        self._max_bytes = max_bytes
        self._editing = threading.RLock()
        self.breaks = None

    @classmethod
    def parse(
        cls,
        data: str | bytes,
        *,
        format: str = "auto",
        header: Literal["auto", "no", "yes"] = "auto",
        digits: Literal["walls", "strength", "cost"] = "walls",
        legend: Mapping[str, str] | None = None,
        threshold: int | None = None,
        invert: bool = False,
        layer: str | int | None = None,
        level: str | int | None = None,
        cell_size: int | Literal["auto"] | None = None,
        max_bytes: int | None = None,
    ) -> Map:
        """Reads any layout that the command does. A legend is as {"~": "floor,cost=3"}."""
        entries = "".join(f"{symbol}={kind}\0" for symbol, kind in dict(legend or {}).items())
        try:
            grid, defaults, (note, advice, symbol) = _core.read(
                data.encode() if isinstance(data, str) else bytes(memoryview(data)),
                format if isinstance(format, str) else repr(format),
                bytearray(entries.encode()),
                None if layer is None else str(layer),
                None if level is None else str(level),
                locals(),
            )
        except _core.ReadError as error:
            raise ValueError(with_advice(*error.args)) from None
        if note:
            warnings.warn(with_advice(note, advice, symbol), stacklevel=2)
        made = cls.__new__(cls)
        made._adopt(grid, max_bytes)
        made.start, made._marked_goals, made.breaks, diagonal, made._doubts = defaults
        made.diagonal = _DIAGONALS[diagonal]
        return made

    @classmethod
    def load(cls, path: str | os.PathLike[str], **options: Any) -> Map:
        """Reads a file, with the options of `parse`."""
        try:
            return cls.parse(Path(path).read_bytes(), **options)
        except ValueError as error:
            raise ValueError(f"{path}: {error}") from None

    @property
    def shape(self) -> tuple[int, int]:
        return self._grid.shape()

    @property
    def goals(self) -> list[Position]:
        """Every goal that the map marks. `goal` is the first; setting it replaces them all."""
        return list(self._marked_goals)

    @property
    def goal(self) -> Position | None:
        return self._marked_goals[0] if self._marked_goals else None

    @goal.setter
    def goal(self, goal: Position | None) -> None:
        self._marked_goals = () if goal is None else [goal]

    def __repr__(self) -> str:
        return "<wallbreak.Map {}x{}>".format(*self.shape)

    def __getstate__(self) -> dict[str, Any]:
        """Lets a map be copied, and sent to another process."""
        return {**vars(self), "_grid": (*self.shape, self._grid.cells()), "_editing": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state.get("_corners_must_be_floor"):  # as version 1.1 pickled it
            self._doubts = (True, *Map._doubts[1:])
        rows, cols, cells = state["_grid"]
        grid = grid_of_cells(rows, cols, cells, state.get("_max_bytes"))
        vars(self).update(state, _grid=grid, _editing=threading.RLock())
        # Version 1.1 kept `goal` beside the marks, and one that was set replaced them.
        if (goal := vars(self).pop("goal", self.goal)) is not self.goal:
            self.goal = goal

    def copy(self) -> Map:
        """A map with the same cells and defaults. An edit to one does not reach the other."""
        made = type(self).__new__(type(self))
        vars(made).update(vars(self), _grid=self._grid.copy(), _editing=threading.RLock())
        return made

    # Edits

    def get_cell(self, position: Sequence[int]) -> Cell:
        return Cell(*self._grid.get(position))

    def set_cell(
        self, position: Sequence[int], strength: int | None = None, cost: int | None = None
    ) -> None:
        """Changes what is given, and keeps the rest. A search under way does not see it."""
        with self._editing:
            while not self._grid.set_cell(position, strength, cost):
                self._grid = self._grid.copy()

    def set_block(self, corner: Sequence[int], strengths: Any = None, costs: Any = None) -> None:
        """Changes the strengths or the costs, or both, of a rectangle, from its top left cell.

        They are grids, as for `Map`. A search sees all of the block or none of it.
        """
        if strengths is None and costs is None:
            raise TypeError("set_block needs strengths or costs")
        rows, cols = check.shape_of(costs if strengths is None else strengths)
        cells = None if strengths is None else check.strengths(strengths)
        if cells and (cells.start or cells.goals):
            raise ValueError("a block cannot mark an end; set the map's start or goal")
        cost_bytes = None if costs is None else check.costs(costs, rows, cols)
        planes = rows, cols, cells.data if cells else None, cost_bytes
        with self._editing:
            while not self._grid.set_block(corner, planes):
                self._grid = self._grid.copy()

    def to_arrays(self) -> Arrays:
        """A copy of every cell. `numpy.asarray` takes each buffer, and so does `Map`."""
        cells = memoryview(self._grid.cells())
        half = len(cells) // 2
        return Arrays(cells[:half].cast("B", self.shape), cells[half:].cast("B", self.shape))

    def __getitem__(self, position: Sequence[int]) -> int:
        return self._grid.get(position)[0]

    def __setitem__(self, position: Sequence[int], strength: int) -> None:
        if strength is None:
            raise TypeError("a strength must be a whole number, not None")
        self.set_cell(position, strength)

    # Queries. Each gives the C module its locals(), from which that takes the options by name.
    # None stands for an option's default.

    def _defaults(self) -> _core.Defaults:
        return self.start, self._marked_goals or None, self.breaks, self.diagonal, self._doubts

    def solve(
        self,
        breaks: Budget | None = None,
        start: Sequence[int] | None = None,
        goal: Positions | None = None,
        *,
        diagonal: Diagonal | None = None,
        fewest_breaks: bool = False,
        nearest: bool = False,
        max_work: int | None = None,
        unit: int | None = None,
        equal_diagonals: bool = False,
        fewest_turns: bool = False,
        break_cost: int | None = None,
        max_strength: int | None = None,
        max_cost: float | None = None,
        goal_costs: Iterable[float] | None = None,
        number_only: bool = False,
    ) -> Result | None:
        """The best route, or None if there is none. See `wallbreak.solve`."""
        grid = self._grid
        found = grid.solve(locals(), start, goal, goal_costs, self._defaults())
        return None if found is None else Result(*found, grid, grid.history())

    def tradeoff(
        self,
        breaks: Budget | None = None,
        start: Sequence[int] | None = None,
        goal: Positions | None = None,
        *,
        diagonal: Diagonal | None = None,
        max_work: int | None = None,
        unit: int | None = None,
        equal_diagonals: bool = False,
        break_cost: int | None = None,
        max_strength: int | None = None,
        max_cost: float | None = None,
        goal_costs: Iterable[float] | None = None,
    ) -> list[Point]:
        """Every budget that improves the route. `solve(point.breaks)` gives a point's route."""
        points = self._grid.tradeoff(locals(), start, goal, goal_costs, self._defaults())
        return list(map(Point._make, points))

    def shortcuts(
        self,
        breaks: Budget | None = None,
        start: Sequence[int] | None = None,
        goal: Positions | None = None,
        *,
        diagonal: Diagonal | None = None,
        max_work: int | None = None,
        unit: int | None = None,
        equal_diagonals: bool = False,
        break_cost: int | None = None,
        max_strength: int | None = None,
        max_cost: float | None = None,
        goal_costs: Iterable[float] | None = None,
    ) -> list[Shortcut]:
        """The walls, no stronger than `breaks`, that each make the route cheaper; best first."""
        walls = self._grid.shortcuts(locals(), start, goal, goal_costs, self._defaults())
        return list(map(Shortcut._make, walls))

    def field(
        self,
        sources: Positions | None = None,
        breaks: Budget | None = None,
        *,
        diagonal: Diagonal | None = None,
        max_cost: float | None = None,
        max_work: int | None = None,
        unit: int | None = None,
        equal_diagonals: bool = False,
        break_cost: int | None = None,
        max_strength: int | None = None,
        source_costs: Iterable[float] | None = None,
        reach_only: bool = False,
    ) -> memoryview:
        """The least cost from any source to each cell, or infinity, as a 2-D buffer of floats.

        The default source is the start. With `reach_only`, which is faster, every cost is 0.
        """
        costs = self._grid.field(locals(), None, sources, source_costs, self._defaults())
        return memoryview(costs).cast("d", self.shape)

    def flow(
        self,
        goal: Positions | None = None,
        breaks: Budget | None = None,
        *,
        diagonal: Diagonal | None = None,
        fewest_breaks: bool = False,
        max_work: int | None = None,
        unit: int | None = None,
        equal_diagonals: bool = False,
        nearest: bool = False,
        break_cost: int | None = None,
        max_strength: int | None = None,
        max_cost: float | None = None,
        goal_costs: Iterable[float] | None = None,
        build: bool = True,
    ) -> Flow:
        """The best route to a goal from every cell, for every number of breaks up to `breaks`.

        With `build=False` the search is left to `Flow.advance`, which does it in slices.
        """
        options = dict(locals())
        del options["self"], options["build"]
        return Flow(self, options, build)


_grid_of = grid_of_cells  # the name in the pickles of version 1.1


def _reduce_grid(grid: _core.Grid) -> tuple[Callable[..., _core.Grid], tuple[int, int, bytearray]]:
    return grid_of_cells, (*grid.shape(), grid.cells())


# A Result holds its grid, to draw itself. Results that are pickled together share one copy.
copyreg.pickle(_core.Grid, _reduce_grid)
