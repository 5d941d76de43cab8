"""The planner as its own process: how soon it is ready, its memory, and a goal over topics."""

import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import psutil

from ridley.bench.figures import Figure, figures_of
from ridley.contract.errors import RidleyError
from ridley.launching.isolation import isolate
from ridley.launching.processes import processes_of
from ridley.launching.supervisor import running
from ridley.nodes.client import connected

_GIVES_UP_S = 300.0
_SETTLES_S = 3.0
_GOALS = 30
_figure = figures_of("planner")


def measure(count: int, config: str | None) -> Iterator[Figure]:
    isolate()
    with tempfile.TemporaryDirectory() as folder:
        arguments = {"state_dir": folder, "config": config or ""}
        nodes = {node.name: node for node in processes_of("sim", arguments)}
        ready_s = []
        for trial in range(count):
            path = Path(folder, f"{trial}.log")
            began_s = time.monotonic()
            with path.open("wb") as log, running([nodes["planner"]], log):
                while "ready for goals" not in (said := path.read_text()):
                    if "ERROR" in said or time.monotonic() > began_s + _GIVES_UP_S:
                        raise RidleyError(f"the planner did not start: {said}")
                    time.sleep(0.02)
                ready_s.append(time.monotonic() - began_s)
        yield _figure(f"ready, worst of {count} starts", max(ready_s), "s", "3")
        with (
            path.open("wb") as log,
            running([nodes["planner"], nodes["voice"]], log) as children,
            connected() as client,
        ):
            time.sleep(max(ready_s) + _SETTLES_S)
            seconds = []
            for number in range(_GOALS):
                sent_s = client.stamp_s()
                status = client.send(f"say number {number}", lambda _news: None, _GIVES_UP_S)
                seconds.append(status.stamp - sent_s)
            yield _figure("from `goal` to the last `status`, median", np.median(seconds), "s")
            client.send("go to the hall and " * 50, lambda _news: None, _GIVES_UP_S)
            memory = psutil.Process(children["planner"].pid).memory_info().rss
            yield _figure(
                "resident memory, after a goal of 950 characters", memory // 10**6, "MB", "500"
            )
