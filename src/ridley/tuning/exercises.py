"""Lessons in the notations: a statement, a question or a request, and how it is written."""

import re
from collections.abc import Sequence
from random import Random

from ridley.agent.calls import LAST, MORE, text_words, written
from ridley.agent.notations import Notation, notations
from ridley.agent.skill import Skill
from ridley.contract.language import Turn, meaning_of
from ridley.tuning.phrasebook import Filler, Phrasebook

_WEIGHTS = {"updates": 54, "queries": 22, "programs": 19, "teachings": 5}
_SEPARATOR = re.compile(r"( [|,] |(?<= )-\d+(?= |$))")


class Exercises:
    def __init__(self, book: Phrasebook, skills: Sequence[Skill], rng: Random) -> None:
        self._book, self._skills, self._rng = book, skills, rng
        self._notations = notations(skills)

    def exercise(self) -> Turn:
        weights = [_WEIGHTS[each.name] for each in self._notations]
        (notation,) = self._rng.choices(self._notations, weights)
        while True:
            text, script = self.draft(notation)
            if meaning_of(script, notation.grammar(text)):
                return Turn(notation.heard(text), script)

    def draft(self, notation: Notation) -> tuple[str, str]:
        """The grammar may not allow it, as when a number is spelt in an odd way."""
        filler = Filler(self._book, self._rng)
        text = filler.spoken(f"${notation.name}") + self._rng.choice(["", "", _end_of(notation)])
        phrases = [each.strip() for each in filler.meant(f"${notation.name}").split(f" {MORE} ")]
        while phrases[-1] == "end":
            phrases.pop()
        script = f" {MORE} ".join(map(self._as_written, phrases))
        return " ".join(text.split()), f"{script} {LAST}"

    def _as_written(self, phrase: str) -> str:
        if re.match(r"\w+\(", phrase):
            return written(phrase, self._skills)
        parts = _SEPARATOR.split(phrase)
        parts[::2] = (" ".join(text_words(part)) for part in parts[::2])
        return " ".join(" ".join(parts).split())


def _end_of(notation: Notation) -> str:
    return "?" if notation.name == "queries" else "."
