"""Reads a list of moves."""

import re

from ridley.contract.errors import RidleyError, unknown
from ridley.contract.grid import GRID_WAYS

STEP_FORWARD, TURN_LEFT, TURN_RIGHT = "step forward", "turn left", "turn right"
MAX_MOVES = 5000

_MOVES = {
    move.replace("-", " "): move for move in (*GRID_WAYS, STEP_FORWARD, TURN_LEFT, TURN_RIGHT)
}
_PREAMBLE = re.compile(r"^the full list is\s*:?")


def read_moves(text: str) -> list[str]:
    """A JSON array or a comma-separated list. One bad entry refuses them all."""
    listed = _PREAMBLE.sub("", text.lower().strip()).strip(" .")
    if listed.startswith("[") != listed.endswith("]"):
        raise RidleyError("the list of moves has an unmatched bracket, so it may be cut short")
    listed = listed.removeprefix("[").removesuffix("]").strip().removesuffix(",")
    if not listed:
        raise RidleyError("the list of moves is empty")
    entries = listed.split(",")
    if len(entries) > MAX_MOVES:
        raise RidleyError(f"the list has {len(entries)} moves, and the limit is {MAX_MOVES}")
    return [_read_move(entry, number) for number, entry in enumerate(entries, 1)]


def _read_move(entry: str, number: int) -> str:
    name = entry.strip(" '\"\u2018\u2019\u201c\u201d")
    move = _MOVES.get(" ".join(re.split(r"[\s_-]+", name)))
    if move is None:
        raise RidleyError(f"entry {number}: {unknown('move', name, _MOVES.values())}")
    return move
