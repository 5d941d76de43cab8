"""Episodic memory: what was seen, done, said and read, and how it is retrieved."""

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from ridley.contract.english import key_words
from ridley.contract.errors import RidleyError
from ridley.inference.sense import DIMENSIONS, Vectors
from ridley.memory.index import KINDS, Index, packed, score, unpacked
from ridley.memory.store import Store, marks

MAX_MEMORIES = 1_000_000
BUDGET_TOKENS = 256
MOST_KEPT = {"observation": 100_000, "utterance": 100_000, "thought": 5000, "dream": 1000}
"""What a robot gathers unasked, day and night. Past these, the oldest moments go."""

_SHORTLIST = 300
_TRIMS_EVERY = 100
_CHARS_A_TOKEN = 4
_IMPORTANCE = {"statement": 0.8, "note": 0.7, "reflection": 0.7, "request": 0.5, "remark": 0.4}
_USUAL_IMPORTANCE = 0.2
_COLUMNS = "memories.id, memories.kind, gist, text, origin"


class Entry(NamedTuple):
    id: int
    kind: str
    gist: str
    """What it comes to. Memories of one kind with the same gist are one, with several moments."""
    text: str
    origin: str
    """A note's file, the goal that an action served, or a reflection's topic."""
    at_s: float
    relevance: float = 0.0


class Stream:
    def __init__(self, store: Store, embed: Callable[[Sequence[str]], Vectors]) -> None:
        self._store, self._embed = store, embed
        self._index = Index(store, DIMENSIONS)
        self._added = Counter[str]()

    def add(
        self,
        kind: str,
        text: str,
        at_s: float,
        *,
        gist: str = "",
        origin: str = "",
        importance: float | None = None,
        cites: Iterable[int] = (),
    ) -> int:
        """Returns the moment."""
        store, gist = self._store, gist or gist_of(text)
        if memory := store.value("SELECT id FROM memories WHERE kind = ? AND gist = ?", kind, gist):
            store.rows(
                "UPDATE memories SET last_s = ?, text = ?, origin = ? WHERE id = ?",
                *(at_s, text, origin, memory),
            )
            self._index.touch(memory, at_s)
        else:
            row = {"kind": kind, "gist": gist, "text": text, "origin": origin, "last_s": at_s}
            weight = _IMPORTANCE.get(kind, _USUAL_IMPORTANCE) if importance is None else importance
            vector = packed(self._embed([text])[0])
            memory = store.insert("memories", importance=weight, vector=vector, **row)
            if (
                memory > MAX_MEMORIES
                and store.value("SELECT count(*) FROM memories") > MAX_MEMORIES
            ):
                raise RidleyError(f"my memory holds {MAX_MEMORIES:,} entries, and is full")
        for cited in cites:
            store.insert("citations", "IGNORE", memory=memory, cited=cited)
        moment = store.insert("moments", memory=memory, kind=kind, at_s=at_s)
        self._added[kind] += 1
        if kind in MOST_KEPT and self._added[kind] % _TRIMS_EVERY == 1:
            self._trim(kind)
        return moment

    def search(
        self, text: str, now_s: float, kinds: tuple[str, ...] = KINDS, budget: int = BUDGET_TOKENS
    ) -> list[Entry]:
        """The best by relevance, recency and importance, as many as fit the budget of tokens."""
        query = self._embed([text])[0]
        ids = self._index.shortlist(query, kinds, now_s, _SHORTLIST)
        rows = self._store.rows(
            f"SELECT {_COLUMNS}, last_s, importance, vector FROM memories "
            f"WHERE id IN ({marks(ids)})",
            *ids,
        )
        if not rows:
            return []
        relevance = unpacked([row["vector"] for row in rows]) @ query
        importance, last_s = (
            np.array([row[key] for row in rows]) for key in ("importance", "last_s")
        )
        found: list[Entry] = []
        for at in np.argsort(-score(relevance, importance, now_s - last_s)).tolist():
            budget -= len(rows[at]["text"]) // _CHARS_A_TOKEN + 1
            if budget < 0 and found:
                break
            found.append(Entry._make((*rows[at][:6], float(relevance[at]))))
        return found

    def between(
        self, kinds: Sequence[str], since_s: float, until_s: float, most: int
    ) -> list[Entry]:
        """One for each moment, oldest first. Of too many, the latest."""
        found = [
            row
            for kind in kinds
            for row in self._store.rows(
                f"SELECT {_COLUMNS}, at_s, moments.id AS moment FROM moments "
                "JOIN memories ON memories.id = memory "
                "WHERE moments.kind = ? AND at_s >= ? AND at_s < ? ORDER BY at_s DESC LIMIT ?",
                *(kind, since_s, until_s, most),
            )
        ]
        found.sort(key=lambda row: row["moment"])
        return [Entry(*row[:6]) for row in found[-most:]]

    def latest(self, kind: str, most: int) -> Iterator[tuple[int, Entry]]:
        """Moments and their memories, newest first, whatever the clock did meanwhile."""
        for row in self._store.rows(
            f"SELECT moments.id, {_COLUMNS}, at_s FROM moments "
            "JOIN memories ON memories.id = memory "
            "WHERE moments.kind = ? ORDER BY moments.id DESC LIMIT ?",
            *(kind, most),
        ):
            yield row[0], Entry(*row[1:])

    def memory_of(self, moment: int | None) -> int | None:
        memory: int | None = self._store.value("SELECT memory FROM moments WHERE id = ?", moment)
        return memory

    def cited_by(self, memory: int) -> list[int]:
        return self._store.column("SELECT cited FROM citations WHERE memory = ?", memory)

    def retract(self, moment: int) -> None:
        memory = self.memory_of(moment)
        self._store.rows("DELETE FROM moments WHERE id = ?", moment)
        if memory and not self._store.value("SELECT 1 FROM moments WHERE memory = ?", memory):
            self.delete([memory])

    def delete(self, memories: Iterable[int]) -> int:
        """With whatever cites them. Returns how many went."""
        pending, count = list(memories), 0
        while pending:
            memory = pending.pop()
            pending += self._store.column("SELECT memory FROM citations WHERE cited = ?", memory)
            count += len(self._store.rows("DELETE FROM memories WHERE id = ? RETURNING id", memory))
        self._index.note_deleted(count)
        return count

    def _trim(self, kind: str) -> None:
        for moment in self._store.column(
            "SELECT id FROM moments WHERE kind = ? ORDER BY id DESC LIMIT -1 OFFSET ?",
            *(kind, MOST_KEPT[kind]),
        ):
            self.retract(moment)


def gist_of(text: str) -> str:
    """Wordings that differ only in their little words, or in plurals, have the same one."""
    return hashlib.blake2b(" ".join(key_words(text) or [text]).encode(), digest_size=8).hexdigest()
