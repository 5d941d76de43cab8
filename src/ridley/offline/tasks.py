"""Tasks of several steps in a small flat, with blocked ways, unknown places and changes of mind."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Literal, get_args

from ridley.contract.grid import Cell
from ridley.contract.settings import MotionSettings

Kind = Literal[
    "sequence",
    "detour",
    "dead end",
    "fallback",
    "unknown place",
    "other name",
    "which one",
    "other one",
    "resume",
    "correction",
    "errand",
]
KINDS: tuple[Kind, ...] = get_args(Kind)

Wording = Callable[[str, Random], str]
"""A way to put one kind of sentence, with @1, @2 and @3 in place of what it names."""

FLAT = {
    "rooms": [
        {"name": f"{across}{up}", "x": [x, x + 2], "y": [y, y + 2]}
        for across, x in (("w", -1), ("e", 1))
        for up, y in (("s", -1), ("n", 1))
    ],
    "doors": [{"x": x, "y": y} for x, y in ((1, 0), (1, 2), (0, 1), (2, 1))],
}

_SPOTS = [Cell(x, y) for x in (-2, 2, 6, 10) for y in (-2, 2, 6, 10)]
_NAMES = ("kitchen", "study", "sofa", "piano", "printer", "bedroom", "dock", "aquarium", "hall")
_UNKNOWN = ("attic", "cellar", "gym", "snug", "greenhouse", "scullery", "toy box", "easel")
_TWINS = (("door", "front", "back"), ("table", "big", "small"), ("window", "north", "south"))


@dataclass
class Task:
    kind: Kind
    seed: int
    places: dict[str, Cell]
    texts: list[str] = field(default_factory=list)
    interrupts: bool = False
    """The second text comes while the robot is driving for the first."""
    answer: str | None = None
    obstacles: list[tuple[complex, float]] = field(default_factory=list)
    """Discs that the robot has not been told of, each a centre and a radius in metres."""
    right_ways: list[list[Cell]] = field(default_factory=list)
    """The cells that it should arrive at, in each order that would do."""
    is_possible: bool = True


def make_task(kind: Kind, seed: int, wording: Wording) -> Task:
    rng = Random(seed)
    far = [spot for spot in _SPOTS if max(spot) > 2]
    one, two, three, *spare = cells = rng.sample(far, 7)
    names = dict(zip(cells[:4], rng.sample(_NAMES, 4), strict=True))
    noun, *labels = rng.choice(_TWINS)
    near, other = twins = sorted(spare[1:3], key=lambda cell: math.hypot(*cell))
    names |= {cell: f"{label} {noun}" for cell, label in zip(twins, labels, strict=True)}
    task = Task(kind, seed, {name: cell for cell, name in names.items()})

    def put(sentence: str, *things: Cell | str) -> str:
        text = wording(sentence, rng)
        for number, thing in enumerate(things, 1):
            if isinstance(thing, Cell):
                by_name = thing in names and rng.random() < 0.75
                thing = f"the {names[thing]}" if by_name else str(thing)  # noqa: PLW2901
            text = text.replace(f"@{number}", thing)
        return text

    stops, unknown = [one, two], f"the {rng.choice(_UNKNOWN)}"
    task.texts = [put("two", one, two)]
    match kind:
        case "sequence":
            stops = [one, two, three]
            task.texts = [put("three", *stops)]
        case "detour":
            task.obstacles = [(rng.choice([1 + 0j, 1j]), 0.4)]
        case "dead end":
            stops, task.is_possible = [one], False
            task.texts, task.obstacles = [put("three", one, two, three)], [_on(two)]
        case "fallback":
            is_blocked = rng.random() < 0.7
            stops, task.texts = [two if is_blocked else one], [put("fallback", one, two)]
            task.obstacles = [_on(one)] * is_blocked
        case "unknown place":
            stops = [spare[3], two]
            task.texts, task.answer = [put("two", unknown, two)], put("at cell", str(spare[3]))
        case "other name":
            task.texts, task.answer = [put("two", one, unknown)], put("meant", f"the {names[two]}")
        case "which one":
            wanted = rng.choice(twins)
            task.texts, stops = [put("two", f"the {noun}", two)], [wanted, two]
            task.answer = put("meant", f"the {names[wanted]}")
            if math.hypot(*near) < math.hypot(*other) and rng.random() < 0.7:
                task.answer = put("yes" if wanted == near else "other")
        case "other one":
            task.texts = [put("two", f"the {names[near]}", two), put("other")]
            stops, task.interrupts = [other, two], True
        case "resume":
            task.texts += [put("instead", three), put("resume")]
            stops, task.interrupts = [three, one, two], True
        case "correction":
            task.texts, stops = [put("one", one), put("instead", two)], [two]
            task.interrupts = True
        case "errand":
            # Each stop has to be named the same way both times.
            stops = [one, two, three]
            rule = rng.choice(["any order", "third first", "first last", "third before first"])
            task.texts = [put(rule, *(f"the {names[stop]}" for stop in stops))]
            keeps: dict[str, Callable[[tuple[Cell, ...]], bool]] = {
                "any order": lambda _way: True,
                "third first": lambda way: way[0] == three,
                "first last": lambda way: way[-1] == one,
                "third before first": lambda way: way.index(three) < way.index(one),
            }
            task.right_ways = list(map(list, filter(keeps[rule], itertools.permutations(stops))))
    task.right_ways = task.right_ways or [stops]
    return task


def _on(cell: Cell) -> tuple[complex, float]:
    return complex(*cell.centre(MotionSettings().cell_size)), 0.15
