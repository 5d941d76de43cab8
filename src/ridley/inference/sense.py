"""Common sense about homes: a sentence encoder, and two linear maps that were fitted to it."""

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ridley.contract.rooms import ROOMS
from ridley.inference.catalogue import SHIPPED, locate
from ridley.inference.llama import BATCH_TOKENS, load, shares_of

SENSE_MODEL, DIMENSIONS = "minilm-l6", 384

Vectors = NDArray[np.float32]

_MOST_THINGS, _LONGEST_NAME_WORDS = 5, 4
_NEARLY_AS_GOOD = 0.25
_SAME_ROOM, _HOUSEHOLD_THING = 0.88, 0.7


class Weights(NamedTuple):
    things: NDArray[np.str_]
    """The nouns that a need may be answered with."""
    thing_vectors: Vectors
    room_kinds: NDArray[np.str_]
    room_vectors: Vectors
    """The many names of rooms, each beside its kind."""
    to_things: Vectors
    """Turns the vector of a need towards those of what meets it."""
    to_rooms: Vectors
    """Turns the vector of a thing or a need into scores for the rooms."""


class Embedder:
    def __init__(self) -> None:
        # A sentence takes milliseconds, and a second thread would only wait on a busy core.
        self._llama = load(locate(SENSE_MODEL).model, BATCH_TOKENS, threads=1, embeds=True)
        # Names come again and again. Sentences seldom do, and would only fill their room.
        self._of_name = functools.lru_cache(4096)(self._embed)
        self._of_sentence = functools.lru_cache(128)(self._embed)

    def __call__(self, texts: Sequence[str]) -> Vectors:
        """Of unit length, a row for each text."""
        return np.array([self._vector_of(text.lower()) for text in texts], np.float32)

    def _vector_of(self, text: str) -> Vectors:
        is_a_name = len(text.split()) <= _LONGEST_NAME_WORDS
        return (self._of_name if is_a_name else self._of_sentence)(text)

    def _embed(self, text: str) -> Vectors:
        return np.array(self._llama.embed(text, normalize=True, truncate=True), np.float32)


class CommonSense:
    def __init__(self, embed: Embedder, weights: Weights) -> None:
        self.embed, self._weights = embed, weights
        self.things: list[str] = weights.things.tolist()

    def things_for(self, need: str) -> list[str]:
        """What would meet a need, best first."""
        odds = self._odds_of_things(need)
        best = np.argsort(-odds)[:_MOST_THINGS]
        return list(
            map(str, self._weights.things[best[odds[best] >= _NEARLY_AS_GOOD * odds.max()]])
        )

    def rooms_for_thing(self, thing: str) -> dict[str, float]:
        """How likely each room is to hold it."""
        return dict(zip(ROOMS, self._odds_of_rooms(self.embed([thing]))[0].tolist(), strict=True))

    def rooms_for_need(self, need: str) -> dict[str, float]:
        """Half by its own words, and half by the things that would meet it."""
        by_things = self._odds_of_things(need) @ self._odds_of_rooms(self._weights.thing_vectors)
        odds = (by_things + self._odds_of_rooms(self.embed([need]))[0]) / 2
        return dict(zip(ROOMS, odds.tolist(), strict=True))

    def likeness(self, phrase: str, names: Sequence[str]) -> list[float]:
        """Near 1 for the same thing in other words, and under 0.5 for another thing."""
        return list((self.embed(names) @ self.embed([phrase])[0]).tolist()) if names else []

    def room_meant(self, phrase: str) -> str | None:
        """The kind of room that a phrase names, if it names one."""
        likeness = self._weights.room_vectors @ self.embed([phrase])[0]
        is_a_room = likeness.max() >= max(_SAME_ROOM, self._likest_thing(phrase))
        return str(self._weights.room_kinds[likeness.argmax()]) if is_a_room else None

    def is_household_thing(self, phrase: str) -> bool:
        return self._likest_thing(phrase) >= _HOUSEHOLD_THING

    def _odds_of_things(self, need: str) -> Vectors:
        weights = self._weights
        return shares_of(weights.thing_vectors @ (self.embed([need])[0] @ weights.to_things))

    def _odds_of_rooms(self, vectors: Vectors) -> Vectors:
        return np.array(list(map(shares_of, vectors @ self._weights.to_rooms)))

    def _likest_thing(self, phrase: str) -> float:
        return float((self._weights.thing_vectors @ self.embed([phrase])[0]).max())


def _widened(stored: NDArray[Any]) -> NDArray[Any]:
    return stored.astype(np.float32) if stored.dtype.kind == "f" else stored


@functools.cache
def common_sense() -> CommonSense:
    """Loaded when it is first needed."""
    with np.load(SHIPPED / f"{SENSE_MODEL}-sense.npz") as stored:
        return CommonSense(
            Embedder(), Weights(**{name: _widened(array) for name, array in stored.items()})
        )
