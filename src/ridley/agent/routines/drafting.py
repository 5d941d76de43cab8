"""From the lines that a model drafts to a routine's text, which is a small part of Python."""

import json
import re
from collections.abc import Callable, Sequence

from ridley.agent.calls import skill_called
from ridley.agent.notations import Script, Written
from ridley.agent.routines import lines
from ridley.agent.skill import Skill
from ridley.contract.english import words
from ridley.contract.errors import RidleyError

_HELPERS_DEEP = 3
_AROUND_A_NAME = re.compile(
    r"^((ridley|robot|please|now|(can|could|would) you|do|run|start|begin|perform|"
    r"the|your|my|routine) )*"
    r"|( (routine|program|please|now|again|ridley))*$"
)


def routine_meant(phrase: str, saved: Sequence[str]) -> str | None:
    """By its name alone, however politely: "what is patrol?" must not run it."""

    def bare(text: str) -> str:
        return _AROUND_A_NAME.sub("", " ".join(words(text)))

    return next((name for name in saved if bare(name) == bare(phrase)), None)


class Drafter:
    """A helper that is no saved routine is drafted in its turn, from the words that name it."""

    def __init__(
        self, draft: Callable[[str], Script], skills: Sequence[Skill], saved: Sequence[str]
    ) -> None:
        self._draft, self._skills, self._saved = draft, skills, saved
        self._helpers: dict[str, list[str]] = {}
        self._in_hand: list[str] = []

    def text_of(self, request: str, script: Script) -> str:
        body = self._body(script)
        helpers = [line for helper in self._helpers.values() for line in (*helper, "")]
        return "\n".join([f"# {request}", *helpers, *body, ""])

    def _body(self, script: Script) -> list[str]:
        text: list[str] = []
        blocks: list[str] = []
        for before, each in zip((None, *script), script, strict=False):
            verb = each.form.verb
            if verb in ("else", "end"):
                blocks.pop()
            written = self._lines(each, blocks)
            if before and before.form.verb == "ensure":
                text[-1] += f", {written[0]}"
            else:
                text += ("    " * len(blocks) + line for line in written)
            if verb in (*lines.OPENERS, "else"):
                blocks.append(verb)
        return text

    def _lines(self, written: Written, blocks: list[str]) -> list[str]:
        if isinstance(skill := written.form, Skill):
            is_plain = skill_called(skill.name, len(written.args), self._skills) is skill
            return [_call(skill.name if is_plain else skill.verb, *written.args.values())]
        match line := written.typed():
            case lines.Repeat():
                return [f"for lap in range({line.times}):"]
            case lines.Each():
                places = "rooms()" if line.places == [lines.ROOMS] else _literal(line.places)
                return [f"for place in {places}:", "    go_to(place)"]
            case lines.If():
                return [f"if {_test(line, blocks)}:"]
            case lines.Until():
                return [f"while not {_test(line, blocks)}:".replace("not not ", "", 1)]
            case lines.Ensure():
                return [f"assert {_test(line, blocks)}"]
            case lines.Else():
                return ["else:"]
            case lines.Do():
                return [self._helper(line.helper)]
            case lines.Corner():
                return [f'turn("{line.side}", 360 / {line.corners})']
            case lines.Arc():
                radius = line.amount / 2 if line.measure == "diameter" else line.amount
                return [_call("arc", line.side, line.degrees, radius, line.unit)]
            case lines.Grow():
                laps = " * (lap + 1)" * ("repeat" in blocks)
                return [f'move("forward", {_literal(line.amount)}{laps}, "{line.unit}")']
            case lines.Wait():
                return [_call("wait", line.amount * (60 if line.unit == "minutes" else 1))]
            case lines.Report():
                return [_call("report", line.news)]
        return []

    def _helper(self, phrase: str) -> str:
        if saved := routine_meant(phrase, self._saved):
            return _call("run", saved)
        name = re.sub(r"[^a-z0-9]+", "_", f"do {phrase}")
        if name in self._in_hand or len(self._in_hand) >= _HELPERS_DEEP:
            raise RidleyError(f"I know no routine called {phrase!r}")
        if name not in self._helpers:
            self._in_hand.append(name)
            body = self._body(self._draft(phrase))
            self._helpers[self._in_hand.pop()] = [f"def {name}():", *(f"    {b}" for b in body)]
        return f"{name}()"


def _test(condition: lines.Condition, blocks: list[str]) -> str:
    """In a round of places, what matters is the whole room."""
    function = "sees" if condition.test in ("see", "miss") else "holds"
    test = _call(function + "_around" * ("each" in blocks), condition.subject)
    if condition.subject == lines.BLOCKED:
        test = "blocked()"
    return test if condition.test in ("see", "true") else f"not {test}"


def _call(name: str, *values: object) -> str:
    return f"{name}({', '.join(map(_literal, values))})"


def _literal(value: object) -> str:
    """Whatever a person said stays inside its quotes."""
    return f"{value:.15g}" if isinstance(value, float) else json.dumps(value, ensure_ascii=False)
