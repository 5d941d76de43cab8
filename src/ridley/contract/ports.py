"""All that the agent may touch. Under ROS the ports speak over topics; offline they are objects.

A port raises RidleyError when its other end is missing, and CancelledError when the goal is gone.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from ridley.contract.messages import Action, BodyState, Outcome, Recollection, View


class Body(Protocol):
    def state(self) -> BodyState:
        """Where the robot is, once it stands still."""

    def perform(self, action: Action) -> Outcome:
        """Returns when the action has ended, one way or another."""


class Eyes(Protocol):
    def look(self, question: str) -> View:
        """Describes a frame that is taken after this call."""


class Memory(Protocol):
    def recall(self) -> Recollection: ...


class Voice(Protocol):
    def say(self, text: str) -> None: ...


@dataclass(frozen=True)
class Robot:
    body: Body
    eyes: Eyes
    memory: Memory
    voice: Voice


class Completion(NamedTuple):
    text: str
    probability: float
    """How likely the model found this text, before the grammar had its say."""


class LanguageModel(Protocol):
    is_tuned: bool
    """It knows the skills already, and needs no examples."""

    def complete(
        self, prompt: str, grammar: str, max_tokens: int, check_cancelled: Callable[[], None]
    ) -> Completion: ...
