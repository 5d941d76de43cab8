"""Keeps one goal running at a time, and gives every goal exactly one final status."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from ridley.contract.errors import CancelledError, ReplacedError, RidleyError
from ridley.contract.messages import REPLACED, Appointment, Outcome, Status, new_id
from ridley.contract.requests import MAX_TEXT_CHARS, Request, checked_text, read_request


@dataclass(eq=False)
class Goal:
    id: str
    text: str
    is_named: bool = False
    """Its sender gave it an id, and so looks for statuses under that id."""
    appointment: Appointment | None = None
    outcome: Outcome | None = None
    is_waiting: bool = False
    answers: list["Goal"] = field(default_factory=list)

    def check_cancelled(self) -> None:
        if self.outcome is not None:
            raise ReplacedError if self.outcome == REPLACED else CancelledError


class GoalDesk:
    """Requests come in on one thread, which never waits; a worker takes the goals on another."""

    def __init__(
        self, report: Callable[[Status], None], halt: Callable[[str | None], None]
    ) -> None:
        self._report = report
        self._halt = halt
        self._changed = threading.Condition()
        self._current: Goal | None = None
        self._question = ""

    def receive(self, payload: str) -> None:
        request = Request(text=payload)
        try:
            request = read_request(payload)
            if request.cancel is not None:
                self.cancel("cancelled on request", only=request.cancel)
                return
            goal = Goal(request.id or new_id(), checked_text(request.text), bool(request.id))
        except RidleyError as error:
            # Bad input does not disturb the running goal.
            shown = request.text[:MAX_TEXT_CHARS]
            self._report(
                Status(id=request.id or new_id(), goal=shown, state="failed", detail=str(error))
            )
            return
        with self._changed:
            if (asking := self._current) and asking.is_waiting:
                asking.is_waiting = False
                asking.answers.append(goal)
                self._tell(asking, state="running")
                self._changed.notify_all()
            else:
                self._replace_with(goal, is_announced=False)

    def offer(self, appointment: Appointment) -> bool:
        """The agenda waits for a person's goal to end, and any new one replaces it."""
        with self._changed:
            if is_idle := self._current is None:
                self._current = Goal(new_id(), appointment.name, appointment=appointment)
                self._tell(self._current, state="running", detail="from the agenda")
                self._changed.notify_all()
            return is_idle

    def cancel(self, reason: str, only: str | None = None) -> None:
        with self._changed:
            goal = self._current
            if goal and only in (None, goal.id, *(answer.id for answer in goal.answers)):
                self.finish(goal, Outcome(state="cancelled", detail=reason))
                self._halt(None)
            elif only is not None:
                # It may be the id of a list of moves.
                self._halt(only)

    @property
    def is_idle(self) -> bool:
        return self._current is None

    def take(self, timeout_s: float | None = None) -> Goal | None:
        """Waits for a goal. The worker must `finish` it before it takes another."""
        with self._changed:
            return self._changed.wait_for(lambda: self._current, timeout_s)

    def await_answer(self, goal: Goal, question: str, timeout_s: float) -> str | None:
        with self._changed:
            goal.check_cancelled()
            goal.is_waiting, self._question = True, question
            self._tell(goal, state="waiting", detail=question)
            self._changed.wait_for(lambda: goal.outcome or not goal.is_waiting, timeout_s)
            unanswered, goal.is_waiting = goal.is_waiting, False
            goal.check_cancelled()
            return None if unanswered else goal.answers[-1].text

    def agree_to(self, question: str) -> None:
        """The answer to this question, if it is open, has come another way."""
        with self._changed:
            if self._current and self._current.is_waiting and self._question == question:
                self.receive("yes")

    def promote_answer(self, goal: Goal) -> None:
        """The last answer turned out to be a goal of its own."""
        with self._changed:
            if goal is self._current and goal.answers:
                answer = goal.answers.pop()
                self._replace_with(answer, is_announced=answer.is_named)

    def finish(self, goal: Goal, outcome: Outcome) -> None:
        with self._changed:
            if goal is self._current:
                self._current, goal.outcome = None, outcome
                self._tell(goal, **dict(outcome))
                self._changed.notify_all()

    def _replace_with(self, goal: Goal, is_announced: bool) -> None:
        if self._current is not None:
            self.finish(self._current, REPLACED)
        self._halt(None)
        if not is_announced:
            self._tell(goal, state="running")
        self._current = goal
        self._changed.notify_all()

    def _tell(self, goal: Goal, **news: str) -> None:
        """An answer with an id shares the fate of the goal that it joined."""
        ids = {answer.id: answer for answer in goal.answers if answer.is_named} | {goal.id: goal}
        for each in ids.values():
            whose = {"id": each.id, "goal": each.text, "answers": None if each is goal else goal.id}
            self._report(Status.model_validate(whose | news))
