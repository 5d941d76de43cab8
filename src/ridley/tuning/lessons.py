"""A transcript as training data: pieces of text, each marked with what the model should write."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ridley.agent.calls import LAST, MORE
from ridley.contract.language import Turn


class Piece(NamedTuple):
    shown: str
    taught: str | None = None
    """It differs from what is shown only in a closing mark."""


Lesson = list[Piece]


def lesson_of(turns: Iterable[Turn], untaught: Sequence[int] = ()) -> Lesson:
    """A goal's turns. Once a call has run it is shown as unfinished, whatever the model wrote."""
    pieces: Lesson = []
    for index, (heard, written) in enumerate(turns):
        if pieces and not heard.startswith(">") and pieces[-1].shown.endswith(f" {LAST}"):
            pieces[-1] = pieces[-1]._replace(shown=pieces[-1].shown[:-1] + MORE)
        text = f" {written}"
        pieces += [Piece(heard), Piece(text, None if index in untaught else text)]
    return pieces
