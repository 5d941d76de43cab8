"""A leg that finds its own way to a point."""

import math

import numpy as np

from ridley.contract.grid import Pose, both_ways_round
from ridley.contract.sensing import Velocity
from ridley.contract.settings import MotionSettings
from ridley.navigation.guard import Guard
from ridley.navigation.legs import Turn
from ridley.navigation.pilot import Pilot, squaring_up
from ridley.navigation.points import NO_POINTS, Points, position, seen_from
from ridley.navigation.surroundings import Surroundings
from ridley.navigation.wayfinder import Submit, Wayfinder

_ARRIVED_WITHIN_M, _PASSED_WITHIN_M = 0.008, 0.02
_LANDING_M = 0.04
_WAITS_FOR_PEOPLE_S = 17.0


class Journey:
    def __init__(
        self,
        goal: complex,
        yaw_rad: float | None,
        settings: MotionSettings,
        around: Surroundings,
        guard: Guard,
        submit: Submit,
    ) -> None:
        self.patience_s = _WAITS_FOR_PEOPLE_S + math.tau / settings.max_turn_rad_s
        self._goal, self._yaw_rad, self._guard = goal, yaw_rad, guard
        self._way = Wayfinder(goal, settings, around, submit)
        self._pilot = Pilot(guard, around.profile)
        self._is_there = False
        self._last_turn: Turn | None = None

    @property
    def ahead(self) -> Points:
        return NO_POINTS if self._is_there else self._way.ahead

    def remaining(self, pose: Pose) -> float:
        """A detour is progress too, so this counts the ground covered."""
        return -self._way.strides - self._is_there

    def explain(self, reason: str | None, pose: Pose) -> str:
        return reason or self._way.trouble(pose)

    def steer(self, pose: Pose, now_s: float) -> Velocity | None:
        if not self._is_there and self._has_arrived(pose):
            self._is_there, self._last_turn = True, self._facing(pose)
        if self._last_turn is not None:
            return self._last_turn.steer(pose, now_s)
        if self._is_there:
            # Nobody asked for this turn, so it is skipped where there is no room for it.
            velocity = squaring_up(pose.yaw_rad)
            return None if velocity is None or self._guard.obstruction(velocity) else velocity
        velocity = self._pilot.steer(self._way.way_on(pose, now_s), pose, now_s)
        self._way.is_spoilt |= not any(velocity)
        is_landing = velocity.linear_m_s > 0 and abs(self._goal - position(pose)) < _LANDING_M
        if is_landing and self._yaw_rad is None and self._is_headed_in(pose):
            # Squaring up over the last centimetres costs a few millimetres, and no time.
            landing = Velocity(velocity.linear_m_s, (squaring_up(pose.yaw_rad) or Velocity())[1])
            return velocity if self._guard.obstruction(landing) else landing
        return velocity

    def _is_headed_in(self, pose: Pose) -> bool:
        return abs(complex(seen_from(pose, np.array(self._goal))).imag) < _ARRIVED_WITHIN_M

    def _has_arrived(self, pose: Pose) -> bool:
        goal = complex(seen_from(pose, np.array(self._goal)))
        # So close, a goal off to one side would cost a turn and gain a centimetre.
        return abs(goal) < (_PASSED_WITHIN_M if goal.real < abs(goal.imag) else _ARRIVED_WITHIN_M)

    def _facing(self, pose: Pose) -> Turn | None:
        if self._yaw_rad is None:
            return None
        short_rad, long_rad = both_ways_round(self._yaw_rad - pose.yaw_rad)
        clear = [way for way in (short_rad, long_rad) if not self._guard.obstruction_on_arc(0, way)]
        return Turn(self._yaw_rad, clear[0] if clear else short_rad)
