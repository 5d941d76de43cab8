"""Over real ROS, with both models busy: how soon the base is told zero, and what driving costs."""

import functools
import signal
import tempfile
import time
from collections.abc import Callable, Iterator
from random import Random
from typing import IO

import psutil
from tqdm import tqdm

from ridley.bench.courses import Course, Setup, centre_of
from ridley.bench.figures import Figure
from ridley.contract import topics
from ridley.contract.messages import new_id
from ridley.contract.requests import Request
from ridley.contract.settings import DescriberSettings, PlannerSettings
from ridley.inference.fetch import fetch
from ridley.launching.isolation import isolate
from ridley.launching.processes import NodeProcess, processes_of
from ridley.launching.supervisor import Running, running
from ridley.nodes.probe import RELAYED_SCAN, Probe, probing

_TARGETS_S = {"stop": 0.1, "SIGINT": 0.5, "SIGTERM": 0.5, "SIGHUP": 0.5, "SIGKILL": 0.5, "lidar": 1}
_NAMES = {"stop": "`stop`", "SIGINT": "Ctrl-C", "SIGKILL": "kill -9", "lidar": "a silent lidar"}
_STAYS_STILL_S = 0.7
_TRIALS_EACH_WAY = 3
_DRIVING_S = 60.0


def measure(count: int, seed: int) -> Iterator[Figure]:
    fetch(PlannerSettings().model)
    fetch(DescriberSettings().vision_model)
    isolate()
    with tempfile.TemporaryDirectory() as state_dir, tempfile.TemporaryFile() as log:
        arguments = {"world": "home", "seed": str(seed), "start_y": "3", "state_dir": state_dir}
        nodes = {n.name: n for n in processes_of("sim", arguments | {"robot_model": "burger"})}
        motion = nodes.pop("motion")
        motion.remappings = list((dict(motion.remappings) | {topics.SCAN: RELAYED_SCAN}).items())
        # Cut off from `motion`, the planner can be given goals without end and never halt a drive.
        nodes["planner"].remappings = []
        with running(list(nodes.values()), log) as others, probing() as probe:
            models = [psutil.Process(others[name].pid) for name in ("planner", "describer")]
            probe.wait(10)
            yield from _time_stops(count, Random(seed), probe, motion, log, models)
            with running([motion], log) as children:
                yield from _cost_of_driving(seed, probe, children | others)


def _time_stops(
    count: int,
    rng: Random,
    probe: Probe,
    motion: NodeProcess,
    log: IO[bytes],
    models: list[psutil.Process],
) -> Iterator[Figure]:
    for model in models:
        model.cpu_percent()
    trial = 0
    for cause, target_s in _TARGETS_S.items():
        seconds = []
        for _ in tqdm(range(count), cause, leave=False, disable=None):
            way, trial = ("up", "down")[trial // _TRIALS_EACH_WAY % 2], trial + 1
            with running([motion], log) as children:
                strike = functools.partial(_strike, cause, probe, children)
                seconds.append(_time_stop(probe, way, rng.uniform(0, 0.2), strike))
        name = f"zero after {_NAMES.get(cause, cause)}, worst of {count}"
        yield Figure(
            suite="stops", measure=name, value=max(seconds), unit="s", target=f"{target_s}"
        )
    for name, model in zip(("planner", "describer"), models, strict=True):
        measure = f"meanwhile the {name} used"
        yield Figure(suite="stops", measure=measure, value=model.cpu_percent(), unit="% of a core")


def _time_stop(probe: Probe, way: str, delay_s: float, strike: Callable[[], None]) -> float:
    probe.relays_scans = True
    probe.insist(lambda: probe.motion_is_ready, "the motion node did not start")
    probe.hold(False)
    probe.wait(0.5)
    request = Request(id=new_id(), text=",".join([way] * 4)).model_dump_json(exclude_unset=True)
    probe.tell(topics.MOVES, request)
    probe.insist(lambda: probe.speed_m_s > 0.19, "the robot did not set off")
    probe.wait(delay_s)
    began_s = time.monotonic()
    strike()
    probe.insist(
        lambda: time.monotonic() > probe.still_since_s + _STAYS_STILL_S, "it never stopped"
    )
    probe.forget_motion()
    return probe.still_since_s - began_s


def _strike(cause: str, probe: Probe, children: Running) -> None:
    if cause == "stop":
        probe.hold(True)
    elif cause == "lidar":
        probe.relays_scans = False
    else:
        children["motion"].send_signal(signal.Signals[cause])


def _cost_of_driving(seed: int, probe: Probe, children: Running) -> Iterator[Figure]:
    course = Course(Setup("home", seed, "burger", "lds-01", has_map=False))
    processes = [psutil.Process(children[name].pid) for name in ("motion", "watchdog")]
    probe.relays_scans = True
    probe.insist(lambda: probe.motion_is_ready, "the motion node did not start")
    probe.wait(1)
    for process in processes:
        process.cpu_percent()
    until_s = time.monotonic() + _DRIVING_S
    while time.monotonic() < until_s:
        probe.send_to(centre_of(course.rng.choice(course.cells)))
        probe.insist(lambda: probe.is_driving, "the robot did not set off")
        probe.wait(until_s - time.monotonic(), lambda: not probe.is_driving)
    for what, value, unit, target in (
        ("CPU", sum(process.cpu_percent() for process in processes), "% of a core", "15"),
        ("resident memory", sum(p.memory_info().rss for p in processes) // 10**6, "MB", "250"),
    ):
        measure = f"motion plus watchdog while driving: {what}"
        yield Figure(suite="stops", measure=measure, value=value, unit=unit, target=target)
