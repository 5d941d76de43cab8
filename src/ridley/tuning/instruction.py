"""Searches for the instruction under which a model with no adapter does best (APE)."""

import itertools
import sys
from collections.abc import Sequence
from random import Random

from ridley.agent.adviser import Adviser
from ridley.agent.prompt import INSTRUCTION
from ridley.agent.skills.loading import load_skills
from ridley.agent.transcript import Transcript
from ridley.contract.language import LanguageModel, Prompt, first_line
from ridley.contract.settings import PlannerSettings
from ridley.inference.models import open_larger_model, open_model
from ridley.tuning.episodes import Author, clauses_of
from ridley.tuning.phrasebook import Phrasebook

_DEMONSTRATIONS = 8
_INSTRUCTION_TOKENS = 70
_INFER = (
    "A robot with wheels and no arms was given an instruction, and then answered these goals:\n"
    "{}\nWhat was the instruction? Write it in one or two sentences, addressed to the robot."
)
_VARY = "Write this instruction in other words, keeping its meaning:\n{}"

Case = tuple[str, str]
"""A goal, and the call that it begins with."""


def search(
    settings: PlannerSettings, proposals: int, goals: int, seed: int
) -> tuple[str, float, float]:
    """The best instruction; then its share right and the usual one's, on goals kept apart."""
    skills, book, rng = load_skills(settings.skills), Phrasebook.load(), Random(seed)
    book.clauses += (clause for skill in skills for clause in clauses_of(skill, 0.5))
    cases = (
        (episode.goal, turns[0].written[:-2])
        for episode in Author(book, rng).episodes()
        if (turns := episode.turns(skills))
    )
    shown, trial, kept_apart = (list(itertools.islice(cases, goals)) for _ in range(3))
    model = open_model(settings.model_copy(update={"adapter": "none"}))
    writer = open_larger_model(settings) if settings.larger_model else model

    def share_right(instruction: str, cases: Sequence[Case]) -> float:
        adviser = Adviser(model, skills, instruction)
        replies = (next(adviser.calls(Transcript.of(g), lambda: None), None) for g, _ in cases)
        texts = (reply and reply.meaning.text for reply in replies)
        return sum(text == call for text, (_, call) in zip(texts, cases, strict=True)) / len(cases)

    usual = settings.instruction or INSTRUCTION
    # Both at once, while the model still holds the long preamble.
    scores, before = {usual: share_right(usual, trial)}, share_right(usual, kept_apart)
    for number in range(proposals):
        if number < proposals / 2:
            pairs = rng.sample(shown, min(_DEMONSTRATIONS, goals))
            request = _INFER.format("\n".join(f"{goal} -> {call}" for goal, call in pairs))
        else:
            request = _VARY.format(max(scores, key=scores.__getitem__))
        if (proposed := _written(writer, request, seed + number)) and proposed not in scores:
            scores[proposed] = share_right(proposed, trial)
            print(f"{scores[proposed]:4.0%}  {proposed}", file=sys.stderr)
    best = max(scores, key=scores.__getitem__)
    found = before if best == usual else share_right(best, kept_apart)
    return (best, found, before) if found > before else (usual, before, before)


def _written(writer: LanguageModel, request: str, seed: int) -> str:
    written = writer.write(Prompt("", (), request), _INSTRUCTION_TOKENS, seed, lambda: None)
    return first_line(written).strip('"')
