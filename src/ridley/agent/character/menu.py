"""What a character may do next. The model chooses, and boredom keeps it from a rut."""

import math
from collections import deque
from collections.abc import Collection, Mapping
from random import Random
from typing import Literal

Action = Literal["left", "right", "joke", "poem", "say", "think", "remember", "look"]

WORDS: dict[Action, str] = {
    "left": "turn left",
    "right": "swing right",
    "joke": "joke",
    "poem": "recite a poem",
    "say": "speak",
    "think": "think",
    "remember": "remember this",
    "look": "look closer",
}
"""As a model is offered them. Each begins with another word, so that one pass weighs them all."""
SPOKEN: tuple[Action, ...] = ("joke", "poem", "say")
TURNS: tuple[Action, ...] = ("left", "right")

_RECENT, _BOREDOM = 12, 0.4
_LEAST_ODDS = 0.02


class Menu:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._recent = deque[Action](maxlen=_RECENT)

    def offered(self, barred: Collection[Action]) -> list[Action]:
        """Never the same twice running, so that no action can take over half of all turns."""
        last = self._recent[-1] if self._recent else None
        return [action for action in WORDS if action not in barred and action != last] or ["think"]

    def ranked(self, offered: list[Action], odds: Mapping[Action, float]) -> list[Action]:
        """Drawn by lot, without replacement. The later ones are for when the first fails."""

        def draw(action: Action) -> float:
            weight = math.sqrt(max(odds.get(action, 0), _LEAST_ODDS))
            weight *= _BOREDOM ** self._recent.count(action)
            return self._rng.expovariate(weight)

        return sorted(offered, key=draw)

    def note(self, action: Action) -> None:
        self._recent.append(action)
