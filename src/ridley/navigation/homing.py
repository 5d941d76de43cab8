"""Which remembered map the robot is on. Places hold only on theirs, so a doubt means a new map."""

import math
from typing import NamedTuple

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.messages import new_id
from ridley.navigation import placing
from ridley.navigation.charts import Chart
from ridley.navigation.drawing import draw
from ridley.navigation.matching import LEAST_POINTS
from ridley.navigation.occupancy import FULL_TRUST, Occupancy
from ridley.navigation.points import NO_POINTS, gaps, joined, position
from ridley.navigation.shelf import Shelf, StoredMap
from ridley.navigation.sweep import Sweep

_KEPT_WITHIN_M = 60.0
_ON_WALL_M, _MOSTLY = 0.1, 0.7
_FITS, _FITS_ON_TRUST, _BELIES = 0.012, 0.12, 0.4
"""Rooms are alike, so on its own it allows for a person in view, and little more."""
_AS_TOLD_M = 0.5
_CHECK_PERIOD_S, _MISFITS_TO_BELIE = 1.0, 3
_WORTH_KEEPING = 0.2


class Found(NamedTuple):
    pose: Pose
    occupancy: Occupancy


class Homing:
    def __init__(self, shelf: Shelf | None, bounds: tuple[int, ...] | None, resumed: str) -> None:
        """`resumed` is the frame of a node that has only restarted, and knows where it is."""
        self._shelf, self._bounds = shelf, bounds
        self.frame = resumed or ("" if shelf and (bounds or shelf.frames()) else new_id())
        self.start: Pose | None = None
        self._resumed, self._is_settled = bool(resumed), False
        self._was_told = False
        self._back_to_guess = Pose(0, 0, 0)
        self._recognised: Chart | None = None
        self._misfits, self._checked_s = 0, -math.inf
        self._kept_at: Pose | None = None

    def doubt(self) -> None:
        """The pose has been moved by someone else's word, which may be about another map."""
        if self._shelf:
            self._was_told = True
            self.frame, self._is_settled, self._recognised, self._resumed = "", False, None, False

    def settle(self, sweep: Sweep, guess: Pose, is_free: bool, now_s: float) -> Found | None:
        """Unless it `is_free`, the pose is given, and only which map that agrees with is open."""
        if self._is_settled or not (shelf := self._shelf):
            return None
        self._is_settled, self._kept_at = True, None
        if self._resumed:
            return (stored := shelf.read(self.frame, now_s)) and Found(guess, stored.occupancy)
        if len(sweep.surfaces.points) < LEAST_POINTS and self._bounds:
            # With nothing in sight, the owner's grid and start are all that there is to go by.
            self.frame = f"open{'_'.join(map(str, self._bounds))}"
            shelf.read(self.frame, now_s)
            return None
        for frame in (
            frames := shelf.frames() if len(sweep.surfaces.points) >= LEAST_POINTS else []
        ):
            if not (stored := shelf.read(frame, now_s)):
                continue
            chart = Chart(stored.picture)
            pose = placing.find(sweep, chart, guess) if is_free else guess
            is_as_told = pose and math.dist(pose[:2], guess[:2]) < _AS_TOLD_M
            is_trusted = is_as_told and (self._was_told or not is_free)
            if pose and _fits(sweep, chart, pose, _FITS_ON_TRUST if is_trusted else _FITS):
                self.frame, self.start, self._recognised = frame, self.start or pose, chart
                self._back_to_guess = guess.then(pose.inverse())
                return Found(pose, stored.occupancy)
        if frames:
            shelf.complain(
                "I cannot find myself on a map that I remember, so I begin a new one, and will "
                "not drive to the places that I knew. To say where I am, publish on `initialpose`"
            )
        self.frame = self.frame or new_id()
        return None

    def belied(self, sweep: Sweep, pose: Pose, now_s: float) -> Pose | None:
        """One scan can mistake a place for another like it. Later scans, from elsewhere, tell.

        Returns where the robot then is by its first guess, as if it had recognised nothing.
        """
        if not self._recognised or 0 <= now_s - self._checked_s < _CHECK_PERIOD_S:
            return None
        self._checked_s = now_s
        is_off = (placing.misfit(sweep, self._recognised, pose) or 0) > _BELIES
        self._misfits = (self._misfits + 1) * is_off
        if self._misfits < _MISFITS_TO_BELIE or not self._shelf:
            return None
        self._shelf.complain("this is not the place that I took it for, so I begin a new map")
        self.frame, self._recognised, self._kept_at = new_id(), None, None
        self.start = self.start and self._back_to_guess.then(self.start)
        return self._back_to_guess.then(pose)

    def keep(self, occupancy: Occupancy, chart: Chart | None, pose: Pose) -> None:
        has_moved = not self._kept_at or math.dist(self._kept_at, pose) > _WORTH_KEEPING
        if self._shelf and self._is_settled and has_moved and not self._misfits:
            self._kept_at = pose
            walls = joined(
                [
                    occupancy.obstacles(FULL_TRUST._replace(intruders_since_s=np.inf)),
                    chart.outline.points if chart else NO_POINTS,
                ]
            )
            if walls.size:
                picture = draw(occupancy, chart, walls, position(pose), _KEPT_WITHIN_M)
                self._shelf.write(self.frame, StoredMap(picture, occupancy))


def _fits(sweep: Sweep, chart: Chart, pose: Pose, most_misfit: float) -> bool:
    """Most of what it sees must be on the map, and next to nothing against it."""
    on_walls = gaps(sweep.surfaces.placed(pose).points, chart.index, _ON_WALL_M) < _ON_WALL_M
    misfit = placing.misfit(sweep, chart, pose)
    return misfit is not None and misfit < most_misfit and bool(on_walls.mean() > _MOSTLY)
