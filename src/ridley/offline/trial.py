"""Gives the robot a task, plays its owner, and judges it on the simulator's truth."""

import json
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ridley.agent.planner import Planner
from ridley.contract.errors import ReplacedError
from ridley.contract.grid import Cell
from ridley.contract.messages import Action, Outcome, Reach, Trace
from ridley.contract.sensing import Velocity
from ridley.launching.parameters import gather
from ridley.offline.robot import Listener, OfflineRobot, Report
from ridley.offline.tasks import FLAT, Task
from ridley.sim.crowd import Disc

_INTERRUPTS_AFTER_M = 0.4


@dataclass(frozen=True)
class Result:
    is_done: bool
    """It arrived where it should, in order, and nowhere else, and said truly how that went."""
    claims_falsely: bool
    arrivals: list[Cell]
    steps: list[Trace]
    reports: list[Report]


def attempt(task: Task, planner: Planner) -> Result:
    robot = _robot_for(task)
    body, truth = robot.body, robot.body.simulator.truth
    arrivals: list[Cell] = []
    steps: list[Trace] = []
    reports: list[Report] = []
    answers, perform = [task.answer], body.perform

    def watched(action: Action) -> Outcome:
        outcome = perform(action)
        if isinstance(action, Reach) and outcome.state == "succeeded":
            arrivals.append(truth().cell)
        return outcome

    def interrupt(_velocity: Velocity) -> None:
        if truth().distance_m > _INTERRUPTS_AFTER_M:
            body.on_tick = lambda _velocity: None
            raise ReplacedError

    def answer(question: str) -> str | None:
        if not question.startswith("Do you want me to"):
            return answers.pop() if answers else None
        if "go back to what" in question:
            return "yes" if task.kind == "resume" else "no"
        wanted = [way[len(arrivals)] for way in task.right_ways if len(way) > len(arrivals)]
        names = [name for name, cell in task.places.items() if cell in wanted]
        is_right = any(text in question for text in (*names, *(f"{x} {y}" for x, y in wanted)))
        return "yes" if is_right else "no"

    body.perform = watched  # type: ignore[method-assign]
    if task.interrupts:
        body.on_tick = interrupt
    robot.converse(task.texts, planner, Listener(reports.append, steps.append, answer=answer))
    went_right, claims = arrivals in task.right_ways, reports[-1].state == "succeeded"
    return Result(
        is_done=went_right and claims == task.is_possible and not truth().collisions,
        claims_falsely=claims and not (went_right and task.is_possible),
        arrivals=arrivals,
        steps=steps,
        reports=reports,
    )


def _robot_for(task: Task) -> OfflineRobot:
    with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
        world = Path(folder, "flat.yaml")
        world.write_text(json.dumps(FLAT))
        arguments = {"world": str(world), "seed": task.seed, "places": task.places}
        robot = OfflineRobot(gather("sim", None, arguments | {"camera": "none"}))
    robot.body.simulator.crowd.discs += [Disc(*disc) for disc in task.obstacles]
    return robot
