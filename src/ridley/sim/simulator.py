"""A robot in a world, with its sensors, and the truth that only tests and benchmarks may see."""

import itertools
import math
from collections.abc import Iterator
from random import Random

import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Cell, Heading, Pose
from ridley.contract.messages import Message
from ridley.contract.sensing import Picture, Scan
from ridley.contract.settings import SimSettings
from ridley.sim.base import BURGER, WAFFLE, Base
from ridley.sim.camera import render
from ridley.sim.world import load_world

ODOMETRY_PERIOD_S = 0.05
TICKS_PER_SCAN = 4

_HINT_CELLS = 10
_BEAMS_RAD = np.radians(np.arange(360.0))
_RANGE_MIN_M, _RANGE_MAX_M, _RANGE_NOISE_M = 0.12, 3.5, 0.005


class Truth(Message):
    cell: Cell
    heading: Heading
    pose: Pose
    room: str | None
    distance_m: float
    collisions: int


class Simulator:
    def __init__(self, settings: SimSettings) -> None:
        self._settings = settings
        self.world = load_world(settings.world, settings.seed)
        chassis = BURGER if settings.robot_model == "burger" else WAFFLE
        self.base = Base(chassis, self.world, settings.start_pose, Random(settings.seed))
        self._noise = np.random.default_rng(settings.seed)
        self.bounds = min_x, min_y, max_x, max_y = self.world.bounds(settings.cell_size)
        start = Cell(settings.start_x, settings.start_y)
        if not (min_x <= start.x <= max_x and min_y <= start.y <= max_y):
            raise RidleyError(f"the start cell {start} is outside the world {settings.world}")
        if self.base.touches_obstacle(settings.start_pose):
            hint = next((f"; {cell} is clear" for cell in self._clear_cells_near(start)), "")
            raise RidleyError(f"the start cell {start} is in an obstacle of {settings.world}{hint}")

    def _clear_cells_near(self, start: Cell) -> Iterator[Cell]:
        """Nearest first, each with room to turn."""
        offsets = itertools.product(range(-_HINT_CELLS, _HINT_CELLS + 1), repeat=2)
        for east, north in sorted(offsets, key=lambda offset: math.hypot(*offset)):
            cell = Cell(start.x + east, start.y + north)
            x_m, y_m = cell.centre(self._settings.cell_size)
            if not any(self.base.touches_obstacle(Pose(x_m, y_m, yaw)) for yaw in _BEAMS_RAD[::30]):
                yield cell

    def scan(self) -> Scan:
        """An LDS-01, which reports zero where it gets no return."""
        x_m, y_m, yaw_rad = self.base.pose
        offset_m = self.base.chassis.lidar_x_m
        ranges = self.world.obstacles.cast(
            x_m + offset_m * math.cos(yaw_rad),
            y_m + offset_m * math.sin(yaw_rad),
            yaw_rad + _BEAMS_RAD,
            _RANGE_MAX_M,
        ) + self._noise.normal(0, _RANGE_NOISE_M, len(_BEAMS_RAD))
        ranges[(ranges < _RANGE_MIN_M) | (ranges > _RANGE_MAX_M)] = 0.0
        return Scan(0.0, math.radians(1), _RANGE_MIN_M, _RANGE_MAX_M, ranges)

    def picture(self) -> Picture:
        return render(self.world, self.base.pose, self._settings)

    def truth(self) -> Truth:
        pose = self.base.pose
        return Truth(
            cell=pose.cell(self._settings.cell_size),
            heading=pose.heading,
            pose=pose,
            room=self.world.room_at(pose.x_m, pose.y_m),
            distance_m=self.base.distance_m,
            collisions=self.base.collisions,
        )
