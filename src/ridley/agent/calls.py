"""A call, and the few words in which a model writes it."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from ridley.agent.grounds import Grounds, words_of
from ridley.agent.plain_cells import with_plain_cells
from ridley.agent.skill import Skill
from ridley.contract.errors import RidleyError, explain
from ridley.contract.messages import Call, Outcome
from ridley.contract.ports import Robot

DONE = "done"
INSTEAD = "else"
LAST, MORE = ".", ";"
"""A call ends by saying whether it finishes the goal, which saves asking the model again."""
NEXT_ITEM, NEXT_ARGUMENT = ",", "|"


@dataclass(frozen=True)
class SkillCall:
    skill: Skill | None
    """None for `done`."""
    args: dict[str, Any]
    text: str
    """As the model wrote it, without its closing mark."""
    is_last: bool
    left: Grounds

    @property
    def call(self) -> Call:
        return Call(skill=self.skill.name if self.skill else DONE, args=self.args)

    @property
    def moves(self) -> bool:
        return bool(self.skill and self.skill.moves)

    @property
    def is_fallback(self) -> bool:
        return self.text.startswith(INSTEAD + " ")

    @property
    def awaits_news(self) -> bool:
        """What follows may turn on what it sees or hears."""
        return bool(self.skill and (self.skill.observes or self.skill.name == "ask"))

    @property
    def leaves_numbers(self) -> bool:
        """It drives, and the goal states a number or a cell that no call has taken."""
        if not self.skill or self.skill.verb not in ("drive", "go", "move", "turn", "spin"):
            return False
        return len(self.left.cells) > len(self.left.passed_over) or bool(self.left.numbers)

    def is_feasible(self, robot: Robot) -> bool:
        if self.skill is None:
            return True
        try:
            has_charge = not self.moves or robot.body.state().range_m != 0
            return has_charge and self.skill.is_feasible(robot, **self._arguments(self.skill))
        except RidleyError:
            return False

    def run(self, robot: Robot) -> Outcome:
        assert self.skill is not None
        return self.skill.run(robot, **self._arguments(self.skill))

    def _arguments(self, skill: Skill) -> dict[str, Any]:
        try:
            return dict(skill.arguments.model_validate(self.args))
        except ValidationError as error:
            raise RidleyError(f"cannot {self.call}: {explain(error)}") from None


def number_word(number: float) -> str:
    return f"{number or 0:.15g}"


def text_words(text: str) -> list[str]:
    return [word.text for word in words_of(with_plain_cells(text))]


def written(example: str, skills: Iterable[Skill]) -> str:
    """An example such as `go_to("the hall")` as a model writes it. It may name a verb or a name."""
    if example == DONE:
        return DONE
    if example.startswith(INSTEAD + " "):
        return f"{INSTEAD} {written(example.removeprefix(INSTEAD + ' '), skills)}"
    name, values = parts_of(example)
    if not (skill := skill_called(name, len(values), skills)):
        raise RidleyError(f"the example {example} fits no skill")
    words = [skill.verb]
    for index, (field, value) in enumerate(
        zip(skill.written_fields.values(), values, strict=True), 1
    ):
        if isinstance(value, int | float):
            words.append(number_word(value))
            continue
        items = value if isinstance(value, list) else [value]
        words.append(f" {NEXT_ITEM} ".join(" ".join(text_words(item)) for item in items))
        if field.annotation in (str, list[str]) and index < len(values):
            words.append(NEXT_ARGUMENT)
    return " ".join(words)


def skill_called(name: str, arguments: int, skills: Iterable[Skill]) -> Skill | None:
    """By its verb, or else the first of that name."""
    fitting = [skill for skill in skills if len(skill.written_fields) == arguments]
    named = [s for s in fitting if s.verb == name] + [s for s in fitting if s.name == name]
    return named[0] if named else None


def parts_of(example: str) -> tuple[str, list[Any]]:
    name, _, listed = example.partition("(")
    try:
        return name, json.loads(f"[{listed.removesuffix(')')}]")
    except ValueError:
        raise RidleyError(f'the example {example} must look like name(3, "text")') from None
