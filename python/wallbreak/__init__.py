"""The exact shortest route through a grid when some walls may be broken.

>>> solve([[0, 1, 0], [0, 1, 0]], breaks=1).cells
4
"""

from collections.abc import Sequence
from typing import Any

from . import _core
from ._arguments import DEFAULT_BUDGET, DEFAULT_START, Budget, Diagonal, Positions
from ._flow import Flow, Step, Steps
from ._map import Map
from ._results import Arrays, Cell, Point, Result, Shortcut

__all__ = [
    "FLOOR",
    "SOLID",
    "WALL",
    "Arrays",
    "Cell",
    "Flow",
    "Map",
    "Point",
    "Result",
    "Shortcut",
    "Step",
    "Steps",
    "solve",
]
__version__ = _core.VERSION

FLOOR, WALL, SOLID = 0, 1, 255


def solve(
    grid: Any,
    breaks: Budget | None = DEFAULT_BUDGET,
    start: Sequence[int] | None = DEFAULT_START,
    goal: Positions | None = None,
    *,
    costs: Any = None,
    diagonal: Diagonal = "never",
    fewest_breaks: bool = False,
    nearest: bool = False,
    max_work: int | None = None,
    unit: int = 1,
    equal_diagonals: bool = False,
    fewest_turns: bool = False,
) -> Result | None:
    """The route with the least cost and then the fewest breaks, or None if there is none.

    grid, costs: as for `Map`.
    breaks: the budget, or "any". Under `fewest_breaks` it is "any" unless it is given.
    start, goal: (row, col); by default the marks S and E, or else the corners. With a list of
        goals, the cheapest wins.
    diagonal: "clear" forbids cutting the corner of a wall, and "always" allows it.
    fewest_breaks: put the fewest breaks before the least cost.
    nearest: with no route, go as near to a goal as possible.
    max_work: raise TimeoutError after about so many steps.
    unit: the side of a square unit, whose position is that of its top left cell.
    equal_diagonals: a diagonal move costs the same as a straight one.
    fewest_turns: among the best routes, take one with the fewest changes of direction.
    """
    return Map(grid, costs).solve(
        breaks,
        start,
        goal,
        diagonal=diagonal,
        fewest_breaks=fewest_breaks,
        nearest=nearest,
        max_work=max_work,
        unit=unit,
        equal_diagonals=equal_diagonals,
        fewest_turns=fewest_turns,
    )
