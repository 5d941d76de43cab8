"""Puts what a picture shows on the map, by its bearing and the lidar's range."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.messages import Region, Scene
from ridley.contract.settings import CameraMount
from ridley.navigation.points import position, seen_from
from ridley.seeking.layout import STEP_M, Layout, rays_from

SMALL_M = 0.42
"""Furniture up to this width needs a look from close by."""

_REACH_M, _UNRANGED_M = 6.0, 3.5
_BEARING_ERROR_RAD = math.radians(13)
_OFFSETS_RAD = np.array(sorted(np.linspace(-1, 1, 27) * _BEARING_ERROR_RAD, key=abs))
_USUAL_SIZE_M = 0.5
_APART_M, _BESIDE_M = 0.7, 2.0
_FRAME_OVER_SIZE = 2.5
_PICTURE_ASPECT = 4 / 3


class Lead(NamedTuple):
    """Where a thing may be."""

    name: str
    point: complex
    size_m: float = _USUAL_SIZE_M
    is_ranged: bool = True


def camera_pose(robot: Pose, mount: CameraMount) -> Pose:
    return robot.then(Pose(mount.mount_x_m, mount.mount_y_m, math.radians(mount.mount_yaw_deg)))


def camera_of(scene: Scene) -> Pose:
    assert scene.pose is not None
    return camera_pose(scene.pose, scene.camera)


def placed(name: str, across: float, scene: Scene, layout: Layout) -> list[Lead]:
    """Likeliest first: the furniture near that bearing, or else the wall that it meets."""
    camera = camera_of(scene)
    yaw_rad = camera.yaw_rad + math.atan((1 - 2 * across) * _half_width(scene.camera))
    rays = rays_from(position(camera), yaw_rad + _OFFSETS_RAD, _REACH_M, STEP_M / 2)
    clear = (in_sight := layout.unblocked(rays, layout.walls)).sum(axis=1)
    ends = rays[np.arange(len(rays)), np.minimum(clear, rays.shape[1] - 1)]
    pieces = dict.fromkeys(filter(None, layout.pieces[layout.index(rays[in_sight])].tolist()))
    if pieces:
        return [_piece(name, piece, layout) for piece in pieces]
    # A doorpost is often near the bearing, but what is seen through the door lies further off.
    ray = int((clear >= 0.7 * clear.max()).argmax())
    if clear[ray] < rays.shape[1]:
        return [Lead(name, complex(ends[ray]))]
    return [Lead(name, position(camera) + cmath.rect(_UNRANGED_M, yaw_rad), is_ranged=False)]


def furniture_in_view(name: str, across: float, scene: Scene, layout: Layout) -> list[Lead]:
    """Nearest to that bearing first, for when the eyes are surer of a thing than of its side."""
    columns = sorted(np.linspace(0.15, 0.85, 4).tolist(), key=lambda column: abs(column - across))
    leads = (lead for at in (across, *columns) for lead in placed(name, at, scene, layout))
    return [lead for lead in dict.fromkeys(leads) if layout.is_furniture(lead.point)]


def furniture(layout: Layout) -> list[Lead]:
    numbers = np.unique(layout.pieces[layout.pieces > 0]).tolist()
    return [_piece("", number, layout) for number in numbers]


def lead_at(name: str, point: complex, layout: Layout) -> Lead:
    """A remembered point, moved onto the furniture beside it if there is any."""
    gaps_m = np.where(layout.pieces > 0, np.abs(layout.points - point), np.inf)
    if gaps_m.min() > _USUAL_SIZE_M:
        return Lead(name, point)
    return _piece(name, int(layout.pieces.flat[gaps_m.argmin()]), layout)


def region_round(lead: Lead, camera: Pose, mount: CameraMount, least_m: float) -> Region:
    """The part of the picture that frames it, from the floor up."""
    ahead_m, across, width_m = _projected(lead.point, camera, mount)
    frame_m = least_m if lead.size_m <= SMALL_M else max(_FRAME_OVER_SIZE * lead.size_m, least_m)
    rise_m = (
        0.45 * frame_m - mount.mount_z_m - ahead_m * math.tan(math.radians(mount.mount_pitch_deg))
    )
    return Region(
        across=across,
        down=0.5 - rise_m / width_m * _PICTURE_ASPECT,
        share=frame_m / width_m,
    )


def framed_beside(lead: Lead, region: Region, scene: Scene, layout: Layout) -> Lead | None:
    """The nearest other furniture whose middle is in the region."""
    camera = camera_of(scene)
    framed = []
    for piece in furniture(layout):
        ahead_m, across, _ = _projected(piece.point, camera, scene.camera)
        is_framed = ahead_m > 0 and abs(across - region.across) < min(region.share, 1) / 2
        is_apart = _APART_M < abs(piece.point - lead.point) < _BESIDE_M
        if is_framed and is_apart and layout.room_at(piece.point) == layout.room_at(lead.point):
            framed.append((ahead_m, piece))
    return min(framed, key=lambda each: each[0])[1] if framed else None


def _projected(point: complex, camera: Pose, mount: CameraMount) -> tuple[float, float, float]:
    """How far ahead it is, how far across the picture, and how wide the picture is there."""
    seen = complex(seen_from(camera, np.array(point)))
    width_m = 2 * max(seen.real, STEP_M) * _half_width(mount)
    return seen.real, 0.5 - seen.imag / width_m, width_m


def _piece(name: str, piece: int, layout: Layout) -> Lead:
    middle = complex(layout.points[layout.pieces == piece].mean())
    return Lead(name, middle, float(layout.piece_sizes_m[piece]))


def _half_width(mount: CameraMount) -> float:
    return math.tan(math.radians(mount.fov_deg) / 2)
