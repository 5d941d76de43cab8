"""Points on the floor, as complex numbers: x + iy, in metres."""

import cmath
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import cKDTree

from ridley.contract.grid import Pose
from ridley.contract.sensing import Floats

CELL_M = 0.05
"""The side of a cell of the occupancy grid, whatever the size of the user's cells."""

Points = NDArray[Any]
Mask = NDArray[np.bool_]
NO_POINTS: Points = np.empty(0, np.complex128)


class Surfaces(NamedTuple):
    points: Points
    normals: Points
    """Unit vectors towards open ground, or zero where there is no telling."""

    def where(self, chosen: Mask) -> "Surfaces":
        return Surfaces(self.points[chosen], self.normals[chosen])

    def placed(self, pose: Pose) -> "Surfaces":
        return Surfaces(placed(self.points, pose), self.normals * cmath.exp(1j * pose.yaw_rad))

    def joined(self, other: "Surfaces") -> "Surfaces":
        return Surfaces(*map(np.concatenate, zip(self, other, strict=True)))


NO_SURFACES = Surfaces(NO_POINTS, NO_POINTS)


def position(pose: Pose) -> complex:
    return complex(pose.x_m, pose.y_m)


def placed(points: Points, pose: Pose) -> Points:
    """Where points that are given in a pose's frame lie."""
    return np.asarray(position(pose) + points * cmath.exp(1j * pose.yaw_rad))


def seen_from(pose: Pose, points: Points) -> Points:
    return placed(points, pose.inverse())


def joined(parts: list[Points]) -> Points:
    return np.asarray(np.concatenate(parts))


def pairs(points: Points) -> Floats:
    return np.ascontiguousarray(points).view(np.float64).reshape(*points.shape, 2)


def index_of(coordinates: Floats) -> Any:
    """These trees serve few queries each, so they are built the quick way."""
    return cKDTree(coordinates, balanced_tree=False, compact_nodes=False)


def gaps(points: Points, index: Any, at_most_m: float) -> Floats:
    """Each point's distance to the nearest in the index."""
    found = index.query(pairs(points), distance_upper_bound=at_most_m)[0]
    return np.asarray(np.minimum(found, at_most_m))


def cell_keys(points: Points, cell_m: float = CELL_M) -> NDArray[np.int64]:
    cells = np.floor(pairs(points) / cell_m).astype(np.int64)
    return np.asarray((cells[:, 0] << 32) + cells[:, 1])


def means(values: Points, groups: NDArray[np.intp]) -> Points:
    sums = np.bincount(groups, values.real) + 1j * np.bincount(groups, values.imag)
    return np.asarray(sums / np.bincount(groups))


def between(points: Points, low: complex, high: complex) -> Mask:
    x, y = points.real, points.imag
    return np.asarray((x >= low.real) & (x <= high.real) & (y >= low.imag) & (y <= high.imag))


def box_round(points: Points, margin_m: float) -> tuple[complex, complex]:
    x, y = points.real, points.imag
    return (
        complex(x.min() - margin_m, y.min() - margin_m),
        complex(x.max() + margin_m, y.max() + margin_m),
    )
