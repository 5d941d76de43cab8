"""Puts a character and its state to the talk model, and cuts what comes back to size."""

import itertools
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random

from ridley.agent.character.menu import WORDS, Action
from ridley.contract.character import Character
from ridley.contract.english import listed, sentences
from ridley.contract.language import CheckCancelled, LanguageModel, Prompt, Rating, Turn, Way
from ridley.contract.requests import tidy

_OUT_OF_CHARACTER = re.compile(r"\b(AI|language model|assistant|Hugging Face|SmolLM)\b|[\[\]{}<>]")
_LEAST_WORDS = 3


@dataclass(frozen=True)
class State:
    now: datetime
    charge: float | None
    scene: str
    last_actions: Sequence[str]
    core_memories: Sequence[str]

    def lasting(self) -> str:
        """What seldom changes comes first, so that the model need not read it again."""
        part = ("night", "morning", "afternoon", "evening")[self.now.hour // 6]
        power = "You are on mains power."
        if self.charge is not None:
            power = f"Your battery is {('low', 'half full', 'full')[min(int(3 * self.charge), 2)]}."
        memories = f" You remember: {' '.join(self.core_memories)}" * bool(self.core_memories)
        return f"It is {self.now:%A} {part}, {self.now.day} {self.now:%B %Y}. {power}{memories}"

    def passing(self) -> str:
        return f"You just {listed(self.last_actions)}. " * bool(self.last_actions)


@dataclass(frozen=True)
class Brief:
    """What is to be written."""

    asks: str
    openings: tuple[str, ...] = ("",)
    sentences: int = 1
    most_tokens: int = 40


class Talker:
    def __init__(self, model: LanguageModel, character: Character, rng: Random) -> None:
        self._model, self._rng, self._name = model, rng, character.name
        self._persona = " ".join(
            filter(None, [f"You are {character.name}.", character.personality, character.situation])
        )
        self._persona += f" You feel {character.mood}. You have no hands. Speak briefly."

    def odds(
        self, state: State, offered: list[Action], check: CheckCancelled
    ) -> dict[Action, float]:
        # A small model favours whichever it is offered first.
        offered = self._rng.sample(offered, len(offered))
        ways = [Way(WORDS[action], meaning=action, rating=Rating.PICKED) for action in offered]
        prompt = self._prompt(state, _menu(state, offered), begun="I will")
        replies = itertools.islice(self._model.replies(prompt, ways, check), len(ways))
        return {reply.meaning: reply.probability for reply in replies}

    def question_for_eyes(self, state: State, offered: list[Action]) -> str:
        """The same choice, for a model that has the picture in place of its description."""
        return f"{self._persona} {state.lasting()} {_menu(state, offered)}"

    def write(
        self, state: State, brief: Brief, check: CheckCancelled, last: Turn | None = None
    ) -> str:
        """Empty if the model did not finish, or did not keep in character."""
        prompt = self._prompt(state, brief.asks, self._rng.choice(brief.openings), last)
        growing = self._model.write(prompt, brief.most_tokens, self._rng.getrandbits(31), check)
        text = _whole_sentences(growing, brief.sentences).removeprefix(f"{self._name}:").strip()
        is_unfinished = brief.sentences > 1 and text.endswith("?")
        return "" if is_unfinished or _OUT_OF_CHARACTER.search(text) else text

    def read_ahead(self, state: State, check: CheckCancelled, last: Turn | None) -> None:
        """The model keeps what it has read, so a reply will then cost only its own words."""
        next(self._model.write(self._prompt(state, "", "", last), 1, None, check), None)

    def _prompt(self, state: State, asks: str, begun: str, last: Turn | None = None) -> Prompt:
        # A small model keeps better to a part that it has already begun to play.
        turns = (
            Turn(f"{state.lasting()} Who are you?", f"I'm {self._name}, the robot!"),
            Turn("What can you see?", state.scene),
            *filter(None, [last]),
        )
        return Prompt(self._persona, turns, asks, begun)


def _menu(state: State, offered: list[Action]) -> str:
    return f"{state.passing()}Now will you {listed([WORDS[each] for each in offered], 'or')}?"


def _whole_sentences(growing: Iterable[str], count: int) -> str:
    """A cry such as "Oh!" does not count as one."""
    whole: list[str] = []
    for text in growing:
        plain = tidy(re.sub(r'["*_\u201c\u201d]', "", text))
        whole = [each for each in sentences(plain) if each.endswith((".", "!", "?"))]
        ends = [at for at, each in enumerate(whole, 1) if len(each.split()) >= _LEAST_WORDS]
        if len(ends) >= count:
            return " ".join(whole[: ends[count - 1]])
        if len(whole) > count:
            break
    return " ".join(whole)
