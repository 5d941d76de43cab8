"""The lidars that a Turtlebot3 has come with, each with its driver's habits."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ridley.contract.grid import Pose, wrap
from ridley.contract.sensing import Floats, Scan

Cast = Callable[[Floats, Floats, Floats, float], Floats]
"""From each ray's x, y and angle, and their reach, to distances."""

_NOISE_M, _NOISE_SHARE = 0.004, 0.003


class Model(NamedTuple):
    beams: tuple[int, int]
    sees_m: tuple[float, float]
    claims_m: tuple[float, float]
    no_return: float
    period_s: float
    spins: bool = True
    drops_blind_ends: bool = False


MODELS = {
    "lds-01": Model((360, 360), (0.12, 3.5), (0.12, 3.5), 0.0, 0.2),
    "lds-02": Model((240, 270), (0.16, 8.0), (0.0, 100.0), math.nan, 0.2, drops_blind_ends=True),
    "lds-03": Model((395, 405), (0.15, 12.0), (0.1, 100.0), math.nan, 0.1),
    "gazebo": Model((360, 360), (0.12, 3.5), (0.12, 3.5), math.inf, 0.2, spins=False),
}


class Lidar:
    def __init__(self, model: str, offset_m: float, cast: Cast, seed: int) -> None:
        self.model = MODELS[model]
        self._offset_m = offset_m
        self._cast = cast
        self._rng = np.random.default_rng(seed)
        # A scan does not say which of its beams came first, so nothing may rely on that.
        self._first_beam_is_last = bool(seed % 2)

    def scan(self, began: Pose, ended: Pose) -> Scan:
        """One sweep, smeared over the poses that the robot passed through."""
        model, rng = self.model, self._rng
        count = int(rng.integers(*model.beams, endpoint=True))
        shares = np.arange(count) / count
        ago = (shares if self._first_beam_is_last else 1 - shares) * model.spins
        yaws_rad = ended.yaw_rad + ago * wrap(began.yaw_rad - ended.yaw_rad)
        ranges = self._cast(
            ended.x_m + ago * (began.x_m - ended.x_m) + self._offset_m * np.cos(yaws_rad),
            ended.y_m + ago * (began.y_m - ended.y_m) + self._offset_m * np.sin(yaws_rad),
            yaws_rad + shares * math.tau,
            model.sees_m[1],
        )
        ranges *= rng.normal(1, _NOISE_SHARE, count)
        ranges += rng.normal(0, _NOISE_M, count)
        seen = (ranges >= model.sees_m[0]) & (ranges <= model.sees_m[1])
        ranges[~seen] = model.no_return
        first, step_rad = 0, math.tau / count
        if model.drops_blind_ends:
            first = int(seen.argmax())
            ranges = ranges[first : count - int(seen[::-1].argmax()) if seen.any() else 0]
        return Scan(
            first * step_rad, step_rad, *model.claims_m, ranges, model.period_s * model.spins
        )
