"""A skill is one typed function. Its prompt text, grammar, checks and docs all come from that."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, create_model
from pydantic.fields import FieldInfo

from ridley.contract.messages import Outcome

SkillFunction = Callable[..., Outcome]
Marker = TypeVar("Marker")


@dataclass(frozen=True)
class Stated:
    """Marks an argument that must come from the goal, unless it is one of `implied`."""

    implied: tuple[float | str, ...] = ()
    unsigned: bool = False
    """The goal's sign may have gone into another argument, as in "turn -90 degrees"."""


@dataclass(frozen=True)
class Quoted:
    """Marks text that keeps the goal's own capitals, where it is copied from the goal."""


@dataclass(frozen=True)
class Skill:
    name: str
    summary: str
    run: SkillFunction
    arguments: type[BaseModel]
    examples: dict[str, str]
    moves: bool
    observes: bool
    """The model reads the outcome's detail, and not just whether it went well."""
    ends_goal: bool

    @property
    def fields(self) -> dict[str, FieldInfo]:
        return self.arguments.model_fields

    @property
    def signature(self) -> str:
        return f"{self.name}({', '.join(self.fields)})"


def skill(
    name: str,
    examples: dict[str, str],
    *,
    moves: bool = False,
    observes: bool = False,
    ends_goal: bool = False,
) -> Callable[[SkillFunction], Skill]:
    """Defines a skill from a function of the robot and its arguments.

    Functions may share a name if they take different numbers of arguments. `examples` maps goals
    to calls, for models that have no adapter.
    """

    def define(function: SkillFunction) -> Skill:
        _robot, *parameters = inspect.signature(function).parameters.values()
        fields: dict[str, Any] = {each.name: (each.annotation, ...) for each in parameters}
        arguments = create_model(name, **fields)
        summary = inspect.getdoc(function) or ""
        return Skill(name, summary, function, arguments, examples, moves, observes, ends_goal)

    return define


def marker(field: FieldInfo, kind: type[Marker]) -> Marker | None:
    return next((each for each in field.metadata if isinstance(each, kind)), None)


def succeeded(detail: str) -> Outcome:
    return Outcome(state="succeeded", detail=detail)
