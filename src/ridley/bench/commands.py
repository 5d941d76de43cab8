"""Commands to a house robot, each with the calls that it asks for."""

import json
import re
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from pydantic import BaseModel
from tqdm import tqdm

from ridley.agent.planner import Planner
from ridley.bench.figures import Figure
from ridley.contract.errors import RidleyError
from ridley.contract.files import read_lines
from ridley.contract.messages import Call

OWN_COMMANDS = Path(__file__).with_name("commands.jsonl")


class Expected(BaseModel):
    skill: str
    mentions: str | None = None

    def is_met_by(self, call: Call) -> bool:
        if call.skill != self.skill or not self.mentions:
            return call.skill == self.skill
        stem = re.escape(self.mentions.lower().removesuffix("s"))
        arguments = json.dumps(list(call.args.values()), ensure_ascii=False).lower()
        return bool(re.search(rf"(?<!\w){stem}(e?s)?(?!\w)", arguments))


class Command(BaseModel):
    text: str
    expect: list[Expected]

    @property
    def is_doable(self) -> bool:
        return all(each.skill != "decline" for each in self.expect)

    def is_met_by(self, calls: Sequence[Call]) -> bool:
        declines = any(call.skill == "decline" for call in calls)
        if not self.is_doable:
            return declines
        rest = iter(calls)
        in_order = all(any(map(each.is_met_by, rest)) for each in self.expect)
        return in_order and not declines and len(calls) <= len(self.expect) + 1


@dataclass(frozen=True)
class Score:
    right: float
    declined: float
    seconds: list[float]
    misses: list[tuple[Command, list[Call]]]


def read_commands(path: Path) -> list[Command]:
    return read_lines(path, Command)


def score(commands: Sequence[Command], decide: Callable[[str], list[Call]], name: str) -> Score:
    seconds, misses = [], []
    for command in tqdm(commands, name, leave=False, disable=None):
        began_s = time.perf_counter()
        try:
            calls = decide(command.text)
        except RidleyError as error:
            raise RidleyError(f"on {command.text[:80]!r}: {error}") from None
        seconds.append(time.perf_counter() - began_s)
        if not command.is_met_by(calls):
            misses.append((command, calls))

    def percent(doable: bool) -> float:
        count = sum(command.is_doable == doable for command in commands)
        return 100 - 100 * sum(c.is_doable == doable for c, _ in misses) / max(count, 1)

    return Score(percent(True), percent(False), seconds, misses)


def calls_of(planner: Planner) -> Callable[[str], list[Call]]:
    return lambda text: [step.call for step in planner.plan(text)]


def measure(
    commands: list[Command], baseline_count: int, seed: int, planner: Planner
) -> Iterator[Figure]:
    def figure(name: str, value: float, unit: str, target: str = "") -> Figure:
        return Figure(suite="commands", measure=name, value=value, unit=unit, target=target)

    def figures(method: str, given: list[Command], got: Score, *targets: str) -> Iterator[Figure]:
        doable = sum(command.is_doable for command in given)
        yield figure(f"{method}: right, of {doable} doable", got.right, "%", targets[0])
        undoable = len(given) - doable
        yield figure(f"{method}: declined, of {undoable} undoable", got.declined, "%", targets[1])
        for name, percentile in (("median", 50), ("95th percentile", 95)):
            yield figure(f"{method}: {name}", float(np.percentile(got.seconds, percentile)), "s")

    commands = Random(seed).sample(commands, len(commands))
    before = planner.deliberation.usage()
    ours = score(commands, calls_of(planner), "ridley")
    yield from figures("Ridley", commands, ours, "92", "97")
    for name, count in vars(planner.deliberation.usage() - before).items():
        label = "passes of the network" if name == "passes" else f"tokens {name}"
        yield figure(f"Ridley: {label}, mean", count / len(commands), "")
    if sample := commands[:baseline_count]:
        from ridley.bench import baselines

        others = baselines.Baselines(baselines.STOCK_MODEL)
        others.stock_command("go to the hall")
        others.tokens_written = 0
        stock = score(sample, others.stock_command, "stock")
        yield from figures("stock", sample, stock, "", "")
        yield figure("stock: tokens written, mean", others.tokens_written / len(sample), "")
        for name, percentile, target in (("median", 50, "30"), ("95th percentile", 95, "")):
            times = (stock.seconds, ours.seconds[: len(sample)])
            theirs_s, ours_s = np.percentile(times, percentile, axis=1)
            yield figure(
                f"stock over Ridley, same commands: {name}", theirs_s / ours_s, "times", target
            )
