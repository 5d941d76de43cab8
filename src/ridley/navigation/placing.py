"""Finds the robot on a given map, from one scan and a guess that may be wrong."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from ridley.contract.grid import Pose, wrap
from ridley.contract.maps import FREE, OCCUPIED, UNKNOWN
from ridley.navigation.charts import Chart
from ridley.navigation.matching import LEAST_POINTS, refine
from ridley.navigation.points import CELL_M, between, box_round, gaps, placed, position
from ridley.navigation.sweep import MAPPING_RANGE_M, Sweep

_FITS, _FITS_WELL, _FITS_EXACTLY, _CLEAR_LEAD = 0.25, 0.1, 0.02, 0.04
_ON_WALL_M = 0.12
_WELL_SHORT_M = 0.4
_CLUTTER_WEIGHT = 0.25
_SURELY_SEEN_M = 3.0
_NEAR_GUESS_M = 1.5
_SEARCHED_M = 15.0
_STEP_M, _STEP_DEG, _BLUR_M = 0.1, 4, 0.15
_SEARCH_POINTS = 50
_FINALISTS = 10


class _Fit(NamedTuple):
    misfit: float
    pose: Pose


def misfit(sweep: Sweep, chart: Chart, pose: Pose) -> float | None:
    """From 0 to 1, how badly a scan disagrees with a map. None if it says too little.

    Furniture may hide a mapped wall, but no beam passes through one, so that counts for more.
    """
    local = sweep.surfaces.points
    points = placed(local, pose)
    on_wall = gaps(points, chart.index, _ON_WALL_M) < _ON_WALL_M
    rays = local - sweep.lidar
    along_m = np.arange(CELL_M, np.abs(rays).max(initial=0), min(chart.floor.resolution_m, CELL_M))
    crossed = chart.at(placed(sweep.lidar + np.outer(rays / np.abs(rays), along_m), pose))
    well_short = along_m < np.abs(rays)[:, None] - _WELL_SHORT_M
    through = ((crossed == OCCUPIED) & well_short).any(axis=1) & ~on_wall
    unmapped = ~on_wall & ~through & (chart.at(points) != UNKNOWN)
    telling = on_wall | through
    if len(chart.around(position(pose), _SURELY_SEEN_M).points) >= LEAST_POINTS:
        telling |= unmapped
    if np.count_nonzero(telling) < LEAST_POINTS:
        return None
    against = through.sum() + _CLUTTER_WEIGHT * unmapped.sum()
    return float(against / (against + on_wall.sum()))


def find(sweep: Sweep, chart: Chart, guess: Pose) -> Pose | None:
    """Rooms are alike, so a pose far from the guess must fit well, and better than any other."""
    guessed = _polished(sweep, chart, guess)
    if guessed.misfit < _FITS_EXACTLY:
        return guessed.pose
    fits = sorted(
        [guessed, *(_polished(sweep, chart, p) for p in _rough_fits(sweep, chart, guess))]
    )
    best = fits[0]
    rivals = [fit for fit in fits if fit.misfit < best.misfit + _CLEAR_LEAD]
    nearest = min(rivals, key=lambda fit: _apart(fit.pose, guess))
    if nearest.pose.distance_to(*guess[:2]) < _NEAR_GUESS_M and nearest.misfit < _FITS:
        return nearest.pose
    is_alone = all(_apart(fit.pose, best.pose) < 0.3 for fit in rivals)
    return best.pose if is_alone and best.misfit < _FITS_WELL else None


def _polished(sweep: Sweep, chart: Chart, pose: Pose) -> _Fit:
    mapped = chart.around(position(pose), MAPPING_RANGE_M)
    pose = refine(sweep.surfaces, mapped, refine(sweep.surfaces, mapped, pose))
    found = misfit(sweep, chart, pose)
    return _Fit(1.0 if found is None else found, pose)


def _rough_fits(sweep: Sweep, chart: Chart, guess: Pose) -> list[Pose]:
    """Tries every heading on every patch of free floor, and keeps the best few that differ."""
    points = sweep.surfaces.points
    points = points[:: max(len(points) // _SEARCH_POINTS, 1)]
    half = int((_SEARCHED_M + np.abs(points).max()) / _STEP_M) + 2
    across = np.arange(-half, half + 1)
    offsets = (_STEP_M * (across + 1j * across[:, None])).ravel()
    lattice = position(guess) + offsets
    spots = np.flatnonzero((chart.at(lattice) == FREE) & (np.abs(offsets) < _SEARCHED_M))
    if not spots.size or not chart.outline.points.size:
        return []
    closeness = np.zeros(len(lattice), np.float32)
    charted = between(lattice, *box_round(chart.outline.points, 3 * _BLUR_M))
    gaps_m = gaps(lattice[charted], chart.index, 3 * _BLUR_M)
    closeness[charted] = np.exp(-0.5 * (gaps_m / _BLUR_M) ** 2)
    near_guess = np.flatnonzero(np.abs(offsets[spots]) < _NEAR_GUESS_M)
    anywhere: list[tuple[float, Pose]] = []
    nearby: list[tuple[float, Pose]] = []
    for yaw_rad in np.radians(np.arange(-180, 180, _STEP_DEG)).tolist():
        cells = np.round(points * cmath.exp(1j * yaw_rad) / _STEP_M)
        scores = np.zeros(len(spots), np.float32)
        for step in (cells.imag * len(across) + cells.real).astype(np.intp):
            scores += closeness[spots + step]
        for found, allowed in ((anywhere, np.arange(len(spots))), (nearby, near_guess)):
            # Like rooms fit at the same heading, so each heading puts forward several spots.
            among = allowed
            for _ in range(3):
                if among.size:
                    spot = lattice[spots[top := among[scores[among].argmax()]]]
                    found.append((scores[top], Pose(float(spot.real), float(spot.imag), yaw_rad)))
                    among = among[np.abs(lattice[spots[among]] - spot) > 1.0]
    return _distinct(anywhere, _FINALISTS) + _distinct(nearby, 3)


def _distinct(scored: list[tuple[float, Pose]], count: int) -> list[Pose]:
    kept: list[Pose] = []
    for _, pose in sorted(scored, reverse=True):
        if len(kept) < count and all(_apart(pose, other) > 0.5 for other in kept):
            kept.append(pose)
    return kept


def _apart(one: Pose, other: Pose) -> float:
    """In metres, with a radian counted as one."""
    return math.hypot(one.distance_to(*other[:2]), wrap(one.yaw_rad - other.yaw_rad))
