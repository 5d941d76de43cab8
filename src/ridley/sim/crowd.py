"""Round obstacles that appear, walk about and leave."""

import cmath
import math
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import numpy as np

from ridley.contract.sensing import Floats
from ridley.sim.raster import Raster

_PERSON_RADIUS_M = 0.15
_WALKING_M_S = (0.2, 0.8)
_KEEPS_OFF_M = 0.08
_STROLL_S = 5.0
_RIM = np.exp(1j * np.linspace(0, math.tau, 16, endpoint=False))


@dataclass
class Disc:
    centre: complex
    radius_m: float
    velocity: complex = 0j
    low: bool = False
    """It lies below the lidar's plane."""


class Crowd:
    """People never walk into the robot, but they do step right in front of it."""

    def __init__(self, ground: Raster, rng: Random) -> None:
        self.discs: list[Disc] = []
        self._ground = ground
        self._rng = rng

    def fits(self, centre: complex, radius_m: float) -> bool:
        rim = centre + radius_m * _RIM
        return not self._ground.is_solid(rim.real, rim.imag).any()

    def add_person(self, centre: complex) -> None:
        self.discs.append(Disc(centre, _PERSON_RADIUS_M, self._any_walk()))

    def advance(self, elapsed_s: float, gap_to_robot: Callable[[complex], float]) -> None:
        for disc in self.discs:
            if not disc.velocity:
                continue
            onward = disc.centre + disc.velocity * elapsed_s
            gap_m = gap_to_robot(onward)
            polite = gap_m > disc.radius_m + _KEEPS_OFF_M or gap_m > gap_to_robot(disc.centre)
            if polite and self.fits(onward, disc.radius_m):
                disc.centre = onward
                if self._rng.random() > elapsed_s / _STROLL_S:
                    continue
            disc.velocity = self._any_walk()

    def cast(self, x_m: Floats, y_m: Floats, angles_rad: Floats) -> Floats:
        distances = np.full(len(angles_rad), np.inf)
        for disc in self.discs:
            if not disc.low:
                seen = (disc.centre - (x_m + 1j * y_m)) * np.exp(-1j * angles_rad)
                half_chord_m2 = disc.radius_m**2 - seen.imag**2
                entry_m = seen.real - np.sqrt(np.abs(half_chord_m2))
                hit = (half_chord_m2 > 0) & (seen.real > 0)
                distances = np.where(hit, np.minimum(distances, entry_m), distances)
        return distances

    def _any_walk(self) -> complex:
        return cmath.rect(self._rng.uniform(*_WALKING_M_S), self._rng.uniform(0, math.tau))
