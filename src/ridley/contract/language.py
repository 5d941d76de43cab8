"""What the planner asks of a language model, local or remote."""

import enum
import operator
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import astuple, dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")
CheckCancelled = Callable[[], None]

_MARKS = re.compile(r"(\(-?\d+, -?\d+\)|[,;|]|\.(?!\d))")


class Rating(enum.Enum):
    """How a word counts towards the probability of a reply."""

    CHOSEN = enum.auto()
    """Against the whole vocabulary, since the model may have wanted what is not on offer."""
    PICKED = enum.auto()
    """Against the other words on offer, since a rare name is no less clear for being rare."""
    UNRATED = enum.auto()


@dataclass(frozen=True)
class Way(Generic[T]):
    """A grammar is a tree of words, grown as it is walked. A leaf holds what the reply means."""

    word: str
    then: "Callable[[], Iterable[Way[T]]]" = tuple
    meaning: T | None = None
    rating: Rating = Rating.CHOSEN
    expected: bool = False
    """It is likely enough to be worth reading before the model has chosen it."""


class Turn(NamedTuple):
    heard: str
    written: str


@dataclass(frozen=True)
class Prompt:
    instruction: str
    turns: tuple[Turn, ...]
    heard: str
    begun: str = ""
    """How the reply opens. A server cannot be held to it."""

    def messages(self) -> list[dict[str, str]]:
        """As a chat. The instruction opens the first turn, since some templates have no system."""
        texts = [*(text.strip() for turn in self.turns for text in turn), self.heard.strip()]
        texts[0] = f"{self.instruction}\n\n{texts[0]}".lstrip()
        return [
            {"role": "assistant" if index % 2 else "user", "content": text}
            for index, text in enumerate(texts)
        ]


@dataclass(frozen=True)
class Reply(Generic[T]):
    meaning: T
    probability: float
    closing: float = 1.0
    """The probability of its last word, among those that could have closed it there."""


@dataclass
class Usage:
    read: int = 0
    """Tokens of prompts that were not in the cache."""
    written: int = 0
    passes: int = 0
    """Runs of the network, each over one token or a batch."""

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(*map(operator.add, astuple(self), astuple(other)))

    def __sub__(self, other: "Usage") -> "Usage":
        return Usage(*map(operator.sub, astuple(self), astuple(other)))


class LanguageModel(Protocol):
    verbs: frozenset[str]
    """The skills that it was tuned on, and needs no examples of."""
    usage: Usage

    def replies(
        self, prompt: Prompt, ways: Iterable[Way[T]], check_cancelled: CheckCancelled
    ) -> Iterator[Reply[T]]:
        """The model's own reply, and then its likeliest others. Each is worked out when taken."""

    def write(
        self, prompt: Prompt, max_tokens: int, seed: int | None, check_cancelled: CheckCancelled
    ) -> Iterator[str]:
        """A free reply, each time that it grows: the likeliest, or with a seed a sampled one."""


def first_line(growing: Iterable[str]) -> str:
    text = ""
    for text in growing:
        if "\n" in text.lstrip():
            break
    return text.strip().partition("\n")[0]


def meaning_of(text: str, ways: Iterable[Way[T]]) -> T | None:
    """What a whole reply means, or None if the grammar does not allow it."""
    spaced = " ".join(_MARKS.sub(r" \1 ", text.lower()).split()) + " "
    pending = [(way, 0) for way in ways][::-1]
    while pending:
        way, at = pending.pop()
        if spaced.startswith(way.word + " ", at):
            at += len(way.word) + 1
            if way.meaning is not None and at == len(spaced):
                return way.meaning
            pending += [(following, at) for following in way.then()][::-1]
    return None
