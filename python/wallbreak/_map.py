"""A map that can be edited and asked many times."""

from __future__ import annotations

import math
import os
import threading
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

from . import _arguments as check
from . import _core
from ._advice import with_advice
from ._arguments import DEFAULT_BUDGET, DEFAULT_START, Budget, Diagonal, Position, Positions
from ._results import Cell, Point, Result, Shortcut

# Game maps and images are seldom open at their corners, where "no route" would only mislead.
_FORMATS_WITH_CLOSED_CORNERS = "movingai png pnm jpeg tmx tmj tiled-csv ldtk thin-walls".split()
_CELL_SIZE_AUTO = -1


def _cell_size_number(cell_size: int | Literal["auto"] | None) -> int:
    if cell_size == "auto":
        return _CELL_SIZE_AUTO
    return 0 if cell_size is None else check.integer("cell_size", cell_size, 1, 1_000_000)


class Map:
    """A grid of strengths, and perhaps of costs.

    `grid` is nested lists, a list of strings, or a 2-D buffer such as a NumPy array. 0 is floor,
    1 to 254 a wall of that strength, and 255 is solid. `costs` has the same shape, from 1 to 255.
    Both are copied. Threads may search and edit one map at once.
    """

    start: Position | None
    """The start that the map marks, if it does. So too `goal`, and `breaks` from a file."""
    goal: Position | None
    breaks: int | None
    _file_goals: Sequence[Position] = ()

    def __init__(self, grid: Any, costs: Any = None) -> None:
        cells = check.strengths(grid)
        cost_bytes = None if costs is None else check.costs(costs, cells.rows, cells.cols)
        self._adopt(_core.make(cells.rows, cells.cols, cells.data, cost_bytes))
        self.start, self.goal = cells.start, cells.goal

    def _adopt(self, grid: _core.Grid) -> None:
        self._grid = grid
        self._editing = threading.RLock()
        self._corners_must_be_floor = False
        self.start = self.goal = self.breaks = None

    @classmethod
    def parse(
        cls,
        data: str | bytes,
        *,
        format: str = "auto",
        header: Literal["auto", "no", "yes"] = "auto",
        digits: Literal["walls", "strength", "cost"] = "walls",
        legend: Mapping[str, str] | None = None,
        threshold: int = 128,
        invert: bool = False,
        layer: str | None = None,
        level: str | None = None,
        cell_size: int | Literal["auto"] | None = None,
    ) -> Map:
        """Reads any layout that the command does. A legend is as {"~": "floor,cost=3"}."""
        entries = "".join(f"{symbol}={kind}\0" for symbol, kind in dict(legend or {}).items())
        try:
            grid, layout, start, goals, breaks, (note, advice, symbol) = _core.read(
                data.encode() if isinstance(data, str) else bytes(memoryview(data)),
                format if isinstance(format, str) else repr(format),
                check.choice("header", header, ("auto", "no", "yes")),
                check.choice("digits", digits, ("walls", "strength", "cost")),
                check.integer("threshold", threshold, 1, 255),
                invert,
                bytearray(entries.encode()),
                layer,
                level,
                _cell_size_number(cell_size),
            )
        except _core.ReadError as error:
            raise ValueError(with_advice(*error.args)) from None
        if note:
            warnings.warn(with_advice(note, advice, symbol), stacklevel=2)
        made = cls.__new__(cls)
        made._adopt(grid)
        made._corners_must_be_floor = layout in _FORMATS_WITH_CLOSED_CORNERS
        made.start = start[1:] if start[0] else None
        made.goal = goals[0] if goals else None
        made._file_goals = goals
        made.breaks = breaks if breaks >= 0 else None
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
        if self._file_goals and self.goal == self._file_goals[0]:
            return list(self._file_goals)
        return [] if self.goal is None else [self.goal]

    def __repr__(self) -> str:
        return "<wallbreak.Map {}x{}>".format(*self.shape)

    def __getstate__(self) -> dict[str, Any]:
        """Lets a map be copied, and sent to another process."""
        return {**vars(self), "_grid": (*self.shape, self._grid.cells()), "_editing": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _grid=_grid_of(*state["_grid"]), _editing=threading.RLock())

    # Edits

    def get_cell(self, position: Sequence[int]) -> Cell:
        return Cell(*self._grid.get(check.position("the cell", position, self.shape)))

    def set_cell(
        self, position: Sequence[int], strength: int | None = None, cost: int | None = None
    ) -> None:
        """Changes what is given, and keeps the rest. A search under way does not see it."""
        at = check.position("the cell", position, self.shape)
        with self._editing:
            old = self.get_cell(at)
            strength = (
                old.strength if strength is None else check.integer("strength", strength, 0, 255)
            )
            cost = old.cost if cost is None else check.integer("cost", cost, 1, 255)
            while not self._grid.set(at, strength, cost):
                self._grid = _grid_of(*self.shape, self._grid.cells())

    def __getitem__(self, position: Sequence[int]) -> int:
        return self.get_cell(position).strength

    def __setitem__(self, position: Sequence[int], strength: int) -> None:
        self.set_cell(position, check.integer("strength", strength, 0, 255))

    # Queries

    def _default_end(self, name: str, marked: Position | None, corner: Position) -> Position:
        if marked is None and self._corners_must_be_floor and self[corner]:
            raise ValueError(
                f"the {name} would be the corner {corner}, which is not floor; give one"
            )
        return marked or corner

    def _query(
        self,
        breaks: Budget | None,
        start: Sequence[int] | None,
        goal: Positions | None,
        diagonal: Diagonal,
        max_work: int | None,
        fewest_breaks: bool = False,
        nearest: bool = False,
    ) -> _core.Query:
        rows, cols = shape = self.shape
        if breaks is None or breaks is DEFAULT_BUDGET:
            breaks = "any" if fewest_breaks else 1 if self.breaks is None else self.breaks
        if start is None or start is DEFAULT_START:
            start = self._default_end("start", self.start, (0, 0))
        if goal is None:
            goal = self.goals or self._default_end("goal", None, (rows - 1, cols - 1))
        return (
            check.position("start", start, shape),
            check.position_bytes(check.positions("goal", goal, shape)),
            check.budget(breaks),
            check.choice("diagonal", diagonal, ("never", "clear", "always")),
            fewest_breaks,
            nearest,
            0 if max_work is None else check.integer("max_work", max_work, 1, 2**63),
        )

    def solve(
        self,
        breaks: Budget | None = DEFAULT_BUDGET,
        start: Sequence[int] | None = DEFAULT_START,
        goal: Positions | None = None,
        *,
        diagonal: Diagonal = "never",
        fewest_breaks: bool = False,
        nearest: bool = False,
        max_work: int | None = None,
    ) -> Result | None:
        """The best route, or None if there is none. See `wallbreak.solve`."""
        query = self._query(breaks, start, goal, diagonal, max_work, fewest_breaks, nearest)
        grid = self._grid
        found = grid.solve(query)
        return None if found is None else Result(*found, grid, query)

    def tradeoff(
        self,
        breaks: Budget | None = "any",
        start: Sequence[int] | None = DEFAULT_START,
        goal: Positions | None = None,
        *,
        diagonal: Diagonal = "never",
        max_work: int | None = None,
    ) -> list[Point]:
        """Every budget that improves the route. `solve(point.breaks)` gives a point's route."""
        breaks = "any" if breaks is None else breaks
        points = self._grid.tradeoff(self._query(breaks, start, goal, diagonal, max_work))
        return [Point(*point) for point in points]

    def shortcuts(
        self,
        breaks: Budget | None = "any",
        start: Sequence[int] | None = DEFAULT_START,
        goal: Positions | None = None,
        *,
        diagonal: Diagonal = "never",
        max_work: int | None = None,
    ) -> list[Shortcut]:
        """The walls, no stronger than `breaks`, that each make the route cheaper; best first."""
        breaks = "any" if breaks is None else breaks
        walls = self._grid.shortcuts(self._query(breaks, start, goal, diagonal, max_work))
        return [
            Shortcut(row, col, strength, None if math.isinf(saves) else saves, cost)
            for row, col, strength, saves, cost in walls
        ]

    def field(
        self,
        sources: Positions,
        breaks: Budget | None = DEFAULT_BUDGET,
        *,
        diagonal: Diagonal = "never",
        max_cost: float | None = None,
        max_work: int | None = None,
    ) -> memoryview:
        """The least cost from any source to each cell, or infinity, as a 2-D buffer of floats."""
        if max_cost is not None and not max_cost >= 0:
            raise ValueError(f"max_cost must be 0 or more, not {max_cost}")
        cells = check.positions("source", sources, self.shape)
        # To the library, 0 means no limit.
        limit = 0.0 if max_cost is None else max(max_cost, 0.5)
        costs = self._grid.field(self._query(breaks, cells[0], cells, diagonal, max_work), limit)
        return memoryview(costs).cast("d", self.shape)


def _grid_of(rows: int, cols: int, cells: bytes) -> _core.Grid:
    return _core.make(rows, cols, cells[: rows * cols], cells[rows * cols :])
