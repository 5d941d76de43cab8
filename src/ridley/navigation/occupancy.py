"""The occupancy grid that scans build. It is sparse, so it has no edge and grows with the floor."""

import itertools
from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ridley.contract.grid import Pose
from ridley.navigation.points import (
    CELL_M,
    Mask,
    Points,
    Surfaces,
    between,
    box_round,
    cell_keys,
    gaps,
    index_of,
    pairs,
    placed,
    seen_from,
)
from ridley.navigation.sweep import Sweep

TILE_CELLS = 32

_OCCUPIED = np.dtype(
    [
        ("key", np.int64),
        ("point", np.complex128),
        ("normal", np.complex128),
        ("hits", np.int32),
        ("belief", np.float32),
        ("hit_s", np.float64),
        ("intrudes", np.bool_),
        ("anchors", np.bool_),
    ]
)
_MOST_CELLS = 200_000
_SETTLED_HITS, _LANDMARK_HITS = 4, 3
_ECHO_M = 0.08
_SURE = 3.0
_SEEN_PAST_M = 0.08
_SILENCE_COUNTS_M = (0.3, 3.0)
"""Every lidar sees this band, so a cell in it that keeps giving no return becomes unknown again."""
_SILENCE_WEIGHT = 0.2
_TILE_M = TILE_CELLS * CELL_M
_ACROSS_TILE = (np.arange(TILE_CELLS) + 0.5) * CELL_M
_TILE_CENTRES = _ACROSS_TILE + 1j * _ACROSS_TILE[:, None]
_FLOOR_EVERY_M = 0.2


class Trust(NamedTuple):
    """Obstacles that were last seen before these times are taken to have gone."""

    fixtures_since_s: float
    intruders_since_s: float
    """An intruder stands where there was floor, so it can move."""


FULL_TRUST = Trust(-np.inf, -np.inf)


class Occupancy:
    def __init__(self) -> None:
        # An occupied cell keeps the mean of its returns, which is finer than the cell.
        self._cells = np.empty(0, _OCCUPIED)
        self.floor: dict[tuple[int, int], Mask] = {}
        """The cells that beams have crossed, in square tiles by column and row."""
        self._floor_marked_at = complex(np.inf)
        self._floor_marked_s = -np.inf

    def arrays(self) -> dict[str, NDArray[Any]]:
        floor = np.array(list(self.floor.values()), bool).reshape(-1, TILE_CELLS, TILE_CELLS)
        return {
            "cells": self._cells.copy(),
            "tiles": np.array(list(self.floor), int),
            "floor": floor,
        }

    @classmethod
    def of(cls, arrays: Mapping[str, NDArray[Any]], now_s: float) -> "Occupancy":
        """From an earlier run. What had come in on the floor then has probably gone again."""
        restored, cells = cls(), arrays["cells"].astype(_OCCUPIED)
        restored._cells = cells[~cells["intrudes"]]
        restored._cells["hit_s"] = now_s
        tiles = ((east, north) for east, north in arrays["tiles"].tolist())
        restored.floor = dict(zip(tiles, arrays["floor"], strict=True))
        return restored

    def obstacles(self, trust: Trust) -> Points:
        since_s = np.where(self._cells["intrudes"], trust.intruders_since_s, trust.fixtures_since_s)
        return np.asarray(self._cells["point"][self._cells["hit_s"] >= since_s])

    def was_floor(self, points: Points) -> Mask:
        tiles, cells = np.divmod(np.floor(pairs(points) / CELL_M).astype(int), TILE_CELLS)
        floor = self.floor
        return np.array(
            [
                (east, north) in floor and floor[east, north][row, column]
                for (east, north), (column, row) in zip(tiles.tolist(), cells.tolist(), strict=True)
            ],
            bool,
        )

    def landmarks(self) -> Surfaces:
        """Surfaces that have always been there. A person must not drag the pose along."""
        cells = self._cells
        lasting = (cells["hits"] >= _LANDMARK_HITS) & (cells["normal"] != 0) & cells["anchors"]
        normals = cells["normal"][lasting]
        return Surfaces(cells["point"][lasting], normals / np.abs(normals))

    def see(self, sweep: Sweep, pose: Pose, found: Surfaces, intruding: Mask, now_s: float) -> None:
        """`found` is the sweep's surfaces, placed on the map."""
        self._doubt(sweep, pose)
        self._add(found, intruding, now_s)
        self._cells = self._cells[self._cells["belief"] > 0]
        if len(self._cells) > _MOST_CELLS:
            self._cells = self._cells[self._cells["hit_s"] > np.quantile(self._cells["hit_s"], 0.1)]
        self._mark_floor(sweep, pose, now_s)

    def _doubt(self, sweep: Sweep, pose: Pose) -> None:
        lidar = placed(np.array([sweep.lidar]), pose)
        in_reach = np.flatnonzero(between(self._cells["point"], *box_round(lidar, sweep.sharp_m)))
        local = seen_from(pose, self._cells["point"][in_reach])
        ranges_m, beyond_m = np.abs(local - sweep.lidar), sweep.beyond(local)
        nearest_m, furthest_m = _SILENCE_COUNTS_M
        silent = np.isnan(beyond_m) & (ranges_m > nearest_m) & (ranges_m < furthest_m)
        doubt = (beyond_m > _SEEN_PAST_M) + _SILENCE_WEIGHT * silent
        self._cells["belief"][in_reach] -= doubt * (ranges_m < sweep.sharp_m)

    def _add(self, found: Surfaces, intruding: Mask, now_s: float) -> None:
        keys, first = np.unique(cell_keys(found.points), return_index=True)
        new = np.zeros(np.count_nonzero(unseen := ~self._holds(keys)), _OCCUPIED)
        new["key"], new["intrudes"] = keys[unseen], intruding[first][unseen]
        new["anchors"] = ~new["intrudes"] & ~self._echoes(found.points[first][unseen])
        cells = np.insert(self._cells, np.searchsorted(self._cells["key"], new["key"]), new)
        hit = np.searchsorted(cells["key"], keys)
        cells["hits"][hit] += 1
        cells["belief"][hit] = np.clip(cells["belief"][hit] + 1, 1, _SURE)
        cells["hit_s"][hit] = now_s
        # A settled cell stops moving, or the map would drift along with the robot.
        weights = (cells["hits"][hit] <= _SETTLED_HITS) / cells["hits"][hit]
        cells["point"][hit] += (found.points[first] - cells["point"][hit]) * weights
        cells["normal"][hit] += (found.normals[first] - cells["normal"][hit]) * weights
        self._cells = cells

    def _echoes(self, points: Points) -> Mask:
        """A wall seen again a little to one side must not be matched to, or the map would creep."""
        if not points.size:
            return np.zeros(0, bool)
        anchors = self.landmarks().points
        anchors = anchors[between(anchors, *box_round(points, _ECHO_M))]
        return np.asarray(gaps(points, index_of(pairs(anchors)), _ECHO_M) < _ECHO_M)

    def _holds(self, keys: NDArray[np.int64]) -> Mask:
        held = self._cells["key"]
        return np.asarray(np.searchsorted(held, keys, "right") > np.searchsorted(held, keys))

    def _mark_floor(self, sweep: Sweep, pose: Pose, now_s: float) -> None:
        """Paths need only the obstacles, so this costlier part is done less often."""
        lidar = placed(np.array([sweep.lidar]), pose)
        recent = now_s < self._floor_marked_s + 2
        if not sweep.points.size or sweep.sharp_m < 1:
            return
        if recent and abs(lidar[0] - self._floor_marked_at) < _FLOOR_EVERY_M:
            return
        self._floor_marked_at, self._floor_marked_s = lidar[0], now_s
        rays = sweep.points - sweep.lidar
        ends = sweep.lidar + rays * np.minimum(sweep.sharp_m / sweep.ranges_m, 1)
        low, high = (edge / _TILE_M for edge in box_round(np.append(placed(ends, pose), lidar), 0))
        tiles = list(
            itertools.product(
                range(int(low.real // 1), int(high.real // 1) + 1),
                range(int(low.imag // 1), int(high.imag // 1) + 1),
            )
        )
        corners = np.array([complex(*tile) * _TILE_M for tile in tiles])
        local = seen_from(pose, corners[:, None, None] + _TILE_CENTRES)
        crossed = (sweep.beyond(local) > _SEEN_PAST_M) & (
            np.abs(local - sweep.lidar) < sweep.sharp_m
        )
        for tile, cells in zip(tiles, crossed, strict=True):
            if cells.any():
                self.floor[tile] = cells | self.floor.get(tile, False)
