"""What a person's words give the model to work with. Every argument of a call comes from here."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from ridley.agent.plain_cells import BRACKETED_CELL, with_plain_cells
from ridley.contract.grid import Cell
from ridley.contract.numbers import readings_of, stated_numbers

_PLAIN_PUNCTUATION = str.maketrans("\u2018\u2019\u201c\u201d\u2212\u2013", "''\"\"--")
_WORD = re.compile(rf"{BRACKETED_CELL.pattern}|\w+(?:(?:['\u2019-]|(?<=\d)[.:](?=\d))\w+)*%?")


def plain(text: str) -> str:
    """Case and keyboard carry no meaning, so the model is spared them."""
    return unicodedata.normalize("NFKC", text).translate(_PLAIN_PUNCTUATION).lower()


class Word(NamedTuple):
    text: str
    start: int
    end: int


def words_of(text: str) -> list[Word]:
    """A cell in brackets is one word, and punctuation is none."""
    return [
        Word(str(Cell(int(m[1]), int(m[2]))) if m[1] else plain(m[0]), *m.span())
        for m in _WORD.finditer(text)
    ]


@dataclass(frozen=True)
class Grounds:
    """A call uses up the numbers that it takes, and a drive the name that it goes to.

    So a model can neither invent a destination nor repeat a drive that was asked for once.
    """

    typed: str = ""
    """The goal and any answers, a line each."""
    text: str = ""
    """The same, with plain cells."""
    words: tuple[Word, ...] = ()
    spent_words: frozenset[int] = frozenset()
    took_the_goal: frozenset[str] = frozenset()
    """The verbs that have had the whole goal for an argument."""
    cells: tuple[Cell, ...] = ()
    """A cell in brackets goes whole and in order, or not at all."""
    passed_over: tuple[Cell, ...] = ()
    numbers: Counter[float] = field(default_factory=Counter)

    def hearing(self, utterance: str) -> "Grounds":
        line = with_plain_cells(utterance)
        text, bare = f"{self.text}{line}\n", plain(line)
        return replace(
            self,
            typed=f"{self.typed}{utterance}\n",
            text=text,
            words=tuple(words_of(text)),
            cells=(*self.cells, *(Cell(int(x), int(y)) for x, y in BRACKETED_CELL.findall(bare))),
            numbers=self.numbers + stated_numbers(BRACKETED_CELL.sub(" ", bare)),
        )

    def each_cell(self) -> Iterator[tuple[Cell, "Grounds"]]:
        for cell in dict.fromkeys(self.cells):
            at = self.cells.index(cell)
            left = self.cells[:at] + self.cells[at + 1 :]
            yield cell, replace(self, cells=left, passed_over=self.passed_over + self.cells[:at])

    def without(self, number: float) -> "Grounds":
        return replace(self, numbers=self.numbers - readings_of(number, self.text.lower()))

    def goes_back_to(self, cell: object) -> bool:
        """Whether the cell stands only before one that has been driven to already."""
        return 0 < self.cells.count(cell) <= self.passed_over.count(cell)

    def between(self, first: int, last: int) -> str:
        return self.text[self.words[first].start : self.words[last].end]

    def gap_after(self, index: int) -> str:
        """What parts a word from the next. Every line ends in a line break."""
        following = self.words[index + 1].start if index + 1 < len(self.words) else None
        return self.text[self.words[index].end : following]

    def as_typed(self, text: str) -> str:
        """Without the brackets that were put round its cells."""
        typed = re.search(re.sub(r"\\[()]", r"\g<0>?", re.escape(text)), self.typed)
        return typed[0] if typed else text
