"""Runs one call, and traces it with what its choice cost."""

import contextlib
import time
from collections.abc import Callable
from typing import NamedTuple

from ridley.agent.calls import SkillCall
from ridley.agent.skill import succeeded
from ridley.agent.skills import referring
from ridley.contract.errors import BeyondMeError, DoubtError, HaltedError, RidleyError
from ridley.contract.language import Usage
from ridley.contract.messages import Outcome, Trace
from ridley.contract.ports import Robot


class Performed(NamedTuple):
    outcome: Outcome
    observation: str
    """The one word that the model hears of it."""


class Performer:
    """Without a robot, it supposes that each call goes well."""

    def __init__(
        self, robot: Robot | None, usage: Callable[[], Usage], on_step: Callable[[Trace], None]
    ) -> None:
        self.robot = robot
        self.thought: str | None = None
        self._usage, self._on_step = usage, on_step
        self._began_s, self._used = time.perf_counter(), usage()

    def perform(
        self, call: SkillCall, instead: Callable[[Robot], Outcome] | None = None
    ) -> Performed:
        seconds, usage = time.perf_counter() - self._began_s, self._usage()
        used = usage - self._used
        performed = Performed(succeeded(call.text), "ok")
        if self.robot:
            # A call may ask a question, which is a call of its own.
            focus, outer = self.robot.focus, self.robot.focus.trace
            focus.finish = instead
            thought, self.thought = self.thought, None
            self._began_s, self._used = time.perf_counter(), usage
            focus.trace = lambda news: self._on_step(
                Trace(call=call.call, observation=news, state="running", seconds=0)
            )
            performed = _attempt(call, instead, self.robot)
            focus.trace, self.thought = outer, thought
        step = Trace(
            thought=self.thought,
            call=call.call,
            observation=performed.outcome.detail,
            state=performed.outcome.state,
            seconds=seconds,
            tokens_read=used.read,
            tokens_written=used.written,
        )
        self._on_step(step)
        self._began_s, self._used, self.thought = time.perf_counter(), self._usage(), None
        return performed


def _attempt(
    call: SkillCall, instead: Callable[[Robot], Outcome] | None, robot: Robot
) -> Performed:
    focus = robot.focus
    if call.moves and call.skill not in (referring.other, referring.resume):
        focus.other = None
    if call.skill and call.skill.observes:
        focus.question, focus.verdict = f"{call.call.in_words()}?", ""
    try:
        outcome = instead(robot) if instead else call.run(robot)
    except BeyondMeError as error:
        with contextlib.suppress(RidleyError):
            robot.voice.say(str(error))
        outcome = Outcome(state="declined", detail=str(error))
    except HaltedError as error:
        outcome = error.outcome
    except RidleyError as error:
        outcome = Outcome(state="failed", detail=str(error))
        if isinstance(error, DoubtError):
            focus.question = error.question
            return Performed(outcome, "ambiguous" if error.is_ambiguous else "unknown")
    return Performed(outcome, "failed" if outcome.state == "failed" else "ok")
