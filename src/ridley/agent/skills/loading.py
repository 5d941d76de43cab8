"""Adds a user's own skills, from a Python file, to those that ship."""

import functools
import runpy
import traceback
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ridley.agent.calls import DONE, INSTEAD, LAST, written
from ridley.agent.skill import Skill
from ridley.agent.skills import SKILLS, skills_in
from ridley.agent.transcript import Transcript
from ridley.contract.errors import CancelledError, RidleyError
from ridley.contract.language import meaning_of
from ridley.contract.messages import Outcome
from ridley.contract.ports import Robot

MAX_SKILLS = 50


def load_skills(file: str) -> tuple[Skill, ...]:
    if not file:
        return SKILLS
    path = Path(file).expanduser()
    if not path.is_file():
        raise RidleyError(f"the file of skills {path} is missing")
    try:
        own = [each for each in skills_in(runpy.run_path(str(path))) if each not in SKILLS]
        _check(own)
    except Exception as error:
        raise RidleyError(f"{path}: {_described(error)}") from None
    return (*SKILLS, *(replace(each, run=_guarded(each.name, each.run)) for each in own))


def _check(own: list[Skill]) -> None:
    if not 0 < len(own) <= MAX_SKILLS:
        raise RidleyError(f"it defines {len(own)} skills, and must define 1 to {MAX_SKILLS}")
    taken = {DONE, INSTEAD, *(each.verb for each in SKILLS)}
    for each in own:
        if each.verb in taken:
            raise RidleyError(f"the word {each.verb!r} is taken; give the skill another `verb`")
        taken.add(each.verb)
        if not each.examples:
            raise RidleyError(f"the skill {each.name} needs an example")
        for goal, call in each.examples.items():
            grammar = Transcript.of(goal).grammar([each])
            if meaning_of(f"{written(call, [each])} {LAST}", grammar) is None:
                raise RidleyError(f"the arguments of {call} must stand in its goal, {goal!r}")


def _guarded(name: str, run: Callable[..., Outcome]) -> Callable[..., Outcome]:
    """A mistake in a user's skill fails the goal, and leaves the planner up."""

    @functools.wraps(run)
    def guarded(robot: Robot, **arguments: object) -> Outcome:
        try:
            outcome = run(robot, **arguments)
        except (RidleyError, CancelledError):
            raise
        except Exception as error:
            raise RidleyError(f"the skill {name} broke: {_described(error)}") from None
        finally:
            # If it is resumed it runs whole, and not just the built-in skill that it was in.
            robot.focus.finish = robot.focus.other = None
        if not isinstance(outcome, Outcome):
            raise RidleyError(f"the skill {name} must return `succeeded(...)`")
        return outcome

    return guarded


def _described(error: Exception) -> str:
    if isinstance(error, RidleyError):
        return str(error)
    where = traceback.extract_tb(error.__traceback__)[-1]
    line = "" if isinstance(error, SyntaxError) else f" ({where.name}, line {where.lineno})"
    return f"{type(error).__name__}: {error}{line}"
