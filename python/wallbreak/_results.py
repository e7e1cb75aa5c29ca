"""What the searches return."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from . import _core
from ._arguments import Position, integer, position_bytes

_ASCII, _SVG, _PNG = 0, 2, 3
_MOST_CELLS_AS_SVG = 100_000


class Cell(NamedTuple):
    strength: int
    cost: int


class Arrays(NamedTuple):
    """A copy of a map's cells, as 2-D buffers of bytes."""

    strengths: memoryview
    costs: memoryview


class Point(NamedTuple):
    """One step of a trade-off: the best route with a budget of `breaks`."""

    breaks: int
    cells: int
    moves: int
    cost: float


class Shortcut(NamedTuple):
    """A wall worth breaking. `saves` is None if there is no route without a break."""

    row: int
    col: int
    strength: int
    saves: float | None
    cost: float


@dataclass(frozen=True)
class Result:
    """The best route. `reached` is False if it only comes as near to a goal as it can."""

    cells: int
    moves: int
    cost: float
    breaks: int
    broken: list[Position]
    reached: bool
    _route: bytes = field(repr=False)
    _grid: _core.Grid = field(repr=False, compare=False)
    _query: _core.Query = field(repr=False, compare=False)

    @cached_property
    def route(self) -> list[Position]:
        """Every cell, from the start. Made on first use, as that can outlast the search."""
        numbers = memoryview(self._route).cast("i")
        return list(zip(numbers[::2], numbers[1::2], strict=True))

    def _draw(self, picture: int, scale: int | None) -> bytes:
        pixels = 0 if scale is None else integer("scale", scale, 1, 256)
        broken = position_bytes(self.broken)
        return bytes(self._grid.draw(self._query, self._route, broken, picture, pixels))

    def to_text(self) -> str:
        return self._draw(_ASCII, None).decode()

    def to_svg(self, scale: int | None = None) -> str:
        return self._draw(_SVG, scale).decode()

    def to_png(self, scale: int | None = None) -> bytes:
        """Raises ValueError if the module was built without libpng."""
        return self._draw(_PNG, scale)

    def _repr_png_(self) -> bytes | None:
        """A notebook gets PNG only for a map so large that SVG would slow it down."""
        rows, cols = self._grid.shape()
        try:
            return self.to_png() if rows * cols > _MOST_CELLS_AS_SVG else None
        except ValueError:
            return None

    def _repr_svg_(self) -> str | None:
        return None if self._repr_png_() else self.to_svg()
