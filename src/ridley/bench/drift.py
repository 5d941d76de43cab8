"""The error after 20 m and 20 turns in a seeded home, with no map given."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ridley.bench.courses import CELL_M, Course, Setup, centre_of, setups
from ridley.bench.figures import Figure, on_every_core
from ridley.contract.grid import Cell, wrap, yaw_of
from ridley.contract.sensing import Velocity
from ridley.navigation.points import position
from ridley.sim.base import Base
from ridley.sim.simulator import ODOMETRY_PERIOD_S

_LEGS, _STEPS = 21, round(20 / CELL_M)
_WAYS = ("right", "up", "left", "down")
_ROOM_M, _END_ROOM_M = 0.1, 0.2
_TOURS_TO_CHOOSE_FROM = 25
_TIMED_M_S, _TIMED_RAD_S = 0.1, 0.5

Tour = list[tuple[str, int]]


def measure(count: int, seed: int) -> Iterator[Figure]:
    runs = [replace(setup, has_map=False) for setup in setups(count, seed)]
    errors_cm = 100 * np.transpose(on_every_core(drive_one, runs, "drift"))
    for name, errors, target in zip(
        ("Ridley", "odometry only", "timed open loop"), errors_cm, ("5", "", ""), strict=True
    ):
        for share in (50, 95):
            yield Figure(
                suite="drift",
                measure=f"final error, {share}th percentile: {name}",
                value=float(np.percentile(errors, share)),
                unit="cm",
                target=target * (share == 95),
            )


def drive_one(setup: Setup) -> list[float]:
    stops, tour = widest_tour(Course(setup))
    start, end = stops[0], centre_of(stops[-1])
    moves = [way for way, steps in tour for _ in range(steps)]
    bases = []
    # The baselines would drift into walls, and stopping there would add to their errors.
    for is_ghost in (False, True):
        body = Course(setup).robot(start, is_ghost)
        body.follow_moves(moves)
        bases.append(body.simulator.base)
    bases.append(_timed(Course(setup).robot(start, is_ghost=True).simulator.base, tour))
    return [abs(position(base.pose) - end) for base in bases]


def widest_tour(course: Course) -> tuple[list[Cell], Tour]:
    """Most random tours stay in one room, which would be too easy."""
    tours = itertools.islice(_random_tours(course), _TOURS_TO_CHOOSE_FROM)
    return max(tours, key=lambda tour: float(np.var(tour[0], axis=0).sum()))


def _random_tours(course: Course) -> Iterator[tuple[list[Cell], Tour]]:
    """Straight legs with a quarter turn between each two, and the cells where they meet."""
    rng = course.rng
    room_m = {cell: course.room_at(centre_of(cell)) - course.radius_m for cell in course.cells}
    roomy = [cell for cell in course.cells if room_m[cell] > _END_ROOM_M]
    while True:
        stops = [rng.choice(roomy)]
        way, tour, left = rng.randrange(4), [], _STEPS
        for legs in range(_LEGS, 0, -1):
            (x, y), options = stops[-1], []
            for turned in ((way + 1) % 4, (way - 1) % 4):
                east, north = round((1j**turned).real), round((1j**turned).imag)
                for steps in range(1, min(left - legs + 1, 12) + 1):
                    cell = Cell(x + east * steps, y + north * steps)
                    if room_m.get(cell, 0) < _ROOM_M:
                        break
                    if room_m[cell] > _END_ROOM_M:
                        options.append((turned, steps, cell))
            if not options:
                break
            way, steps, cell = min(options, key=lambda o: abs(o[1] - left / legs + rng.gauss(0, 3)))
            tour.append((_WAYS[way], steps))
            stops.append(cell)
            left -= steps
        if len(tour) == _LEGS and not left:
            yield stops, tour


def _timed(base: Base, tour: Tour) -> Base:
    """The write-up's method: each turn and each step is a fixed speed for a fixed time."""

    def hold(velocity: Velocity, seconds: float) -> None:
        base.command(velocity)
        ticks = math.ceil(seconds / ODOMETRY_PERIOD_S)
        for _ in range(ticks):
            base.advance(seconds / ticks)

    yaw_rad = base.pose.yaw_rad
    for way, steps in tour:
        turn_rad, yaw_rad = wrap(yaw_of(way) - yaw_rad), yaw_of(way)
        hold(Velocity(0, math.copysign(_TIMED_RAD_S, turn_rad)), abs(turn_rad) / _TIMED_RAD_S)
        hold(Velocity(), 0.5)
        hold(Velocity(_TIMED_M_S, 0), steps * CELL_M / _TIMED_M_S)
        hold(Velocity(), 0.5)
    return base
