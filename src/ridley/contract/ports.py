"""All that the agent may touch. Under ROS the ports speak over topics; offline they are objects.

A port raises RidleyError when its other end is missing, and CancelledError when the goal is gone.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from ridley.contract.grid import Cell
from ridley.contract.messages import Action, BodyState, Outcome, Recollection, View


class Body(Protocol):
    def state(self) -> BodyState:
        """Where the robot is, once it stands still."""

    def perform(self, action: Action) -> Outcome:
        """Returns when the action has ended, one way or another."""

    def distances(self, start: Cell, ends: Sequence[Cell]) -> list[float | None]:
        """The metres to each end by the map as it is known, or None where that shows no way."""


class Eyes(Protocol):
    def look(self, question: str) -> View:
        """Describes a frame that is taken after this call."""


class Memory(Protocol):
    def recall(self) -> Recollection: ...

    def learn_place(self, name: str, cell: Cell) -> None: ...


class Voice(Protocol):
    def say(self, text: str) -> None: ...


class Person(Protocol):
    def answer(self, question: str) -> str | None:
        """Waits for the answer to a question that has just been spoken. None if none comes."""

    def take_answer_as_goal(self) -> None:
        """The last answer was no answer, and is to be carried out next."""


@dataclass
class Focus:
    """What "that one" and "the other one" mean at present. It outlasts a goal."""

    question: str = ""
    """What was last asked of the camera, or what the last failure left to be asked."""
    wanted: str = ""
    """The unknown place that this goal asked for."""
    offered: str = ""
    """The known place that this goal was taken to mean."""
    other: "Callable[[Robot], Outcome] | None" = None
    finish: "Callable[[Robot], Outcome] | None" = None
    """Completes the call in hand, if running it again would overshoot."""


@dataclass(frozen=True)
class Robot:
    body: Body
    eyes: Eyes
    memory: Memory
    voice: Voice
    person: Person
    focus: Focus = field(default_factory=Focus)
