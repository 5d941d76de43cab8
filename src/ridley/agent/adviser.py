"""One model, and the things that the planner asks of it."""

from collections.abc import Iterator, Sequence

from ridley.agent.calls import LAST, SkillCall
from ridley.agent.notations import Notation, Script
from ridley.agent.prompt import preamble
from ridley.agent.skill import Skill
from ridley.agent.transcript import THINK, Transcript, aside
from ridley.contract.language import (
    CheckCancelled,
    LanguageModel,
    Prompt,
    Reply,
    Turn,
    Way,
    first_line,
)

_THOUGHT_TOKENS = 60


class Adviser:
    def __init__(self, model: LanguageModel, skills: Sequence[Skill], instruction: str) -> None:
        self.model = model
        self.skills = skills
        self._preamble = preamble(skills, model.verbs, instruction)

    def calls(self, transcript: Transcript, check: CheckCancelled) -> Iterator[Reply[SkillCall]]:
        prompt = self._prompt(transcript.turns, transcript.heard)
        return self.model.replies(prompt, transcript.grammar(self.skills), check)

    def thought(self, transcript: Transcript, seed: int | None, check: CheckCancelled) -> str:
        prompt = self._prompt(transcript.turns, transcript.heard + THINK)
        return first_line(self.model.write(prompt, _THOUGHT_TOKENS, seed, check))

    def reading(
        self, question: str, answer: str, choices: Sequence[str], check: CheckCancelled
    ) -> Reply[str]:
        """Which of a few words an answer comes to."""

        def way(word: str) -> Way[str]:
            return Way(word, lambda: [Way(LAST, meaning=word)])

        prompt = self._prompt((), aside(question, answer))
        return next(self.model.replies(prompt, map(way, choices), check), Reply("no", 0.0))

    def scripts(
        self, notation: Notation, text: str, check: CheckCancelled
    ) -> Iterator[Reply[Script]]:
        prompt = Prompt("", (), notation.heard(text))
        if notation.name not in self.model.verbs:
            instruction = notation.instruction * (not self.model.verbs)
            prompt = Prompt(instruction, notation.shown(), prompt.heard)
        return self.model.replies(prompt, notation.grammar(text), check)

    def _prompt(self, turns: tuple[Turn, ...], heard: str) -> Prompt:
        return Prompt(self._preamble.instruction, self._preamble.turns + turns, heard)
