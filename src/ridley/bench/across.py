"""The `robot` launch beside a simulated bringup: its delays, its footprint, and each way in."""

import contextlib
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator

import httpx
import numpy as np
import psutil

from ridley.agent.planner import Planner
from ridley.bench.figures import Figure, figures_of
from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.settings import PlannerSettings, read_settings
from ridley.launching.isolation import isolate
from ridley.launching.processes import NodeProcess, processes_of
from ridley.launching.supervisor import running
from ridley.nodes.client import connected
from ridley.nodes.stopwatch import Stopwatch

_RIDLEY = (sys.executable, "-m", "ridley.cli")
_WORLD = {"world": "home", "seed": "14"}
_IDLE_S, _BURST, _GIVES_UP_S = 30, 1000, 120.0
_STEP = "turn left, turn right"
_PREAMBLE = "hello robot, sorry to trouble you, but when you have a moment could you please"
_SKILLS = {
    "go_to": ("go to 0, 1", " then ".join(f"go to 0, {y % 2}" for y in range(10))),
    "move": ("move forward 5 cm", "back up 50 cm"),
    "turn": ("turn left", ", ".join([_STEP] * 5)),
    "find": ("find a cup", f"{_PREAMBLE} find a cup"),
    "route": (
        "go past the sofa and stop at the fridge",
        "go past the sofa, the bed, the plant, the clock, the toilet, the bath, the chair, the "
        "lamp, the television and the cup, and stop at the fridge",
    ),
    "follow": ("follow me", f"{_PREAMBLE} follow me"),
    "look": ("what do you see?", "is there anything " + "very " * 30 + "odd here?"),
    "remember": ("my hat is in the box", " ".join(f"Pen {n} is in box {n}." for n in range(10))),
    "recall": ("where is my hat?", " ".join(f"Where is pen {n}?" for n in range(10))),
    "say": ("say good morning", "say " + "good morning to you all and " * 9 + "welcome"),
    "ask": ("ask me where to go", f"{_PREAMBLE} ask me where to go"),
    "decline": ("bring me a cup", "bring me " + "a cup and a plate and " * 9 + "a fork"),
}
"""A usual goal, and one about ten times its size."""
_MOVING = ("find", "route", "go_to", "move", "turn")
_figure = figures_of("across")


def measure(count: int, config: str | None) -> Iterator[Figure]:
    isolate()
    yield _figure(
        "`ridley --help`", np.median([_seconds(["--help"]) for _ in range(5)]), "s", "0.3"
    )
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    given = {"camera": topics.SIM_CAMERA, "dashboard_port": str(port), "config": config or ""}
    nodes = processes_of("robot", given)
    settings = next(node for node in nodes if node.name == "planner").parameters
    turns = [
        f"turn {side} {20 + n} degrees" for n in range(2 * count) for side in ("left", "right")
    ]
    decision_s = _bare_decision_s(read_settings(PlannerSettings, settings), turns)
    with (
        tempfile.TemporaryFile() as log,
        running([*nodes, bringup()], log) as children,
        connected(kind=Stopwatch) as watch,
    ):
        for goal in ("my keys are on the desk", "what do you see?", "go to 0, 1", "go to 0, 0"):
            watch.send(goal, lambda _news: None, _GIVES_UP_S)
        waits_s = [_first_deed_s(watch, watch.begin, text, True) for text in turns]
        yield _figure("a bare decision, median", decision_s, "s")
        limit = f"{1.3 * decision_s + 0.1:.3f}"
        yield _figure("goal to first wheel motion, median", np.median(waits_s), "s", limit)
        robot = {node.name: psutil.Process(children[node.name].pid) for node in nodes}
        yield from _idle(watch, robot)
        yield from _each_way_in(watch, port, config)
        pss_mb = sum(each.memory_full_info().pss for each in robot.values()) / 1e6
        yield _figure("all nodes' memory after all that (PSS)", pss_mb, "MB", "1200")
        yield from _burst(watch)


def bringup() -> NodeProcess:
    """In this private domain, the simulator takes the real base's topics."""
    sim = processes_of("sim", _WORLD)[0]
    names = (topics.CMD_VEL, topics.ODOM, topics.SCAN, topics.BATTERY)
    return sim.model_copy(update={"remappings": [(topics.SIM_PREFIX + n, n) for n in names]})


def _bare_decision_s(settings: PlannerSettings, goals: list[str]) -> float:
    planner = Planner(settings)
    return float(np.median([planner.plan(goal)[0].seconds for goal in goals]))


def _first_deed_s(watch: Stopwatch, send: Callable[[str], object], goal: str, moves: bool) -> float:
    """To the first motion, or else to the goal's end or its question."""
    watch.statuses.clear()
    watch.moved_s.clear()
    watch.stepped_s.clear()
    began_s = time.monotonic()
    send(goal)

    def ends_s() -> list[float]:
        return [at_s for all in watch.statuses.values() for at_s, s in all if s.state != "running"]

    # With nobody to follow, its first step is the news that it is ready.
    while not (deeds_s := watch.moved_s * moves + watch.stepped_s * ("follow" in goal) + ends_s()):
        if time.monotonic() > began_s + _GIVES_UP_S:
            raise RidleyError("the robot did not answer")
        watch.wait(0.02)
    took_s = min(deeds_s) - began_s
    for _ in range(2):
        # The first may be taken as the answer to a question.
        watch.send("stop", lambda _news: None, _GIVES_UP_S)
    watch.wait(0.5)
    return took_s


def _idle(watch: Stopwatch, robot: dict[str, psutil.Process]) -> Iterator[Figure]:
    time.sleep(_IDLE_S / 3)
    for each in robot.values():
        each.cpu_percent()
    time.sleep(_IDLE_S)
    shares = {name: each.cpu_percent() for name, each in robot.items()}
    watch.wait(1)
    for name, share in shares.items():
        yield _figure(f"idle: {name}", share, "% of a core")
    yield _figure("idle: all nodes", sum(shares.values()), "% of a core", "10")


def _each_way_in(watch: Stopwatch, port: int, config: str | None) -> Iterator[Figure]:
    with contextlib.ExitStack() as stack:
        browser = stack.enter_context(httpx.Client(trust_env=False))

        def by_send(text: str) -> None:
            stack.enter_context(
                subprocess.Popen([*_RIDLEY, "send", text], stdout=subprocess.DEVNULL)
            )

        def by_dashboard(text: str) -> None:
            browser.post(f"http://127.0.0.1:{port}/order", json={"kind": "goal", "text": text})

        ways = {"topic": watch.begin, "dashboard": by_dashboard, "send": by_send}
        for skill, goals in _SKILLS.items():
            for size, goal in zip(("", " x10"), goals, strict=True):
                for way, send in ways.items():
                    took_s = _first_deed_s(watch, send, goal, skill in _MOVING)
                    yield _figure(f"{skill}{size} by {way}", took_s, "s")
                yield _figure(f"{skill}{size} by run", _first_step_s(goal, config), "s")


def _first_step_s(goal: str, config: str | None) -> float:
    """From starting the command, which loads its models, to its first step or news of one."""
    options = [f"--{name}={value}" for name, value in (_WORLD | {"config": config or ""}).items()]
    began_s = time.monotonic()
    with subprocess.Popen([*_RIDLEY, "run", goal, *options], stdout=subprocess.PIPE) as run:
        assert run.stdout is not None
        next(line for line in run.stdout if not line.startswith(b">"))
        run.kill()
        return time.monotonic() - began_s


def _burst(watch: Stopwatch) -> Iterator[Figure]:
    began_s = time.monotonic()
    ids = [watch.begin(f"turn left {360 + number} degrees") for number in range(_BURST)]
    while not watch.statuses[ids[-1]] and time.monotonic() < began_s + _GIVES_UP_S:
        watch.wait(0.05)
    yield _figure(f"a burst of {_BURST} goals is taken in", time.monotonic() - began_s, "s")
    watch.wait(1)
    finals = [sum(s.state != "running" for _, s in watch.statuses[each]) for each in ids]
    yield _figure("of them, with exactly one final status", finals.count(1), "", str(_BURST - 1))
    yield _figure("of them, still running", finals.count(0), "", "1")


def _seconds(arguments: list[str]) -> float:
    began_s = time.monotonic()
    subprocess.run([*_RIDLEY, *arguments], stdout=subprocess.DEVNULL, check=True)
    return time.monotonic() - began_s
