"""Solid ground as a bitmap, and rays cast over it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ridley.contract.sensing import Floats

_RAY_STEP_M = 0.02
_REFINEMENTS = 4


@dataclass(frozen=True)
class Raster:
    solid: NDArray[np.bool_]
    """Rows run south to north. All that lies beyond it is open."""
    west_m: float
    south_m: float
    resolution_m: float

    @property
    def extent_m(self) -> tuple[float, float, float, float]:
        height_m, width_m = (side * self.resolution_m for side in self.solid.shape)
        return self.west_m, self.south_m, self.west_m + width_m, self.south_m + height_m

    def is_solid(self, x_m: Floats, y_m: Floats) -> NDArray[np.bool_]:
        columns = np.floor((x_m - self.west_m) / self.resolution_m).astype(np.intp)
        rows = np.floor((y_m - self.south_m) / self.resolution_m).astype(np.intp)
        height, width = self.solid.shape
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        inside[inside] = self.solid[rows[inside], columns[inside]]
        return np.asarray(inside)

    def cast(self, x_m: float, y_m: float, angles_rad: Floats, reach_m: float) -> Floats:
        """The distance to the first solid point along each angle, or infinity."""
        if not self.solid.size:
            return np.full(len(angles_rad), np.inf)
        cos, sin = np.cos(angles_rad), np.sin(angles_rad)
        step_m = min(_RAY_STEP_M, self.resolution_m)
        along = np.arange(step_m, reach_m, step_m)
        hits = self.is_solid(x_m + np.outer(cos, along), y_m + np.outer(sin, along))
        distances = along[hits.argmax(axis=1)]
        for _ in range(_REFINEMENTS):
            step_m /= 2
            nearer = distances - step_m
            distances = np.where(
                self.is_solid(x_m + cos * nearer, y_m + sin * nearer), nearer, distances
            )
        return np.asarray(np.where(hits.any(axis=1), distances, np.inf))


OPEN_GROUND = Raster(np.zeros((0, 0), bool), 0.0, 0.0, 1.0)
