"""The grammar of one call, made for one goal: its only numbers and names are the goal's own."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from pydantic.fields import FieldInfo

from ridley.agent.calls import (
    DONE,
    INSTEAD,
    LAST,
    MORE,
    NEXT_ARGUMENT,
    NEXT_ITEM,
    SkillCall,
    number_word,
    text_words,
)
from ridley.agent.grounds import Grounds, plain
from ridley.agent.skill import (
    ANY_TIME,
    Form,
    Quoted,
    Skill,
    Stage,
    Stated,
    WholeGoal,
    choices_of,
    marker,
)
from ridley.contract.language import Rating, T, Way

MAX_ITEMS = 24

Ways = Iterator[Way[Any]]

# These only decide how far ahead the engine reads, and never what a call says.
_OFTEN_ENDS_A_NAME = ("and", "then", "please")


@dataclass(frozen=True)
class _Draft:
    """A call or a phrase, as far as it has been written."""

    form: Form
    grounds: Grounds
    words: tuple[str, ...]
    closings: "Callable[[_Draft], Ways]"
    spent_words: frozenset[int] = frozenset()
    values: tuple[object, ...] = ()
    items: tuple[str, ...] = ()
    copied_from: frozenset[int] = frozenset()

    def plus(self, *words: str) -> "_Draft":
        return replace(self, words=self.words + words)

    def given(self, *values: object) -> "_Draft":
        return replace(self, values=self.values + values, items=())

    @property
    def args(self) -> dict[str, Any]:
        goal, values = self.grounds.typed.partition("\n")[0], iter(self.values)
        fields = self.form.fields.items()
        return {name: goal if marker(field, WholeGoal) else next(values) for name, field in fields}


def call_grammar(
    skills: Iterable[Skill], grounds: Grounds, stage: Stage
) -> Iterator[Way[SkillCall]]:
    def verbs(offered: Iterable[Skill], *opening: str) -> Ways:
        for skill in offered:
            spent = grounds.spent_words if skill.moves else frozenset()
            draft = _Draft(skill, grounds, (*opening, skill.verb), partial(_closings, skill), spent)
            if _can_finish(draft) and skill.verb not in grounds.took_the_goal:
                yield Way(skill.verb, partial(_arguments, draft))

    if stage != "start":
        done = SkillCall(None, {}, DONE, True, grounds)
        yield Way(DONE, lambda: [Way(LAST, meaning=done)])
    yield from verbs(skill for skill in skills if stage in skill.stages)
    if stage in ("failed", "doubtful"):
        # The rest of a goal takes for granted that the robot is where it was sent.
        yield Way(INSTEAD, partial(verbs, [s for s in skills if s.stages == ANY_TIME], INSTEAD))


def phrase_ways(
    form: Form, grounds: Grounds, then: Callable[[dict[str, Any]], Iterator[Way[T]]]
) -> Iterator[Way[T]]:
    """One verb and its arguments, and `then` whatever may follow them."""
    draft = _Draft(form, grounds, (form.verb,), lambda whole: then(whole.args))
    if _can_finish(draft):
        yield Way(form.verb, partial(_arguments, draft))


def _can_finish(draft: _Draft) -> bool:
    """Whether the goal has numbers and words enough for the rest, so that no way is a dead end."""
    grounds, fields = draft.grounds, list(draft.form.written_fields.items())[len(draft.values) :]
    wanted = Counter[object]()
    for name, field in fields:
        if (marker(field, Stated) or Stated()).implied:
            continue
        if field.annotation in (int, float):
            is_met = grounds.cells and name in ("x", "y") and _takes_a_cell(fields)
            wanted[field.annotation] += not is_met
        elif not choices_of(field) and not any(True for _ in _beginnings(draft)):
            return False
    whole = sum(count for number, count in grounds.numbers.items() if not number % 1)
    return wanted[int] <= whole and wanted.total() <= grounds.numbers.total()


def _takes_a_cell(fields: Iterable[tuple[str, object]]) -> bool:
    return " x y " in f" {' '.join(name for name, _ in fields)} "


def _arguments(draft: _Draft) -> Ways:
    fields = list(draft.form.written_fields.items())[len(draft.values) :]
    if not fields:
        yield from draft.closings(draft)
        return
    field = fields[0][1]
    if choices := choices_of(field):
        for choice in choices:
            words = text_words(str(choice))
            yield _phrase(words, partial(_arguments, draft.plus(*words).given(choice)))
    elif field.annotation in (int, float):
        if _takes_a_cell(fields[:2]):
            for cell, left in draft.grounds.each_cell():
                words = list(map(str, cell))
                taken = replace(draft, grounds=left).plus(*words).given(*cell)
                yield _phrase(words, partial(_arguments, taken))
        yield from _numbers(draft, field)
    else:
        yield from _text(draft)


def _phrase(words: list[str], then: Callable[[], Ways]) -> Way[Any]:
    return Way(words[0], (lambda: [_phrase(words[1:], then)]) if words[1:] else then)


def _numbers(draft: _Draft, field: FieldInfo) -> Ways:
    grounds, stated = draft.grounds, marker(field, Stated) or Stated()
    offered = {abs(n): grounds.without(n) for n in grounds.numbers if stated.unsigned}
    offered |= {number: grounds.without(number) for number in grounds.numbers}
    offered |= {float(number): grounds for number in stated.implied}
    for number, left in offered.items():
        if number % 1 and field.annotation is int:
            continue
        word = number_word(number)
        value = int(number) if number == int(number) else number
        if _can_finish(taken := replace(draft, grounds=left).plus(word).given(value)):
            yield Way(word, partial(_arguments, taken))


def _beginnings(draft: _Draft) -> Iterator[int]:
    return (index for index in range(len(draft.grounds.words)) if index not in draft.spent_words)


def _text(draft: _Draft) -> Ways:
    field = list(draft.form.written_fields.values())[len(draft.values)]
    for first in _beginnings(draft):
        word = draft.grounds.words[first].text
        yield Way(word, partial(_copying, draft.plus(word), first, first), rating=Rating.PICKED)
    for implied in map(str, (marker(field, Stated) or Stated()).implied):
        words = text_words(implied)
        yield _phrase(words, partial(_after_text, draft.plus(*words), implied))


def _copying(draft: _Draft, first: int, last: int) -> Ways:
    grounds = draft.grounds
    field = list(draft.form.written_fields.values())[len(draft.values)]
    copied = grounds.between(first, last)
    text = grounds.as_typed(copied) if marker(field, Quoted) else plain(copied)
    yield from _after_text(replace(draft, copied_from=draft.copied_from | {first}), text)
    if "\n" not in (gap := grounds.gap_after(last)):
        word = grounds.words[last + 1].text
        expected = gap == " " and word not in _OFTEN_ENDS_A_NAME and field.annotation is str
        then = partial(_copying, draft.plus(word), first, last + 1)
        yield Way(word, then, rating=Rating.UNRATED, expected=expected)


def _after_text(draft: _Draft, text: str) -> Ways:
    field, *later = list(draft.form.written_fields.values())[len(draft.values) :]
    items = [*draft.items, text]
    given = draft.given(text if field.annotation is str else items)
    if later:
        yield Way(
            NEXT_ARGUMENT, partial(_arguments, given.plus(NEXT_ARGUMENT)), None, Rating.UNRATED
        )
    else:
        yield from given.closings(given)
    if field.annotation is not str and len(items) < MAX_ITEMS:
        listed = replace(draft, items=tuple(items)).plus(NEXT_ITEM)
        yield Way(NEXT_ITEM, partial(_text, listed), rating=Rating.UNRATED)


def _closings(skill: Skill, draft: _Draft) -> Ways:
    left = draft.grounds
    if skill.fields != skill.written_fields:
        left = replace(left, took_the_goal=left.took_the_goal | {skill.verb})
    if skill.moves:
        left = replace(left, spent_words=left.spent_words | draft.copied_from)
    for mark in (LAST,) if skill.ends_goal else (LAST, MORE):
        call = SkillCall(skill, draft.args, " ".join(draft.words), mark == LAST, left)
        yield Way(mark, meaning=call, rating=Rating.UNRATED)
