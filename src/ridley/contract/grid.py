"""Poses, cells and headings. +x is east, +y is north, and yaw runs anticlockwise from east."""

import math
from typing import Literal, NamedTuple, get_args

Heading = Literal[
    "east", "northeast", "north", "northwest", "west", "southwest", "south", "southeast"
]
HEADINGS: tuple[Heading, ...] = get_args(Heading)
GRID_WAYS: dict[str, Heading] = {
    "up": "north",
    "down": "south",
    "left": "west",
    "right": "east",
    "up-left": "northwest",
    "up-right": "northeast",
    "down-left": "southwest",
    "down-right": "southeast",
}

_EIGHTH_RAD = math.pi / 4
_SQUARE_WITHIN_RAD = math.radians(1.5)


class Cell(NamedTuple):
    x: int
    y: int

    def __str__(self) -> str:
        return f"({self.x}, {self.y})"

    @classmethod
    def holding(cls, point: complex, cell_size: float) -> "Cell":
        return cls(round(point.real / cell_size), round(point.imag / cell_size))

    def centre(self, cell_size: float) -> tuple[float, float]:
        return self.x * cell_size, self.y * cell_size


class Pose(NamedTuple):
    x_m: float
    y_m: float
    yaw_rad: float

    @property
    def heading(self) -> Heading:
        return HEADINGS[round(self.yaw_rad / _EIGHTH_RAD) % 8]

    def cell(self, cell_size: float) -> Cell:
        return Cell.holding(complex(self.x_m, self.y_m), cell_size)

    def distance_to(self, x_m: float, y_m: float) -> float:
        return math.hypot(x_m - self.x_m, y_m - self.y_m)

    def after_metres(self, metres: float, yaw_rad: float) -> tuple[float, float]:
        return self.x_m + metres * math.cos(yaw_rad), self.y_m + metres * math.sin(yaw_rad)

    def after_steps(self, steps: float, yaw_rad: float, cell_size: float) -> tuple[float, float]:
        """Whole steps along one of the eight headings end in the middle of a cell."""
        if steps % 1 or not _is_square(yaw_rad):
            return self.after_metres(steps * cell_size, yaw_rad)
        x, y = self.cell(cell_size)
        east, north = round(math.cos(yaw_rad)), round(math.sin(yaw_rad))
        return Cell(x + int(steps) * east, y + int(steps) * north).centre(cell_size)

    def then(self, local: "Pose") -> "Pose":
        """Where a pose that is given in this one's frame lies."""
        cos, sin = math.cos(self.yaw_rad), math.sin(self.yaw_rad)
        return Pose(
            self.x_m + cos * local.x_m - sin * local.y_m,
            self.y_m + sin * local.x_m + cos * local.y_m,
            wrap(self.yaw_rad + local.yaw_rad),
        )

    def inverse(self) -> "Pose":
        return Pose(0.0, 0.0, -self.yaw_rad).then(Pose(-self.x_m, -self.y_m, 0.0))


def wrap(angle_rad: float) -> float:
    return math.remainder(angle_rad, math.tau)


def both_ways_round(angle_rad: float) -> tuple[float, float]:
    """The short turn and the long turn that come to the same heading."""
    short_rad = wrap(angle_rad)
    return short_rad, short_rad - math.copysign(math.tau, short_rad)


def yaw_of(heading: str) -> float:
    """The yaw of a compass point, or of a way on the grid such as `up`."""
    return wrap(HEADINGS.index(GRID_WAYS.get(heading, heading)) * _EIGHTH_RAD)


def _is_square(yaw_rad: float) -> bool:
    """Whether a yaw is one of the eight headings, give or take the controller's error."""
    return abs(math.remainder(yaw_rad, _EIGHTH_RAD)) < _SQUARE_WITHIN_RAD


def squared(yaw_rad: float) -> float:
    """Drops the controller's error from a yaw, so that it does not add up from turn to turn."""
    return yaw_rad - math.remainder(yaw_rad, _EIGHTH_RAD) if _is_square(yaw_rad) else yaw_rad
