"""The log of goals, with enough of each decision to make it again."""

import logging
from datetime import datetime
from pathlib import Path

from pydantic import BaseModel, ValidationError

from ridley.agent.calls import MORE
from ridley.agent.deliberation import Decision
from ridley.agent.skill import Skill
from ridley.agent.transcript import Transcript
from ridley.contract.errors import RidleyError
from ridley.contract.files import read_text
from ridley.contract.language import meaning_of
from ridley.contract.logs import FILE_BYTES, OLDER_FILES, to_file
from ridley.contract.messages import Outcome, Trace

_FILE = "episodes.jsonl"
_ANSWERED = "#"
_MOST_STEPS = 200


class Choice(BaseModel):
    said: list[str]
    """The goal, and then any answers."""
    after: list[tuple[str, str]]
    """The earlier calls, each with the word that the model heard of it."""
    call: str | None
    confidence: float

    @classmethod
    def of(cls, transcript: Transcript, decision: Decision) -> "Choice":
        heard = [*(turn.heard for turn in transcript.turns), transcript.heard][1:]
        return cls(
            said=transcript.grounds.typed.strip().split("\n"),
            after=[
                (turn.written.removesuffix(MORE).strip(), word.split()[0])
                for turn, word in zip(transcript.turns, heard, strict=True)
            ],
            call=decision.call.text if decision.call else None,
            confidence=decision.confidence,
        )

    def transcript(self, skills: tuple[Skill, ...]) -> Transcript:
        transcript, answers = Transcript.of(self.said[0]), iter(self.said[1:])
        for text, word in self.after:
            call = meaning_of(f"{text} {MORE}", transcript.grammar(skills))
            if call is None:
                raise RidleyError(f"these skills do not offer the earlier call `{text}`")
            if word == _ANSWERED:
                transcript = transcript.answered(call, next(answers, ""))
            else:
                transcript = transcript.after(call, word)
        return transcript


class Episode(BaseModel):
    version: int = 1
    id: str
    goal: str
    began: datetime
    choices: list[Choice] = []
    steps: list[Trace] = []
    outcome: Outcome | None = None

    def note_choice(self, transcript: Transcript, decision: Decision) -> None:
        self.choices.append(Choice.of(transcript, decision))

    def note_step(self, step: Trace) -> None:
        if len(self.steps) < _MOST_STEPS:
            self.steps.append(step)


class EpisodeLog:
    def __init__(self, folder: Path) -> None:
        self._log = logging.Logger(_FILE)
        self._log.addHandler(to_file(folder / _FILE, "%(message)s"))

    def add(self, episode: Episode) -> None:
        self._log.info(episode.model_dump_json())


def read_episodes(folder: Path) -> list[Episode]:
    """Oldest first. A line that a power cut left unfinished is passed over."""
    episodes = []
    for name in (*(f"{_FILE}.{age}" for age in range(OLDER_FILES, 0, -1)), _FILE):
        text = read_text(folder / name, 10 * FILE_BYTES) if (folder / name).is_file() else ""
        for line in text.split("\n"):
            try:
                episodes.append(Episode.model_validate_json(line))
            except ValidationError:
                continue
    return episodes
