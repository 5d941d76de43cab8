"""One turn of the lidar, in the robot's frame."""

import functools
import math

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.sensing import Floats, Scan
from ridley.navigation.footprint import gaps_to_body
from ridley.navigation.points import (
    NO_SURFACES,
    Points,
    Surfaces,
    cell_keys,
    index_of,
    means,
    pairs,
    position,
)
from ridley.navigation.profiles import Profile

MAPPING_RANGE_M = 6.0

Ages = tuple[float, float]
"""How long before the sweep's end its first and last beams were taken, in sweeps."""
UNKNOWN_AGES: Ages = (0.5, 0.5)

_MAX_BEAMS = 20_000
_WORST_BLIND_M = 0.16
"""The LDS-02's, although its scans claim a `range_min` of zero."""
_TOLERATED_SMEAR_M = 0.03
_LONG_REACH_M, _INDOORS = 10.0, 0.75
_PATCH_M = 0.06
_NEIGHBOURS = 5
_NEIGHBOURS_WITHIN_M = 0.4
_STRAIGHTNESS = 0.8


class Sweep:
    def __init__(self, scan: Scan, profile: Profile, moved: Pose, ages: Ages) -> None:
        """`moved` is the robot's motion during the sweep. The frame is that of its middle."""
        self.lidar = complex(profile.lidar_x_m)
        self.blind_m = max(_WORST_BLIND_M, min(scan.range_min_m, 1.0))
        # Even with the beams in order, the delays of the scan and the odometry are unknown.
        self.smear_rad = abs(moved.yaw_rad) / (2 if ages == UNKNOWN_AGES else 4)
        self.sharp_m = min(MAPPING_RANGE_M, _TOLERATED_SMEAR_M / max(self.smear_rad, 1e-6))
        ranges = scan.ranges_m
        # Zero, NaN and infinity all mean no return, depending on the lidar.
        beams = np.flatnonzero(
            (ranges > 0) & (ranges >= scan.range_min_m) & (ranges <= min(scan.range_max_m, 1000.0))
        )
        # An LDS-02 drops thin or dark things within a metre, and shows nothing behind them either.
        self.hides_things = scan.range_max_m > _LONG_REACH_M and len(beams) > _INDOORS * len(ranges)
        angles = scan.angle_min_rad + beams * scan.angle_step_rad
        points = self.lidar + ranges[beams] * np.exp(1j * angles)
        # What lies inside the footprint is a mast or a cable.
        outside = gaps_to_body(points, profile) > 0
        late = 0.5 - np.interp(beams[outside], (0, len(ranges)), ages)
        points = late * position(moved) + points[outside] * np.exp(1j * late * moved.yaw_rad)
        bearings = np.angle(points - self.lidar) % math.tau
        in_turn = np.argsort(bearings)
        self.points: Points = points[in_turn]
        self.ranges_m: Floats = np.abs(self.points - self.lidar)
        self._bearings_rad = bearings[in_turn]
        self._beam_rad = 1.1 * abs(scan.angle_step_rad)

    @staticmethod
    def is_readable(scan: Scan) -> bool:
        angles_are_sane = abs(scan.angle_min_rad) < 100 and abs(scan.angle_step_rad) < 100
        limits_are_sane = scan.range_min_m < scan.range_max_m
        return angles_are_sane and limits_are_sane and len(scan.ranges_m) <= _MAX_BEAMS

    def beyond(self, points: Points) -> Floats:
        """How far past each point the beams beside it got, or NaN if they had no return."""
        if not self.points.size:
            return np.full(points.shape, np.nan)
        offsets = points - self.lidar
        bearings = np.angle(offsets) % math.tau
        after = np.searchsorted(self._bearings_rad, bearings)
        sides = []
        for beams in (after - 1, after % len(self.points)):
            apart = np.abs(self._bearings_rad[beams] - bearings)
            beside = np.minimum(apart, math.tau - apart) <= self._beam_rad
            sides.append(np.where(beside, self.ranges_m[beams], np.nan))
        nearer = np.minimum(*sides) if self.hides_things else np.fmin(*sides)
        return np.asarray(nearer - np.abs(offsets))

    @functools.cached_property
    def surfaces(self) -> Surfaces:
        """The returns that are sharp enough to map, evenly spaced however near they are."""
        sharp = self.points[self.ranges_m <= self.sharp_m]
        if not sharp.size:
            return NO_SURFACES
        points = means(sharp, np.unique(cell_keys(sharp, _PATCH_M), return_inverse=True)[1])
        if len(points) < _NEIGHBOURS:
            return Surfaces(points, np.zeros_like(points))
        distances, nearest = index_of(pairs(points)).query(pairs(points), _NEIGHBOURS)
        spread = points[nearest] - points[nearest].mean(axis=1, keepdims=True)
        # Squaring doubles each angle, so both ends of a line pull the same way.
        axis = (spread**2).sum(axis=1)
        straight = np.abs(axis) > _STRAIGHTNESS * (np.abs(spread) ** 2).sum(axis=1)
        normals = 1j * np.exp(0.5j * np.angle(axis))
        normals *= np.sign(((self.lidar - points) * normals.conj()).real)
        return Surfaces(points, normals * (straight & (distances[:, -1] < _NEIGHBOURS_WITHIN_M)))
