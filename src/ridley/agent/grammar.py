"""The GBNF grammar of one call, made for one goal: its only numbers are those the goal states."""

import json
from collections.abc import Iterable
from typing import get_args

from pydantic.fields import FieldInfo

from ridley.agent.skill import Skill, Stated, marker
from ridley.agent.transcript import DONE

_TEXT = r'"\"" [^"\\\x00-\x1f]+ "\""'


def call_grammar(skills: Iterable[Skill], numbers: Iterable[float], may_finish: bool) -> str:
    stated = sorted(numbers)
    calls = [_literal(DONE)] if may_finish else []
    for skill in skills:
        arguments = [_argument(field, stated) for field in skill.fields.values()]
        if all(arguments):
            listed = ' ", " '.join(f"({argument})" for argument in arguments)
            calls.append(f'{_literal(skill.name + "(")} {listed} ")"')
    return "root ::= " + " | ".join(calls)


def _argument(field: FieldInfo, numbers: list[float]) -> str:
    if field.annotation is str:
        return _TEXT
    if choices := get_args(field.annotation):
        return " | ".join(_literal(json.dumps(choice)) for choice in choices)
    stated = marker(field, Stated) or Stated()
    allowed = [*numbers, *stated.implied, *(abs(number) for number in numbers if stated.unsigned)]
    return " | ".join(dict.fromkeys(_literal(f"{number or 0:.15g}") for number in allowed))


def _literal(text: str) -> str:
    return json.dumps(text)
