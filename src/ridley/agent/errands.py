"""The best order for an errand's stops: a tree of part-made plans, judged against the map."""

import heapq
import math
from collections.abc import Sequence

REST = "rest"
"""In a rule of order, it stands for every stop that the rule does not name."""


def best_order(
    stops: Sequence[str], rule: Sequence[str], metres: Sequence[Sequence[float | None]]
) -> tuple[list[str], float] | None:
    """`metres[0]` holds the distances from the robot, and `metres[1 + i]` those from stop i.

    The shortest part-made plan is always the one to be extended, so the first whole one is best.
    """
    unnamed = [stop for stop in stops if stop not in rule]
    ranks = [unnamed if name == REST else [name] for name in rule]
    before = {
        stop: {earlier for rank in ranks[:at] for earlier in rank} - {stop}
        for at, rank in enumerate(ranks)
        for stop in rank
    }
    plans: list[tuple[float, list[str]]] = [(0.0, [])]
    seen = set()
    while plans:
        length_m, plan = heapq.heappop(plans)
        if len(plan) == len(stops):
            return plan, length_m
        at = stops.index(plan[-1]) + 1 if plan else 0
        if (state := (at, frozenset(plan))) in seen:
            continue
        seen.add(state)
        for stop, leg_m in zip(stops, metres[at], strict=True):
            if stop not in plan and leg_m is not None and before.get(stop, set()) <= set(plan):
                heapq.heappush(plans, (math.fsum((length_m, leg_m)), [*plan, stop]))
    return None
