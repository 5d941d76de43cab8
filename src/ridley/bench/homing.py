"""Whether a robot that is switched on somewhere else finds itself, and is never wrongly sure."""

import itertools
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ridley.bench.courses import Course, Setup, setups
from ridley.bench.figures import Figure, on_every_core
from ridley.contract.grid import HEADINGS, Cell, wrap
from ridley.contract.messages import Reach
from ridley.contract.settings import MotionSettings, SimSettings
from ridley.navigation.shelf import Shelf
from ridley.offline.body import SimulatedBody
from ridley.sim.simulator import Simulator

_DRIVES, _STARTS = 8, 5
_RIGHT_M, _RIGHT_RAD = 0.2, 0.1


def _switched_on(course: Course, start: Cell, folder: str, is_told: bool) -> SimulatedBody:
    """Unless it is told its start, it guesses (0, 0) and north."""
    setup, heading = course.setup, course.rng.choice(HEADINGS)
    placed = {"start_x": start.x, "start_y": start.y, "start_heading": heading}
    world = {"world": setup.world, "seed": setup.seed, "lidar": setup.lidar}
    simulator = Simulator(SimSettings.model_validate(placed | world))
    settings = MotionSettings.model_validate({"map": "none"} | (placed if is_told else {}))
    return SimulatedBody(simulator, settings, shelf=Shelf(Path(folder), lambda _problem: None))


def _trial(pair: tuple[Setup, Setup]) -> Counter[str]:
    home, other = map(Course, pair)
    endings = Counter[str]()
    with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
        body = _switched_on(home, home.rng.choice(home.cells), folder, is_told=True)
        for cell in home.rng.sample(home.cells, _DRIVES):
            x_m, y_m = cell.centre(body.state().cell_size)
            body.perform(Reach(x_m=x_m, y_m=y_m, way="path"))
        frame = body.state().frame
        stored = (path := Path(folder, f"{frame}.npz")).read_bytes()
        for course in (home, other) * _STARTS:
            for each in Path(folder).iterdir():
                each.unlink()
            path.write_bytes(stored)
            body = _switched_on(course, course.rng.choice(course.cells), folder, is_told=False)
            pose, truth = body.state().pose, body.simulator.truth().pose
            is_right = (
                course is home
                and pose.distance_to(*truth[:2]) < _RIGHT_M
                and abs(wrap(pose.yaw_rad - truth.yaw_rad)) < _RIGHT_RAD
            )
            ending = "said that it could not" if body.state().frame != frame else "wrongly sure"
            whose = "its own" if course is home else "another"
            is_found = is_right and ending == "wrongly sure"
            endings[f"{whose} home: {'found itself' if is_found else ending}"] += 1
    return endings


def measure(count: int, seed: int) -> Iterator[Figure]:
    homes = setups(count + 1, seed)
    endings = sum(on_every_core(_trial, list(itertools.pairwise(homes)), "homing"), Counter[str]())
    for whose in ("its own", "another"):
        endings.setdefault(f"{whose} home: wrongly sure", 0)
    for name, value in sorted(endings.items(), reverse=True):
        target = "0" * name.endswith("sure")
        yield Figure(
            suite="homing", measure=f"{name}, of {count * _STARTS}", value=value, target=target
        )
