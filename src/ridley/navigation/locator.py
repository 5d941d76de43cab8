"""Places the base's odometry on the grid."""

import math
from collections import deque

from ridley.contract.grid import Pose, wrap
from ridley.contract.messages import Place

_JUMP_M, _JUMP_RAD = 0.1, 0.5
_FASTEST_M_S, _FASTEST_RAD_S = 0.5, 6.0
_READINGS_KEPT = 150
_GRIP = (0.9, 1.05)
_GRIP_LEARNT_OVER_M = (1.5, 5.0)
_MOST_TELLING_M, _MOST_TELLING_RAD = 0.015, 0.01
_MOST_DRIFT_RAD_S = 0.005
_DRIFT_LEARNT_OVER_S = (8.0, 60.0)
_ORIGIN = Pose(0.0, 0.0, 0.0)


class Locator:
    """The first reading is the start pose, whatever the odometry says."""

    def __init__(self, start: Pose, resumed: Place | None = None) -> None:
        self.odom = _ORIGIN
        """The odometry since the start, with its jumps and its usual slip and drift taken out."""
        self.heard_s = -math.inf
        self._odom_on_grid = resumed.pose if resumed else start
        self._reading: Pose | None = None
        self._resumed = resumed
        self._grip, self._grip_over_m = 1.0, _GRIP_LEARNT_OVER_M[0]
        self._drift_rad_s, self._drift_over_s = 0.0, _DRIFT_LEARNT_OVER_S[0]
        self._tracked_at = _ORIGIN
        self._past: deque[tuple[float, Pose]] = deque(maxlen=_READINGS_KEPT)

    @property
    def pose(self) -> Pose:
        return self.on_grid(self.odom)

    @property
    def place(self) -> Place | None:
        return self._reading and Place(pose=self.pose, reading=self._reading)

    def on_grid(self, odom: Pose) -> Pose:
        return self._odom_on_grid.then(odom)

    def correct(self, odom: Pose, pose: Pose) -> None:
        """The robot was really at `pose` when the odometry was at `odom`."""
        self._odom_on_grid = pose.then(odom.inverse())

    def track(self, odom: Pose, pose: Pose) -> None:
        """Corrects the pose, and learns how the odometry errs, for where scans cannot tell."""
        rolled_m = self._tracked_at.inverse().then(odom).x_m
        error_m, _, error_rad = self.on_grid(odom).inverse().then(pose)
        if abs(error_rad) < _MOST_TELLING_RAD:
            drift = self._drift_rad_s - error_rad / self._drift_over_s
            self._drift_rad_s = min(max(drift, -_MOST_DRIFT_RAD_S), _MOST_DRIFT_RAD_S)
        self._tracked_at = odom
        self.correct(odom, pose)
        if abs(rolled_m) > 0.005 and abs(error_m) < _MOST_TELLING_M:
            self._grip_over_m = min(self._grip_over_m + abs(rolled_m) / 2, _GRIP_LEARNT_OVER_M[1])
            grip = self._grip + error_m * math.copysign(1, rolled_m) / self._grip_over_m
            self._grip = min(max(grip, _GRIP[0]), _GRIP[1])

    def update(self, reading: Pose, now_s: float) -> bool:
        """Returns whether the odometry jumped, as it does on a reset. The robot keeps its place."""
        if not all(abs(value) < 1e9 for value in reading):
            return False
        # However long the silence, the base was stopped within a second of it.
        elapsed_s, self.heard_s = min(max(now_s - self.heard_s, 0.0), 1.0), now_s
        gap_s = max(elapsed_s, 0.1)
        last, self._reading = self._reading, reading
        jumped = False
        if last is not None:
            step = last.inverse().then(reading)
            jumped = (
                step.distance_to(0, 0) > _JUMP_M + _FASTEST_M_S * gap_s
                or abs(step.yaw_rad) > _JUMP_RAD + _FASTEST_RAD_S * gap_s
                or (_is_reset(reading) and step.distance_to(0, 0) > 0.05)
            )
            if not jumped:
                turned_rad = step.yaw_rad - self._drift_rad_s * elapsed_s
                self.odom = self.odom.then(Pose(step.x_m * self._grip, step.y_m, turned_rad))
                self._drift_over_s = min(
                    self._drift_over_s + elapsed_s / 2, _DRIFT_LEARNT_OVER_S[1]
                )
        elif self._resumed and _is_reset(reading) <= _is_reset(self._resumed.reading):
            # The base rolled on after the place was saved, and its odometry knows how far.
            self.odom = self._resumed.reading.inverse().then(reading)
        self._past.append((now_s, self.odom))
        return jumped

    def odom_at(self, time_s: float) -> Pose:
        later_s, later = self.heard_s, self.odom
        for earlier_s, earlier in reversed(self._past):
            if earlier_s <= time_s:
                share = (time_s - earlier_s) / (later_s - earlier_s) if later_s > time_s else 0.0
                return Pose(
                    earlier.x_m + share * (later.x_m - earlier.x_m),
                    earlier.y_m + share * (later.y_m - earlier.y_m),
                    earlier.yaw_rad + share * wrap(later.yaw_rad - earlier.yaw_rad),
                )
            later_s, later = earlier_s, earlier
        return later


def _is_reset(reading: Pose) -> bool:
    return reading.distance_to(0, 0) < 0.012 and abs(reading.yaw_rad) < 0.1
