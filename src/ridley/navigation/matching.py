"""Finds the pose at which a scan lies best on the map."""

import math

import numpy as np

from ridley.contract.grid import Pose, wrap
from ridley.contract.maps import OCCUPIED, UNKNOWN
from ridley.contract.sensing import Floats
from ridley.navigation.charts import Chart
from ridley.navigation.points import CELL_M, Surfaces, gaps, index_of, pairs, placed, position
from ridley.navigation.sweep import Sweep

_SEARCH_RADIUS_M = 1.5
_PAIRED_WITHIN_M = 0.2
_FACING_WEIGHT_M = 0.11
"""Makes the two faces of a thin wall far apart, so that one is never taken for the other."""
_SCALES_M = (0.08, 0.04, 0.025)
_LEVER_M = 1.5
_LEAST_SUPPORT = 5.0
"""Points' worth of evidence. With less, as along a corridor, the odometry has the say."""
LEAST_POINTS = 20
"""More than a person gives, who would otherwise drag the pose across an empty hall."""
_GYRO_SUPPORT, _HARMLESS_SMEAR_RAD = 50.0, 0.005
_ON_WALL_M = 0.12
_SEARCH_POINTS = 80


def track(sweep: Sweep, mapped: Surfaces, guess: Pose) -> Pose:
    """From one scan to the next the gyro is better than a scan, above all a smeared one."""
    gyro_support = _GYRO_SUPPORT * (1 + (sweep.smear_rad / _HARMLESS_SMEAR_RAD) ** 2)
    return _refine(sweep.surfaces, mapped, guess, gyro_support)


def _refine(seen: Surfaces, mapped: Surfaces, guess: Pose, gyro_support: float = 0.0) -> Pose:
    """Point-to-line ICP. `seen` is in the robot's frame."""
    seen = seen.where(seen.normals != 0)
    if min(len(seen.points), len(mapped.points)) < LEAST_POINTS:
        return guess
    index = index_of(_oriented(mapped))
    pose = guess
    for scale_m in _SCALES_M:
        found = seen.placed(pose)
        distances, nearest = index.query(_oriented(found), distance_upper_bound=_PAIRED_WITHIN_M)
        paired = np.isfinite(distances)
        if np.count_nonzero(paired) < LEAST_POINTS:
            return guess
        points, normals = found.where(paired)
        errors_m = ((mapped.points[nearest[paired]] - points) * normals.conj()).real
        leverage = ((points - position(pose)).conj() * normals).imag / _LEVER_M
        slopes = np.c_[normals.real, normals.imag, leverage]
        weighted = slopes.T / (1 + (errors_m / scale_m) ** 2) ** 2
        support, axes = np.linalg.eigh(weighted @ slopes + np.diag([0, 0, gyro_support]))
        pull = weighted @ errors_m
        pull[2] -= gyro_support * wrap(pose.yaw_rad - guess.yaw_rad) * _LEVER_M
        gains = (support > _LEAST_SUPPORT) / np.maximum(support, _LEAST_SUPPORT)
        east_m, north_m, turn_m = (axes @ (gains * (axes.T @ pull))).tolist()
        pose = Pose(pose.x_m + east_m, pose.y_m + north_m, wrap(pose.yaw_rad + turn_m / _LEVER_M))
    return pose


def misfit(sweep: Sweep, chart: Chart, pose: Pose) -> float | None:
    """From 0 to 1, how badly a scan disagrees with a map. None if it says too little.

    Furniture may hide a mapped wall, but no beam passes through one, so that counts for more.
    """
    local = sweep.surfaces.points
    points = placed(local, pose)
    on_wall = gaps(points, chart.index, _ON_WALL_M) < _ON_WALL_M
    rays = local - sweep.lidar
    along_m = np.arange(CELL_M, np.abs(rays).max(initial=0), min(chart.floor.resolution_m, CELL_M))
    crossed = chart.at(placed(sweep.lidar + np.outer(rays / np.abs(rays), along_m), pose))
    well_short = along_m < np.abs(rays)[:, None] - 0.4
    through = ((crossed == OCCUPIED) & well_short).any(axis=1) & ~on_wall
    unmapped = ~on_wall & ~through & (chart.at(points) != UNKNOWN)
    if np.count_nonzero(on_wall | through | unmapped) < LEAST_POINTS:
        return None
    against = through.sum() + 0.25 * unmapped.sum()
    return float(against / (against + on_wall.sum()))


def search(sweep: Sweep, chart: Chart, guess: Pose) -> Pose:
    """The best pose near a rough guess, at any heading. The guess settles ties."""
    points = sweep.surfaces.points
    points = points[:: max(len(points) // _SEARCH_POINTS, 1)]
    shifts = round(_SEARCH_RADIUS_M / CELL_M)
    half = shifts + int(np.abs(points).max() / CELL_M) + 2
    across = np.arange(-half, half + 1)
    lattice = position(guess) + CELL_M * (across + 1j * across[:, None])
    closeness = np.exp(-0.5 * (gaps(lattice, chart.index, 0.4) / _ON_WALL_M) ** 2).ravel()
    steps = np.arange(-shifts, shifts + 1, 2)
    moves = (steps + 1j * steps[:, None]).ravel()
    move_offsets = (moves.imag * len(across) + moves.real).astype(np.intp)
    best_score, best = -math.inf, guess
    for turn_rad in np.radians(np.arange(-180, 180, 3)).tolist():
        cells = np.round(points * np.exp(1j * (guess.yaw_rad + turn_rad)) / CELL_M) + half * (
            1 + 1j
        )
        offsets = (cells.imag * len(across) + cells.real).astype(np.intp)
        scores = closeness[move_offsets[:, None] + offsets].mean(axis=1)
        scores -= 0.08 * CELL_M * np.abs(moves) + 0.03 * abs(turn_rad)
        if scores.max() > best_score:
            best_score, found = scores.max(), position(guess) + CELL_M * moves[scores.argmax()]
            best = Pose(float(found.real), float(found.imag), wrap(guess.yaw_rad + turn_rad))
    mapped = chart.around(position(best), sweep.sharp_m + 1)
    return _refine(sweep.surfaces, mapped, _refine(sweep.surfaces, mapped, best))


def _oriented(surfaces: Surfaces) -> Floats:
    return np.hstack([pairs(surfaces.points), pairs(surfaces.normals * _FACING_WEIGHT_M)])
