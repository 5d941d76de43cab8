"""One measured figure, beside its target."""

import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from pydantic import BaseModel
from tqdm import tqdm

T = TypeVar("T")
R = TypeVar("R")


class Figure(BaseModel):
    suite: str
    measure: str
    value: float
    unit: str = ""
    target: str = ""

    def __str__(self) -> str:
        target = f"  (target: {self.target})" if self.target else ""
        return f"{self.suite:10}{self.measure:58}{round(self.value, 3):9g} {self.unit}{target}"


def figures_of(suite: str) -> Callable[..., Figure]:
    def figure(measure: str, value: float, unit: str = "", target: str = "") -> Figure:
        return Figure(suite=suite, measure=measure, value=value, unit=unit, target=target)

    return figure


def on_every_core(work: Callable[[T], R], items: Sequence[T], name: str) -> list[R]:
    """For work on a simulated clock, which sharing the computer cannot change."""
    with ProcessPoolExecutor(len(os.sched_getaffinity(0)), get_context("spawn")) as pool:
        return list(tqdm(pool.map(work, items), name, len(items), leave=False, disable=None))
