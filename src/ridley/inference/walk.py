"""Follows a grammar of words token by token, so that only the few tokens on offer are looked at."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from ridley.contract.language import Rating, T, Way

Spell = Callable[[str], tuple[int, ...]]

_LONGEST_DRAFT = 7


class _Thread(NamedTuple):
    way: Way[Any]
    tokens: tuple[int, ...]
    """Those of its word that are still to be written."""


@dataclass(frozen=True)
class Walk(Generic[T]):
    """Several words may begin alike, as 2 and 27 do, so a walk is on all of them at once."""

    spell: Spell
    threads: tuple[_Thread, ...]
    meaning: T | None = None

    @classmethod
    def over(cls, ways: Iterable[Way[T]], spell_first: Spell, spell: Spell) -> "Walk[T]":
        return cls(spell, tuple(_Thread(way, spell_first(way.word)) for way in ways))

    def offered(self) -> dict[int, Rating]:
        return {thread.tokens[0]: thread.way.rating for thread in reversed(self.threads)}

    def closing_tokens(self) -> set[int]:
        return {thread.tokens[0] for thread in self.threads if thread.way.meaning is not None}

    def after(self, token: int) -> "Walk[T]":
        threads = []
        for way, tokens in self.threads:
            if tokens[0] != token:
                continue
            if tokens[1:]:
                threads.append(_Thread(way, tokens[1:]))
            elif way.meaning is not None:
                return Walk(self.spell, (), way.meaning)
            else:
                threads += [_Thread(each, self.spell(each.word)) for each in way.then()]
        return Walk(self.spell, tuple(threads))

    def draft(self) -> list[int]:
        """The tokens that are likeliest to follow, by the grammar alone."""
        tokens: list[int] = []
        walk = self
        while len(tokens) < _LONGEST_DRAFT and walk.threads:
            expected = [thread.tokens[0] for thread in walk.threads if thread.way.expected]
            likely = expected or list(offered if len(offered := walk.offered()) == 1 else ())
            if not likely:
                break
            tokens.append(likely[0])
            walk = walk.after(likely[0])
        return tokens if walk.threads else []
