"""Searches of seeded homes with the real models, beside nearest-frontier search."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import SupportsFloat

import numpy as np
from tqdm import tqdm

from ridley.agent.planner import Planner
from ridley.agent.skills.finding import target_of
from ridley.bench.figures import Figure
from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose
from ridley.contract.messages import Trace
from ridley.launching.parameters import Parameters
from ridley.navigation.points import Mask
from ridley.offline.robot import OfflineRobot
from ridley.seeking.impressions import Impressions
from ridley.seeking.layout import rays_from
from ridley.seeking.prospects import Prospect, frontiers
from ridley.seeking.scout import Scout
from ridley.seeking.search import Search
from ridley.sim.floorplan import Thing
from ridley.sim.things import KINDS
from ridley.sim.world import load_world
from ridley.vision.describer import Describer

_NEEDS = {
    "I'm thirsty": ("cup", "fridge", "sink"),
    "I could eat a horse": ("apple", "bread", "banana", "fridge"),
    "I really need to lie down for a bit": ("bed", "sofa"),
    "I want to watch the evening film": ("television", "sofa"),
    "I need somewhere to heat this soup": ("stove",),
    "I'm desperate for the loo": ("toilet",),
    "I'd like something to read": ("books",),
}
_ASKINGS = ("find the {}", "look for the {}", "Can you find the {}?")
_NEED_SHARE = 0.4
_BESIDE_M, _FACING_RAD = 1.0, math.radians(35)
_FIRST_SEED = 1000
_MADE_OUT = 0.55
_NEWS_CELLS = 25


@dataclass(frozen=True)
class Trial:
    world: str
    seed: int
    goal: str
    right: tuple[str, ...]
    """The kinds of thing that would do."""


@dataclass(frozen=True)
class Result:
    is_found: bool
    is_false: bool
    distance_m: float
    seconds: float
    looks: int
    collisions: int
    detail: str


def trials(count: int, seed: int) -> list[Trial]:
    """Every third home is odd. What is asked for is always somewhere in it."""
    rng, made = Random(seed), []
    for number in range(count):
        world, home = "home" if number % 3 < 2 else "odd-home", _FIRST_SEED * (seed + 1) + number
        held = sorted({thing.name for thing in load_world(world, home).things})
        if rng.random() < _NEED_SHARE:
            goal = rng.choice([need for need, met in _NEEDS.items() if set(met) & set(held)])
            made.append(Trial(world, home, goal, _NEEDS[goal]))
        else:
            thing = rng.choice(held)
            made.append(Trial(world, home, rng.choice(_ASKINGS).format(thing), (thing,)))
    return made


def attempt(
    trial: Trial, parameters: Parameters, planner: Planner, eyes: Describer, is_baseline: bool
) -> Result:
    home = {"world": trial.world, "seed": trial.seed}
    robot = OfflineRobot(parameters | {"sim": parameters["sim"] | home})
    robot.describer, simulator = eyes, robot.body.simulator
    steps: list[Trace] = []
    if is_baseline:
        steps = planner.plan(trial.goal)
        claims, detail = _search_by_frontiers(robot, steps), ""
    else:
        report = robot.carry_out(trial.goal, planner, steps.append)
        claims, detail = report.state == "succeeded", report.detail
    is_there = any(
        _is_before(simulator.base.pose, thing)
        for thing in simulator.world.things
        if thing.name in trial.right
    )
    truth, seconds = simulator.truth(), robot.body.now_s + sum(step.seconds for step in steps)
    marks = claims and is_there, claims and not is_there
    return Result(*marks, truth.distance_m, seconds, robot.looks, truth.collisions, detail)


def measure(
    count: int, baseline_count: int, seed: int, parameters: Parameters, planner: Planner
) -> Iterator[Figure]:
    eyes, chosen = OfflineRobot(parameters).describer, trials(count, seed)

    def run(some: list[Trial], is_baseline: bool) -> list[Result]:
        progress = tqdm(some, "searches", leave=False, disable=None)
        return [attempt(trial, parameters, planner, eyes, is_baseline) for trial in progress]

    def figure(measure: str, value: SupportsFloat, unit: str = "", target: str = "") -> Figure:
        return Figure(suite="search", measure=measure, value=float(value), unit=unit, target=target)

    ours = run(chosen, is_baseline=False)
    yield figure(f"found, of {count}", 100 * np.mean([r.is_found for r in ours]), "%", "90")
    yield figure("false finds", sum(r.is_false for r in ours), target="1 in 30")
    yield figure("looks, median", np.median([r.looks for r in ours]), target="15")
    yield figure("distance, mean", np.mean([r.distance_m for r in ours]), "m")
    yield figure("time, mean", np.mean([r.seconds for r in ours]), "s")
    yield figure("contacts", sum(r.collisions for r in ours))
    if theirs := run(chosen[:baseline_count], is_baseline=True):
        name, ours = f"nearest frontier, on the first {len(theirs)}", ours[: len(theirs)]
        yield figure(f"{name}: found", 100 * np.mean([r.is_found for r in theirs]), "%")
        yield figure(f"{name}: false finds", sum(r.is_false for r in theirs))
        yield figure(f"{name}: looks, median", np.median([r.looks for r in theirs]))
        for what, field in (("distance", "distance_m"), ("time", "seconds")):
            mine, other = (sum(getattr(r, field) for r in each) for each in (ours, theirs))
            yield figure(f"total {what} over its, on those", mine / other, target="0.5")


def _is_before(pose: Pose, thing: Thing) -> bool:
    ahead_m, left_m, _ = pose.inverse().then(Pose(thing.x, thing.y, 0))
    gap_m = math.hypot(ahead_m, left_m) - KINDS[thing.name].size_m * KINDS[thing.name].foot_share
    return gap_m < _BESIDE_M and abs(math.atan2(left_m, ahead_m)) < _FACING_RAD


def _search_by_frontiers(robot: OfflineRobot, steps: list[Trace]) -> bool:
    """The same things are sought, and confirmed in the same way. Only where to look differs."""
    if (target := target_of(steps[0].call)) is None:
        return False
    scout = Scout(robot.ports)
    try:
        found = Search(scout, target, [], nearest_frontier).explore()
        if found:
            scout.drive_up_to(found)
    except RidleyError:
        return False
    return found is not None


def nearest_frontier(
    impressions: Impressions, _likely: Mapping[str, float], allowed: Mask, fov_rad: float
) -> Prospect | None:
    """Yamauchi's: go to the nearest edge of what the camera has seen, and look round.

    It is spared the looks that could show nothing new.
    """
    layout = impressions.layout
    seen = (impressions.seen >= _MADE_OUT) & (layout.open | layout.solid)
    edge = frontiers(layout, seen, allowed)
    points = layout.points[edge][np.argsort(layout.travel_m[edge])]
    count = math.ceil(math.tau / fov_rad)
    yaws_rad = np.linspace(0, math.tau, count, endpoint=False)
    for point in points.tolist() if seen.any() else [layout.here]:
        rays = rays_from(point, np.linspace(-0.5, count - 0.5, 12 * count) * yaws_rad[1], 3.0, 0.1)
        unseen = layout.unblocked(rays, layout.walls) & (
            impressions.seen[layout.index(rays)] < _MADE_OUT
        )
        if (news := unseen[:, 6:].reshape(count, -1).sum(axis=1) > _NEWS_CELLS).any():
            return Prospect(point, tuple(yaws_rad[news].tolist()))
    return None
