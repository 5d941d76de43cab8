"""Skills that move the robot. Each checks the robot's pose before it claims success."""

import math
from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from ridley.agent.skill import Stated, skill, succeeded
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.grid import Cell, Heading, squared, wrap, yaw_of
from ridley.contract.messages import Halt, Outcome, Reach, Spin
from ridley.contract.ports import Robot
from ridley.contract.settings import Coordinate

_ARRIVED_WITHIN_M = 0.03
_TURNED_WITHIN_RAD = math.radians(3)
METRES = {"m": 1.0, "cm": 0.01, "mm": 0.001, "feet": 0.3048, "inches": 0.0254}
_FROM_NOSE_RAD = {
    "forward": 0.0,
    "your left": math.pi / 2,
    "back": math.pi,
    "your right": -math.pi / 2,
}
_TURNS_RAD = {"left": math.pi / 2, "right": -math.pi / 2, "around": math.pi}

Direction = Literal[
    "forward", "back", "your left", "your right", "up", "down", "left", "right", Heading
]


def can_reach(robot: Robot, x: int, y: int) -> bool:
    body = robot.body.state()
    (way_m,) = robot.body.distances(body.cell, [Cell(x, y)])
    return way_m is not None and (body.range_m is None or way_m <= body.range_m)


@skill(
    "go_to",
    {"drive to 12, 7": "go_to(12, 7)", "you are at (3, 9); get to y=30, x=4": "go_to(4, 30)"},
    verb="drive",
    moves=True,
    is_feasible=can_reach,
)
def go_to_cell(robot: Robot, x: Coordinate, y: Coordinate) -> Outcome:
    """Drives to a cell by a shortest path, round whatever is in the way."""
    # A name such as `previous` may mean another cell by the time that the goal is resumed.
    robot.focus.finish = robot.focus.finish or partial(go_to_cell.run, x=x, y=y)
    x_m, y_m = Cell(x, y).centre(robot.body.state().cell_size)
    return reach(robot, Reach(x_m=x_m, y_m=y_m, way="path"))


@skill(
    "move",
    {"go up 3 cells": 'move("up", 3, "steps")', "back up 40 cm": 'move("back", 40, "cm")'},
    moves=True,
)
def move(
    robot: Robot,
    direction: Direction,
    amount: Annotated[float, Field(gt=0, le=1e6), Stated((1,))],
    unit: Literal["steps", "m", "cm", "mm", "feet", "inches"],
) -> Outcome:
    """Drives in a straight line. Up, down, left and right are the grid's."""
    body = robot.body.state()
    nose_rad = squared(body.pose.yaw_rad)
    way_rad = (
        nose_rad + _FROM_NOSE_RAD[direction] if direction in _FROM_NOSE_RAD else yaw_of(direction)
    )

    def towards(way_rad: float) -> tuple[float, float]:
        if unit == "steps":
            return body.pose.after_steps(amount, way_rad, body.cell_size)
        return body.pose.after_metres(amount * METRES[unit], way_rad)

    def by_any_way(way_rad: float, robot: Robot) -> Outcome:
        x_m, y_m = towards(way_rad)
        yaw_rad = nose_rad if direction in ("forward", "back") else way_rad
        return reach(robot, Reach(x_m=x_m, y_m=y_m, way="path", yaw_rad=yaw_rad))

    robot.focus.finish = partial(by_any_way, way_rad)
    robot.focus.other = partial(by_any_way, way_rad + math.pi)
    x_m, y_m = towards(way_rad)
    if direction == "back":
        return reach(robot, Reach(x_m=x_m, y_m=y_m, way="reverse", yaw_rad=nose_rad))
    return reach(robot, Reach(x_m=x_m, y_m=y_m, way="straight", yaw_rad=way_rad))


@skill("turn", {"turn right": 'turn("right")', "face south": 'turn("south")'}, moves=True)
def turn(robot: Robot, direction: Literal["left", "right", "around", Heading]) -> Outcome:
    """Makes a quarter or half turn, or faces a compass point."""
    if direction in _TURNS_RAD:
        return _turn_by(robot, _TURNS_RAD[direction])
    return _face(yaw_of(direction), robot)


@skill("turn", {"rotate 30 degrees anticlockwise": 'turn("left", 30)'}, verb="spin", moves=True)
def turn_by(
    robot: Robot,
    direction: Literal["left", "right"],
    degrees: Annotated[float, Field(ge=-1e6, le=1e6), Stated((15, 90, 180, 360), unsigned=True)],
) -> Outcome:
    """Turns by an angle."""
    return _turn_by(robot, math.radians(degrees if direction == "left" else -degrees))


@skill("stop", {"halt": "stop()", "don't go to 5, 6": "stop()"}, ends_goal=True)
def stop(robot: Robot) -> Outcome:
    """Stands still."""
    robot.body.perform(Halt())
    return succeeded(f"standing still {robot.body.state().whereabouts()}")


def reach(robot: Robot, target: Reach) -> Outcome:
    outcome = _performed(robot, target)
    if outcome.state != "succeeded":
        return outcome
    body = robot.body.state()
    miss_m = body.pose.distance_to(target.x_m, target.y_m)
    if miss_m > _ARRIVED_WITHIN_M:
        raise RidleyError(f"stopped {miss_m:.2f} m from the target, {body.whereabouts()}")
    return succeeded(body.whereabouts())


def _performed(robot: Robot, action: Reach | Spin) -> Outcome:
    if (outcome := robot.body.perform(action)).state == "declined":
        raise BeyondMeError(outcome.detail)
    return outcome


def _turn_by(robot: Robot, angle_rad: float) -> Outcome:
    nose_rad = squared(robot.body.state().pose.yaw_rad)
    robot.focus.finish = partial(_face, nose_rad + angle_rad)
    robot.focus.other = partial(_face, nose_rad - angle_rad)
    return _spin(robot, angle_rad)


def _face(yaw_rad: float, robot: Robot) -> Outcome:
    return _spin(robot, wrap(yaw_rad - squared(robot.body.state().pose.yaw_rad)))


def _spin(robot: Robot, angle_rad: float) -> Outcome:
    wanted_rad = squared(robot.body.state().pose.yaw_rad) + angle_rad
    outcome = _performed(robot, Spin(angle_rad=angle_rad))
    if outcome.state != "succeeded":
        return outcome
    body = robot.body.state()
    miss_rad = abs(wrap(body.pose.yaw_rad - wanted_rad))
    if miss_rad > _TURNED_WITHIN_RAD:
        raise RidleyError(f"stopped {math.degrees(miss_rad):.0f} degrees off, {body.whereabouts()}")
    return succeeded(body.whereabouts())
