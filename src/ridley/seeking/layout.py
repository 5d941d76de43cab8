"""The map as a search reads it: walls, furniture, rooms, and how far it is to anywhere."""

import functools
import math
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from ridley.contract.maps import FREE, OCCUPIED, UNKNOWN, FloorMap
from ridley.contract.sensing import Floats
from ridley.navigation.points import Mask, Points
from ridley.navigation.search import costs_from

STEP_M = 0.1

_MARGIN_M = 3.2
_SILENCE_COUNTS_M = 3.0
"""Every lidar reaches this far, so a beam with no return has crossed open floor."""
_LARGEST_FURNITURE_M, _SHORTEST_WALL_M, _FLAT_M = 1.2, 0.55, 0.052
_ROOM_TO_PASS_M, _ROOM_TO_TURN_M = 0.25, 0.35
_WIDER_THAN_A_DOOR_M = 0.55
_GUESSED_M = 1.0
_SCRAP_M = 0.31
_OWN_SPACE_M, _APART_RAD = 0.6, 0.3
_CORRIDOR_WIDTH_M, _CORRIDOR_LENGTH_M = 1.8, 2.8
_ALL_ROUND_RAD = np.linspace(0, math.tau, 240, endpoint=False)
_SQUARE = np.ones((3, 3), bool)

Labels = NDArray[np.int32]


class Layout:
    def __init__(self, floor: FloorMap, here: complex, stops: Sequence[complex] = ()) -> None:
        """`stops` are where else the robot has stood."""
        fine = round(STEP_M / floor.resolution_m)
        cells = np.pad(floor.cells, round(_MARGIN_M / STEP_M) * fine, constant_values=UNKNOWN)
        blocks = cells.reshape(len(cells) // fine, fine, -1, fine)
        self.here = here
        struck = (blocks == OCCUPIED).any(axis=(1, 3))
        self._corner = complex(floor.west_m, floor.south_m) - _MARGIN_M * (1 + 1j)
        rows, columns = np.indices(struck.shape)
        self.points: Points = self._corner + STEP_M * (columns + 0.5 + 1j * (rows + 0.5))
        self.pieces, self.piece_sizes_m = _furniture_in(struck, self.points)
        # Beams that graze a wall leave gaps in it.
        self.walls: Mask = ndimage.binary_closing(struck & (self.pieces == 0), _SQUARE)
        self.solid: Mask = struck | self.walls
        self.open: Mask = (blocks == FREE).any(axis=(1, 3)) & ~self.solid
        for stop in (here, *stops):
            rays = rays_from(stop, _ALL_ROUND_RAD, _SILENCE_COUNTS_M, STEP_M / 2)
            self.open[self.index(rays[self.unblocked(rays, self.solid)])] = True
        self.clearance_m = _distances_to(self.solid)

    def index(self, points: Points | complex) -> tuple[Any, Any]:
        """What lies off the map gets its edge, which is unknown."""
        steps, (height, width) = (np.asarray(points) - self._corner) / STEP_M, self.solid.shape
        rows, columns = steps.imag.astype(np.intp), steps.real.astype(np.intp)
        return np.clip(rows, 0, height - 1), np.clip(columns, 0, width - 1)

    def unblocked(self, rays: Points, by: Mask) -> Mask:
        """Each ray's points, up to the first that is blocked."""
        return np.asarray(~np.logical_or.accumulate(by[self.index(rays)], axis=-1))

    @functools.cached_property
    def travel_m(self) -> Floats:
        """From the robot, over floor that is known to be open."""
        underfoot = (np.abs(self.points - self.here) < _ROOM_TO_TURN_M) & ~self.solid
        passable = underfoot | (self.open & (self.clearance_m >= _ROOM_TO_PASS_M))
        passable[start := self.index(self.here)] = True
        return STEP_M * costs_from(np.where(passable, 1.0, np.inf), start)

    @functools.cached_property
    def stands(self) -> Mask:
        """Where the robot can get to, and turn."""
        return np.asarray(np.isfinite(self.travel_m) & (self.clearance_m >= _ROOM_TO_TURN_M))

    @functools.cached_property
    def rooms(self) -> Labels:
        """Open floor, parted wherever it narrows to a door, and a guess at what is beyond."""
        labels, _ = ndimage.label(self.open & (self.clearance_m >= _WIDER_THAN_A_DOOR_M))
        floor = ~self.walls
        guessed = ndimage.binary_dilation(self.open, None, round(_GUESSED_M / STEP_M), floor)
        while True:
            beside = ndimage.grey_dilation(
                labels, footprint=ndimage.generate_binary_structure(2, 1)
            )
            if not (new := guessed & floor & (labels == 0) & (beside > 0)).any():
                return np.asarray(labels)
            labels[new] = beside[new]

    @functools.cached_property
    def corridors(self) -> frozenset[int]:
        from_walls_m = _distances_to(self.walls)

        def is_corridor(room: int) -> bool:
            inside = (self.rooms == room) & self.open
            length_m = np.ptp(_on_own_axes(self.points[inside])[0])
            is_narrow = np.percentile(from_walls_m[inside], 90) < _CORRIDOR_WIDTH_M / 2
            is_thin = inside.sum() * STEP_M**2 < _CORRIDOR_WIDTH_M * length_m
            return bool(length_m > _CORRIDOR_LENGTH_M and is_narrow and is_thin)

        return frozenset(filter(is_corridor, range(1, self.rooms.max() + 1)))

    def is_furniture(self, point: complex) -> bool:
        return bool((np.abs(self.points[self.pieces > 0] - point) < _OWN_SPACE_M / 2).any())

    def room_at(self, point: complex) -> int:
        """Zero where there is none."""
        return int(self.rooms[self.index(point)])

    def middle_of(self, room: int) -> complex:
        """The point with most space round it, of those that are known to be open."""
        inside = (self.rooms == room) & self.open
        points = self.points[inside]
        return complex(points[(self.clearance_m[inside] - np.abs(points - points.mean())).argmax()])

    def stand_facing(self, point: complex, away_m: float) -> complex:
        """A handy place at about that distance, with no wall between."""
        stands, travel_m = self.points[self.stands], self.travel_m[self.stands]
        if not stands.size:
            return self.here
        gaps_m = np.abs(stands - point)
        # The last stretch is left out, since the thing may be a part of the wall.
        shares = np.linspace(0, 1, 60) * np.maximum(1 - 0.35 / (gaps_m[:, None] + 1e-6), 0)
        is_hidden = self.solid[self.index(stands[:, None] + (point - stands[:, None]) * shares)]
        costs = 4 * np.abs(gaps_m - away_m) + 0.5 * travel_m + 20 * is_hidden.any(axis=1)
        # Other furniture in the same line would be taken for it.
        others = self.points[(self.pieces > 0) & (np.abs(self.points - point) > _OWN_SPACE_M)]
        others = others[np.abs(others - point) < _SILENCE_COUNTS_M - 1]
        apart_rad = np.angle((others - stands[:, None]) / (point - stands[:, None] + 1e-9))
        costs += 2 * np.maximum(1 - np.abs(apart_rad).min(axis=1, initial=1) / _APART_RAD, 0)
        return complex(stands[costs.argmin()])

    def part_way(self, end: complex, within_m: float) -> complex:
        """On the shortest way to a point."""
        row, column = self.index(end)
        while self.travel_m[row, column] > within_m:
            around = self.travel_m[row - 1 : row + 2, column - 1 : column + 2]
            down, across = np.unravel_index(around.argmin(), around.shape)
            row, column = row + down - 1, column + across - 1
        on_way = self.points[row, column]
        nearby = np.where(self.stands, np.abs(self.points - on_way) - self.clearance_m / 2, np.inf)
        return complex(self.points.flat[nearby.argmin()])


def rays_from(origins: Points | complex, yaws_rad: Floats, reach_m: float, step_m: float) -> Points:
    """By origin if there are several, then by yaw, then outwards."""
    along = np.outer(np.exp(1j * yaws_rad), np.arange(step_m / 2, reach_m, step_m))
    return np.asarray(np.asarray(origins)[..., None, None] + along)


def _distances_to(solid: Mask) -> Floats:
    if not solid.any():
        return np.full(solid.shape, _MARGIN_M)
    return np.asarray(ndimage.distance_transform_edt(~solid, STEP_M))


def _furniture_in(solid: Mask, points: Points) -> tuple[Labels, Floats]:
    """What stands free and is not like a wall, numbered from 1, and the width of each."""
    labels, count = ndimage.label(solid, _SQUARE)
    sizes_m = np.zeros(count + 1)
    for number, box in enumerate(ndimage.find_objects(labels), 1):
        along, across = _on_own_axes(points[box][labels[box] == number])
        sizes_m[number] = size_m = np.ptp(along) + STEP_M
        is_flat = size_m > _SHORTEST_WALL_M and across.std() < _FLAT_M
        if is_flat or size_m > _LARGEST_FURNITURE_M:
            labels[box][labels[box] == number] = 0
    # A scrap beside a wall is a doorpost, or more of the wall.
    from_walls_m = _distances_to(solid & (labels == 0))
    gaps_m = ndimage.minimum(from_walls_m, labels, np.arange(count + 1))
    is_scrap = (np.asarray(gaps_m) < _SCRAP_M) & (sizes_m < _SCRAP_M - STEP_M / 2)
    return np.where(is_scrap[labels], 0, labels), sizes_m


def _on_own_axes(points: Points) -> tuple[Floats, Floats]:
    """Along the line that they lie nearest to, and across it."""
    spread = points - points.mean()
    turned = spread * np.exp(-0.5j * np.angle((spread**2).sum()))
    return turned.real, turned.imag
