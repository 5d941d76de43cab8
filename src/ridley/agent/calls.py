"""Reads the call that a model wrote, and checks it against the goal."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from pydantic import JsonValue, ValidationError

from ridley.agent.notation import BRACKETED_CELL, with_plain_cells
from ridley.agent.skill import Quoted, Skill, Stated, marker
from ridley.agent.transcript import plain
from ridley.contract.errors import RidleyError, explain
from ridley.contract.messages import Call, Outcome
from ridley.contract.numbers import stated_numbers
from ridley.contract.ports import Robot


@dataclass(frozen=True)
class SkillCall:
    skill: Skill
    args: dict[str, JsonValue]
    text: str
    """As the model wrote it."""

    @classmethod
    def read(cls, text: str, skills: Iterable[Skill], goal: str) -> "SkillCall":
        name, _, listed = text.partition("(")
        values = json.loads(f"[{listed.removesuffix(')')}]")
        skill = next(s for s in skills if s.name == name and len(s.fields) == len(values))
        args = {
            key: _as_typed(value, goal) if marker(field, Quoted) else value
            for (key, field), value in zip(skill.fields.items(), values, strict=True)
        }
        return cls(skill, args, text)

    @property
    def call(self) -> Call:
        return Call(skill=self.skill.name, args=self.args)

    def run(self, robot: Robot) -> Outcome:
        try:
            arguments = self.skill.arguments.model_validate(self.args)
        except ValidationError as error:
            raise RidleyError(f"cannot {self.call}: {explain(error)}") from None
        return self.skill.run(robot, **dict(arguments))


def _as_typed(text: str, goal: str) -> str:
    """The model saw the goal in lower case, and with brackets round its cells."""
    copied = re.search(re.sub(r"\\[()]", r"\g<0>?", re.escape(text)), goal, re.IGNORECASE)
    return copied[0] if copied else text


class Grounds:
    """What a goal gives the model to work with. A call uses up the numbers that it takes.

    So a model can neither invent a destination nor repeat a drive that was asked for once.
    """

    def __init__(self, goal: str) -> None:
        self._goal = plain(with_plain_cells(goal))
        # A cell in brackets goes whole and in order, or not at all.
        self._cells = [[int(x), int(y)] for x, y in BRACKETED_CELL.findall(self._goal)]
        self._passed_over: list[list[int]] = []
        self._numbers = stated_numbers(BRACKETED_CELL.sub(" ", self._goal))

    @property
    def numbers(self) -> set[float]:
        return set(+self._numbers).union(*self._cells)

    def goes_back(self, call: SkillCall) -> bool:
        """Whether the call's cell stands only before one that has been driven to already."""
        named = list(call.args.values())
        left, passed = (sum(cell == named for cell in c) for c in (self._cells, self._passed_over))
        return 0 < left <= passed

    def take(self, call: SkillCall) -> bool:
        """Returns whether the goal supports the call."""
        for cell in self._cells:
            if cell == list(call.args.values()):
                self._passed_over += self._cells[: self._cells.index(cell)]
                self._cells.remove(cell)
                return True
        left = Counter(self._numbers)
        for name, value in call.args.items():
            stated = marker(call.skill.fields[name], Stated)
            if stated is None or value in stated.implied:
                continue
            if isinstance(value, int | float):
                left[-value if stated.unsigned and not left[value] else value] -= 1
            elif not all(map(self._mentions, str(value).split())):
                return False
        if min(left.values(), default=0) < 0:
            return False
        self._numbers = left
        return True

    def _mentions(self, word: str) -> bool:
        return word in self._goal or (word.isdecimal() and float(word) in self._numbers)
