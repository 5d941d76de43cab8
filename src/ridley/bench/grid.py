"""Random goals on the 50 x 50 grid, each driven in the simulator and judged on its truth."""

import contextlib
import functools
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

import numpy as np
from pydantic import BaseModel
from tqdm import tqdm

from ridley.agent.planner import Planner
from ridley.bench import baselines
from ridley.bench.wordings import WORDINGS
from ridley.contract.errors import RidleyError
from ridley.contract.grid import HEADINGS, Cell, Heading
from ridley.contract.messages import Reach, Trace
from ridley.contract.numbers import spell
from ridley.contract.requests import tidy
from ridley.contract.settings import PlannerSettings, read_settings
from ridley.launching.parameters import Parameters
from ridley.navigation.moves import read_moves
from ridley.offline.robot import OfflineRobot
from ridley.sim.world import GRID_CELLS

HEADER = f"{'method':11}{'model':14}{'reached':>9}{'worst error':>13}{'median':>9}{'p95':>9}"

_WITHIN_M = 0.03


@dataclass(frozen=True)
class Trial:
    start: Cell
    heading: Heading
    goal: Cell
    text: str


class Row(BaseModel):
    method: str
    model: str
    goals: int
    reached: int
    """Ended within 3 cm of the goal, having driven no more than a shortest grid path plus 3 cm."""
    worst_error_m: float | None
    """Among those reached."""
    median_s: float
    p95_s: float
    times_ridley: float | None = None
    """This method's median over Ridley's, on the same goals."""

    def __str__(self) -> str:
        error = "-" if self.worst_error_m is None else f"{100 * self.worst_error_m:.1f} cm"
        slower = f"  {self.times_ridley:.0f} times Ridley's" if self.times_ridley else ""
        return (
            f"{self.method:11}{self.model:14}{f'{self.reached}/{self.goals}':>9}{error:>13}"
            f"{self.median_s:7.2f} s{self.p95_s:7.2f} s{slower}"
        )


Method = Callable[[Trial, OfflineRobot], float]
"""Drives the robot, and returns the seconds that its model took to decide where."""


def random_trials(count: int, seed: int) -> list[Trial]:
    rng = Random(seed)
    cells = [Cell(x, y) for x in range(GRID_CELLS) for y in range(GRID_CELLS)]
    wordings = rng.sample(WORDINGS, len(WORDINGS))
    trials = []
    for index in range(count):
        start, (x, y) = rng.sample(cells, 2)
        text = wordings[index % len(wordings)].format(
            x=x, y=y, sx=start.x, sy=start.y, x_words=spell(x), y_words=spell(y)
        )
        trials.append(Trial(start, rng.choice(HEADINGS[::2]), Cell(x, y), text))
    return trials


def measure(
    trials: list[Trial], baseline_count: int, parameters: Parameters, planner: Planner
) -> Iterator[Row]:
    model = read_settings(PlannerSettings, parameters["planner"]).model
    row, ridley_s = _score("ridley", model, functools.partial(_ridley, planner), trials, parameters)
    yield row
    if not baseline_count:
        return
    for name, model, method in (
        ("stock", baselines.STOCK_MODEL, _stock),
        ("move list", baselines.MOVE_LIST_MODEL, _move_list),
    ):
        loaded = functools.partial(method, baselines.Baselines(model))
        row, _ = _score(name, model, loaded, trials[:baseline_count], parameters)
        yield row.model_copy(
            update={"times_ridley": row.median_s / np.median(ridley_s[:baseline_count])}
        )


def _score(
    name: str, model: str, method: Method, trials: list[Trial], parameters: Parameters
) -> tuple[Row, list[float]]:
    errors_m, seconds = [], []
    for seed, trial in enumerate(tqdm(trials, desc=name, leave=False, disable=None)):
        start = {"start_x": trial.start.x, "start_y": trial.start.y, "start_heading": trial.heading}
        placed = {
            node: values | start | {"world": "grid", "seed": seed}
            for node, values in parameters.items()
        }
        robot = OfflineRobot(placed)
        seconds.append(method(trial, robot))
        truth, cell_size = robot.body.simulator.truth(), robot.body.state().cell_size
        error_m = truth.pose.distance_to(*trial.goal.centre(cell_size))
        shortest_m = cell_size * (
            abs(trial.goal.x - trial.start.x) + abs(trial.goal.y - trial.start.y)
        )
        if error_m <= _WITHIN_M and truth.distance_m <= shortest_m + _WITHIN_M:
            errors_m.append(error_m)
        elif name == "ridley":
            tqdm.write(f"missed {trial.text!r}: ended at {truth.cell}", sys.stderr)
    median_s, p95_s = np.percentile(seconds, (50, 95))
    row = Row(
        method=name,
        model=model,
        goals=len(trials),
        reached=len(errors_m),
        worst_error_m=max(errors_m, default=None),
        median_s=median_s,
        p95_s=p95_s,
    )
    return row, seconds


def _ridley(planner: Planner, trial: Trial, robot: OfflineRobot) -> float:
    steps: list[Trace] = []
    robot.carry_out(trial.text, planner, steps.append)
    return sum(step.seconds for step in steps)


def _stock(others: baselines.Baselines, trial: Trial, robot: OfflineRobot) -> float:
    began_s = time.perf_counter()
    cell = others.stock(trial.text)
    seconds = time.perf_counter() - began_s
    if cell is not None:
        x_m, y_m = cell.centre(robot.body.state().cell_size)
        robot.body.perform(Reach(x_m=x_m, y_m=y_m, way="path"))
    return seconds


def _move_list(others: baselines.Baselines, trial: Trial, robot: OfflineRobot) -> float:
    began_s = time.perf_counter()
    reply = others.move_list(trial.text, trial.start)
    seconds = time.perf_counter() - began_s
    with contextlib.suppress(RidleyError):
        robot.body.follow_moves(read_moves(tidy(reply)))
    return seconds
