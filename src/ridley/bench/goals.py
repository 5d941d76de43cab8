"""Goals one after another, among people who walk and boxes that appear."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from ridley.bench.courses import Course, Setup, centre_of, setups
from ridley.bench.figures import Figure, on_every_core
from ridley.contract.messages import Reach
from ridley.contract.sensing import Velocity
from ridley.navigation.paths import length_of
from ridley.navigation.points import Points, position
from ridley.offline.body import SimulatedBody
from ridley.sim.crowd import Disc

GOALS_PER_RUN = 10

_WITHIN_M = 0.1
_PEOPLE = 2
_BOX_RADIUS_M = (0.08, 0.2)
_BOX_AHEAD_M = (0.4, 1.2)
_BOX_STAYS_S = 10.0
_EXCUSES_A_STOP_M = {"disc": 0.8, "wall": 0.1}


class Attempt(NamedTuple):
    error_m: float
    succeeded: bool
    contacts: int
    false_stops: int
    distance_m: float
    detail: str

    @property
    def reached(self) -> bool:
        return self.succeeded and self.error_m <= _WITHIN_M


def measure(count: int, seed: int, maps: list[str]) -> Iterator[Figure]:
    runs = setups(math.ceil(count / GOALS_PER_RUN), seed, maps)
    attempts = [attempt for run in on_every_core(run_goals, runs, "goals") for attempt in run]
    errors_cm = [100 * attempt.error_m for attempt in attempts if attempt.succeeded]
    for name, value, unit, target in (
        ("goals", len(attempts), "", ""),
        ("reached", 100 * np.mean([attempt.reached for attempt in attempts]), "%", "99"),
        ("error on arrival, 95th percentile", np.percentile(errors_cm, 95), "cm", ""),
        ("contacts caused by the robot", sum(a.contacts for a in attempts), "", "0"),
        ("false stops", sum(a.false_stops for a in attempts), "", ""),
        ("distance driven", round(sum(a.distance_m for a in attempts)), "m", ""),
    ):
        yield Figure(suite="goals", measure=name, value=float(value), unit=unit, target=target)


def run_goals(setup: Setup) -> list[Attempt]:
    course = Course(setup)
    start, *goals = course.rng.sample(course.cells, GOALS_PER_RUN + 1)
    body = course.robot(start)
    return [_attempt(course, body, centre_of(goal)) for goal in goals]


def _attempt(course: Course, body: SimulatedBody, goal: complex) -> Attempt:
    base = body.simulator.base
    contacts, distance_m = base.collisions, base.distance_m
    body.on_tick = stage = _Stage(course, body, course.shortest(position(base.pose), goal))
    outcome = body.perform(Reach(x_m=goal.real, y_m=goal.imag, way="path"))
    return Attempt(
        abs(position(base.pose) - goal),
        outcome.state == "succeeded",
        base.collisions - contacts,
        stage.false_stops,
        base.distance_m - distance_m,
        outcome.detail,
    )


class _Stage:
    """Sets people walking on the way, drops a box on the robot's path, and counts its stops."""

    def __init__(self, course: Course, body: SimulatedBody, corners: Points) -> None:
        self.false_stops = 0
        self._course, self._body, self._crowd = course, body, body.simulator.crowd
        self._goal = complex(corners[-1])
        self._drop_s = body.now_s + course.rng.uniform(0, length_of(corners) / 0.25)
        self._box: Disc | None = None
        self._lift_s = math.inf
        self._was_rolling = False
        self._crowd.discs.clear()
        along_m = np.append(0, np.cumsum(np.abs(np.diff(corners))))
        for _ in range(_PEOPLE):
            spot = complex(np.interp(course.rng.uniform(0, along_m[-1]), along_m, corners))
            if self._gap_to(spot) > 0.6 and self._crowd.fits(spot, 0.15):
                self._crowd.add_person(spot)

    def __call__(self, velocity: Velocity) -> None:
        now_s, path = self._body.now_s, self._body.driver.path
        if self._box is None and now_s >= self._drop_s and path.size:
            self._drop(path, now_s)
        if self._box is not None and now_s >= self._lift_s:
            self._crowd.discs.remove(self._box)
            self._lift_s = math.inf
        self.false_stops += bool(self._was_rolling and not any(velocity) and path.size) and not (
            self._has_cause_to_stop()
        )
        self._was_rolling = bool(velocity.linear_m_s)

    def _drop(self, path: Points, now_s: float) -> None:
        rng, course = self._course.rng, self._course
        radius_m, ahead_m = rng.uniform(*_BOX_RADIUS_M), rng.uniform(*_BOX_AHEAD_M)
        spots = [spot for spot in path.tolist() if self._gap_to(spot) >= ahead_m + radius_m]
        if not spots:
            return
        self._crowd.discs.append(box := Disc(spots[0], radius_m))
        self._box = box
        # One that may bar the only way is taken away again. The rest stay.
        lane_m = radius_m + 2 * course.radius_m + 0.1
        if course.room_at(box.centre) < lane_m or abs(box.centre - self._goal) < lane_m:
            self._lift_s = now_s + _BOX_STAYS_S

    def _has_cause_to_stop(self) -> bool:
        here = position(self._body.simulator.base.pose)
        return self._course.room_at(here) < self._course.radius_m + _EXCUSES_A_STOP_M[
            "wall"
        ] or any(
            self._gap_to(disc.centre) - disc.radius_m < _EXCUSES_A_STOP_M["disc"]
            for disc in self._crowd.discs
        )

    def _gap_to(self, point: complex) -> float:
        base = self._body.simulator.base
        return base.gap_to(point, base.pose)
