"""Comparisons: what follows from measures, ratios, and which things outdo which."""

import math
import re
from collections import defaultdict

from ridley.contract.english import stem
from ridley.contract.numbers import stated_numbers
from ridley.memory.facts import Fact, Facts

_MOST_FACTS = 300
_UNITS = {
    "kg": {
        "kilo": 1,
        "kilogram": 1,
        "g": 1e-3,
        "gram": 1e-3,
        "pound": 0.45359237,
        "lb": 0.45359237,
    },
    "m": {
        "metre": 1,
        "meter": 1,
        "cm": 0.01,
        "mm": 1e-3,
        "km": 1e3,
        "feet": 0.3048,
        "foot": 0.3048,
    },
}
_CLOSE = 1e-9


class Ordering:
    """Of facts that cannot all hold, the later ones do."""

    def __init__(self, quality: str, facts: Facts) -> None:
        self.used: list[Fact] = []
        self._scales: dict[str, dict[str, float]] = {}
        """For each thing, the logarithms of all whose ratio to it is known. Units begin with #."""
        self._beats = defaultdict[str, set[str]](set)
        ranks = [
            f
            for f in facts.now(aspect="rank")
            if _root(f.other.partition("|")[0]) == _root(quality)
        ]
        known = ranks + facts.now(aspect="attribute", other=quality)
        for fact in sorted(known, key=lambda fact: -(fact.id or 0))[:_MOST_FACTS]:
            self._take(fact, quality)

    @property
    def things(self) -> list[str]:
        return [name for name in self._scales if not name.startswith("#")]

    def sign(self, one: str, other: str) -> int | None:
        if other in (scale := self._scales.get(one, {})):
            gap = scale[one] - scale[other]
            return (gap > _CLOSE) - (gap < -_CLOSE)
        return 1 if self._outdoes(one, other) else -1 if self._outdoes(other, one) else None

    def measure(self, thing: str) -> str | None:
        scale = self._scales.get(thing, {})
        unit = next((name for name in scale if name.startswith("#")), None)
        return unit and f"{math.exp(scale[thing] - scale[unit]):.6g} {unit[1:]}".strip()

    def _take(self, fact: Fact, quality: str) -> None:
        if fact.aspect == "rank":
            other, ratio = fact.other.partition("|")[2], float(fact.value)
        else:
            other, ratio = _measured(fact.value, quality)
        if ratio <= 0 or other == fact.thing:
            return
        mine, theirs = (self._scales.setdefault(name, {name: 0.0}) for name in (fact.thing, other))
        wanted = {"more": 1, "less": -1}.get(fact.relation, (ratio > 1) - (ratio < 1))
        if not other.startswith("#") and self.sign(fact.thing, other) not in (None, wanted):
            return
        self.used.append(fact)
        if fact.relation in ("more", "less"):
            winner, loser = (fact.thing, other)[::wanted]
            self._beats[winner].add(loser)
        elif mine is not theirs:
            shift = theirs[other] + math.log(ratio) - mine[fact.thing]
            theirs.update({name: level + shift for name, level in mine.items()})
            self._scales.update(dict.fromkeys(mine, theirs))

    def _outdoes(self, one: str, other: str) -> bool:
        reached, pending = {one}, [one]
        while pending:
            at = pending.pop()
            scale = self._scales.get(at, {})
            lower = {name for name, level in scale.items() if level <= scale[at] + _CLOSE}
            pending += (new := (lower | self._beats[at]) - reached)
            reached |= new
        return other in reached


def _root(quality: str) -> str:
    return re.sub("(er|est)$", "", quality)


def _measured(value: str, quality: str) -> tuple[str, float]:
    """Its unit, and how many of them."""
    amount = max(stated_numbers(value.lower()), default=0.0)
    last = re.findall(r"[a-z]*$", value.lower())[0]
    unit = "" if quality == "age" or stated_numbers(last) else stem(last)
    for base, sizes in _UNITS.items():
        if unit in sizes and quality != "price":
            return f"#{base}", amount * sizes[unit]
    return f"#{unit}", amount
