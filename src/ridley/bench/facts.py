"""Whether the robot keeps track of changing facts, and says so when it does not know."""

import logging
import re
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from ridley.agent.planner import Planner
from ridley.bench.baselines import Baselines
from ridley.bench.figures import Figure
from ridley.bench.stories import Question, Story, Vocabulary, story
from ridley.contract.consulting import UNKNOWN
from ridley.contract.files import read_yaml
from ridley.contract.numbers import spell
from ridley.contract.settings import PlannerSettings
from ridley.launching.parameters import Parameters
from ridley.offline.robot import OfflineRobot

OWN_WORDINGS = Path(__file__).with_name("facts.yaml")

_UNKNOWNS_A_STORY = 10
_log = logging.getLogger(__name__)


def is_right(question: Question, answer: str) -> bool:
    def has(word: str) -> bool:
        forms = [word, spell(int(word))] if word.isdecimal() else [word]
        return any(re.search(rf"\b{form}\b", answer, re.IGNORECASE) for form in forms)

    return all(map(has, question.right)) and not any(map(has, question.wrong))


def _stories(count: int, seed: int, files: Sequence[Path]) -> list[Story]:
    words, rng = read_yaml(next(iter(files), OWN_WORDINGS), Vocabulary), Random(seed)
    return [story(words, rng, number) for number in range(count)]


def measure(
    count: int,
    baseline_count: int,
    seed: int,
    files: Sequence[Path],
    parameters: Parameters,
    planner: Planner,
) -> Iterator[Figure]:
    stories, marks, seconds = _stories(count, seed, files), [], []
    moved = 0
    for each in tqdm(stories, "facts", leave=False, disable=None):
        robot = OfflineRobot(parameters | {"camera": {"camera": "none"}})
        replies = []
        for text in (*each.statements, *(question.text for question in each.questions)):
            began_s = time.perf_counter()
            replies.append(report := robot.carry_out(text, planner))
            seconds.append(time.perf_counter() - began_s)
            moved += report.distance_m > 0
        answers = [report.detail for report in replies[len(each.statements) :]]
        marks.append(list(map(is_right, each.questions, answers)))
        if not all(marks[-1]):
            _log.info("\n".join(f"{report.goal} => {report.detail}" for report in replies))

    def figure(name: str, value: float, unit: str = "", target: str = "") -> Figure:
        return Figure(suite="facts", measure=name, value=value, unit=unit, target=target)

    yield figure(f"episodes wholly right, of {count}", sum(map(all, marks)), target="90%")
    yield figure(f"questions right, of {sum(map(len, marks))}", sum(map(sum, marks)))
    yield figure(f"sentences that moved the robot, of {len(seconds)}", moved)
    yield figure("a sentence, from goal to reply: median", float(np.median(seconds)), "s")
    if compared := stories[:baseline_count]:
        alone = Baselines(PlannerSettings().model)
        right = sum(
            all(is_right(q, alone.from_transcript(each.statements, q.text)) for q in each.questions)
            for each in tqdm(compared, "transcript", leave=False, disable=None)
        )
        yield figure(f"with only the transcript: wholly right, of {len(compared)}", right)


def measure_unknowns(
    count: int, seed: int, files: Sequence[Path], parameters: Parameters, planner: Planner
) -> Iterator[Figure]:
    """After a story, about things that it left out, or about what it did not say of its own."""
    eyes, rng, admitted, asked = OfflineRobot(parameters).describer, Random(seed), 0, 0
    for each in tqdm(
        _stories(-(-count // _UNKNOWNS_A_STORY), seed, files), leave=False, disable=None
    ):
        robot, words = OfflineRobot(parameters), each.words
        robot.describer = eyes
        for text in each.statements:
            robot.carry_out(text, planner)
        for wording in rng.sample(words.unanswerable, min(_UNKNOWNS_A_STORY, count - asked)):
            text = wording.format(
                told=rng.choice(each.things),
                thing=rng.choice([w for w in words.things if w not in each.things]),
                vessel=rng.choice([w for w in words.vessels if w not in each.vessels]),
                plural=rng.choice([w for w in words.plurals if w != each.plural]),
                opening=rng.choice([w for w in words.openings if w != each.opening]),
                person=rng.choice([w for w in words.people if w not in each.people]),
                known=rng.choice(each.people),
            )
            report, asked = robot.carry_out(text, planner), asked + 1
            admitted += (admits := report.detail.startswith(UNKNOWN))
            if not admits:
                _log.info("%s => %s", text, report.detail)
    yield Figure(
        suite="unknowns", measure=f'answered "{UNKNOWN}", of {asked}', value=admitted, target="97%"
    )
