"""The text that the planner's model reads. Training and the live loop both build it here.

It holds a person's words, the model's own calls, and one word from code on how each went. What the
robot sees, recalls or gets from a tool never enters it, so such text cannot act as a command.
"""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ridley.agent.calls import MORE, SkillCall
from ridley.agent.grammar import Ways, call_grammar
from ridley.agent.grounds import Grounds, plain
from ridley.agent.plain_cells import with_plain_cells
from ridley.agent.skill import Skill, Stage
from ridley.contract.language import Turn

THINK, THEN_CALL = " Think first:", "\nCall:"

_STAGES: dict[str, Stage] = {"failed": "failed", "unknown": "doubtful", "ambiguous": "doubtful"}
_REPORT_CHARS = 120


@dataclass(frozen=True)
class Transcript:
    turns: tuple[Turn, ...]
    heard: str
    """What the next call answers."""
    grounds: Grounds
    stage: Stage

    @classmethod
    def of(cls, goal: str) -> "Transcript":
        return cls((), f"> {spoken(goal)}\n", Grounds().hearing(goal), "start")

    def grammar(self, skills: Iterable[Skill]) -> Ways:
        return call_grammar(skills, self.grounds, self.stage)

    def after(self, call: SkillCall, observation: str) -> "Transcript":
        stage = _STAGES.get(observation, "on course")
        return Transcript(self._with(call), f" {observation}", call.left, stage)

    def answered(self, call: SkillCall, answer: str) -> "Transcript":
        heard = f" # {spoken(answer)}\n"
        return Transcript(self._with(call), heard, call.left.hearing(answer), "answered")

    def having_thought(self, thought: str) -> "Transcript":
        turn = Turn(self.heard + THINK, thought)
        return replace(self, turns=(*self.turns, turn), heard=THEN_CALL)

    def _with(self, call: SkillCall) -> tuple[Turn, ...]:
        return (*self.turns, Turn(self.heard, f"{call.text} {MORE}"))


def aside(question: str, answer: str) -> str:
    """A prompt of its own, whose reply can only say whether the answer is a yes or a no."""
    question, answer = (" ".join(plain(t).split())[:_REPORT_CHARS] for t in (question, answer))
    return f"? {question}\n # {answer}\n"


def spoken(utterance: str) -> str:
    return plain(with_plain_cells(utterance))
