"""Keeps track of one walking person in the lidar's scans."""

from collections import deque

import numpy as np

from ridley.contract.grid import Pose
from ridley.navigation.points import Points, gaps, index_of, joined, pairs, position, seen_from

_BREAK_M = 0.2
_WIDEST_M = 0.65
_SETS_OFF_WITHIN_M, _SETS_OFF_WITHIN_RAD = 2.5, 1.1
_HAS_WALKED_M, _ON_M = 0.25, 0.015
_GATE_M, _GATE_GROWS_M_S = 0.4, 0.25
_ON_BACKGROUND_M = 0.07
_BACKGROUND_SCANS = 8
_FASTEST_M_S = 1.8


class Tracker:
    """Nothing counts as a person until it has walked, since a stool's legs look the same."""

    def __init__(self) -> None:
        self.person: complex | None = None
        """The near side of them."""
        self.velocity = 0j
        self.seen_s = -np.inf
        self._candidates: list[tuple[complex, complex]] = []
        """Where each small thing ahead was first seen, and last."""
        self._background: deque[Points] = deque(maxlen=_BACKGROUND_SCANS)

    def see(self, points: Points, pose: Pose, now_s: float) -> None:
        """The points of one scan, on the map and in the order of their bearings."""
        if self.person is None:
            self._watch(_small_things(points), pose, now_s)
            if self.person is None:
                return
        elapsed_s = now_s - self.seen_s
        expected = self.person + self.velocity * elapsed_s
        theirs = np.abs(points - expected) < _GATE_M + _GATE_GROWS_M_S * elapsed_s
        if self._background and theirs.any():
            still = index_of(pairs(joined(list(self._background))))
            theirs[theirs] = gaps(points[theirs], still, _ON_BACKGROUND_M) >= _ON_BACKGROUND_M
        if theirs.sum() >= 2:
            found = complex(np.median(points[theirs].real), np.median(points[theirs].imag))
            if elapsed_s:
                velocity = (self.velocity + (found - self.person) / elapsed_s) / 2
                self.velocity = velocity / max(abs(velocity) / _FASTEST_M_S, 1)
            self.person, self.seen_s = found, now_s
        near = np.abs(points - position(pose)) < 2 * _SETS_OFF_WITHIN_M
        self._background.append(points[near & ~theirs & (np.abs(points - self.person) > _GATE_M)])

    def _watch(self, things: Points, pose: Pose, now_s: float) -> None:
        local = seen_from(pose, things)
        ahead = (np.abs(local) < _SETS_OFF_WITHIN_M) & (
            np.abs(np.angle(local)) < _SETS_OFF_WITHIN_RAD
        )
        before, self._candidates = self._candidates, []
        for thing in things[ahead][np.argsort(np.abs(local[ahead]))].tolist():
            first, last = min(before, key=lambda pair: abs(pair[1] - thing), default=(thing, thing))
            if abs(last - thing) > _GATE_M:
                first = last = thing
            # One jump may be a thing's outline breaking up, so it must be well on its way already.
            gone_m, had_gone_m = abs(thing - first), abs(last - first)
            if had_gone_m > _HAS_WALKED_M / 2 and gone_m > max(_HAS_WALKED_M, had_gone_m + _ON_M):
                self.person, self.seen_s = thing, now_s
                return
            self._candidates.append((first, thing))


def _small_things(points: Points) -> Points:
    """The middle of each run of points that is no wider than a person."""
    if not points.size:
        return points
    # The scan is cut at a break, so that a thing dead ahead is not split between its two ends.
    points = np.roll(points, -int(np.abs(points - np.roll(points, 1)).argmax()))
    runs = np.split(points, np.flatnonzero(np.abs(np.diff(points)) > _BREAK_M) + 1)
    small = [run.mean() for run in runs if len(run) > 1 and np.abs(run - run[0]).max() < _WIDEST_M]
    return np.array(small, np.complex128)
