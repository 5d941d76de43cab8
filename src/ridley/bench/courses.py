"""Starts, goals and shortest paths, worked out from the simulator's truth."""

import itertools
from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from scipy import ndimage

from ridley.contract.errors import RidleyError
from ridley.contract.grid import HEADINGS, Cell
from ridley.contract.maps import FREE, OCCUPIED, UNKNOWN, FloorMap, read_map
from ridley.contract.settings import MotionSettings, SimSettings
from ridley.navigation.charts import Chart
from ridley.navigation.points import Points
from ridley.navigation.profiles import PROFILES
from ridley.navigation.search import cheapest_path
from ridley.offline.body import SimulatedBody
from ridley.sim.lidar import MODELS
from ridley.sim.raster import OPEN_GROUND
from ridley.sim.simulator import Simulator
from ridley.sim.world import load_world

CELL_M = MotionSettings().cell_size
ROUGH_FLOOR = {"slip": 0.02, "gyro_drift_deg_s": 0.05}

_SPARE_M = 0.03
_FEWEST_CELLS = 100


@dataclass(frozen=True)
class Setup:
    world: str
    seed: int
    robot_model: str
    lidar: str
    has_map: bool


def setups(count: int, seed: int, maps: Iterable[str] = ()) -> list[Setup]:
    """Homes and maps take turns; so do the bases, the lidars, and being given the map or not."""
    worlds, rng = [world for path in maps for world in ("home", path)] or ["home"], Random(seed)
    return [
        Setup(
            worlds[number % len(worlds)],
            rng.randrange(1_000_000),
            robot_model=rng.choice(("burger", "waffle")),
            lidar=rng.choice(list(MODELS)),
            has_map=rng.random() < 0.5,
        )
        for number in range(count)
    ]


class Course:
    """A world's open floor: wherever the robot has room to turn on the spot."""

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.rng = Random(setup.seed)
        self._world = world = load_world(setup.world, setup.seed)
        self._ground = ground = world.obstacles
        rows, columns = np.indices(ground.solid.shape)
        self._centres: Any = complex(ground.west_m, ground.south_m) + ground.resolution_m * (
            columns + 0.5 + 1j * (rows + 0.5)
        )
        if world.rooms:
            x, y = self._centres.real, self._centres.imag
            indoors = np.any(
                [(r.x[0] < x) & (x < r.x[1]) & (r.y[0] < y) & (y < r.y[1]) for r in world.rooms], 0
            )
        else:
            indoors = read_map(Path(setup.world).expanduser()).cells == FREE
        cells = np.where(ground.solid, OCCUPIED, np.where(indoors, FREE, UNKNOWN)).astype(np.int8)
        self._floor = FloorMap(cells, ground.west_m, ground.south_m, ground.resolution_m)
        self._room_m = (ndimage.distance_transform_edt(~ground.solid) - 0.5) * ground.resolution_m
        self.radius_m = PROFILES[setup.robot_model].swept_radius_m
        regions, _ = ndimage.label(indoors & (self._room_m >= self.radius_m + _SPARE_M))
        self._open = regions == 1 + np.bincount(regions.ravel(), minlength=2)[1:].argmax()
        min_x, min_y, max_x, max_y = world.bounds(CELL_M)
        self.cells = [
            cell
            for x in range(min_x + 1, max_x)
            for y in range(min_y + 1, max_y)
            if self._open[self._pixel(centre_of(cell := Cell(x, y)))]
        ]

        if len(self.cells) < _FEWEST_CELLS:
            raise RidleyError(f"{setup.world} has too little free floor to measure on")

    def robot(self, start: Cell, is_ghost: bool = False) -> SimulatedBody:
        """A ghost slips and drifts alike, but meets and sees no obstacle."""
        setup = self.setup
        placed: dict[str, Any] = {
            "start_x": start.x,
            "start_y": start.y,
            "start_heading": self.rng.choice(HEADINGS[::2]),
            "robot_model": setup.robot_model,
        }
        world = {"world": setup.world, "seed": setup.seed, "lidar": setup.lidar}
        emptied = replace(self._world, obstacles=OPEN_GROUND) if is_ghost else self._world
        simulator = Simulator(SimSettings(**placed | world | ROUGH_FLOOR), emptied)
        body = SimulatedBody(simulator, MotionSettings(map="none", **placed))
        if setup.has_map:
            body.driver.around.chart = Chart(self._floor)
        return body

    def shortest(self, start: complex, goal: complex) -> Points:
        """The corners of a taut path for a disc of the radius that the robot sweeps."""
        costs = np.where(self._room_m >= self.radius_m, 1.0, np.inf)
        costs[np.abs(self._centres - start) < 0.15] = 1.0
        pixels = cheapest_path(costs, self._pixel(start), self._pixel(goal))
        points = np.array([start, goal]) if pixels is None else self._centres[tuple(pixels.T)]
        corners = [start]
        for before, point in itertools.pairwise(points):
            line = np.linspace(corners[-1], point, 2 + int(abs(point - corners[-1]) / 0.02))
            if np.isinf(costs[self._pixel(line)]).any():
                corners.append(before)
        return np.array([*corners, goal])

    def steps(self, start: Cell, goal: Cell) -> list[str] | None:
        """A shortest list of up, down, left and right."""
        (min_x, min_y), (max_x, max_y) = np.min(self.cells, 0), np.max(self.cells, 0)
        costs = np.full((max_y - min_y + 1, max_x - min_x + 1), np.inf)
        for x, y in self.cells:
            costs[y - min_y, x - min_x] = 1.0
        begin, end = ((cell.y - min_y, cell.x - min_x) for cell in (start, goal))
        path = cheapest_path(costs, begin, end, diagonals=False)
        names = {(1, 0): "up", (-1, 0): "down", (0, 1): "right", (0, -1): "left"}
        return None if path is None else [names[north, east] for north, east in np.diff(path, 1, 0)]

    def room_at(self, point: complex) -> float:
        return float(self._room_m[self._pixel(point)])

    def _pixel(self, points: Any) -> Any:
        ground = self._ground
        rows = np.floor((np.imag(points) - ground.south_m) / ground.resolution_m).astype(int)
        columns = np.floor((np.real(points) - ground.west_m) / ground.resolution_m).astype(int)
        height, width = ground.solid.shape
        return np.clip(rows, 0, height - 1), np.clip(columns, 0, width - 1)


def centre_of(cell: Cell) -> complex:
    return complex(*cell.centre(CELL_M))
