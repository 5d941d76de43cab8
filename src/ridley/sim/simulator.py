"""A robot in a world, with its sensors, and the truth that only tests and benchmarks may see."""

import itertools
import math
from collections.abc import Iterator
from random import Random

import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Cell, Heading, Pose
from ridley.contract.messages import Message
from ridley.contract.sensing import Floats, Picture, Scan
from ridley.contract.settings import SimSettings
from ridley.sim.base import Base
from ridley.sim.camera import render
from ridley.sim.crowd import Crowd
from ridley.sim.lidar import Lidar
from ridley.sim.world import World, load_world

ODOMETRY_PERIOD_S = 0.05

_HINT_CELLS = 10
_YAWS_RAD = np.radians(np.arange(0, 360, 30))
_PEOPLE_BEGIN_AWAY_M = 0.75


class Truth(Message):
    cell: Cell
    heading: Heading
    pose: Pose
    room: str | None
    distance_m: float
    collisions: int


class Simulator:
    def __init__(self, settings: SimSettings, world: World | None = None) -> None:
        self.settings = settings
        self.world = world or load_world(settings.world, settings.seed)
        rng = Random(settings.seed)
        self.crowd = Crowd(self.world.obstacles, rng)
        self.base = Base(settings, self.world, self.crowd, rng)
        self._lidar = Lidar(settings.lidar, self.base.chassis.lidar_x_m, self._cast, settings.seed)
        self.ticks_per_scan = round(self._lidar.model.period_s / ODOMETRY_PERIOD_S)
        self._scanned_at = self.base.pose
        self.bounds = min_x, min_y, max_x, max_y = self.world.bounds(settings.cell_size)
        start = Cell(settings.start_x, settings.start_y)
        if not (min_x <= start.x <= max_x and min_y <= start.y <= max_y):
            raise RidleyError(f"the start cell {start} is outside the world {settings.world}")
        if self.base.touches_obstacle(settings.start_pose):
            hint = next((f"; {cell} is clear" for cell in self._clear_cells_near(start)), "")
            raise RidleyError(f"the start cell {start} is in an obstacle of {settings.world}{hint}")
        if settings.people:
            around = self._clear_cells_near(start)
            spots = [complex(*cell.centre(settings.cell_size)) for cell in around]
            spots = [s for s in spots if self.base.gap_to(s, self.base.pose) > _PEOPLE_BEGIN_AWAY_M]
            for spot in rng.sample(spots, min(settings.people, len(spots))):
                self.crowd.add_person(spot)

    def _clear_cells_near(self, start: Cell) -> Iterator[Cell]:
        """Nearest first, each with room to turn."""
        offsets = itertools.product(range(-_HINT_CELLS, _HINT_CELLS + 1), repeat=2)
        for east, north in sorted(offsets, key=lambda offset: math.hypot(*offset)):
            cell = Cell(start.x + east, start.y + north)
            x_m, y_m = cell.centre(self.settings.cell_size)
            if not any(self.base.touches_obstacle(Pose(x_m, y_m, yaw)) for yaw in _YAWS_RAD):
                yield cell

    def scan(self) -> Scan:
        """The sweep since the last one."""
        began, self._scanned_at = self._scanned_at, self.base.pose
        return self._lidar.scan(began, self.base.pose)

    def _cast(self, x_m: Floats, y_m: Floats, angles_rad: Floats, reach_m: float) -> Floats:
        fixed = self.world.obstacles.cast(x_m, y_m, angles_rad, reach_m)
        return np.asarray(np.minimum(fixed, self.crowd.cast(x_m, y_m, angles_rad)))

    def picture(self) -> Picture:
        return render(self.world, self.base.pose, self.settings)

    def truth(self) -> Truth:
        pose = self.base.pose
        return Truth(
            cell=pose.cell(self.settings.cell_size),
            heading=pose.heading,
            pose=pose,
            room=self.world.room_at(pose.x_m, pose.y_m),
            distance_m=self.base.distance_m,
            collisions=self.base.collisions,
        )
