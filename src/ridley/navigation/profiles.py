"""The bases that Ridley drives. Lengths are from the middle of the axle."""

import math
from dataclasses import dataclass


@dataclass(frozen=True)
class Profile:
    wheel_separation_m: float
    max_wheel_m_s: float
    """Below the advertised top speed: a servo ignores a goal past its limit."""
    front_m: float
    rear_m: float
    half_width_m: float
    lidar_x_m: float

    @property
    def swept_radius_m(self) -> float:
        return math.hypot(self.rear_m, self.half_width_m)


_BURGER = Profile(0.160, 0.20, front_m=0.038, rear_m=0.102, half_width_m=0.089, lidar_x_m=-0.032)
_WAFFLE = Profile(0.287, 0.25, front_m=0.069, rear_m=0.197, half_width_m=0.153, lidar_x_m=-0.064)
PROFILES = {"burger": _BURGER, "waffle": _WAFFLE, "waffle_pi": _WAFFLE}
