"""Keeps a path to one point: finds it, watches it, and finds another when it is blocked."""

import math
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace

import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Cell, Pose
from ridley.contract.settings import MotionSettings
from ridley.navigation.occupancy import FULL_TRUST, Trust
from ridley.navigation.paths import SPACING_M, Box, Clearance, Errand, Path, length_of
from ridley.navigation.points import NO_POINTS, Points, box_round, position
from ridley.navigation.surroundings import Surroundings

Answer = Path | RidleyError | None
"""A path; why there can never be one; or None if there is none at present."""
Submit = Callable[[Callable[[], Answer]], Future[Answer]]

_REPLAN_PERIOD_S, _RETHINK_PERIOD_S = 0.6, 4.0
_NARROWED_BY_M = 0.04
_WORTH_CHANGING = 0.85
_WAITS_SHORT_M = 0.6
_OFF_PATH_M = 0.2
_STRIDE_M = 0.3
_MOST_SECOND_LOOKS, _STRIDES_TO_A_NEW_VIEW, _STILL_IN_SIGHT_S = 3, 6, 2.0
_SEARCHED_AHEAD = round(0.5 / SPACING_M)


def at_once(work: Callable[[], Answer]) -> Future[Answer]:
    future: Future[Answer] = Future()
    future.set_result(work())
    return future


class Wayfinder:
    def __init__(
        self, goal: complex, settings: MotionSettings, around: Surroundings, submit: Submit
    ) -> None:
        self.ahead: Points = NO_POINTS
        """From the point nearest the robot to the goal."""
        self.is_spoilt = True
        self.strides = 0
        self._clearances_m = np.empty(0)
        self._goal, self._settings, self._around, self._submit = goal, settings, around, submit
        self._pending: Future[Answer] | None = None
        self._began_s: float | None = None
        self._asked_s = self._checked_s = -math.inf
        self._trust, self._second_looks, self._looked_at_stride = FULL_TRUST, 0, 0
        self._has_no_way = False
        self._blocked_at: complex | None = None
        self._stride_from = position(around.locator.pose)
        self._longest_m = math.inf

    def way_on(self, pose: Pose, now_s: float) -> Points:
        """The path to follow now. It is empty while there is none, or it is blocked just ahead."""
        self._count_strides(position(pose))
        self._keep_path(pose, now_s)
        blocked_at = self._blocked_at
        waits = blocked_at is not None and abs(blocked_at - position(pose)) < _WAITS_SHORT_M
        return NO_POINTS if waits else self.ahead

    def trouble(self, pose: Pose) -> str:
        if self._has_no_way and not self._errand(pose).goal_has_room():
            return f"cannot reach {self._where}: something is there, or too close to it"
        return f"cannot reach {self._where}: every way there is blocked or too narrow"

    @property
    def _where(self) -> str:
        return f"cell {Cell.holding(self._goal, self._settings.cell_size)}"

    def _count_strides(self, here: complex) -> None:
        if abs(here - self._stride_from) >= _STRIDE_M:
            self.strides, self._stride_from = self.strides + 1, here
        if self.strides * _STRIDE_M > self._longest_m:
            raise RidleyError(
                f"cannot reach {self._where}: found no way there in {self._longest_m:.0f} m"
            )

    def _keep_path(self, pose: Pose, now_s: float) -> None:
        if self._began_s is None:
            self._began_s = now_s
        if self.ahead.size:
            self._advance(position(pose))
            if self._around.mapped_s > self._checked_s:
                self._checked_s = self._around.mapped_s
                self._check_path()
        period_s = _REPLAN_PERIOD_S if self.is_spoilt else _RETHINK_PERIOD_S
        if self._pending is None and now_s - self._asked_s >= period_s:
            self._asked_s, self._pending = now_s, self._submit(self._question(pose))
        if self._pending is not None and self._pending.done():
            answer, self._pending = self._pending.result(), None
            self._take(answer, pose, now_s)

    def _advance(self, here: complex) -> None:
        distances_m = np.abs(self.ahead[:_SEARCHED_AHEAD] - here)
        nearest = int(distances_m.argmin())
        self.ahead, self._clearances_m = self.ahead[nearest:], self._clearances_m[nearest:]
        self.is_spoilt |= bool(distances_m[nearest] > _OFF_PATH_M)

    def _check_path(self) -> None:
        obstacles = self._around.obstacles(self._trust)
        clearance = Clearance(obstacles, self._around.profile, box_round(self.ahead, 0))
        clearances_m = clearance.at(self.ahead)
        narrowed = clearances_m < self._clearances_m - _NARROWED_BY_M
        blocked = self.ahead[narrowed & (clearances_m < clearance.least_m)]
        self.is_spoilt |= bool(narrowed.any())
        self._blocked_at = blocked[0] if blocked.size else None

    def _errand(self, pose: Pose) -> Errand:
        obstacles = self._around.obstacles(self._trust)
        return errand_between(position(pose), self._goal, obstacles, self._settings, self._around)

    def _question(self, pose: Pose) -> Callable[[], Answer]:
        errand, where = self._errand(pose), self._where
        if self._longest_m < math.inf or self._has_no_way:
            return errand.solve
        lasting = replace(errand, obstacles=self._around.lasting_obstacles())

        def first() -> Answer:
            """Waiting cannot help if the owner's map or zones alone bar the way."""
            if (path := errand.solve()) is not None or lasting.solve() is not None:
                return path
            if not lasting.goal_has_room():
                return RidleyError(f"{where} is too close to a mapped obstacle or a keep-out zone")
            return RidleyError(f"cannot reach {where}: the map and keep-out zones leave no way")

        return first

    def _take(self, answer: Answer, pose: Pose, now_s: float) -> None:
        if isinstance(answer, RidleyError):
            raise answer
        had_no_way, self._has_no_way = self._has_no_way, answer is None
        if answer is None:
            # What bars the way may have gone since it was seen, so the robot goes to look again.
            if self._second_looks < _MOST_SECOND_LOOKS:
                self._trust = Trust(self._began_s or 0.0, now_s - _STILL_IN_SIGHT_S)
            self.is_spoilt = True
            return
        if had_no_way and self.strides > self._looked_at_stride + _STRIDES_TO_A_NEW_VIEW:
            self._second_looks, self._looked_at_stride = self._second_looks + 1, self.strides
        length_m = length_of(answer.points)
        if length_m > self._settings.max_distance_m:
            raise RidleyError(f"the way to {self._where} is longer than `max_distance_m`")
        if self._longest_m == math.inf:
            self._longest_m = length_m + self._settings.max_detour_m + 2 * _STRIDE_M
        if self.is_spoilt or length_m < _WORTH_CHANGING * length_of(self.ahead) - _STRIDE_M:
            self.ahead, self._clearances_m = answer
            self.is_spoilt, self._blocked_at = False, None
            self._advance(position(pose))


def errand_between(
    start: complex, goal: complex, obstacles: Points, settings: MotionSettings, around: Surroundings
) -> Errand:
    longest_m = settings.max_distance_m
    return Errand(start, goal, obstacles, around.profile, longest_m, _bounds_m(settings))


def _bounds_m(settings: MotionSettings) -> Box | None:
    if settings.bounds is None:
        return None
    min_x, min_y, max_x, max_y = settings.bounds
    return complex(min_x, min_y) * settings.cell_size, complex(max_x, max_y) * settings.cell_size
