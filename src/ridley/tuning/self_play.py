"""The model tries tasks in the simulator, and the tries that worked become lessons."""

import itertools
from collections.abc import Iterable, Iterator
from random import Random

from tqdm import tqdm

from ridley.agent.calls import LAST, MORE, SkillCall
from ridley.agent.planner import Planner
from ridley.contract.language import CheckCancelled, LanguageModel, Prompt, Reply, T, Turn, Way
from ridley.contract.settings import PlannerSettings
from ridley.inference.models import open_model
from ridley.offline.tasks import KINDS, Task, make_task
from ridley.offline.trial import attempt
from ridley.tuning.lessons import Lesson, lesson_of
from ridley.tuning.phrasebook import Filler, Phrasebook

_TRIES = 4
_CANDIDATES = 3
_FLATTENING = 0.3


class Explorer:
    """A model that notes what it writes and, when told to, tries its second thoughts."""

    def __init__(self, model: LanguageModel, rng: Random) -> None:
        self.verbs, self.usage, self.write = model.verbs, model.usage, model.write
        self.explores = False
        self._written: dict[tuple[Turn, ...], Turn] = {}
        self._model, self._rng = model, rng

    def take_lessons(self) -> list[Lesson]:
        """One for each transcript that it has finished since the last time."""
        written, self._written = self._written, {}
        begun = {turns[:-1] for turns in written}
        return [
            lesson_of(written.get(turns[:end], turns[end - 1]) for end in range(1, len(turns) + 1))
            for turns in written
            if turns not in begun
        ]

    def replies(
        self, prompt: Prompt, ways: Iterable[Way[T]], check_cancelled: CheckCancelled
    ) -> Iterator[Reply[T]]:
        replies = self._model.replies(prompt, ways, check_cancelled)
        found = list(itertools.islice(replies, _CANDIDATES if self.explores else 1))
        if not found or not isinstance(found[0].meaning, SkillCall):
            return iter(found)
        (reply,) = self._rng.choices(found, [each.probability**_FLATTENING for each in found])
        call = reply.meaning
        assert isinstance(call, SkillCall)
        turn = Turn(prompt.heard, f"{call.text} {LAST if call.is_last else MORE}")
        # In the prompt, earlier calls all look unfinished. A lesson keeps what was written.
        shown = Turn(prompt.heard, f"{call.text} {MORE}")
        self._written[(*prompt.turns, shown)] = turn
        return iter([Reply(call, 1.0, reply.closing)])


def play(settings: PlannerSettings, count: int, seed: int) -> tuple[list[Lesson], int]:
    """The lessons, and how many tasks went right at the first try."""
    book, rng = Phrasebook.load(), Random(seed)
    explorer = Explorer(open_model(settings), rng)
    planner = Planner(settings, explorer)

    def wording(sentence: str, rng: Random) -> str:
        return " ".join(Filler(book, rng).spoken(rng.choice(book.tasks[sentence])).split())

    lessons: list[Lesson] = []
    at_once = 0
    for kind in tqdm(
        list(itertools.islice(itertools.cycle(KINDS), count)), "self-play", mininterval=5
    ):
        tries = _tries_until_done(make_task(kind, rng.getrandbits(30), wording), planner, explorer)
        lessons += explorer.take_lessons() if tries else []
        at_once += tries == 1
    return lessons, at_once


def _tries_until_done(task: Task, planner: Planner, explorer: Explorer) -> int | None:
    for number in range(1, _TRIES + 1):
        explorer.explores = number > 1
        explorer.take_lessons()
        result = attempt(task, planner)
        # A call that neither drove nor asked did nothing to help.
        helped = all(s.call.skill in ("go_to", "ask", "other", "resume") for s in result.steps)
        if result.is_done and helped:
            return number
    return None
