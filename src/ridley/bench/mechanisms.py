"""Each of the planner's mechanisms, switched the other way from the settings given."""

from collections.abc import Iterator

import numpy as np
from pydantic import BaseModel

from ridley.agent.planner import Planner
from ridley.bench import commands, tasks
from ridley.contract.settings import PlannerSettings

HEADER = (
    f"{'change':28}{'right':>7}{'declined':>9}{'median':>9}{'mean':>8}{'p95':>8}"
    f"{'read':>7}{'written':>8}{'passes':>7}{'tasks':>7}{'false':>6}"
)

_ENGINE = ("cache_prefix", "batch_forced_tokens", "draft_copies")


class Row(BaseModel):
    change: str
    right: float
    declined: float
    median_s: float
    mean_s: float
    p95_s: float
    tokens_read: float
    tokens_written: float
    passes: float
    tasks_done: float | None = None
    false_claims: int | None = None

    def __str__(self) -> str:
        median, mean, p95 = (f"{1000 * s:.0f} ms" for s in (self.median_s, self.mean_s, self.p95_s))
        done = "" if self.tasks_done is None else f"{self.tasks_done:6.0f}%{self.false_claims:6}"
        return (
            f"{self.change:28}{self.right:6.1f}%{self.declined:8.1f}%{median:>9}{mean:>8}{p95:>8}"
            f"{self.tokens_read:7.1f}{self.tokens_written:8.1f}{self.passes:7.1f}{done}"
        )


def measure(
    given: list[commands.Command], task_count: int, seed: int, settings: PlannerSettings
) -> Iterator[Row]:
    thinks = bool(settings.larger_model) if settings.think is None else settings.think
    flags = (*_ENGINE, "rank_by_feasibility", "search_plans")
    changes: dict[str, object] = {name: not getattr(settings, name) for name in flags}
    changes |= {"think": not thinks, "votes": 0 if settings.votes else 5, "min_confidence": 0}
    for change in ({}, *({name: value} for name, value in changes.items())):
        changed = settings.model_copy(update=change)
        planner = Planner(changed)
        before = planner.deliberation.usage()
        got = commands.score(given, commands.calls_of(planner), "commands")
        used = planner.deliberation.usage() - before
        row = Row(
            change=", ".join(f"{k}: {v}".lower() for k, v in change.items()) or "none",
            right=got.right,
            declined=got.declined,
            median_s=np.median(got.seconds),
            mean_s=np.mean(got.seconds),
            p95_s=np.percentile(got.seconds, 95),
            tokens_read=used.read / len(given),
            tokens_written=used.written / len(given),
            passes=used.passes / len(given),
        )
        # The engine's mechanisms change only the time.
        if task_count and not change.keys() & _ENGINE:
            results = tasks.results(tasks.tasks(task_count, seed), changed)
            row.tasks_done = 100 * sum(result.is_done for result in results) / task_count
            row.false_claims = sum(result.claims_falsely for result in results)
        yield row
