"""Fits the common sense's two linear maps to the lessons in `household/`."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy import optimize, special

from ridley.contract.rooms import ROOMS
from ridley.contract.sensing import Floats
from ridley.inference.sense import Embedder, Weights
from ridley.tuning.knowledge import kinds_of_rooms, rooms_of_things, things_for_needs
from ridley.tuning.phrasebook import Filler, Phrasebook

Matrix = NDArray[Any]

_WORDINGS_A_PURPOSE = 3
_FALL_OFF = 0.45
"""Each later room of a thing counts this much of the one before."""
_THING_FALL_OFF = 0.75
_LIKENESS_COUNTS, _THING_DECAY, _ROOM_DECAY = 8.0, 0.03, 0.08


def fit(embed: Embedder, needs: Mapping[str, list[str]], seed: int) -> Weights:
    rng, kept = Random(seed), rooms_of_things()
    things = list(kept)
    thing_rooms = np.array([_falling(kept[thing], ROOMS, _FALL_OFF) for thing in things])
    lessons = [*_worded(needs, rng), *((f"i need {thing}", [thing]) for thing in things)]
    meets = np.array([_falling(met, things, _THING_FALL_OFF) for _, met in lessons])
    asked, thing_vectors = embed([text for text, _ in lessons]), embed(things)
    # Where the lessons say nothing, a need keeps its own vector, which is near related nouns.
    as_it_is = _LIKENESS_COUNTS * thing_vectors.T
    learnt = _softmax_regression(asked, meets, _THING_DECAY, thing_vectors, asked @ as_it_is)
    to_things = _LIKENESS_COUNTS * np.eye(len(learnt)) + learnt
    names = kinds_of_rooms()
    placed = [(rng.choice(things), room) for room in ROOMS for _ in range(10)]
    told = [(f"{thing} in the {room}", room) for thing, room in placed] + list(names.items())
    to_rooms = _softmax_regression(
        np.vstack([asked, thing_vectors, embed([text for text, _ in told])]),
        np.vstack([meets @ thing_rooms, thing_rooms, [_falling([r], ROOMS, 1) for _, r in told]]),
        _ROOM_DECAY,
        np.eye(len(ROOMS)),
    )
    return Weights(
        *(np.array(things), thing_vectors, np.array(list(names.values())), embed(list(names))),
        *(to_things.astype(np.float32), to_rooms.astype(np.float32)),
    )


def build_sense(output: Path, seed: int) -> None:
    weights = fit(Embedder(), things_for_needs(), seed)._asdict()
    halved = {k: v.astype(np.float16) if v.dtype.kind == "f" else v for k, v in weights.items()}
    with output.open("wb") as file:
        np.savez_compressed(file, **halved)


def _worded(needs: Mapping[str, list[str]], rng: Random) -> Iterator[tuple[str, list[str]]]:
    book = Phrasebook.load()
    for need, things in needs.items():
        if not need.startswith("to "):
            yield from [(need, things)] * 2
            continue
        for _ in range(_WORDINGS_A_PURPOSE):
            yield f"{Filler(book, rng).spoken('$wanting')} {need[3:]}", things


def _falling(ranked: Sequence[str], every: Sequence[str], ratio: float) -> Floats:
    shares = np.zeros(len(every))
    shares[[every.index(name) for name in ranked]] = ratio ** np.arange(len(ranked))
    return np.asarray(shares / shares.sum())


def _softmax_regression(
    inputs: Matrix, targets: Matrix, decay: float, classes: Matrix, offsets: Matrix | float = 0.0
) -> Floats:
    """The map from an input to a vector, whose product with each class's gives its score."""
    shape = inputs.shape[1], classes.shape[1]

    def loss_and_slope(flat: Floats) -> tuple[float, Floats]:
        logs = special.log_softmax(inputs @ flat.reshape(shape) @ classes.T + offsets, axis=1)
        slope = (inputs.T @ ((np.exp(logs) - targets) @ classes)).ravel() + 2 * decay * flat
        return float(decay * flat @ flat - (targets * logs).sum()), slope

    best = optimize.minimize(
        loss_and_slope,
        np.zeros(shape).ravel(),
        jac=True,
        method="L-BFGS-B",
        options={"maxiter": 40},
    )
    return np.asarray(best.x.reshape(shape))
