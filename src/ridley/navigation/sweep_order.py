"""Learns in which order the lidar takes its beams, which no scan says."""

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.sensing import Scan
from ridley.navigation.points import Points, gaps, index_of, pairs, placed
from ridley.navigation.profiles import Profile
from ridley.navigation.sweep import MAPPING_RANGE_M, UNKNOWN_AGES, Ages, Sweep

_ORDERS: tuple[Ages, ...] = ((1.0, 0.0), (0.0, 1.0), (0.0, 0.0))
"""First beam first; last beam first; and all at once, as in a simulator."""
_TELLING_RAD = 0.05
_TRIALS = 30
_CLEAR_LEAD = 0.85
_MISS_M = 0.15


class SweepOrder:
    """While the robot turns, only the right order lays a scan on the map."""

    def __init__(self, profile: Profile) -> None:
        self.ages = UNKNOWN_AGES
        self._profile = profile
        self._misses_m = np.zeros(len(_ORDERS))
        self._trials = 0

    def can_learn_from(self, moved: Pose) -> bool:
        return self._trials < _TRIALS and abs(moved.yaw_rad) > _TELLING_RAD

    def learn(self, scan: Scan, moved: Pose, pose: Pose, mapped: Points) -> None:
        index = index_of(pairs(mapped))
        misses_m = []
        for ages in _ORDERS:
            sweep = Sweep(scan, self._profile, moved, ages)
            points = placed(sweep.points[sweep.ranges_m < MAPPING_RANGE_M], pose)
            misses_m.append(gaps(points, index, _MISS_M).sum())
        if min(misses_m) < _CLEAR_LEAD * max(misses_m):
            self._misses_m += misses_m
            self._trials += 1
            best, second, _ = np.argsort(self._misses_m)
            is_clear = self._misses_m[best] < _CLEAR_LEAD * self._misses_m[second]
            self.ages = _ORDERS[best] if is_clear else UNKNOWN_AGES
