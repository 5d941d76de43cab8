"""The notations in which the model writes besides calls: updates, queries, routines, teachings."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError

from ridley.agent.calls import LAST, MORE
from ridley.agent.grammar import phrase_ways
from ridley.agent.grounds import Grounds, plain
from ridley.agent.routines.lines import LINES, OPENERS
from ridley.agent.skill import Form, Skill
from ridley.agent.transcript import spoken
from ridley.contract.errors import RidleyError, explain
from ridley.contract.language import Turn, Way
from ridley.contract.numbers import readings_of, stated_numbers, with_plain_numbers
from ridley.contract.phrases import Phrase
from ridley.contract.queries import Query
from ridley.contract.teachings import Teaching
from ridley.contract.updates import Update

MAX_PHRASES = 32

_NOT_IN_ROUTINES = ("routine", "teach", "note", "answer", "forget", "ask", "need", "decline")
_ROUTINE_NUMBERS = (1, 2, 3, 4, 45, 144)


class Written(NamedTuple):
    form: Form
    args: dict[str, Any]

    def typed(self) -> BaseModel:
        try:
            return self.form.arguments.model_validate(self.args)
        except ValidationError as error:
            raise RidleyError(f"I cannot take that in: {explain(error)}") from None


Script = tuple[Written, ...]
Rule = Callable[[Sequence[str], str], bool]
"""Whether a verb, or the closing mark, may follow these verbs."""


@dataclass(frozen=True, eq=False)
class Notation:
    name: str
    mark: str
    instruction: str
    forms: tuple[Form, ...]
    examples: tuple[tuple[str, str], ...]
    allows: Rule = lambda _before, _verb: True
    numbers: tuple[float, ...] = ()
    """These may be written though the text does not state them."""

    def heard(self, text: str) -> str:
        return f"{self.mark} {spoken(with_plain_numbers(text))}\n"

    def grammar(self, text: str) -> Iterator[Way[Script]]:
        """Unlike calls, its phrases may each use the same words and numbers."""
        grounds = Grounds().hearing(with_plain_numbers(text))
        grounds.numbers.update(self.numbers)
        return self._phrases(grounds, ())

    def shown(self) -> tuple[Turn, ...]:
        return tuple(Turn(self.heard(text), f"{written} {LAST}") for text, written in self.examples)

    def _phrases(self, grounds: Grounds, script: Script) -> Iterator[Way[Script]]:
        before = [each.form.verb for each in script]
        for form in self.forms:
            fits = len(script) < MAX_PHRASES - 1 or self.allows([*before, form.verb], LAST)
            if fits and self.allows(before, form.verb):
                yield from phrase_ways(
                    form, grounds, partial(self._closings, grounds, script, form)
                )

    def _closings(
        self, grounds: Grounds, script: Script, form: Form, args: dict[str, Any]
    ) -> Iterator[Way[Script]]:
        script = (*script, Written(form, args))
        verbs = [each.form.verb for each in script]
        if self.allows(verbs, LAST):
            yield Way(LAST, meaning=script)
        if len(script) < MAX_PHRASES and any(self.allows(verbs, f.verb) for f in self.forms):
            yield Way(MORE, partial(self._phrases, grounds, script))


def _of(
    name: str, mark: str, instruction: str, phrases: Iterable[type[Phrase]], **rest: Any
) -> Notation:
    kinds = tuple(phrases)
    forms = [Form(kind.model_fields["verb"].default, kind) for kind in kinds]
    examples = tuple(kind.example for kind in kinds)
    return Notation(name, mark, instruction, (*forms, *rest.pop("skills", ())), examples, **rest)


def _one_question(before: Sequence[str], verb: str) -> bool:
    if verb == "then":
        return before[:1] == ["number"]
    return verb == LAST or "number" not in before


def _whole_blocks(before: Sequence[str], verb: str) -> bool:
    blocks: list[str] = []
    for each in before:
        if each in ("else", "end"):
            blocks.pop()
        if each in (*OPENERS, "else"):
            blocks.append(each)
    last = before[-1] if before else ""
    if verb in ("else", "end", LAST) and last in (*OPENERS, "else", "ensure"):
        return False
    if verb == "else":
        return blocks[-1:] == ["if"]
    if verb == "end":
        return bool(blocks)
    return not (last == "ensure" and verb in (*OPENERS, "ensure"))


UPDATES = _of("updates", "=", "Write each statement as updates.", get_args(Update))
QUERIES = _of(
    "queries", "??", "Write each question as a query.", get_args(Query), allows=_one_question
)
TEACHINGS = _of("teachings", "+", "Write what is to be kept for later.", get_args(Teaching))


def takes_every_number(script: Script, text: str) -> bool:
    """ "One" is as often a pronoun, and a sign is a direction."""
    text = plain(with_plain_numbers(text))
    taken = stated_numbers(plain(" ".join(str(v) for each in script for v in each.args.values())))
    readings = {abs(each) for number in taken for each in readings_of(number, text)}
    return all(abs(number) in {1, *readings} for number in stated_numbers(text))


def in_routines(skills: Iterable[Skill]) -> list[Skill]:
    taken = {kind.model_fields["verb"].default for kind in LINES} | set(_NOT_IN_ROUTINES)
    return [s for s in skills if "on course" in s.stages and s.verb not in taken]


def programs(skills: Iterable[Skill]) -> Notation:
    more = {"skills": in_routines(skills), "allows": _whole_blocks, "numbers": _ROUTINE_NUMBERS}
    return _of("programs", ":", "Write each request as a program.", LINES, **more)


def notations(skills: Iterable[Skill]) -> tuple[Notation, ...]:
    return UPDATES, QUERIES, programs(skills), TEACHINGS
