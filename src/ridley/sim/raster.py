"""Solid ground as a bitmap, and rays cast over it."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ridley.contract.sensing import Floats

_RAY_STEP_M = 0.02
_STEPS_AT_ONCE = 48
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

    def cast(
        self, x_m: Floats | float, y_m: Floats | float, angles_rad: Floats, reach_m: float
    ) -> Floats:
        """The distance to the first solid point along each ray, or infinity."""
        if not self.solid.size:
            return np.full(len(angles_rad), np.inf)
        cos, sin = np.cos(angles_rad), np.sin(angles_rad)
        xs_m, ys_m, _ = np.broadcast_arrays(x_m, y_m, angles_rad)
        step_m = min(_RAY_STEP_M, self.resolution_m)
        distances = np.zeros(len(angles_rad))
        flying = np.arange(len(angles_rad))
        for from_m in np.arange(step_m, reach_m, step_m * _STEPS_AT_ONCE):
            along = from_m + step_m * np.arange(_STEPS_AT_ONCE)
            hits = self.is_solid(
                xs_m[flying, None] + np.outer(cos[flying], along),
                ys_m[flying, None] + np.outer(sin[flying], along),
            )
            distances[flying] = along[hits.argmax(axis=1)]
            flying = flying[~hits.any(axis=1)]
            if not flying.size:
                break
        for _ in range(_REFINEMENTS):
            step_m /= 2
            nearer = distances - step_m
            distances = np.where(
                self.is_solid(x_m + cos * nearer, y_m + sin * nearer), nearer, distances
            )
        distances[flying] = np.inf
        return distances


OPEN_GROUND = Raster(np.zeros((0, 0), bool), 0.0, 0.0, 1.0)
