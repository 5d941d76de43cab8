"""An owner's map or keep-out mask, in the form that planning and matching use."""

import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.maps import OCCUPIED, UNKNOWN, Cells, FloorMap
from ridley.navigation.points import (
    CELL_M,
    NO_SURFACES,
    Points,
    Surfaces,
    cell_keys,
    index_of,
    means,
    pairs,
)

MAX_OUTLINE_POINTS = 500_000

_SIDES = {1: (0, 1), -1: (0, -1), 1j: (1, 0), -1j: (-1, 0)}
_INTO_PIXEL = 0.25
"""A mapped wall lies in the middle of its pixels, and a drawn one at their edge."""


class Chart:
    def __init__(self, floor: FloorMap) -> None:
        self.floor = floor
        self.outline = _outline(floor)
        self.index = index_of(pairs(self.outline.points))

    def around(self, centre: complex, radius_m: float) -> Surfaces:
        near = self.index.query_ball_point((centre.real, centre.imag), radius_m)
        return Surfaces(self.outline.points[near], self.outline.normals[near])

    def at(self, points: Points) -> Cells:
        floor = self.floor
        columns = np.floor((points.real - floor.west_m) / floor.resolution_m).astype(np.intp)
        rows = np.floor((points.imag - floor.south_m) / floor.resolution_m).astype(np.intp)
        height, width = floor.cells.shape
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        cells = np.full(points.shape, UNKNOWN, np.int8)
        cells[inside] = floor.cells[rows[inside], columns[inside]]
        return cells

    def covers(self, point: complex) -> bool:
        return bool(self.at(np.array([point]))[0] == OCCUPIED)


def _outline(floor: FloorMap) -> Surfaces:
    solid = np.pad(floor.cells == OCCUPIED, 1)
    height, width = floor.cells.shape
    per_edge = int(np.ceil(floor.resolution_m / CELL_M - 0.01))
    along_edge = ((np.arange(per_edge) + 0.5) / per_edge - 0.5) * floor.resolution_m
    outline, count = NO_SURFACES, 0
    for normal, (up, right) in _SIDES.items():
        beside = solid[1 + up : 1 + up + height, 1 + right : 1 + right + width]
        exposed = solid[1:-1, 1:-1] & ~beside
        count += int(exposed.sum()) * per_edge
        if count > MAX_OUTLINE_POINTS:
            raise RidleyError(
                f"the map is too intricate: its outlines pass {MAX_OUTLINE_POINTS:,} points"
            )
        rows, columns = np.nonzero(exposed)
        if not rows.size:
            continue
        edges = complex(floor.west_m, floor.south_m) + floor.resolution_m * (
            columns + 0.5 + 1j * (rows + 0.5) + normal * (0.5 - _INTO_PIXEL)
        )
        points = (edges[:, None] + 1j * normal * along_edge).ravel()
        points = means(points, np.unique(cell_keys(points), return_inverse=True)[1])
        outline = outline.joined(Surfaces(points, np.full(len(points), normal, np.complex128)))
    return outline
