"""The two things that a differential base does, each closed-loop on its pose.

A leg's `steer` gives the next velocity, or None once the leg is done.
"""

import math
from dataclasses import dataclass

from ridley.contract.grid import Pose, wrap
from ridley.contract.sensing import Velocity

# The gains leave a margin for a base that answers a fifth of a second late.
_TURN_GAIN = 2.2
_DRIVE_GAIN = 2.0
_LOOK_AHEAD_M = 0.12
# The base truncates commands to steps of 0.01, so a purely proportional approach would stall.
_MIN_TURN_RAD_S = 0.05
_MIN_SPEED_M_S = 0.02
_TURNED_WITHIN_RAD = 0.008
_ARRIVED_WITHIN_M = 0.002


@dataclass
class Turn:
    """Turns on the spot to a yaw: the short way, or by about `angle_rad` if that is given."""

    yaw_rad: float
    angle_rad: float | None = None
    label: str = ""

    def remaining(self, pose: Pose) -> float:
        return abs(self._to_go_rad(pose))

    def steer(self, pose: Pose) -> Velocity | None:
        before, to_go = self.angle_rad, self._to_go_rad(pose)
        self.angle_rad = to_go
        # A sluggish base may be only swinging through the yaw.
        settled = before is None or abs(to_go - before) < _TURNED_WITHIN_RAD
        if abs(to_go) < _TURNED_WITHIN_RAD and settled:
            return None
        return Velocity(0.0, math.copysign(max(_TURN_GAIN * abs(to_go), _MIN_TURN_RAD_S), to_go))

    def _to_go_rad(self, pose: Pose) -> float:
        # Of all the angles that end at the yaw, take the nearest to what was left last time.
        expected = self.angle_rad or 0.0
        return expected + wrap(self.yaw_rad - pose.yaw_rad - expected)


@dataclass
class Drive:
    """Follows the line that runs into `end` along its yaw, nose first or in reverse."""

    end: Pose
    reverse: bool = False
    label: str = ""

    def remaining(self, pose: Pose) -> float:
        return -self.end.inverse().then(pose).x_m

    def steer(self, pose: Pose) -> Velocity | None:
        along_m, across_m, yaw_rad = self.end.inverse().then(pose)
        if -along_m < _ARRIVED_WITHIN_M:
            return None
        travel_rad = yaw_rad + (math.pi if self.reverse else 0.0)
        error_rad = wrap(math.atan2(-across_m, _LOOK_AHEAD_M) - travel_rad)
        speed = min(max(_DRIVE_GAIN * -along_m, _MIN_SPEED_M_S), 0.3) * max(
            math.cos(error_rad), 0.0
        )
        return Velocity(-speed if self.reverse else speed, _TURN_GAIN * error_rad)


Leg = Turn | Drive
