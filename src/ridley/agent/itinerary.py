"""LM-Nav's choice: one sighting for each landmark, the best matches along the shortest way."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from ridley.contract.grid import Cell

_METRES_FOR_CERTAINTY = 8.0
"""A match that is e times as good is worth this much more driving."""


class Option(NamedTuple):
    cell: Cell
    weight: float


def best_choices(
    start: Cell,
    options: Sequence[Sequence[Option]],
    distances: Callable[[Cell, Sequence[Cell]], list[float | None]],
) -> list[int | None]:
    """The index of each landmark's option, or None where it has none that can be reached."""
    ways: list[tuple[float, Cell, list[int | None]]] = [(0.0, start, [])]
    for offered in options:
        onward: dict[int, tuple[float, Cell, list[int | None]]] = {}
        for cost, cell, chosen in ways if offered else ():
            for at, metres in enumerate(distances(cell, [option.cell for option in offered])):
                if metres is None:
                    continue
                total = cost + metres - _METRES_FOR_CERTAINTY * math.log(offered[at].weight)
                if at not in onward or total < onward[at][0]:
                    onward[at] = total, offered[at].cell, [*chosen, at]
        ways = list(onward.values()) or [
            (cost, cell, [*chosen, None]) for cost, cell, chosen in ways
        ]
    return min(ways, key=lambda way: way[0])[2]
