"""A skill is one typed function. Its prompt text, grammar, checks and docs all come from that."""

import inspect
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

from pydantic import BaseModel, create_model
from pydantic.fields import FieldInfo

from ridley.contract.errors import RidleyError
from ridley.contract.messages import Outcome
from ridley.contract.phrases import Quoted as Quoted
from ridley.contract.phrases import Stated as Stated
from ridley.contract.ports import Robot

SkillFunction = Callable[..., Outcome]
Marker = TypeVar("Marker")
Stage = Literal["start", "on course", "failed", "doubtful", "answered"]
"""Where a goal stands. A doubtful one has failed for a reason that a person could clear up."""

ANY_TIME: tuple[Stage, ...] = ("start", "on course", "answered")


@dataclass(frozen=True)
class WholeGoal:
    """Marks text that is the goal itself, which the model is spared copying."""


@dataclass(frozen=True, eq=False)
class Form:
    """Something that a model can write."""

    verb: str
    arguments: type[BaseModel]

    @cached_property
    def fields(self) -> dict[str, FieldInfo]:
        return {name: f for name, f in self.arguments.model_fields.items() if f.is_required()}

    @cached_property
    def written_fields(self) -> dict[str, FieldInfo]:
        return {name: f for name, f in self.fields.items() if not marker(f, WholeGoal)}


@dataclass(frozen=True, eq=False)
class Skill(Form):
    name: str
    """Skills may share a name, but not a verb."""
    summary: str
    run: SkillFunction
    examples: dict[str, str]
    moves: bool
    observes: bool
    """Its detail is read as a yes or a no, on which the rest of the goal may turn."""
    ends_goal: bool
    stages: tuple[Stage, ...]
    is_feasible: Callable[..., bool]

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.fields)})"


def skill(
    name: str,
    examples: dict[str, str],
    *,
    verb: str | None = None,
    moves: bool = False,
    observes: bool = False,
    ends_goal: bool = False,
    stages: tuple[Stage, ...] = ANY_TIME,
    is_feasible: Callable[..., bool] = lambda _robot, **_arguments: True,
) -> Callable[[SkillFunction], Skill]:
    """Defines a skill from a function of the robot and its arguments.

    `examples` maps goals to calls, such as `{"beep twice": "beep(2)"}`. `is_feasible` takes the
    function's own arguments, and says whether the call could work at present.
    """

    def define(function: SkillFunction) -> Skill:
        word = verb or name
        if not re.fullmatch(r"[a-z][a-z0-9_]*", word):
            raise RidleyError(f"the skill {word!r} must be named in lower case, as one word")
        hints = get_type_hints(function, include_extras=True)
        _robot, *names = inspect.signature(function).parameters
        fields: dict[str, Any] = {each: (hints.get(each, Any), ...) for each in names}
        arguments = create_model(name, **fields)
        for each, field in arguments.model_fields.items():
            if field.annotation not in (int, float, str, list[str]) and not choices_of(field):
                raise RidleyError(
                    f"`{each}` of the skill {name} must be an int, a float, a str, a list[str] "
                    "or a Literal of words"
                )
        summary = " ".join((inspect.getdoc(function) or "").split())
        traits = moves, observes, ends_goal, stages, is_feasible
        return Skill(word, arguments, name, summary, function, examples, *traits)

    return define


def marker(field: FieldInfo, kind: type[Marker]) -> Marker | None:
    return next((each for each in field.metadata if isinstance(each, kind)), None)


def choices_of(field: FieldInfo) -> tuple[str, ...]:
    return get_args(field.annotation) if get_origin(field.annotation) is Literal else ()


def succeeded(detail: str) -> Outcome:
    return Outcome(state="succeeded", detail=detail)


def told(robot: Robot, text: str) -> Outcome:
    """Says the text, and succeeds with it."""
    robot.voice.say(text)
    return succeeded(text)
