"""Typed phrases that a model writes: a verb, and arguments that come from a person's words."""

from dataclasses import dataclass
from typing import ClassVar

from ridley.contract.messages import Record


@dataclass(frozen=True)
class Stated:
    """Every number and text comes from the goal. This lets an argument be one of `implied` too."""

    implied: tuple[float | str, ...] = ()
    unsigned: bool = False
    """The goal's sign may have gone into another argument, as in "turn -90 degrees"."""


@dataclass(frozen=True)
class Quoted:
    """Marks text that keeps the goal's own capitals."""


class Phrase(Record):
    """The default of its first field is its verb."""

    verb: str
    example: ClassVar[tuple[str, str]]
    """A sentence and how it is written, for a model that has not been tuned."""
