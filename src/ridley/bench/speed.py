"""How long a goal takes on a known map, over the time of its shortest path at top speed."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ridley.bench.courses import Course, Setup, centre_of, setups
from ridley.bench.figures import Figure, on_every_core
from ridley.contract.errors import RidleyError
from ridley.contract.messages import Reach
from ridley.navigation.paths import length_of
from ridley.navigation.points import position

_LEAST_M = 3.0
_TOP_M_S = {"burger": 0.21, "waffle": 0.26}
"""The most that the wheels accept."""
_WITHIN_M = 0.1


def measure(count: int, seed: int, maps: list[str]) -> Iterator[Figure]:
    runs = [replace(setup, has_map=True) for setup in setups(count, seed, maps)]
    ridley, stepping = np.transpose(on_every_core(time_one, runs, "speed"))
    for name, value, target in (
        ("Ridley, median", np.median(ridley), "1.3"),
        ("Ridley, 95th percentile", np.percentile(ridley, 95), "1.3"),
        ("Ridley, worst", ridley.max(), "1.3"),
        ("stop-turn-step, median", np.median(stepping), ""),
    ):
        measure = f"time over the shortest path's: {name}"
        yield Figure(suite="speed", measure=measure, value=float(value), unit="x", target=target)


def time_one(setup: Setup) -> tuple[float, float]:
    """Infinity for a goal that is not reached."""
    course = Course(setup)
    for _ in range(1000):
        start, goal = course.rng.sample(course.cells, 2)
        if abs(centre_of(goal) - centre_of(start)) >= _LEAST_M:
            break
    else:
        raise RidleyError(f"{setup.world} has no two cells {_LEAST_M:g} m apart")
    target = centre_of(goal)
    length_m = length_of(course.shortest(centre_of(start), target))
    ratios = []
    for steps in (None, course.steps(start, goal) or []):
        body = course.robot(start)
        began_s = body.now_s
        if steps is None:
            body.perform(Reach(x_m=target.real, y_m=target.imag, way="path"))
        for step in steps or ():
            body.follow_moves([step])
        reached = abs(position(body.simulator.base.pose) - target) <= _WITHIN_M
        ideal_s = length_m / _TOP_M_S[setup.robot_model]
        ratios.append((body.now_s - began_s) / ideal_s if reached else np.inf)
    return ratios[0], ratios[1]
