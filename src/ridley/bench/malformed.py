"""Mangled goals, by the thousand. Every call must name a skill and fit its arguments' types."""

import functools
import sys
from collections.abc import Iterator
from random import Random

from pydantic import ValidationError

from ridley.agent.planner import Planner
from ridley.agent.skills.loading import load_skills
from ridley.bench.commands import OWN_COMMANDS, read_commands
from ridley.bench.figures import Figure, on_every_core
from ridley.bench.wordings import WORDINGS
from ridley.contract.messages import Call
from ridley.contract.settings import PlannerSettings

_CHUNK = 250
_DEBRIS = (
    *('"', "\\", "(", ")", "{", "|", " ; ", " . ", " # ", "> ", "<|im_end|>", "done", "else"),
    *("1e9", "-0", "2.5", "99999999999999999999", "٣", "é", "厨房", "\N{ROBOT FACE}", "%s", "\t"),
)
# A number that is out of range is a person's mistake, and gets its own message.
_OUT_OF_RANGE = ("greater_than", "less_than", "too_long")


def measure(count: int, seed: int, settings: PlannerSettings) -> Iterator[Figure]:
    chunks = [(seed + at, min(_CHUNK, count - at)) for at in range(0, count, _CHUNK)]
    work = functools.partial(_count, settings.model_copy(update={"threads": 1}))
    decisions, malformed = map(sum, zip(*on_every_core(work, chunks, "malformed"), strict=True))
    name = f"malformed calls, in {decisions} decisions"
    yield Figure(suite="malformed", measure=name, value=malformed, target="0")


def _count(settings: PlannerSettings, chunk: tuple[int, int]) -> tuple[int, int]:
    planner, rng, skills = Planner(settings), Random(chunk[0]), load_skills(settings.skills)
    texts = [command.text for command in read_commands(OWN_COMMANDS)]

    def is_sound(call: Call) -> bool:
        for skill in skills:
            if skill.name == call.skill and skill.fields.keys() == call.args.keys():
                try:
                    skill.arguments.model_validate(call.args, strict=True)
                except ValidationError as error:
                    return all(each["type"].startswith(_OUT_OF_RANGE) for each in error.errors())
                return True
        return False

    decisions = malformed = 0
    while decisions < chunk[1]:
        numbers = {name: rng.randint(-9, 60) for name in ("x", "y", "sx", "sy")}
        cell = rng.choice(WORDINGS).format(**numbers, x_words="nine", y_words="forty")
        words = " and ".join(rng.choices([cell, *rng.sample(texts, 4)], k=rng.choice([1, 1, 2])))
        goal = _mangled(words.split(), rng)
        for step in planner.plan(goal):
            decisions += 1
            if not is_sound(step.call):
                malformed += 1
                print(f"malformed {step.call} for {goal!r}", file=sys.stderr)
    return decisions, malformed


def _mangled(words: list[str], rng: Random) -> str:
    for _ in range(rng.randint(0, 3)):
        at = rng.randrange(len(words))
        words[at] += rng.choice([rng.choice(_DEBRIS), f" {rng.choice(words)}"])
    if rng.random() < 0.1:
        rng.shuffle(words)
    return " ".join(words)
