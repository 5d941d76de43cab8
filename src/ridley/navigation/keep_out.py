"""Where the owner has said never to go: the lidar cannot see stairs, glass or low things."""

from pathlib import Path

import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.maps import MAX_MAP_SIDE_M, read_map
from ridley.contract.settings import MotionSettings
from ridley.navigation.charts import MAX_OUTLINE_POINTS, Chart
from ridley.navigation.points import CELL_M, NO_POINTS, Points, index_of, joined, pairs

_BERTH_M = 0.04
"""For the error in the robot's pose, which does not matter beside what the lidar sees."""


class KeepOut:
    def __init__(self, settings: MotionSettings) -> None:
        mask = settings.keep_out_mask
        self._mask = Chart(read_map(Path(mask).expanduser())) if mask else None
        self._boxes: dict[str, tuple[complex, complex]] = {}
        borders = [NO_POINTS]
        if self._mask:
            points, normals = self._mask.outline
            borders.append(points + normals * (_BERTH_M + self._mask.floor.resolution_m / 4))
        for name, (x, y, other_x, other_y) in settings.keep_out.items():
            low = complex(min(x, other_x) - 0.5, min(y, other_y) - 0.5) * settings.cell_size
            high = complex(max(x, other_x) + 0.5, max(y, other_y) + 0.5) * settings.cell_size
            if max((high - low).real, (high - low).imag) > MAX_MAP_SIDE_M:
                raise RidleyError(f"keep_out: {name} is more than {MAX_MAP_SIDE_M:g} m across")
            self._boxes[name] = low, high
            borders.append(_border(low - _BERTH_M * (1 + 1j), high + _BERTH_M * (1 + 1j)))
            if sum(map(len, borders)) > MAX_OUTLINE_POINTS:
                raise RidleyError(f"the keep-out borders pass {MAX_OUTLINE_POINTS * CELL_M:g} m")
        self.border = joined(borders)
        self._index = index_of(pairs(self.border))

    def around(self, centre: complex, radius_m: float) -> Points:
        near = self._index.query_ball_point((centre.real, centre.imag), radius_m)
        return np.asarray(self.border[near])

    def zone_at(self, point: complex) -> str | None:
        for name, (low, high) in self._boxes.items():
            if low.real <= point.real <= high.real and low.imag <= point.imag <= high.imag:
                return f"the keep-out zone {name!r}"
        return "a keep-out zone" if self._mask and self._mask.covers(point) else None


def _border(low: complex, high: complex) -> Points:
    corners = [low, complex(high.real, low.imag), high, complex(low.real, high.imag)]
    return joined(
        [
            np.linspace(begin, end, int(abs(end - begin) / CELL_M) + 1, endpoint=False)
            for begin, end in zip(corners, corners[1:] + corners[:1], strict=True)
        ]
    )
