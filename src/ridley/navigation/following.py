"""A leg that keeps behind a walking person, along the way that they took."""

import cmath
import math

import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose
from ridley.contract.sensing import Velocity
from ridley.navigation.guard import Guard
from ridley.navigation.legs import TURN_GAIN
from ridley.navigation.paths import through
from ridley.navigation.pilot import Pilot
from ridley.navigation.points import placed, position, seen_from
from ridley.navigation.surroundings import Surroundings
from ridley.navigation.tracking import Tracker

GAP_M = 0.6

_WAITS_FOR_A_WALKER_S, _RESTS_S, _BLOCKED_S = 20.0, 15.0, 10.0
_LOST_AFTER_S, _UNSURE_AFTER_S = 2.0, 0.7
_FURTHEST_M = 3.2
_CRUMB_M, _EATEN_M = 0.15, 0.3
_GAP_GAIN = 1.2
_CLOSE_ENOUGH_M, _FACING_RAD = 0.03, 0.2


class Following:
    patience_s = math.inf

    def __init__(self, around: Surroundings, guard: Guard) -> None:
        self._around, self._guard = around, guard
        self._pilot, self._tracker = Pilot(guard, around.profile), Tracker()
        self._trail: list[complex] = []
        self._scanned_s = -math.inf
        self._walked_s = self._kept_up_s = math.inf
        self._kept_up_at = position(around.locator.pose)

    def remaining(self, pose: Pose) -> float:
        return 0.0

    def explain(self, reason: str | None, pose: Pose) -> str:
        return reason or "I could not follow"

    def steer(self, pose: Pose, now_s: float) -> Velocity | None:
        self._track(pose, now_s)
        tracker = self._tracker
        if tracker.person is None:
            if now_s - self._walked_s > _WAITS_FOR_A_WALKER_S:
                raise RidleyError("nobody walked off from in front of me")
            return Velocity()
        seen = complex(seen_from(pose, np.array(tracker.person)))
        if now_s - tracker.seen_s > _LOST_AFTER_S or abs(seen) > _FURTHEST_M:
            raise RidleyError("I have lost you")
        has_caught_up = abs(seen) < GAP_M + 2 * _CRUMB_M
        if has_caught_up and now_s - self._walked_s > _RESTS_S:
            return None
        if has_caught_up or abs(position(pose) - self._kept_up_at) > _CRUMB_M:
            self._kept_up_s, self._kept_up_at = now_s, position(pose)
        if now_s - self._kept_up_s > _BLOCKED_S:
            raise RidleyError("I cannot get through after you")
        if now_s - tracker.seen_s > _UNSURE_AFTER_S:
            return Velocity()
        return self._towards(seen, pose, now_s)

    def _track(self, pose: Pose, now_s: float) -> None:
        self._walked_s, self._kept_up_s = min(self._walked_s, now_s), min(self._kept_up_s, now_s)
        if self._around.sweep is None or self._around.scanned_s == self._scanned_s:
            return
        self._scanned_s, (sweep, odom) = self._around.scanned_s, self._around.sweep
        was_waiting = self._tracker.person is None
        self._tracker.see(placed(sweep.points, self._around.locator.on_grid(odom)), pose, now_s)
        person = self._tracker.person
        if person is not None and (was_waiting or abs(person - self._trail[-1]) > _CRUMB_M):
            self._trail.append(person)
            self._walked_s = now_s
            self._kept_up_s = now_s if was_waiting else self._kept_up_s

    def _towards(self, seen: complex, pose: Pose, now_s: float) -> Velocity:
        here, person = position(pose), self._tracker.person
        assert person is not None
        reached = [at for at, crumb in enumerate(self._trail[:-1]) if abs(crumb - here) < _EATEN_M]
        del self._trail[: max(reached, default=-1) + 1]
        away_m_s = max((self._tracker.velocity * (person - here).conjugate()).real, 0) / abs(seen)
        wanted_m_s = _GAP_GAIN * (abs(seen) - GAP_M) + away_m_s * (abs(seen) > GAP_M - _CRUMB_M)
        if wanted_m_s < _GAP_GAIN * _CLOSE_ENOUGH_M:
            bearing_rad = cmath.phase(seen)
            return Velocity(0.0, TURN_GAIN * bearing_rad * (abs(bearing_rad) > _FACING_RAD))
        # A person who has doubled back is not chased round the loop.
        if abs(seen) < GAP_M + _CRUMB_M and len(self._trail) * _CRUMB_M > 2 * GAP_M:
            del self._trail[:-1]
        velocity = self._pilot.steer(through([here, *self._trail, person]), pose, now_s)
        share = min(wanted_m_s / max(abs(velocity.linear_m_s), 1e-6), 1)
        return Velocity(*(share * rate for rate in velocity))
