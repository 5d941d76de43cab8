"""Steers along a path, and out of tight spots, by asking the guard what it would allow."""

import cmath
import math
from dataclasses import dataclass

import numpy as np

from ridley.contract.grid import Pose, both_ways_round
from ridley.contract.sensing import Velocity
from ridley.navigation.footprint import along_arc
from ridley.navigation.guard import Guard
from ridley.navigation.legs import TURN_GAIN
from ridley.navigation.paths import COMFORT_M, SPACING_M
from ridley.navigation.points import Points, position, seen_from
from ridley.navigation.profiles import Profile

# Aiming at a point ahead on the path blends its corners. In a tight place it aims nearer, slower.
_AIMS_M_AND_PACES = ((0.3, 1.0), (0.18, 1.0), (0.18, 0.6), (0.1, 0.3))
_SPINS_BEYOND_RAD, _ROLLS_WITHIN_RAD, _ALIGNED_RAD = 1.1, 0.9, 0.08
_MIN_SPEED_M_S = 0.04
_BRISK_GAIN = 2.8
_SQUARE_WITHIN_RAD, _SQUARING_RAD_S = 0.02, 0.12
_HOMING_M = 0.05
_STUCK_S = 1.5
_SHUFFLE_M_S = 0.08
_SHUFFLE_CURVES_PER_M = (0.0, 1.5, -1.5, 4.0, -4.0, 10.0, -10.0)
_SHUFFLE_STEP_M, _LONGEST_SHUFFLE_M = 0.04, 0.4


@dataclass
class _Shuffle:
    velocity: Velocity
    began: complex
    chord_m: float


class Pilot:
    def __init__(self, guard: Guard, profile: Profile) -> None:
        self._guard = guard
        self._profile = profile
        self._spin = 0.0
        """The sign of the turn on the spot that is under way, if one is."""
        self._shuffle: _Shuffle | None = None
        self._stuck_since_s: float | None = None

    def steer(self, ahead: Points, pose: Pose, now_s: float) -> Velocity:
        """`ahead` is the path from the point nearest the robot to the goal, if there is one."""
        if shuffle := self._shuffle:
            done = abs(position(pose) - shuffle.began) >= shuffle.chord_m
            if not done and not self._guard.obstruction(shuffle.velocity):
                return shuffle.velocity
            self._shuffle = None
        velocity = self._pursue(ahead, pose) if ahead.size else Velocity()
        if any(velocity) and not self._guard.objection:
            self._stuck_since_s = None
        elif self._stuck_since_s is None:
            self._stuck_since_s = now_s
        elif now_s - self._stuck_since_s > _STUCK_S:
            self._stuck_since_s, self._shuffle = None, self._way_out(pose)
        return velocity

    def _pursue(self, ahead: Points, pose: Pose) -> Velocity:
        picks = [min(round(aim_m / SPACING_M), len(ahead) - 1) for aim_m, _ in _AIMS_M_AND_PACES]
        *aims, goal = seen_from(pose, ahead[[*picks, -1]]).tolist()
        to_go_m = abs(aims[0]) if picks[0] == len(ahead) - 1 else math.inf
        top_m_s = min(max(_BRISK_GAIN * to_go_m, _MIN_SPEED_M_S), self._profile.max_wheel_m_s)
        bearing_rad = cmath.phase(aims[0])
        if abs(bearing_rad) > (_ROLLS_WITHIN_RAD if self._spin else _SPINS_BEYOND_RAD):
            velocity = self._turn_by(bearing_rad)
            if any(velocity):
                return velocity
            if abs(bearing_rad) > math.pi / 2:
                return self._back_towards(aims[1], top_m_s)
        self._spin = 0.0
        for aim, (_, pace) in zip(aims, _AIMS_M_AND_PACES, strict=True):
            speed = min(top_m_s, max(pace * self._profile.max_wheel_m_s, _MIN_SPEED_M_S))
            # Near the goal this curves harder than the arc through it, so as to arrive straight.
            curve = (3 if aim == goal else 2) * aim.imag / max(abs(aim), _HOMING_M) ** 2
            velocity = Velocity(speed, speed * curve)
            if aim.real > 0 and not self._guard.obstruction(velocity):
                return velocity
        bearing_rad = cmath.phase(aims[-1])
        if abs(bearing_rad) > _ALIGNED_RAD and not self._guard.obstruction_on_arc(0, bearing_rad):
            return Velocity(0.0, TURN_GAIN * bearing_rad)
        return Velocity()

    def _back_towards(self, aim: complex, top_m_s: float) -> Velocity:
        """Out of a dead end that is too narrow to turn in."""
        speed = min(_SHUFFLE_M_S, top_m_s)
        velocity = Velocity(-speed, -speed * 2 * aim.imag / max(abs(aim), _HOMING_M) ** 2)
        is_behind = -aim.real > abs(aim.imag)
        return velocity if is_behind and not self._guard.obstruction(velocity) else Velocity()

    def _turn_by(self, bearing_rad: float) -> Velocity:
        """The short way round, or the long way if only that has room for the rear corners."""
        ways_rad = both_ways_round(bearing_rad)
        for turn_rad in sorted(ways_rad, key=lambda way_rad: way_rad * self._spin < 0):
            velocity = Velocity(0.0, _BRISK_GAIN * turn_rad)
            enough_rad = turn_rad - math.copysign(_ROLLS_WITHIN_RAD / 2, turn_rad)
            if not self._guard.obstruction_on_arc(0, enough_rad):
                while self._guard.obstruction(velocity) and abs(velocity.angular_rad_s) > 0.3:
                    velocity = Velocity(0.0, self._guard.limited(velocity).angular_rad_s / 2)
                self._spin = math.copysign(1, turn_rad)
                return velocity
        return Velocity()

    def _way_out(self, pose: Pose) -> _Shuffle | None:
        """The short arc, forwards or backwards, that gains the most room to turn."""
        points = self._guard.hazards().points
        ample_m = self._profile.swept_radius_m + COMFORT_M
        best, best_score = None, -math.inf
        if np.abs(points).min(initial=ample_m) >= ample_m:
            return None
        for way in (-1, 1):
            for curve in _SHUFFLE_CURVES_PER_M:
                velocity = Velocity(way * _SHUFFLE_M_S, way * _SHUFFLE_M_S * curve)
                longest_m = min(_LONGEST_SHUFFLE_M, 2 / max(abs(curve), 1))
                for length_m in np.arange(_SHUFFLE_STEP_M, longest_m, _SHUFFLE_STEP_M).tolist():
                    travel_m = way * (length_m + _SHUFFLE_M_S)
                    if self._guard.obstruction_on_arc(travel_m, travel_m * curve):
                        break
                    there = along_arc(points, way * length_m, way * length_m * curve, np.ones(1))
                    score = np.abs(there).min(initial=ample_m) - 0.05 * length_m
                    if score > best_score:
                        chord_m = length_m * np.sinc(length_m * curve / math.tau)
                        best, best_score = _Shuffle(velocity, position(pose), chord_m), score
        return best


def squaring_up(yaw_rad: float) -> Velocity | None:
    """Towards the nearest of the grid's eight headings, so that later steps stay on the grid."""
    off_rad = math.remainder(yaw_rad, math.pi / 4)
    if abs(off_rad) < _SQUARE_WITHIN_RAD:
        return None
    return Velocity(0.0, -math.copysign(_BRISK_GAIN * abs(off_rad) + _SQUARING_RAD_S, off_rad))
