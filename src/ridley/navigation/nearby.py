"""What is close to the robot now, including what the lidar has lost sight of."""

import math

import numpy as np
from numpy.typing import NDArray

from ridley.contract.grid import Pose
from ridley.navigation.footprint import gaps_to_body
from ridley.navigation.points import (
    NO_POINTS,
    Mask,
    Points,
    gaps,
    index_of,
    pairs,
    placed,
    position,
    seen_from,
)
from ridley.navigation.profiles import Profile
from ridley.navigation.sweep import Sweep

REACH_M = 1.0

_TRACKED_M = 1.4
_FADES_S, _FADES_IF_HIDDEN_S = 2.0, 10.0
_BLIND_SLACK_M = 0.02
_NOISE_M = 0.03
_LONGEST_STRIDE_M = 0.25
_STILL = 0.004
_SHADOW_SHARES = np.linspace(0.2, 0.9, 6)
_MOST_REMEMBERED = 1500


class Nearby:
    """Points are kept in the odometry's frame, which no correction shifts."""

    def __init__(self, profile: Profile) -> None:
        self._profile = profile
        self.points = NO_POINTS
        self.strides_m = np.empty(0)
        """How far each point moved between the last two scans."""
        self._bound_for = NO_POINTS
        """Where each would be by the next scan, if it came on as it was coming."""
        self._vouched_s = np.empty(0)
        self._measured = 0
        """How many of the first points come from the last scan."""
        self._last: tuple[Sweep, Pose] | None = None

    def see(self, sweep: Sweep, odom: Pose, now_s: float) -> None:
        close = sweep.ranges_m < _TRACKED_M
        local, ranges_m = sweep.points[close], sweep.ranges_m[close]
        points = placed(local, odom)
        strides_m, closing_m = np.zeros((2, len(points)))
        if self._last is not None and points.size:
            last, last_odom = self._last
            slack_m = _NOISE_M + ranges_m * (sweep.smear_rad + last.smear_rad)
            beyond_m = last.beyond(seen_from(last_odom, points))
            moved_m = gaps(points, index_of(pairs(self.points)), _LONGEST_STRIDE_M) - slack_m
            # What was hidden or out of reach before has not moved, only come into view.
            was_open = ~(beyond_m < 0) & (ranges_m < REACH_M) & (ranges_m > sweep.blind_m + 0.05)
            strides_m = np.maximum(moved_m, 0) * was_open
            closing_m = np.where(beyond_m < 2 * _LONGEST_STRIDE_M, beyond_m, 0) * (strides_m > 0)
        nearer = np.maximum(1 - 1.5 * closing_m / ranges_m, 0)
        bound_for = placed(sweep.lidar + (local - sweep.lidar) * nearer, odom)
        kept, lost_close = self._still_there(sweep, odom, now_s)
        unseen = self._shadows(sweep, odom, lost_close)
        self._bound_for = np.concatenate([bound_for, unseen, self._bound_for[kept]])
        self._vouched_s = np.append(
            np.full(len(points) + len(unseen), now_s), self._vouched_s[kept]
        )
        self.points = np.concatenate([points, unseen, self.points[kept]])
        self.strides_m = np.append(strides_m, np.zeros(len(unseen) + len(kept)))
        self._measured = len(points)
        self._last = sweep, odom

    def _still_there(self, sweep: Sweep, odom: Pose, now_s: float) -> tuple[NDArray[np.intp], Mask]:
        """A return in a point's direction replaces it. Silence is no proof that it has gone."""

        def is_blind_to(points: Points) -> Mask:
            ranges_m = np.abs(seen_from(odom, points) - sweep.lidar)
            return np.asarray(ranges_m < sweep.blind_m + _BLIND_SLACK_M)

        silent = np.isnan(sweep.beyond(seen_from(odom, self.points)))
        too_close = is_blind_to(self.points)
        lost_close = silent & (too_close | is_blind_to(self._bound_for))
        self._vouched_s[lost_close] = now_s
        if sweep.hides_things and not self._stood_still(odom):
            self._vouched_s[silent & (np.abs(self.points - position(odom)) < REACH_M)] = now_s
        # A smeared scan cannot say which of the closest points it has seen past.
        unrefuted = silent | (too_close & (sweep.sharp_m < REACH_M))
        fades_s = _FADES_IF_HIDDEN_S if sweep.hides_things else _FADES_S
        kept = np.flatnonzero(unrefuted & (now_s - self._vouched_s < fades_s))
        return kept[
            np.argsort(-self._vouched_s[kept], kind="stable")[:_MOST_REMEMBERED]
        ], lost_close

    def _stood_still(self, odom: Pose) -> bool:
        return self._last is not None and math.dist(self._last[1], odom) < _STILL

    def _shadows(self, sweep: Sweep, odom: Pose, lost_close: Mask) -> Points:
        """What came into the blind band by itself may have come on, right up to the robot."""
        came = (lost_close & (self._stood_still(odom) | (self.strides_m > 0)))[: self._measured]
        rays = seen_from(odom, self.points[: self._measured][came]) - sweep.lidar
        shadows = (sweep.lidar + np.outer(rays, _SHADOW_SHARES)).ravel()
        return placed(shadows[gaps_to_body(shadows, self._profile) > _BLIND_SLACK_M / 2], odom)
