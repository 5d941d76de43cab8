"""The worlds that the simulator runs in."""

import math
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import numpy as np

from ridley.contract.errors import unknown
from ridley.contract.files import read_yaml
from ridley.contract.maps import OCCUPIED, is_map_file, read_map
from ridley.sim.floorplan import Floorplan, Room, Thing
from ridley.sim.homes import lay_out_home
from ridley.sim.raster import OPEN_GROUND, Raster
from ridley.sim.things import KINDS

GRID_CELLS = 50

_RESOLUTION_M = 0.025
_HALF_WALL_M = 0.05


@dataclass(frozen=True)
class World:
    walls: Raster = OPEN_GROUND
    obstacles: Raster = OPEN_GROUND
    """Walls and things."""
    rooms: list[Room] = field(default_factory=list)
    things: list[Thing] = field(default_factory=list)
    slippery: bool = True

    def bounds(self, cell_size: float) -> tuple[int, int, int, int]:
        """The lowest and highest cells. An owner knows this much, so the robot is told it."""
        if self.walls is OPEN_GROUND:
            return 0, 0, GRID_CELLS - 1, GRID_CELLS - 1
        west, south, east, north = (edge / cell_size for edge in self.walls.extent_m)
        return math.ceil(west), math.ceil(south), math.floor(east), math.floor(north)

    def room_at(self, x_m: float, y_m: float) -> str | None:
        return next((room.name for room in self.rooms if room.contains(x_m, y_m)), None)


def load_world(name: str, seed: int) -> World:
    if name.lower() == "grid":
        return World(slippery=False)
    if name.lower() in ("home", "odd-home"):
        return _build(lay_out_home(seed, odd=name.lower() == "odd-home"))
    path = Path(name).expanduser()
    if not path.suffix and not path.exists():
        raise unknown("world", name, ("grid", "home", "odd-home"))
    if not is_map_file(path):
        return _build(read_yaml(path, Floorplan))
    floor = read_map(path)
    walls = Raster(floor.cells == OCCUPIED, floor.west_m, floor.south_m, floor.resolution_m)
    return World(walls, walls)


def _build(plan: Floorplan) -> World:
    west_m = min(room.x[0] for room in plan.rooms) - _HALF_WALL_M
    south_m = min(room.y[0] for room in plan.rooms) - _HALF_WALL_M

    def pixel(x_m: float, y_m: float) -> tuple[int, int]:
        return round((x_m - west_m) / _RESOLUTION_M), round((y_m - south_m) / _RESOLUTION_M)

    width, height = pixel(
        max(room.x[1] for room in plan.rooms) + _HALF_WALL_M,
        max(room.y[1] for room in plan.rooms) + _HALF_WALL_M,
    )
    walls = np.zeros((height, width), np.uint8)

    def fill(
        xs: tuple[float, float], ys: tuple[float, float], margin_m: float, solid: bool
    ) -> None:
        left, low = pixel(xs[0] - margin_m, ys[0] - margin_m)
        right, high = pixel(xs[1] + margin_m, ys[1] + margin_m)
        walls[max(low, 0) : max(high, 0), max(left, 0) : max(right, 0)] = solid

    for room in plan.rooms:
        for x_m in room.x:
            fill((x_m, x_m), room.y, _HALF_WALL_M, True)
        for y_m in room.y:
            fill(room.x, (y_m, y_m), _HALF_WALL_M, True)
    for door in plan.doors:
        fill((door.x, door.x), (door.y, door.y), door.width / 2, False)
    obstacles = walls.copy()
    for thing in plan.things:
        kind = KINDS[thing.name]
        radius = round(kind.size_m * kind.foot_share / _RESOLUTION_M)
        cv2.circle(obstacles, pixel(thing.x, thing.y), radius, (1,), cv2.FILLED)
    return World(
        Raster(walls.astype(bool), west_m, south_m, _RESOLUTION_M),
        Raster(obstacles.astype(bool), west_m, south_m, _RESOLUTION_M),
        plan.rooms,
        plan.things,
    )
