"""The parts of one stored memory."""

from collections.abc import Sequence
from pathlib import Path

from ridley.inference.sense import Vectors, common_sense
from ridley.memory.atlas import Atlas
from ridley.memory.facts import Facts
from ridley.memory.names import Names
from ridley.memory.procedures import Procedures
from ridley.memory.store import Store
from ridley.memory.stream import Stream


def _embed(texts: Sequence[str]) -> Vectors:
    return common_sense().embed(texts)


class Records:
    def __init__(self, path: Path | None) -> None:
        self.store = store = Store(path)
        self.stream = Stream(store, _embed)
        self.facts = Facts(store)
        self.names = Names(store, self.facts)
        self.atlas = Atlas(store)
        self.procedures = Procedures(store)
