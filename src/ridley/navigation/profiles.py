"""The bases that Ridley drives. Lengths are from the middle of the axle."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Profile:
    wheel_separation_m: float
    max_wheel_m_s: float
    """A servo ignores a goal past its limit, which on a Burger is below the advertised speed."""
    max_turn_rad_s: float
    front_m: float
    rear_m: float
    half_width_m: float
    lidar_x_m: float

    @property
    def top_speed_m_s(self) -> float:
        """The base takes whole hundredths, and what is left over is for steering."""
        return math.floor(100 * self.max_wheel_m_s) / 100

    @property
    def swept_radius_m(self) -> float:
        return math.hypot(self.rear_m, self.half_width_m)


_BURGER = Profile(
    0.160, 0.208, 2.6, front_m=0.038, rear_m=0.102, half_width_m=0.089, lidar_x_m=-0.032
)
_WAFFLE = Profile(
    0.287, 0.265, 1.8, front_m=0.069, rear_m=0.197, half_width_m=0.153, lidar_x_m=-0.064
)
PROFILES = {"burger": _BURGER, "waffle": _WAFFLE, "waffle_pi": _WAFFLE}
