"""Training episodes: goals as people type them, with the calls and observations that follow."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from random import Random

from ridley.agent.transcript import DONE, FAILED, OK, goal_line, observation_line
from ridley.tuning.phrasebook import Clause, Filler, Phrasebook

_CHAINED_SHARE = 0.19
_MISSPELT_SHARE = 0.08
_FAILURE_SHARE = 0.07


@dataclass(frozen=True)
class Episode:
    goal: str
    steps: list[tuple[str, str]]

    def segments(self) -> list[tuple[str, bool]]:
        """The transcript in pieces, each marked with whether the model writes it."""
        pieces = [(goal_line(self.goal), False)]
        for call, observation in self.steps:
            pieces.append((call, True))
            if call.startswith(("decline", "stop")):
                return pieces
            pieces.append((observation_line(observation), False))
        return [*pieces, (DONE, True)]


def episodes(seed: int) -> Iterator[Episode]:
    book, rng = Phrasebook.load(), Random(seed)
    while True:
        yield _episode(book, rng)


def _episode(book: Phrasebook, rng: Random) -> Episode:
    clauses = _clauses(book, rng)
    goal = ""
    steps = []
    for clause in clauses:
        filler = Filler(book, rng)
        if goal:
            goal += filler.spoken("$then")
        elif clause.opens and rng.random() < 0.42:
            goal = filler.spoken("$opener2 ")
        goal += filler.spoken(rng.choice(clause.says))
        for pattern in clause.calls:
            call, _, observation = filler.meant(pattern).partition(" -> ")
            steps.append((call, observation or OK))
    # Words after a quotation could as well be part of it.
    if not steps[-1][0].startswith(("say", 'decline("unclear')) and rng.random() < 0.22:
        goal += Filler(book, rng).spoken("$closer")
    goal += rng.choice(["", "", "", ".", ".", "!", "?" if "you" in goal or "wh" in goal else ""])
    if rng.random() < _MISSPELT_SHARE:
        goal = _misspell(goal, str(steps), rng)
    return Episode(" ".join(goal.split()), _with_failure(steps, rng))


def _clauses(book: Phrasebook, rng: Random) -> list[Clause]:
    pool, count = book.clauses, 1
    if rng.random() < _CHAINED_SHARE:
        pool = [clause for clause in pool if clause.chains]
        count = rng.choices([2, 3, 4, 5], [64, 26, 7, 3])[0]
    return rng.choices(pool, [clause.weight for clause in pool], k=count)


def _with_failure(steps: list[tuple[str, str]], rng: Random) -> list[tuple[str, str]]:
    """Sometimes a drive fails, and then the rest of the goal is left undone."""
    for index, (call, observation) in enumerate(steps):
        if (
            observation == OK
            and call.startswith(("go_to", "move"))
            and rng.random() < _FAILURE_SHARE
        ):
            return [*steps[:index], (call, FAILED)]
    return steps


def _misspell(goal: str, copied: str, rng: Random) -> str:
    words = [word for word in re.finditer("[a-z]{4,}", goal) if word[0] not in copied]
    if not words:
        return goal
    word = rng.choice(words)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = goal[at], goal[at + 1]
    return goal[:at] + rng.choice([second, second + first, first * 2 + second]) + goal[at + 2 :]
