"""Tasks of several steps, driven in the simulator and judged on its truth."""

import functools
import itertools
import sys
from collections.abc import Iterator
from random import Random

from ridley.agent.planner import Planner
from ridley.bench.figures import Figure, on_every_core
from ridley.contract.settings import PlannerSettings
from ridley.offline.tasks import KINDS, Task, make_task
from ridley.offline.trial import Result, attempt

# Model-written once the phrasebook was closed. The plainest are bound to be like its sentences.
_WORDINGS = {
    "one": ("Go to @1", "Kindly roll over to @1.", "Could you drive to @1 now?"),
    "two": (
        "Go to @1, then to @2",
        "Begin by driving to @1. Following that, go to @2.",
        "Can you head to @1 and next to @2?",
        "I want you to reach @1, and only then @2",
        "ok robot, @1 and after that @2",
        "Before heading to @2, stop off at @1",
        "move to @1 and continue to @2 thx",
    ),
    "three": (
        "Go to @1, then @2, then @3",
        "Here's the plan: drive to @1, next @2, and to finish @3.",
        "Get to @1; get to @2; get to @3",
        "please pass by @1 first, then head to @2, and end at @3",
    ),
    "fallback": (
        "Go to @1. If you can't get there, go to @2.",
        "Drive to @1, but if you are unable to, drive to @2",
        "go to @1, and if there is no way in, go to @2 instead",
        "Head for @1. If it's unreachable, @2 will do.",
    ),
    "at cell": ("It's over at @1", "@1", "That is at cell @1, sorry", "should be around @1"),
    "meant": ("Sorry, I meant @1", "@1", "I should have said @1", "er, @1 I mean"),
    "yes": ("Yes", "yep, go for it", "Exactly that one", "mhm, yes"),
    "other": ("No, the other one", "no no, the other", "Sorry, wrong one", "The other one, please"),
    "instead": (
        "Actually, go to @1 instead",
        "Change of plans, come to @1",
        "Stop, I'd rather you went to @1.",
        "no, @1",
    ),
    "resume": (
        "Go back to what you were doing",
        "Great, now pick your errand back up",
        "You may continue.",
        "now finish the thing from earlier",
    ),
    "any order": (
        "Visit @1, @2 and @3 in any order",
        "Go round @1, @2 and @3 by the shortest way you can",
    ),
    "third first": (
        "Visit @1, @2 and @3, beginning with @3",
        "Drive to @1, @2 and @3 in any order you like, but do @3 first",
    ),
    "first last": (
        "Visit @1, @2 and @3, and end at @1",
        "Take the quickest route through @1, @2 and @3, with @1 last",
    ),
    "third before first": (
        "Visit @1, @2 and @3, but @3 before @1",
        "Stop by @1, @2 and @3 in whatever order, as long as @3 is before @1",
    ),
}


def tasks(count: int, seed: int) -> list[Task]:
    rng, kinds = Random(seed), itertools.islice(itertools.cycle(KINDS), count)
    return [make_task(kind, rng.getrandbits(30), _wording) for kind in kinds]


def results(given: list[Task], settings: PlannerSettings) -> list[Result]:
    one_core = settings.model_copy(update={"threads": 1})
    return on_every_core(functools.partial(_attempt, one_core), given, "tasks")


def measure(count: int, seed: int, settings: PlannerSettings) -> Iterator[Figure]:
    given = tasks(count, seed)
    got = results(given, settings)
    for task, result in zip(given, got, strict=True):
        if not result.is_done:
            calls = "; ".join(str(step.call) for step in result.steps)
            ending = f"{result.reports[-1].state}: {result.reports[-1].detail}"
            print(f"missed {task.texts} {task.answer or ''}: {calls}; {ending}", file=sys.stderr)
    done = 100 * sum(result.is_done for result in got) / count
    yield Figure(suite="tasks", measure=f"done, of {count}", value=done, unit="%", target="90")
    false = sum(result.claims_falsely for result in got)
    yield Figure(suite="tasks", measure="false claims of success", value=false, target="0")
    asked = sum(step.call.skill == "ask" for result in got for step in result.steps)
    yield Figure(suite="tasks", measure="questions asked", value=asked)


def _wording(sentence: str, rng: Random) -> str:
    return rng.choice(_WORDINGS[sentence])


_planner = functools.cache(Planner)


def _attempt(settings: PlannerSettings, task: Task) -> Result:
    return attempt(task, _planner(settings))
