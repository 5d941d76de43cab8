"""What a routine may call besides the skills."""

import cmath
import inspect
import math
from collections.abc import Callable
from typing import Annotated, Any, get_type_hints

import numpy as np
from pydantic import Field, TypeAdapter

from ridley.agent import subjects
from ridley.agent.quest import Quest
from ridley.agent.routines.lines import Side, Unit
from ridley.agent.skills import driving
from ridley.contract.errors import HaltedError
from ridley.contract.grid import squared, wrap
from ridley.contract.maps import OCCUPIED
from ridley.contract.messages import Aim, Outcome, Reach
from ridley.contract.ports import Robot

MAX_WAIT_S = 1800

_CHORD_DEG = 30
_VIEWS = 6
_BODY_M = 0.2
_NAMED_WITHIN_M = 2.0


def wait(robot: Robot, seconds: Annotated[float, Field(ge=0, le=MAX_WAIT_S)]) -> None:
    robot.body.wait(seconds)


def arc(
    robot: Robot,
    side: Side,
    degrees: Annotated[float, Field(gt=0, le=3600)],
    radius: Annotated[float, Field(gt=0, le=1e6)],
    unit: Unit,
) -> None:
    """In straight pieces, since the base stops to turn."""
    body, sign = robot.body.state(), 1 if side == "left" else -1
    nose_rad, pieces = squared(body.pose.yaw_rad), math.ceil(degrees / _CHORD_DEG)
    spoke = (
        -1j * sign * radius * driving.METRES.get(unit, body.cell_size) * cmath.exp(1j * nose_rad)
    )
    centre = complex(body.pose.x_m, body.pose.y_m) - spoke
    for piece in range(1, pieces + 1):
        turned_rad = sign * math.radians(degrees) * piece / pieces
        point = centre + spoke * cmath.exp(1j * turned_rad)
        yaw_rad = wrap(nose_rad + turned_rad) if piece == pieces else None
        target = Reach(x_m=point.real, y_m=point.imag, way="straight", yaw_rad=yaw_rad)
        _must(driving.reach(robot, target))


def blocked(robot: Robot) -> bool:
    """Whether the map shows something within a step ahead, or no way there."""
    body, floor = robot.body.state(), robot.body.floor()
    rows, columns = np.nonzero(floor.cells == OCCUPIED)
    points = complex(floor.west_m, floor.south_m) + floor.resolution_m * (
        columns + 0.5 + 1j * (rows + 0.5)
    )
    local = (points - complex(body.pose.x_m, body.pose.y_m)) * cmath.exp(-1j * body.pose.yaw_rad)
    is_ahead = (
        (local.real > 0)
        & (local.real < body.cell_size + 1.5 * _BODY_M)
        & (abs(local.imag) < _BODY_M)
    )
    step = body.cell_of(complex(*body.pose.after_metres(body.cell_size, body.pose.yaw_rad)))
    return bool(is_ahead.any()) or robot.body.distances(body.cell, [step]) == [None]


def sees(robot: Robot, thing: str) -> bool:
    return subjects.whereabouts(thing, Quest(robot)) is not None


def holds(robot: Robot, claim: str) -> bool:
    question = f"Is it true that {claim}? Answer yes or no."
    scene = subjects.clear(robot.eyes.look(question, Aim(depth="close")))
    return robot.mind.is_a_yes(question, scene.answer or scene.description)


def sees_around(robot: Robot, thing: str) -> bool:
    return _all_round(robot, lambda: sees(robot, thing))


def holds_around(robot: Robot, claim: str) -> bool:
    return _all_round(robot, lambda: holds(robot, claim))


def report(robot: Robot, news: str) -> str:
    body, memory = robot.body.state(), robot.memory.recall()
    here = complex(body.pose.x_m, body.pose.y_m)
    named = {name: complex(*cell.centre(body.cell_size)) for name, cell in memory.places.items()}
    named = {name: point for name, point in named.items() if name not in subjects.UNASKED_NAMES}
    named |= {each.name: each.point for each in memory.landmarks if each.kind == "room"}
    near = [name for name in named if abs(named[name] - here) < _NAMED_WITHIN_M]
    name = min(near, key=lambda name: abs(named[name] - here), default=None)
    robot.announce(text := f"{f'In the {name}' if name else f'At {body.cell}'}: {news}.")
    return text


def _all_round(robot: Robot, is_so: Callable[[], bool]) -> bool:
    for view in range(_VIEWS):
        if view:
            _must(driving.turn_by.run(robot, "left", 360 / _VIEWS))
        if is_so():
            return True
    return False


def _must(outcome: Outcome) -> None:
    if outcome.state != "succeeded":
        raise HaltedError(outcome)


_FUNCTIONS: list[Callable[..., Any]] = [
    wait,
    arc,
    blocked,
    sees,
    holds,
    sees_around,
    holds_around,
    report,
]
ARITIES = {each.__name__: [len(inspect.signature(each).parameters) - 1] for each in _FUNCTIONS}
ARITIES |= {"range": [1, 2], "rooms": [0], "run": [1]}


def call(name: str, robot: Robot, values: list[Any]) -> Any:
    function = next(each for each in _FUNCTIONS if each.__name__ == name)
    hints = list(get_type_hints(function, include_extras=True).values())[1:-1]
    return function(
        robot, *(TypeAdapter(h).validate_python(v) for h, v in zip(hints, values, strict=True))
    )
