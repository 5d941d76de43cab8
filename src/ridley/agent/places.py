"""Which known place a phrase means."""

import difflib
import re
from collections.abc import Iterable

_LINKING = frozenset({"the", "a", "an", "my", "our", "your", "in", "of"})
_SHORTEST_MISSPELLING = 5


def sure_matches(phrase: str, names: Iterable[str]) -> list[str]:
    """The name with just the phrase's words, or else the names that have them all."""
    wanted = _words(phrase)
    for same in (str.__eq__, _is_alike):
        holding = [
            name
            for name in names
            if wanted and all(any(same(word, had) for had in _words(name)) for word in wanted)
        ]
        if holding:
            return [name for name in holding if len(_words(name)) == len(wanted)] or holding
    return []


def loose_matches(phrase: str, names: Iterable[str]) -> list[str]:
    """Names that are only a part of the phrase, as `table` is of "the table by the door"."""
    wanted = _words(phrase)
    parts = [name for name in names if _words(name) and set(_words(name)) <= set(wanted)]
    return sorted(parts, key=lambda name: wanted.index(_words(name)[0]))


def siblings(name: str, names: Iterable[str]) -> list[str]:
    """Others of its kind: `back door` for `front door`, and `lab 2` for `lab 1`."""

    def kind(place: str) -> list[str]:
        return [word for word in _words(place) if len(word) > 1 and not word.isdecimal()][-1:]

    return [other for other in names if other != name and kind(other) == kind(name)]


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\W_]+", text.replace("'s", ""))
    # A closing "a" is a label, as in "zone a".
    return [word for word in words[:-1] if word not in _LINKING] + words[-1:]


def _is_alike(one: str, other: str) -> bool:
    if min(len(one), len(other)) < _SHORTEST_MISSPELLING or not (one + other).isalpha():
        return one == other
    return difflib.SequenceMatcher(None, one, other).ratio() >= 0.8
