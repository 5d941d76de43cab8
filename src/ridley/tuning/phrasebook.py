"""Expands the patterns in `phrases/` into a sentence and the calls that it asks for.

The patterns are model-written, so model-labelled.

`{a|b}` picks one part. `$name` picks one entry of `words`, or a number, and keeps it for the
clause, so that the sentence and its calls agree; `$name2` is a second pick from the same list. In
an entry `spoken => meant`, the sentence gets the left side and the call the right. « and » stand
for literal braces. Each list in `notations` is a slot too, whose clauses are picked by weight.
`$Name` gives the call the spoken side too. After a call, `-> yes` is what it observes and
`-> # text` a person's answer.
"""

import re
import string
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Any

import yaml
from pydantic import BaseModel

from ridley.agent.calls import text_words
from ridley.contract.numbers import spell
from ridley.tuning.knowledge import rooms_of_things, things_for_needs

_CHOICE = re.compile(r"\{([^{}]*)\}")
_SLOT = re.compile(r"\$([A-Za-z][a-z]*)(\d?)")
_BRACES = str.maketrans("«»", "{}")


class Clause(BaseModel):
    weight: float = 1
    says: list[str]
    calls: list[str]
    opens: bool = False
    """It takes an opener such as "could you"."""
    chains: bool = False
    """It may be one step among several."""
    spoils: bool = False
    """As one step among several, its call stands for the whole goal."""


class Phrasebook(BaseModel):
    words: dict[str, list[str]]
    clauses: list[Clause]
    answers: dict[str, list[Clause]]
    asides: list[Clause]
    novel: dict[str, Clause]
    notations: dict[str, list[Clause]]
    tasks: dict[str, list[str]]

    @classmethod
    def load(cls) -> "Phrasebook":
        merged: dict[str, Any] = {}
        for file in sorted(Path(__file__).with_name("phrases").glob("*.yaml")):
            for key, part in yaml.safe_load(file.read_bytes()).items():
                merged[key] = _joined(merged.get(key), part)
        needs = things_for_needs()
        merged["words"]["purpose"] = [need[3:] for need in needs if need.startswith("to ")]
        merged["words"]["plight"] = [need for need in needs if not need.startswith("to ")]
        merged["words"]["household"] = list(rooms_of_things())
        return cls(**merged)


def _joined(held: Any, more: Any) -> Any:
    """Lists of one name run on from file to file."""
    if held is None:
        return more
    if isinstance(more, list):
        return held + more
    return held | {name: _joined(held.get(name), part) for name, part in more.items()}


def pick(clauses: Sequence[Clause], rng: Random) -> Clause:
    return rng.choices(clauses, [clause.weight for clause in clauses])[0]


class Filler:
    """Fills the patterns of one clause; a slot keeps its value between them."""

    def __init__(self, book: Phrasebook, rng: Random) -> None:
        self._book = book
        self._rng = rng
        self._spelt_out = rng.random() < 0.12
        self._slots: dict[str, tuple[str, str]] = {}

    def spoken(self, pattern: str) -> str:
        return self._fill(self._choose(pattern), 0).translate(_BRACES)

    def meant(self, pattern: str) -> str:
        return self._fill(self._choose(pattern), 1)

    def _choose(self, pattern: str) -> str:
        replaced = 1
        while replaced:
            # The NUL keeps a chosen part from running into the name of a slot before it.
            pattern, replaced = _CHOICE.subn(
                lambda choice: "\0" + self._rng.choice(choice[1].split("|")) + "\0", pattern
            )
        return pattern

    def _fill(self, pattern: str, side: int) -> str:
        return _SLOT.sub(lambda slot: self._slot(slot)[side], pattern).replace("\0", "")

    def _slot(self, slot: re.Match[str]) -> tuple[str, str]:
        if slot[0] not in self._slots:
            # A second pick must not share the inner slots of the first.
            filler = Filler(self._book, self._rng) if slot[2] else self
            spoken, meant = filler._pick(slot[1].lower())
            is_quoted = slot[1][0].isupper()
            self._slots[slot[0]] = spoken, " ".join(text_words(spoken)) if is_quoted else meant
        return self._slots[slot[0]]

    def _pick(self, name: str) -> tuple[str, str]:
        if name == "noise":
            noise = "".join(self._rng.choices(string.ascii_lowercase, k=self._rng.randint(3, 9)))
            return noise, noise
        if name in self._book.notations:
            clause = pick(self._book.notations[name], self._rng)
            said = self._fill(self._choose(self._rng.choice(clause.says)), 0)
            return said, self.meant(" ; ".join(clause.calls))
        if name not in self._book.words:
            return self._number(name)
        entry = self._choose(self._rng.choice(self._book.words[name]))
        spoken, _, meant = entry.partition(" => ")
        return self._fill(spoken, 0), self._fill(meant or spoken, 1)

    def _number(self, name: str) -> tuple[str, str]:
        rng = self._rng
        value: float
        if name in ("x", "y", "a", "b"):
            spans = [(0, 49), (0, 9), (-20, -1), (50, 130), (-999, 9999)]
            value = rng.randint(*rng.choices(spans, [68, 19, 8, 4, 1])[0])
        elif name == "n":
            value = rng.choice([rng.randint(2, 5), rng.randint(2, 10), rng.randint(2, 40)])
        elif name == "m":
            value = rng.choice([rng.randint(1, 12), rng.randint(1, 40) / 10, rng.randint(1, 9) / 4])
        elif name == "k":
            value = rng.choice([rng.randint(2, 6), rng.randint(2, 12)])
        elif name == "hour":
            value = rng.randint(1, 12)
        elif name == "day":
            value = rng.randint(1, 28)
        elif name == "big":
            value = rng.choice([rng.randint(0, 20), rng.randint(0, 999), rng.randint(0, 9999) / 10])
        elif name == "cm":
            value = rng.choice([5 * rng.randint(1, 30), rng.randint(2, 300)])
        elif name == "deg":
            value = rng.choice(
                [45 * rng.randint(1, 8), 15 * rng.randint(1, 12), rng.randint(1, 359)]
            )
        else:
            raise KeyError(f"the phrasebook has no list of words called {name!r}")
        digits = f"{value:g}"
        if self._spelt_out and value == int(value) and abs(value) < 1000:
            words = spell(int(value)).replace("minus", rng.choice(["minus", "negative"]))
            return words.replace("-", rng.choice("- ")), digits
        if name == "m" and rng.random() < 0.08:
            return digits.replace(".", ","), digits
        return digits, digits
