"""Keeps one goal running at a time, and gives every goal exactly one final status."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from ridley.contract.errors import CancelledError, RidleyError
from ridley.contract.messages import Outcome, Status, new_id
from ridley.contract.requests import MAX_TEXT_CHARS, Request, checked_text, read_request


@dataclass
class Goal:
    id: str
    text: str
    ended: threading.Event = field(default_factory=threading.Event)

    def check_cancelled(self) -> None:
        if self.ended.is_set():
            raise CancelledError


class GoalDesk:
    """Requests come in on one thread, which never waits; a worker takes the goals on another."""

    def __init__(
        self, report: Callable[[Status], None], halt: Callable[[str | None], None]
    ) -> None:
        self._report = report
        self._halt = halt
        self._changed = threading.Condition()
        self._current: Goal | None = None

    def receive(self, payload: str) -> None:
        request = Request(text=payload)
        try:
            request = read_request(payload)
            if request.cancel is not None:
                self.cancel("cancelled on request", only=request.cancel)
                return
            goal = Goal(request.id or new_id(), checked_text(request.text))
        except RidleyError as error:
            # Bad input does not disturb the running goal.
            shown = request.text[:MAX_TEXT_CHARS]
            self._report(
                Status(id=request.id or new_id(), goal=shown, state="failed", detail=str(error))
            )
            return
        with self._changed:
            if self._current is not None:
                self.finish(
                    self._current, Outcome(state="cancelled", detail="replaced by a new goal")
                )
            self._halt(None)
            self._report(Status(id=goal.id, goal=goal.text, state="running"))
            self._current = goal
            self._changed.notify()

    def cancel(self, reason: str, only: str | None = None) -> None:
        with self._changed:
            if self._current is not None and only in (None, self._current.id):
                self.finish(self._current, Outcome(state="cancelled", detail=reason))
                self._halt(None)
            elif only is not None:
                # It may be the id of a list of moves.
                self._halt(only)

    def take(self) -> Goal:
        """Waits for a goal. The worker must `finish` it before it takes another."""
        with self._changed:
            while self._current is None:
                self._changed.wait()
            return self._current

    def finish(self, goal: Goal, outcome: Outcome) -> None:
        with self._changed:
            if goal is self._current:
                self._current = None
                goal.ended.set()
                self._report(Status(id=goal.id, goal=goal.text, **dict(outcome)))
