"""Draws what the camera sees: walls cast column by column, and things as upright pictures."""

import math

import cv2
import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.sensing import Floats, Picture
from ridley.contract.settings import CameraMount
from ridley.sim.floorplan import Thing
from ridley.sim.things import KINDS, sprite
from ridley.sim.world import World

WIDTH_PX, HEIGHT_PX = 640, 480

_REACH_M = 14.0
_NEAREST_M = 0.12
_WALL_M, _SKIRTING_M = 2.4, 0.07
_CEILING, _FLOOR, _WALL, _SKIRTING, _TABLE = range(5)
_BLUE_GREEN_RED = np.array(
    [(245, 245, 242), (120, 160, 195), (205, 222, 232), (250, 250, 250), (55, 90, 135)], np.uint8
)


def render(world: World, robot: Pose, mount: CameraMount) -> Picture:
    camera = robot.then(Pose(mount.mount_x_m, mount.mount_y_m, math.radians(mount.mount_yaw_deg)))
    view = _View(world, camera, mount)
    for thing in sorted(world.things, key=lambda thing: -camera.distance_to(thing.x, thing.y)):
        view.draw(thing)
    return view.picture


class _View:
    def __init__(self, world: World, camera: Pose, mount: CameraMount) -> None:
        self._to_camera = camera.inverse()
        self._eye_m = mount.mount_z_m
        self._focal_px = WIDTH_PX / 2 / math.tan(math.radians(mount.fov_deg) / 2)
        self._horizon_px = HEIGHT_PX / 2 + self._focal_px * math.tan(
            math.radians(mount.mount_pitch_deg)
        )
        bearings = np.arctan2(WIDTH_PX / 2 - np.arange(WIDTH_PX), self._focal_px)
        ranges = world.walls.cast(camera.x_m, camera.y_m, camera.yaw_rad + bearings, _REACH_M)
        self._depths_m: Floats = np.minimum(ranges * np.cos(bearings), 1e4)
        self.picture = self._room()

    def draw(self, thing: Thing) -> None:
        ahead_m, left_m, _ = self._to_camera.then(Pose(thing.x, thing.y, 0.0))
        if ahead_m < _NEAREST_M:
            return
        kind, image = KINDS[thing.name], sprite(thing.name)
        scale = self._focal_px / ahead_m
        left_px = WIDTH_PX / 2 - (left_m + kind.size_m / 2) * scale
        if not -kind.size_m * scale < left_px < WIDTH_PX:
            return
        floor_px = self._horizon_px + self._eye_m * scale
        foot_px, size_px = floor_px - kind.stand_m * scale, kind.size_m * scale
        if size_px < len(image):
            # A warp alone would drop the thin lines of a distant thing.
            side_px = max(round(size_px), 1)
            image = np.asarray(cv2.resize(image, (side_px,) * 2, interpolation=cv2.INTER_AREA))
        zoom = size_px / len(image)
        placing = np.array([[zoom, 0, left_px], [0, zoom, foot_px - size_px]])
        layer = cv2.warpAffine(image, placing, (WIDTH_PX, HEIGHT_PX))
        if kind.stand_m:
            colour, thick_px = (*_BLUE_GREEN_RED[_TABLE].tolist(), 255), 0.03 * scale
            right_px = left_px + size_px
            for corners in (
                (left_px, foot_px, right_px, foot_px + thick_px),
                (left_px, foot_px, left_px + thick_px, floor_px),
                (right_px - thick_px, foot_px, right_px, floor_px),
            ):
                x0, y0, x1, y1 = map(round, corners)
                cv2.rectangle(layer, (x0, y0), (x1, y1), colour, cv2.FILLED)
        shown = (layer[..., 3] > 127) & (self._depths_m > ahead_m)
        self.picture[shown] = layer[shown][:, :3]

    def _room(self) -> Picture:
        rise = (self._horizon_px - np.arange(HEIGHT_PX))[:, None] / self._focal_px
        heights_m = self._eye_m + rise * self._depths_m
        surfaces = np.array([_FLOOR, _SKIRTING, _WALL, _CEILING])[
            np.digitize(heights_m, (0.0, _SKIRTING_M, _WALL_M))
        ]
        # Walls darken with distance, which is what shows corners and doorways.
        shade = np.where(surfaces >= _WALL, 0.7 + 0.3 * np.exp(-self._depths_m / 4), 1.0)
        return np.asarray(_BLUE_GREEN_RED[surfaces] * shade[..., None].astype(np.float32), np.uint8)
