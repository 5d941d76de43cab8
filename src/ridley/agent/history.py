"""The goals that were left unfinished, so that a person can ask for one again."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from ridley.agent.calls import SkillCall
from ridley.agent.transcript import Transcript
from ridley.contract.messages import Outcome
from ridley.contract.ports import Robot

_KEPT_FOR_GOALS = 10


@dataclass(frozen=True)
class Bookmark:
    """The last point at which a goal was on course."""

    goal: str
    transcript: Transcript
    call: SkillCall | None = None
    finish: Callable[[Robot], Outcome] | None = None


@dataclass(frozen=True)
class Unfinished:
    bookmark: Bookmark
    number: int
    was_replaced: bool


class History:
    def __init__(self) -> None:
        self.has_just_been_told = False
        """The last goal ended with a statement."""
        self._number = 0
        self._unfinished: deque[Unfinished] = deque(maxlen=2)

    def begin_goal(self) -> None:
        self._number += 1
        while self._unfinished and self._unfinished[0].number < self._number - _KEPT_FOR_GOALS:
            self._unfinished.popleft()

    def leave(self, bookmark: Bookmark, was_replaced: bool) -> None:
        self._unfinished.append(Unfinished(bookmark, self._number, was_replaced))

    def just_left(self) -> Unfinished | None:
        """The goal before this one, if it was not finished."""
        last = self._unfinished[-1] if self._unfinished else None
        return last if last and last.number == self._number - 1 else None

    def candidates(self) -> list[Unfinished]:
        """What "go back to what you were doing" may mean, likeliest first."""
        earlier, last = [None, None, *self._unfinished][-2:]
        if not last:
            return []
        if earlier and earlier.was_replaced and earlier.number + 1 == last.number:
            # The last goal was itself an interruption.
            if last.was_replaced and last is self.just_left():
                return [earlier]
            return [earlier, last]
        return [last]

    def take(self, unfinished: Unfinished) -> Bookmark:
        while self._unfinished.pop() is not unfinished:
            pass
        return unfinished.bookmark
