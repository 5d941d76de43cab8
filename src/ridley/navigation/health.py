"""Whether the battery and the wheels are up to driving."""

import math
from collections import deque

from ridley.contract.grid import Pose, wrap
from ridley.contract.sensing import Velocity
from ridley.navigation.profiles import Profile

_CUT_OFF_V, _FULL_V = 11.0, 12.5
_SAG_S = 1.0
_RECOVERS_BY_V = 0.2
_WARNS_WITHIN_V = 0.15
# A guess on the safe side: a Burger's 2.5 hours and 1.6 V would come to twice this.
_METRES_A_VOLT = 500.0
_WINDOW_S, _LAG_S = 1.5, 0.4
_TELLING_M = 0.05
_STALLED_SHARE = 0.25


class Battery:
    """By the voltage: the base's `percentage` still reads 28 when it cuts the motors."""

    def __init__(self, least_v: float) -> None:
        self._least_v = least_v
        self._voltage = math.inf
        self._ample_s = -math.inf
        self._is_flat = False

    @property
    def is_low(self) -> bool:
        return self._voltage < self._least_v + _WARNS_WITHIN_V

    @property
    def range_m(self) -> float | None:
        if self._voltage == math.inf:
            return None
        return 0.0 if self._is_flat else max(self._voltage - self._least_v, 0) * _METRES_A_VOLT

    @property
    def charge(self) -> float | None:
        share = (self._voltage - _CUT_OFF_V) / (_FULL_V - _CUT_OFF_V)
        return None if share == math.inf else round(min(max(share, 0.0), 1.0), 2)

    def note(self, voltage: float, now_s: float) -> None:
        # Zero and NaN are how a base says that it does not measure this.
        if not 0 < voltage < math.inf:
            return
        self._voltage = voltage
        # The voltage recovers a little as soon as the motors stop.
        if voltage >= self._least_v + _RECOVERS_BY_V * self._is_flat:
            self._ample_s, self._is_flat = now_s, False
        elif now_s - self._ample_s > _SAG_S:
            self._is_flat = True

    def fault(self, now_s: float) -> str | None:
        if self._is_flat or (self._voltage < self._least_v and now_s - self._ample_s > _SAG_S):
            return f"the battery is at {self._voltage:.1f} V, too near its cut-off; charge it"
        return None


class Traction:
    """Compares what the wheels were told with what the robot did.

    The pose is matched to scans, so wheels that spin against something low are caught too.
    """

    def __init__(self, profile: Profile) -> None:
        self.is_stalled = False
        self._half_track_m = profile.wheel_separation_m / 2
        self._velocity = Velocity()
        self._past: deque[tuple[float, Pose, complex]] = deque()
        """The time, the pose, and the sum of the commands: travel + i turn, both in metres."""

    def note(self, velocity: Velocity, pose: Pose, now_s: float) -> None:
        then_s, _, told = self._past[-1] if self._past else (now_s, pose, 0j)
        linear, angular = self._velocity
        told += complex(linear, angular * self._half_track_m) * min(max(now_s - then_s, 0), 0.1)
        self._velocity = velocity
        self._past.append((now_s, pose, told))
        while len(self._past) > 1 and now_s - self._past[1][0] >= _WINDOW_S:
            self._past.popleft()
        began_s, began, told_before = self._past[0]
        if now_s - began_s < _WINDOW_S:
            return
        # The wheels have not had time to answer the latest commands.
        heeded = next(told for at_s, _, told in reversed(self._past) if at_s <= now_s - _LAG_S)
        asked_m = abs(heeded - told_before)
        self.is_stalled |= asked_m >= _TELLING_M and all(
            self._travel_m(began, then) < _STALLED_SHARE * asked_m
            for _, then, _ in reversed(self._past)
        )

    def _travel_m(self, began: Pose, ended: Pose) -> float:
        turned_m = wrap(ended.yaw_rad - began.yaw_rad) * self._half_track_m
        return math.hypot(began.distance_to(ended.x_m, ended.y_m), turned_m)
