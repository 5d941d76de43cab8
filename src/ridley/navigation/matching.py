"""Shifts a pose a little, so that a scan lies best on the map."""

import numpy as np

from ridley.contract.grid import Pose, wrap
from ridley.contract.sensing import Floats
from ridley.navigation.points import Surfaces, index_of, pairs, position
from ridley.navigation.sweep import Sweep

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


def track(sweep: Sweep, mapped: Surfaces, guess: Pose) -> Pose:
    """From one scan to the next the gyro is better than a scan, above all a smeared one."""
    gyro_support = _GYRO_SUPPORT * (1 + (sweep.smear_rad / _HARMLESS_SMEAR_RAD) ** 2)
    return refine(sweep.surfaces, mapped, guess, gyro_support)


def refine(seen: Surfaces, mapped: Surfaces, guess: Pose, gyro_support: float = 0.0) -> Pose:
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


def _oriented(surfaces: Surfaces) -> Floats:
    return np.hstack([pairs(surfaces.points), pairs(surfaces.normals * _FACING_WEIGHT_M)])
