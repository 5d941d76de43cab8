"""Shortest paths for the robot's footprint, at any angle, with room to spare where there is any."""

import itertools
import math
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from scipy import ndimage

from ridley.contract.sensing import Floats
from ridley.navigation.points import CELL_M, Points, between, box_round, gaps, index_of, pairs
from ridley.navigation.profiles import Profile
from ridley.navigation.search import cheapest_path

SPACING_M = 0.025
COMFORT_M = 0.08

_SQUEEZE_M = 0.03
_CROWDED_COST, _NO_TURNING_COST, _WEDGED_COST = 1.0, 3.0, 20.0
_WAY_OUT_M = 0.2
_FIRST_MARGIN_M = 3.0
_MOST_CELLS = 300_000

Box = tuple[complex, complex]


class Path(NamedTuple):
    points: Points
    """About SPACING_M apart."""
    clearances_m: Floats


class Clearance:
    """How far any point is from the nearest obstacle, and what driving there costs."""

    def __init__(self, obstacles: Points, profile: Profile, box: Box) -> None:
        self.least_m = profile.half_width_m + _SQUEEZE_M
        self.ample_m = profile.swept_radius_m + COMFORT_M
        self._turning_m = profile.swept_radius_m + _SQUEEZE_M
        self.obstacles = obstacles[between(obstacles, *box_round(np.array(box), self.ample_m))]
        self._index = index_of(pairs(self.obstacles))

    def at(self, points: Points) -> Floats:
        return gaps(points, self._index, self.ample_m)

    def costs(self, clearances_m: Floats) -> Floats:
        crowding = (self.ample_m - clearances_m) / (self.ample_m - self.least_m)
        cannot_turn = clearances_m < self._turning_m
        costs = 1 + _CROWDED_COST * crowding**2 + _NO_TURNING_COST * cannot_turn
        return np.asarray(np.where(clearances_m < self.least_m, np.inf, costs))


@dataclass(frozen=True)
class Errand:
    """A question for the path planner. It shares nothing, so any thread can answer it."""

    start: complex
    goal: complex
    obstacles: Points
    profile: Profile
    longest_m: float
    bounds: Box | None = None

    def goal_has_room(self) -> bool:
        clearance = Clearance(self.obstacles, self.profile, (self.goal, self.goal))
        return bool(clearance.at(np.array([self.goal]))[0] >= clearance.least_m)

    def solve(self) -> Path | None:
        """Searches a box round both ends, and widens it only while a better way may lie outside."""
        if not self.goal_has_room():
            return None
        direct_m = abs(self.goal - self.start)
        line = _line(self.start, self.goal)
        clearance = Clearance(self.obstacles, self.profile, box_round(line, 0))
        if (clearances_m := clearance.at(line)).min() >= clearance.ample_m:
            return Path(line, clearances_m)
        box = self._box(margin_m := _FIRST_MARGIN_M)
        while True:
            path = self._solve_in(box)
            length_m = length_of(path.points) if path else self.longest_m
            # No path of that length strays further than this from the straight line.
            needed_m = math.sqrt(max(length_m**2 - direct_m**2, 0)) / 2
            if needed_m <= margin_m:
                return path
            margin_m = needed_m + 0.5 if path else min(needed_m, 4 * margin_m)
            box, searched = self._box(margin_m), box
            if box == searched:
                return path

    def _box(self, margin_m: float) -> Box:
        ends = np.array([self.start, self.goal])
        limits = [box_round(ends, margin_m), box_round(np.append(self.obstacles, ends), 1.0)]
        if self.bounds:
            limits.append(box_round(np.append(ends, self.bounds), 0))
        lows, highs = (pairs(np.array(corners)) for corners in zip(*limits, strict=True))
        return complex(*lows.max(axis=0)), complex(*highs.min(axis=0))

    def _solve_in(self, box: Box) -> Path | None:
        clearance = Clearance(self.obstacles, self.profile, box)
        low, size = box[0], box[1] - box[0]
        step_m = max(CELL_M, math.sqrt(size.real * size.imag / _MOST_CELLS))
        # The goal lies on the lattice, so that a tight one is not lost to rounding.
        before_goal = (self.goal - low) / step_m
        low = self.goal - step_m * complex(round(before_goal.real), round(before_goal.imag))
        columns, rows = (np.arange(int(side / step_m) + 2) for side in (size.real, size.imag))
        lattice = low + step_m * (columns + 1j * rows[:, None])

        def cells_of(points: Points) -> tuple[Any, Any]:
            across, up = np.round(pairs((points - low) / step_m)).astype(np.intp).T
            return np.clip(up, 0, rows[-1]), np.clip(across, 0, columns[-1])

        solid = np.zeros(lattice.shape, bool)
        solid[cells_of(clearance.obstacles)] = True
        crowded = ndimage.maximum_filter(solid, 2 * math.ceil(clearance.ample_m / step_m) + 1)
        clearances_m = np.full(lattice.shape, clearance.ample_m)
        clearances_m[crowded] = clearance.at(lattice[crowded])
        # On a coarse lattice, a wall could otherwise lie between two cells that are both clear.
        clearances_m[solid & (step_m > clearance.least_m)] = 0
        costs = clearance.costs(clearances_m)
        start, goal = (
            tuple(end) for end in np.transpose(cells_of(np.array([self.start, self.goal])))
        )
        # A robot that is already too close to something may leave, but come no closer.
        leaving = (np.abs(lattice - self.start) < _WAY_OUT_M + step_m) & np.isinf(costs)
        costs[leaving & (clearances_m >= max(clearances_m[start] - 0.01, CELL_M))] = _WEDGED_COST
        costs[start] = min(costs[start], _WEDGED_COST)
        cells = cheapest_path(costs, start, goal)
        if cells is None:
            return None
        corners = np.concatenate([[self.start], lattice[tuple(cells.T)][1:-1], [self.goal]])
        points = through(_pulled_taut(corners, clearance))
        return Path(points, clearance.at(points))


def length_of(points: Points) -> float:
    return float(np.abs(np.diff(points)).sum())


def through(corners: list[complex]) -> Points:
    lines = [_line(start, end)[:-1] for start, end in itertools.pairwise(corners)]
    return np.append(np.concatenate(lines), corners[-1])


def _line(start: complex, end: complex) -> Points:
    return np.linspace(start, end, int(abs(end - start) / SPACING_M) + 2)


def _pulled_taut(corners: Points, clearance: Clearance) -> list[complex]:
    """Replaces the lattice's zigzags by straight lines, wherever those cost no more."""

    def mean_costs(points: Points) -> Floats:
        return np.minimum(clearance.costs(clearance.at(points)), 1e3)

    steps = np.abs(np.diff(corners)) * np.minimum(
        mean_costs((corners[1:] + corners[:-1]) / 2), _WEDGED_COST
    )
    spent = np.append(0, np.cumsum(steps))

    def is_shortcut(first: int, last: int) -> bool:
        cost = mean_costs(_line(corners[first], corners[last])).mean()
        return bool(cost * abs(corners[last] - corners[first]) <= spent[last] - spent[first] + 0.01)

    kept, pending = [0], [len(corners) - 1]
    while pending:
        first, last = kept[-1], pending[-1]
        if last - first > 1 and not is_shortcut(first, last):
            chord = corners[last] - corners[first]
            off_line = np.abs(
                ((corners[first + 1 : last] - corners[first]) * chord.conjugate()).imag
            )
            pending.append(first + 1 + int(off_line.argmax()))
        elif len(kept) > 1 and is_shortcut(kept[-2], last):
            kept[-1] = pending.pop()
        else:
            kept.append(pending.pop())
    return list(corners[kept].tolist())
