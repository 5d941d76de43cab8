"""The parts of a job, each closed-loop on the robot's pose."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from ridley.contract.grid import Pose, wrap
from ridley.contract.sensing import Velocity

# The gains leave a margin for a base that answers a fifth of a second late.
TURN_GAIN = 2.2
_DRIVE_GAIN = 2.0
_LOOK_AHEAD_M = 0.12
# The base truncates commands to steps of 0.01, so a purely proportional approach would stall.
_MIN_TURN_RAD_S = 0.05
_MIN_SPEED_M_S = 0.02
_TURNED_WITHIN_RAD = 0.008
_ARRIVED_WITHIN_M = 0.002
_PATIENCE_S = 3.0


class Leg(Protocol):
    @property
    def patience_s(self) -> float:
        """How long it may go without progress before the job fails."""

    def remaining(self, pose: Pose) -> float:
        """Any measure that falls as the leg gets on."""

    def steer(self, pose: Pose, now_s: float) -> Velocity | None:
        """The next velocity, or None once the leg is done. RidleyError if it cannot be."""

    def explain(self, reason: str | None, pose: Pose) -> str:
        """Why, and how far on, the leg is ending early."""


@dataclass
class Turn:
    """Turns on the spot to a yaw: the short way, or by about `angle_rad` if that is given."""

    yaw_rad: float
    angle_rad: float | None = None
    moves: Sequence[str] = ()
    """The moves of a list that it carries out, a quarter turn each if there are several."""
    patience_s = _PATIENCE_S

    def remaining(self, pose: Pose) -> float:
        return abs(self._to_go_rad(pose))

    def steer(self, pose: Pose, now_s: float) -> Velocity | None:
        before, to_go = self.angle_rad, self._to_go_rad(pose)
        self.angle_rad = to_go
        # A sluggish base may be only swinging through the yaw.
        settled = before is None or abs(to_go - before) < _TURNED_WITHIN_RAD
        if abs(to_go) < _TURNED_WITHIN_RAD and settled:
            return None
        return Velocity(0.0, math.copysign(max(TURN_GAIN * abs(to_go), _MIN_TURN_RAD_S), to_go))

    def explain(self, reason: str | None, pose: Pose) -> str:
        return _during(reason, self.moves, self.remaining(pose) / (math.pi / 2))

    def _to_go_rad(self, pose: Pose) -> float:
        # Of all the angles that end at the yaw, take the nearest to what was left last time.
        expected = self.angle_rad or 0.0
        return expected + wrap(self.yaw_rad - pose.yaw_rad - expected)


@dataclass
class Drive:
    """Follows the line that runs into `end` along its yaw, nose first or in reverse."""

    end: Pose
    length_m: float
    reverse: bool = False
    moves: Sequence[str] = ()
    patience_s = _PATIENCE_S

    def remaining(self, pose: Pose) -> float:
        return -self.end.inverse().then(pose).x_m

    def steer(self, pose: Pose, now_s: float) -> Velocity | None:
        along_m, across_m, yaw_rad = self.end.inverse().then(pose)
        if -along_m < _ARRIVED_WITHIN_M:
            return None
        travel_rad = yaw_rad + (math.pi if self.reverse else 0.0)
        error_rad = wrap(math.atan2(-across_m, _LOOK_AHEAD_M) - travel_rad)
        speed = min(max(_DRIVE_GAIN * -along_m, _MIN_SPEED_M_S), 0.3) * max(
            math.cos(error_rad), 0.0
        )
        return Velocity(-speed if self.reverse else speed, TURN_GAIN * error_rad)

    def explain(self, reason: str | None, pose: Pose) -> str:
        share = self.remaining(pose) / max(self.length_m, _ARRIVED_WITHIN_M)
        return _during(reason, self.moves, share * len(self.moves))


def _during(reason: str | None, moves: Sequence[str], moves_left: float) -> str:
    reason = reason or "the base does not move as told"
    if not moves:
        return reason
    return f"{reason} during {moves[-min(max(math.ceil(moves_left - 0.05), 1), len(moves))]}"
