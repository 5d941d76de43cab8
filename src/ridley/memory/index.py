"""A shortlist of memories for a query, from one bit for each dimension of their vectors."""

import numpy as np
from numpy.typing import NDArray

from ridley.inference.sense import Vectors
from ridley.memory.store import Store

_BITS_SET = (
    np.unpackbits(np.arange(2**16, dtype=np.uint16).view(np.uint8)).reshape(-1, 16).sum(1, np.uint8)
)
_READ_AT_ONCE = 5000
_HALVES_IN_S = 3 * 86_400.0
_RECENCY, _IMPORTANCE = 0.15, 0.15
_ROW = np.dtype(
    [("id", np.int64), ("last_s", np.float64), ("importance", np.float32), ("kind", np.int8)]
)
KINDS = (
    "statement",
    "note",
    "request",
    "action",
    "remark",
    "observation",
    "conversation",
    "reflection",
    "utterance",
    "thought",
    "core",
    "dream",
)


def score(relevance: Vectors, importance: Vectors, age_s: NDArray[np.float64]) -> Vectors:
    """Relevance leads, so that what is recent and important decides among what is near the mark."""
    recency = np.exp2(-np.maximum(age_s, 0).astype(np.float32) / _HALVES_IN_S)
    return np.asarray(relevance + _RECENCY * recency + _IMPORTANCE * importance)


class Index:
    """It may still list a memory that has been deleted."""

    def __init__(self, store: Store, dimensions: int) -> None:
        self._store, self._dimensions = store, dimensions
        self._cosines = np.cos(np.linspace(0, np.pi, dimensions + 1, dtype=np.float32))
        self._epoch: object = None
        self._clear()

    def shortlist(
        self, query: Vectors, kinds: tuple[str, ...], now_s: float, count: int
    ) -> list[int]:
        self._catch_up()
        rows = self._rows[: self._count]
        differing = np.zeros(self._count, np.uint16)
        for held, wanted in zip(self._signs, _signs_of(query[None])[:, 0], strict=True):
            differing += _BITS_SET.take(held[: self._count] ^ wanted)
        scores = score(self._cosines.take(differing), rows["importance"], now_s - rows["last_s"])
        wanted_kinds = np.array([kind in kinds for kind in KINDS])
        among = np.flatnonzero(wanted_kinds.take(rows["kind"]))
        if len(among) > count:
            among = among[np.argpartition(scores[among], -count)[-count:]]
        return list(rows["id"][among].tolist())

    def touch(self, memory: int, at_s: float) -> None:
        rows = self._rows[: self._count]
        rows["last_s"][rows["id"] == memory] = at_s

    def note_deleted(self, count: int) -> None:
        self._deleted += count
        if self._deleted > max(self._count // 4, _READ_AT_ONCE):
            self._clear()

    def _clear(self) -> None:
        self._count = self._deleted = 0
        self._rows = np.zeros(0, _ROW)
        self._signs = np.zeros((self._dimensions // 16, 0), np.uint16)

    def _catch_up(self) -> None:
        if self._epoch != (epoch := self._store.epoch):
            self._epoch = epoch
            self._clear()
        while new := self._store.rows(
            "SELECT id, last_s, importance, kind, vector FROM memories "
            "WHERE id > ? ORDER BY id LIMIT ?",
            int(self._rows["id"][self._count - 1]) if self._count else 0,
            _READ_AT_ONCE,
        ):
            span = slice(self._count, self._count + len(new))
            if span.stop > len(self._rows):
                room = 2 * span.stop - len(self._rows)
                self._rows = np.concatenate([self._rows, np.zeros(room, _ROW)])
                self._signs = np.pad(self._signs, ((0, 0), (0, room)))
            self._rows[span] = [(*row[:3], KINDS.index(row["kind"])) for row in new]
            self._signs[:, span] = _signs_of(unpacked([row["vector"] for row in new]))
            self._count = span.stop


def packed(vector: Vectors) -> bytes:
    return bytes(np.round(vector * 127 / np.abs(vector).max()).astype(np.int8).tobytes())


def unpacked(blobs: list[bytes]) -> Vectors:
    vectors = np.frombuffer(b"".join(blobs), np.int8).reshape(len(blobs), -1).astype(np.float32)
    return np.asarray(vectors / np.linalg.norm(vectors, axis=1, keepdims=True))


def _signs_of(vectors: Vectors) -> NDArray[np.uint16]:
    return np.packbits(vectors > 0, axis=1).view(np.uint16).T
