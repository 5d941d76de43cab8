"""All that the agent may touch. Under ROS the ports speak over topics; offline they are objects.

A port raises RidleyError when its other end is missing, and CancelledError when the goal is gone.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from ridley.contract.consulting import NamePlace, Request, Routine, Sightings
from ridley.contract.grid import Cell
from ridley.contract.maps import FloorMap
from ridley.contract.messages import (
    Action,
    Aim,
    BodyState,
    Landmark,
    Outcome,
    Recollection,
    Reply,
    Scene,
)
from ridley.contract.queries import Query
from ridley.contract.teachings import Teaching
from ridley.contract.updates import Update


class Body(Protocol):
    @property
    def now_s(self) -> float:
        """A steady clock."""

    def wait(self, seconds: float) -> None: ...

    def state(self) -> BodyState:
        """Where the robot is, once it stands still."""

    def perform(self, action: Action) -> Outcome:
        """Returns when the action has ended, one way or another."""

    def distances(self, start: Cell, ends: Sequence[Cell]) -> list[float | None]:
        """The metres to each end by the map as it is known, or None where that shows no way."""

    def floor(self) -> FloorMap:
        """The map as it is known, near the robot."""


class Eyes(Protocol):
    def look(self, question: str = "", aim: Aim | None = None) -> Scene:
        """Describes a frame that is taken after this call."""

    def problem(self) -> str | None:
        """Why nothing can be seen, if so."""


class Memory(Protocol):
    def recall(self) -> Recollection: ...

    def consult(self, request: Request) -> Reply:
        """What it writes is on the disk when this returns."""

    def routine_names(self) -> list[str]:
        """At once, and empty if memory is silent."""

    def learn_place(self, name: str, cell: Cell) -> None:
        self.consult(NamePlace(name=name, cell=cell))

    def note_landmarks(self, seen: Sequence[Landmark], gone: Sequence[Landmark] = ()) -> None:
        self.consult(Sightings(seen=list(seen), gone=list(gone)))


class Mind(Protocol):
    """The planner's own model and skills, for the skills that need them."""

    def verb_for(self, text: str) -> str:
        """The skill that the text would begin with as a goal."""

    def updates_in(self, statement: str) -> list[Update]: ...

    def queries_in(self, question: str) -> list[Query]: ...

    def teachings_in(self, lesson: str) -> list[Teaching]: ...

    def is_a_yes(self, question: str, answer: str) -> bool: ...

    def perform(
        self, verb: str, args: dict[str, Any], instead: "Callable[[Robot], Outcome] | None"
    ) -> Outcome:
        """Runs one skill, or `instead` the rest of it, and traces that."""

    def routine_for(
        self, request: str, saved: Sequence[str], is_a_goal: bool
    ) -> tuple[Routine, float]:
        """A checked program, and its probability. A goal may be one that needs no routine."""

    def run(self, program: str, robot: "Robot") -> Outcome: ...


class Voice(Protocol):
    def say(self, text: str) -> None: ...


class Person(Protocol):
    def answer(self, question: str) -> str | None:
        """Waits for the answer to a question that has just been spoken. None if none comes."""

    def take_answer_as_goal(self) -> None:
        """The last answer was no answer, and is to be carried out next."""


class Nobody:
    def answer(self, question: str) -> str | None:
        return None

    def take_answer_as_goal(self) -> None:
        """There has been no answer."""


class Persona(Protocol):
    def reply(self, words: str, robot: "Robot") -> str: ...


@dataclass
class Focus:
    """What "that one" and "the other one" mean at present. It outlasts a goal."""

    question: str = ""
    """What was last asked of the camera, or what the last failure left to be asked."""
    verdict: str = ""
    """`yes` or `no`, if code has settled that question and no model need read the answer."""
    wanted: str = ""
    """The unknown place that this goal asked for."""
    offered: str = ""
    """The known place that this goal was taken to mean."""
    other: "Callable[[Robot], Outcome] | None" = None
    finish: "Callable[[Robot], Outcome] | None" = None
    """Completes the call in hand, if running it again would overshoot."""
    is_sure: bool = True
    """The model had little doubt of the call in hand."""
    whole_goal: str = ""
    """The goal, if the call in hand is all of it."""
    answers: tuple[bool, ...] | None = None
    """Once memory has taken this goal's sentences: for each question, whether it had the answer."""
    is_agreed: Callable[[str], bool] = lambda _question: False
    """Asks the person a question that takes a yes or a no."""
    trace: Callable[[str], None] = lambda _news: None
    """Tells how the call in hand is going."""


@dataclass(frozen=True)
class Robot:
    body: Body
    eyes: Eyes
    memory: Memory
    voice: Voice
    person: Person
    focus: Focus = field(default_factory=Focus)
    persona: Persona | None = None
    lent_mind: Mind | None = None

    @property
    def mind(self) -> Mind:
        """The planner lends it for each goal."""
        assert self.lent_mind is not None
        return self.lent_mind

    def announce(self, news: str) -> None:
        self.voice.say(news)
        self.focus.trace(news)
