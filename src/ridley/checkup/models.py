"""Whether the models are there, and how fast the planner's is."""

import statistics
import time
from collections.abc import Iterable, Iterator

from ridley.agent.planner import Planner
from ridley.checkup.findings import Finding, fault, ok, warning
from ridley.contract.errors import RidleyError
from ridley.contract.settings import PlannerSettings
from ridley.inference.catalogue import locate

_GOALS = ("go to 3, 4", "turn left", "find my keys", "say good morning", "back up 20 cm")
_SLOW_S = 2.0


def check_models(names: Iterable[str]) -> Iterator[Finding]:
    for name in names:
        try:
            yield ok("model", f"{name}, {locate(name).model.stat().st_size // 10**6} MB")
        except RidleyError as error:
            yield fault("model", str(error), "run `ridley models fetch`, or correct its name")


def time_a_decision(settings: PlannerSettings) -> Finding:
    seconds = []
    try:
        planner = Planner(settings)
        for goal in _GOALS:
            began_s = time.perf_counter()
            planner.plan(goal)
            seconds.append(time.perf_counter() - began_s)
    except RidleyError as error:
        return fault("decision", str(error), "mend the planner's `model`, `adapter` or `endpoint`")
    detail = f"{(median_s := statistics.median(seconds)):.2f} s, the median of {len(seconds)}"
    mend = "look for a busy program, heat or undervoltage; or run `brain` on a workstation"
    return ok("decision", detail) if median_s < _SLOW_S else warning("decision", detail, mend)
