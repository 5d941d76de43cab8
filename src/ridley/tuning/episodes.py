"""Made-up episodes: goals as people type them, with the calls and observations that follow."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from ridley.agent.calls import DONE, LAST, MORE, parts_of, written
from ridley.agent.plain_cells import BRACKETED_CELL
from ridley.agent.skill import Skill
from ridley.agent.transcript import Transcript
from ridley.contract.language import Turn, meaning_of
from ridley.tuning.phrasebook import Clause, Filler, Phrasebook, pick

_CHAINED_SHARE = 0.18
_MISSPELT_SHARE = 0.07
_ASKED_AGAIN_SHARE = 0.08
_MISHAPS = {"failed": 0.05, "unknown": 0.07, "ambiguous": 0.06}
_SLOTS: dict[object, str] = {int: "n", float: "exact", str: "anyplace"}
_NOTE = "note()"
_ENDING_THEMSELVES = (
    *(DONE, "decline", "stop", "new", "resume", "other", "routine", "teach", "forget"),
)
_NAMED_CELL = re.compile(rf'go_to\("({BRACKETED_CELL.pattern})"\)')


class Step(NamedTuple):
    call: str
    """As in a skill's examples."""
    observation: str = "ok"
    """Or `# ` and a person's answer. A closing `!` marks a call written as the goal's last."""
    clause: str = ""


@dataclass(frozen=True)
class Episode:
    goal: str
    steps: tuple[Step, ...]

    def turns(self, skills: Sequence[Skill]) -> list[Turn] | None:
        """None if the planner would not offer one of its calls, as after a misspelt number."""
        transcript, turns = Transcript.of(self.goal), []
        for step, following in zip(self.steps, [*self.steps[1:], None], strict=True):
            # The model cannot know that a call will fail, so it ends it as if all would go well.
            is_last = following is None or step.observation.endswith("!")
            text = f"{written(step.call, skills)} {LAST if is_last else MORE}"
            call = meaning_of(text, transcript.grammar(skills))
            if call is None:
                return None
            turns.append(Turn(transcript.heard, text))
            observation = step.observation.rstrip("!")
            if observation.startswith("# "):
                transcript = transcript.answered(call, observation[2:])
            else:
                transcript = transcript.after(call, observation)
            if following is None and call.leaves_numbers and not turns[-1].heard.startswith(" #"):
                turns.append(Turn(transcript.heard, f"{DONE} {LAST}"))
        return turns


class Author:
    def __init__(self, book: Phrasebook, rng: Random) -> None:
        self._book, self._rng = book, rng
        self._chaining = [clause for clause in book.clauses if clause.chains]

    def episodes(self) -> Iterator[Episode]:
        while True:
            yield self.with_mishaps(self.episode())

    def episode(self) -> Episode:
        rng = self._rng
        if rng.random() > _CHAINED_SHARE:
            return self.of([pick(self._book.clauses, rng)])
        count = rng.choices([2, 3, 4, 5], [60, 27, 9, 4])[0]
        return self.of([pick(self._chaining, rng) for _ in range(count)])

    def of(self, clauses: Sequence[Clause]) -> Episode:
        rng, goal = self._rng, ""
        steps: list[Step] = []
        for clause in clauses:
            if goal:
                goal += self.spoken("$then")
            elif clause.opens and rng.random() < 0.38:
                goal = self.spoken("$opener ")
            said, meant = self._fill(clause)
            goal += said
            steps += meant
        notes = [step for step in steps if step.call == _NOTE]
        steps = [step for step in steps if step.call != _NOTE or step is notes[0]]
        if spoiling := sorted(clause.calls[0] for clause in clauses if clause.spoils):
            steps = [Step(spoiling[0])]
        # Words after a quotation could as well be part of it.
        quotes = steps[-1].call.startswith(("say", "note", "ask", DONE, 'decline("unclear'))
        if not quotes and rng.random() < 0.16:
            goal += self.spoken("$closer")
        if rng.random() < 0.4:
            goal += (
                "?" if re.match(r"(wh|how|is|are|can|could|do|would)", goal) else rng.choice("..!")
            )
        elif rng.random() < 0.3 and len(steps) <= len(clauses):
            # As speech recognition gives it.
            goal = re.sub(r"(?<=[a-z])[,.;:](?= [a-z])", "", goal)
        if rng.random() < _MISSPELT_SHARE:
            goal, steps = self._misspelt(goal, steps)
        return Episode(" ".join(goal.split()), tuple(steps))

    def with_mishaps(self, episode: Episode) -> Episode:
        steps = episode.steps
        for at, step in enumerate(steps):
            if step.observation != "ok" or not step.call.startswith(("go_to", "move", "tour")):
                continue
            by_name = re.match(r'go_to\("(?!start|previous|home)', step.call)
            for mishap, share in _MISHAPS.items():
                if (by_name or mishap == "failed") and self._rng.random() < share:
                    went_wrong = step._replace(observation=mishap + "!" * (at == len(steps) - 1))
                    return Episode(episode.goal, (*steps[:at], went_wrong, *self._recovery(mishap)))
        ends_itself = steps[-1].call.startswith(_ENDING_THEMSELVES)
        if not ends_itself and self._rng.random() < _ASKED_AGAIN_SHARE:
            again = steps[-1]._replace(observation=steps[-1].observation + "!")
            return Episode(episode.goal, (*steps[:-1], again, Step(DONE)))
        return episode

    def spoken(self, pattern: str) -> str:
        return Filler(self._book, self._rng).spoken(pattern)

    def _recovery(self, mishap: str) -> list[Step]:
        if mishap == "failed":
            return [Step(DONE)]
        clause = pick(self._book.answers[mishap], self._rng)
        answer, meant = self._fill(clause)
        return [
            Step("clarify()", f"# {answer.rstrip('!')}"),
            *meant,
        ]

    def _fill(self, clause: Clause) -> tuple[str, list[Step]]:
        filler = Filler(self._book, self._rng)
        said = filler.spoken(self._rng.choice(clause.says))
        steps = []
        for pattern in clause.calls:
            if " -> # " in pattern:
                call, _, answer = pattern.partition(" -> ")
                steps.append(Step(filler.meant(call), filler.spoken(answer).rstrip("!"), said))
                continue
            call, _, observation = filler.meant(pattern).partition(" -> ")
            # A fallback follows a call that would have been the last.
            observation += "!" * (observation == "failed")
            steps.append(Step(_NAMED_CELL.sub(r"go_to\1", call), observation or "ok", said))
        return said, steps

    def _misspelt(self, goal: str, steps: list[Step]) -> tuple[str, list[Step]]:
        words = re.findall("[a-z]{4,}", goal)
        if not words:
            return goal, steps
        word = self._rng.choice(words)
        at = self._rng.randrange(1, len(word) - 1)
        first, second = word[at], word[at + 1]
        slip = self._rng.choice([second, second + first, first * 2 + second])
        wrong = word[:at] + slip + word[at + 2 :]

        def respelt(step: Step) -> Step:
            # A name is copied as it was typed, but a direction is one of a fixed few.
            if step.call.startswith(("move", "turn", "decline", "recall", "else", DONE)):
                return step
            name, listed = step.call.split("(", 1)
            return step._replace(call=f"{name}({listed.replace(word, wrong)}")

        return goal.replace(word, wrong), list(map(respelt, steps))


def clauses_of(skill: Skill, weight: float) -> Iterator[Clause]:
    """A skill's own examples as patterns, with other numbers and names in place of theirs."""
    for sentence, example in skill.examples.items():
        goal = sentence.translate(str.maketrans("{}", "«»", "$|"))
        varied, call = goal, example
        for index, (field, value) in enumerate(
            zip(skill.written_fields.values(), parts_of(example)[1], strict=True), 1
        ):
            slot = _SLOTS.get(field.annotation)
            found = re.compile(rf"\b{re.escape(str(value))}\b", re.IGNORECASE)
            is_a_name = len(str(value).split()) <= 2
            if slot and is_a_name and len(found.findall(varied)) == len(found.findall(call)) == 1:
                varied, call = (found.sub(f"{{${slot}{index}}}", text) for text in (varied, call))
        for says, calls in ((goal, example), (varied, call)):
            yield Clause(
                weight=weight / 2 / len(skill.examples),
                says=[says.rstrip("?.!")],
                calls=[calls + " -> {yes|no}" * skill.observes],
                opens=True,
                chains=not skill.ends_goal and "on course" in skill.stages,
            )
