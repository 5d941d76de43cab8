"""The whole of tuning: made-up lessons first, and then rounds of self-play."""

import itertools
import shutil
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

from ridley.agent.notations import notations
from ridley.agent.skills.loading import load_skills
from ridley.contract.settings import PlannerSettings
from ridley.inference.fetch import fetch
from ridley.inference.models import open_model
from ridley.tuning.self_play import play
from ridley.tuning.syllabus import lessons
from ridley.tuning.trainer import Trainer

_FIRST_RATE, _FURTHER_RATE, _SELF_PLAY_RATE = 8e-4, 4e-4, 8e-5
# Without other lessons among them, a round's own would crowd the other skills out.
_OTHER_LESSONS_A_TASK = 8


@dataclass(frozen=True)
class Course:
    lessons: int
    rounds: int
    tasks: int
    seed: int
    start: Path | None


def build_adapter(settings: PlannerSettings, course: Course, output: Path) -> None:
    skills = load_skills(settings.skills)
    fetch(settings.model)

    def using(adapter: Path) -> PlannerSettings:
        return settings.model_copy(update={"adapter": str(adapter), "endpoint": ""})

    if course.start:
        # An adapter for another model, or another release, is refused before any waiting.
        open_model(using(course.start))
    trainer = Trainer(
        settings.model, [*(s.verb for s in skills), *(n.name for n in notations(skills))]
    )
    made_up, latest = lessons(skills, course.seed), course.start
    with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
        if course.lessons:
            rate, trained = _FURTHER_RATE if latest else _FIRST_RATE, Path(folder, "0.gguf")
            taught = list(itertools.islice(made_up, course.lessons))
            trainer.train(taught, rate, course.seed, latest, trained)
            shutil.copyfile(latest := trained, output)
        for number in range(1, course.rounds + 1):
            assert latest is not None
            seed, trained = 1000 * course.seed + number, Path(folder, f"{number}.gguf")
            taught, at_once = play(using(latest), course.tasks, seed)
            print(f"Round {number}: {at_once} of {course.tasks} at the first try", file=sys.stderr)
            taught += itertools.islice(made_up, _OTHER_LESSONS_A_TASK * course.tasks)
            trainer.train(taught, _SELF_PLAY_RATE, seed, latest, trained)
            shutil.copyfile(latest := trained, output)
