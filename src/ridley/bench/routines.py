"""Requests for routines, judged by the path that the simulated robot drives."""

import cmath
import logging
import math
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel
from tqdm import tqdm

from ridley.agent.planner import Planner
from ridley.bench.figures import Figure
from ridley.contract.files import read_lines
from ridley.contract.messages import Trace
from ridley.launching.parameters import Parameters
from ridley.navigation.points import Points, position
from ridley.offline.robot import OfflineRobot

OWN_REQUESTS = Path(__file__).with_name("routines.jsonl")

_START = {"start_x": 25, "start_y": 25, "start_heading": "north"}
_WITHIN_M, _LENGTH_WITHIN = 0.12, 0.1
_log = logging.getLogger(__name__)


class Request(BaseModel):
    text: str
    before: list[str] = []
    """What the robot is told first."""
    laps: int = 1
    lap: list[tuple[float, float]]
    """Metres forward, and then degrees to the left, from the start facing north."""
    mirror: bool = False
    """The request leaves open which way round."""
    scale: bool = False
    """The request leaves the size open."""


def follows(driven: Points, request: Request) -> bool:
    """At each share of its length, the path must be near the one asked for. Both begin at zero."""
    heading, corners = 1j, [0j]
    for metres, degrees in request.lap * request.laps:
        corners.append(corners[-1] + metres * heading)
        heading *= cmath.exp(1j * math.radians(degrees))
    (wanted, wanted_m), (went, went_m) = _evenly(np.array(corners)), _evenly(driven)
    if request.scale and went_m > 0.5:
        wanted, wanted_m = wanted * went_m / wanted_m, went_m
    ways = [wanted, -wanted.conj()] if request.mirror else [wanted]
    is_near = any(np.abs(went - way).max() < _WITHIN_M for way in ways)
    return is_near and abs(went_m - wanted_m) < _LENGTH_WITHIN * wanted_m


def _evenly(path: Points) -> tuple[Points, float]:
    along_m = np.r_[0, np.abs(np.diff(path)).cumsum()]
    return np.interp(np.linspace(0, along_m[-1], 400), along_m, path), float(along_m[-1])


def measure(files: Sequence[Path], parameters: Parameters, planner: Planner) -> Iterator[Figure]:
    requests = [each for file in files or [OWN_REQUESTS] for each in read_lines(file, Request)]
    placed = {node: values | _START for node, values in parameters.items()}
    right, seconds = zip(
        *(_attempt(each, placed, planner) for each in tqdm(requests, leave=False, disable=None)),
        strict=True,
    )
    yield Figure(
        suite="routines", measure=f"right paths, of {len(right)}", value=sum(right), target="85%"
    )
    median_s = float(np.median(seconds))
    yield Figure(suite="routines", measure="from goal to program: median", value=median_s, unit="s")


def _attempt(request: Request, parameters: Parameters, planner: Planner) -> tuple[bool, float]:
    robot = OfflineRobot(parameters)
    for text in request.before:
        robot.carry_out(text, planner)
    base, heard_s, steps = robot.body.simulator.base, list[float](), list[Trace]()
    path = [position(base.pose)]
    robot.body.on_tick = lambda _velocity: path.append(position(base.pose))

    def on_step(step: Trace) -> None:
        heard_s.append(time.perf_counter())
        steps.append(step)

    began_s = time.perf_counter()
    report = robot.carry_out(request.text, planner, on_step)
    is_right = report.state == "succeeded" and follows(np.array(path) - path[0], request)
    if not is_right:
        _log.info("%s => %s\n%s", request.text, report.detail, steps[0].observation)
    return is_right, heard_s[0] - began_s
