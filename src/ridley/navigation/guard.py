"""The last step before `cmd_vel`: what passes it is not too fast, blind or aimed at anything."""

import math
from typing import NamedTuple

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.sensing import Floats, Velocity
from ridley.contract.settings import MotionSettings
from ridley.navigation.footprint import along_arc, gaps_to_body
from ridley.navigation.health import Battery, Traction
from ridley.navigation.nearby import REACH_M
from ridley.navigation.points import NO_POINTS, Points, position, seen_from
from ridley.navigation.surroundings import Surroundings

ACCELERATION_M_S2, ACCELERATION_RAD_S2 = 0.6, 5.0

_ODOMETRY_STALE_S = 0.5
_SCAN_STALE_S = 0.7
_LONGEST_TICK_S = 0.1
_STOPS_WITHIN_S = 0.8
"""A sweep, the loop's and the base's delays, and braking, with as much again to spare."""
_TURN_STOPS_WITHIN_S = 0.35
_LEAST_LOOK_M, _LEAST_LOOK_RAD = 0.02, 0.05
_BRISK_M_S = 0.1
_MARGIN_M = 0.02
_STRIDES_AHEAD = 2.5
_SAMPLE_M = 0.025


class Hazards(NamedTuple):
    """In the robot's frame."""

    points: Points
    margins_m: Floats
    kept_out: int
    """How many of the first points are the border of a keep-out zone."""


class Guard:
    def __init__(self, settings: MotionSettings, surroundings: Surroundings) -> None:
        self.battery = Battery(settings.min_battery_v)
        self.objection: str | None = None
        """Why the last velocity was refused, if it was."""
        self.base_fault: str | None = None
        self._settings = settings
        self._surroundings = surroundings
        self._profile = surroundings.profile
        self._traction = Traction(self._profile)
        self._velocity = Velocity()
        self._admitted_s = -math.inf
        self._hazards = Hazards(NO_POINTS, np.empty(0), 0)
        self._hazards_for: tuple[Pose, float] | None = None

    def admit(self, wanted: Velocity, now_s: float) -> Velocity:
        """The nearest to `wanted` that is safe. Speeding up is gradual; slowing down never is."""
        elapsed_s = min(max(now_s - self._admitted_s, 0.0), _LONGEST_TICK_S)
        target = self.limited(wanted)
        velocity = Velocity(
            _ramp(target[0], self._velocity[0], ACCELERATION_M_S2 * elapsed_s),
            _ramp(target[1], self._velocity[1], ACCELERATION_RAD_S2 * elapsed_s),
        )
        self.objection = (self.fault(now_s) or self.obstruction(target)) if any(target) else None
        if (
            not self.objection
            and any(velocity)
            and velocity != target
            and self.obstruction(velocity)
        ):
            # The ramps have bent the curve, so it takes the one that is clear, more slowly.
            share = min(now / then for now, then in zip(velocity, target, strict=True) if then)
            velocity = Velocity(*(share * rate for rate in target))
        self._velocity, self._admitted_s = Velocity() if self.objection else velocity, now_s
        if self._hears_odometry(now_s):
            self._traction.note(self._velocity, self._surroundings.locator.pose, now_s)
        else:
            # The pose stands still for want of news, which would pass for a stall.
            self._traction = Traction(self._profile)
        return self._velocity

    def _hears_odometry(self, now_s: float) -> bool:
        return abs(now_s - self._surroundings.locator.heard_s) <= _ODOMETRY_STALE_S

    @property
    def is_stalled(self) -> bool:
        return self._traction.is_stalled

    def begin_job(self) -> None:
        self._traction = Traction(self._profile)

    def fault(self, now_s: float) -> str | None:
        """Why the robot may not move at all now, if it may not."""
        around = self._surroundings
        if self.base_fault:
            return self.base_fault
        if not self._hears_odometry(now_s):
            return "no odometry is arriving on `odom`"
        if self._settings.require_lidar and not abs(now_s - around.scanned_s) <= _SCAN_STALE_S:
            return "no lidar scans are arriving on `scan`"
        if self.is_stalled:
            return "the wheels are stalled or slipping: the base does not move when told to"
        if around.is_lost:
            return (
                "the scan does not show where on the map the robot is; "
                "set the start cell, or give a 2D Pose Estimate in RViz"
            )
        if zone := around.keep_out.zone_at(position(around.locator.pose)):
            return f"the robot is inside {zone}; drive it out by hand"
        return self.battery.fault(now_s)

    def limited(self, wanted: Velocity) -> Velocity:
        """Both parts are scaled together, so that the curve stays the same."""
        if not all(abs(rate) < 1e9 for rate in wanted):
            return Velocity()
        linear, angular = map(abs, wanted)
        excess = max(
            1.0,
            linear / min(self._settings.max_speed_m_s, self._profile.top_speed_m_s),
            angular / min(self._settings.max_turn_rad_s, self._profile.max_turn_rad_s),
            (linear + angular * self._profile.wheel_separation_m / 2) / self._profile.max_wheel_m_s,
        )
        linear, angular = linear / excess, angular / excess
        # The base would truncate the speed to hundredths. A hair less turn buys the nearest one.
        if linear >= _BRISK_M_S:
            linear = min(round(linear, 2), self._settings.max_speed_m_s)
            spare_m_s = self._profile.max_wheel_m_s - linear
            angular = min(angular, 2 * spare_m_s / self._profile.wheel_separation_m)
        return Velocity(*map(math.copysign, (linear, angular), wanted))

    def obstruction(self, wanted: Velocity) -> str | None:
        """What the robot would meet before it could stop from this velocity."""
        linear, angular = self.limited(wanted)
        if not linear:
            turn_rad = angular * _TURN_STOPS_WITHIN_S + math.copysign(_LEAST_LOOK_RAD, angular)
            return self.obstruction_on_arc(0.0, turn_rad)
        seconds = _STOPS_WITHIN_S + _LEAST_LOOK_M / max(abs(linear), 0.05)
        travel_m = linear * seconds
        # Any curve may straighten as the wheels catch up, or tighten, for a moment.
        return self.obstruction_on_arc(travel_m, angular * seconds) or (
            self.obstruction_on_arc(linear * _TURN_STOPS_WITHIN_S, 0.0)
            if abs(angular) > 0.2
            else None
        )

    def obstruction_on_arc(self, travel_m: float, turn_rad: float) -> str | None:
        points, margins_m, kept_out = self.hazards()
        swept_m = self._profile.swept_radius_m
        near = np.flatnonzero(np.abs(points) < abs(travel_m) + swept_m + margins_m)
        if not near.size:
            return None
        samples = math.ceil((abs(travel_m) + abs(turn_rad) * swept_m) / _SAMPLE_M) + 2
        arc = along_arc(points[near], travel_m, turn_rad, np.linspace(0, 1, samples))
        gaps_m = gaps_to_body(arc, self._profile)
        # It may move along or away from what is inside the margin already, but not towards it.
        allowed_m = np.minimum(margins_m[near], gaps_m[0] - 0.1 * np.abs(gaps_m[0]))
        met = near[gaps_m.min(axis=0) < allowed_m]
        if not met.size:
            return None
        way = "ahead" if travel_m > 0 else "behind"
        if met[0] < kept_out:
            return f"a keep-out zone lies {way if travel_m else 'within the turn'}"
        return f"the way {way} is blocked" if travel_m else "there is no room to turn"

    def hazards(self) -> Hazards:
        around = self._surroundings
        pose = around.locator.pose
        if self._hazards_for != (pose, around.scanned_s):
            self._hazards_for = pose, around.scanned_s
            border = around.keep_out.around(position(pose), REACH_M)
            walls = (
                around.chart.around(position(pose), REACH_M).points if around.chart else NO_POINTS
            )
            # The lidar knows better where a charted wall is, unless that wall is of glass.
            drawn = seen_from(pose, np.concatenate([border, walls]))
            self._hazards = Hazards(
                np.concatenate([drawn, seen_from(around.locator.odom, around.nearby.points)]),
                np.concatenate(
                    [np.zeros(len(drawn)), _MARGIN_M + _STRIDES_AHEAD * around.nearby.strides_m]
                ),
                len(border),
            )
        return self._hazards


def _ramp(wanted: float, previous: float, gain: float) -> float:
    reachable = (abs(previous) if wanted * previous > 0 else 0.0) + gain
    return math.copysign(min(abs(wanted), reachable), wanted)
