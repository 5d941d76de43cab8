"""The ReAct loop: choose a call under a grammar, run it, read the observation, go on."""

import contextlib
import time
from collections.abc import Callable
from dataclasses import dataclass

from ridley.agent.calls import Grounds, SkillCall
from ridley.agent.grammar import call_grammar
from ridley.agent.notation import with_plain_cells
from ridley.agent.prompt import preamble
from ridley.agent.skills import SKILLS
from ridley.agent.transcript import DONE, FAILED, OK, goal_line, observation_line
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.messages import Call, Outcome, Trace
from ridley.contract.ports import LanguageModel, Robot
from ridley.contract.requests import checked_text
from ridley.contract.settings import PlannerSettings

_UNCLEAR = 'decline("unclear")'
_MAX_CALL_TOKENS = 300
_MAX_SAME_CALLS = 4
_SURE_TO_GO_BACK = 0.95


@dataclass(frozen=True)
class _Step:
    call: SkillCall
    outcome: Outcome

    def text(self) -> str:
        observation = self.outcome.detail if self.call.skill.observes else OK
        return self.call.text + observation_line(observation if self.went_well else FAILED)

    @property
    def went_well(self) -> bool:
        return self.outcome.state == "succeeded"


class Planner:
    def __init__(self, model: LanguageModel, settings: PlannerSettings) -> None:
        self._model = model
        self._settings = settings
        self._preamble = "" if model.is_tuned else preamble(SKILLS)
        # Reads the preamble and pages the weights in, so that the first goal need not wait.
        self.plan("stop")

    def pursue(
        self,
        goal: str,
        robot: Robot,
        on_step: Callable[[Trace], None],
        check_cancelled: Callable[[], None] = lambda: None,
    ) -> Outcome:
        """Carries a goal out. The skills' own checks decide how it went, never the model."""

        def act(call: SkillCall, seconds: float) -> Outcome:
            outcome = _attempt(call, robot)
            on_step(
                Trace(
                    call=call.call, observation=outcome.detail, state=outcome.state, seconds=seconds
                )
            )
            return outcome

        try:
            return self._loop(checked_text(goal), act, check_cancelled)
        except RidleyError as error:
            return Outcome(state="failed", detail=str(error))

    def plan(self, goal: str) -> list[Call]:
        """The calls that a goal begins with if all goes well, up to the first that observes."""
        calls = []

        def suppose(call: SkillCall, _seconds: float) -> Outcome:
            calls.append(call.call)
            return Outcome(state="cancelled" if call.skill.observes else "succeeded", detail="")

        self._loop(checked_text(goal), suppose, lambda: None)
        return calls

    def _loop(
        self,
        goal: str,
        act: Callable[[SkillCall, float], Outcome],
        check_cancelled: Callable[[], None],
    ) -> Outcome:
        grounds = Grounds(goal)
        steps: list[_Step] = []
        while True:
            began_s = time.perf_counter()
            call = self._choose(goal, grounds, steps, check_cancelled)
            if call is None:
                return _verdict(steps)
            if trouble := self._trouble(call, steps):
                return _verdict([*steps, _Step(call, Outcome(state="failed", detail=trouble))])
            check_cancelled()
            outcome = act(call, time.perf_counter() - began_s)
            steps.append(_Step(call, outcome))
            if call.skill.ends_goal or outcome.state in ("declined", "cancelled"):
                return _verdict(steps)

    def _choose(
        self, goal: str, grounds: Grounds, steps: list[_Step], check_cancelled: Callable[[], None]
    ) -> SkillCall | None:
        # The rest of a goal takes for granted that the robot is where it was sent.
        on_course = all(step.went_well for step in steps)
        skills = [skill for skill in SKILLS if on_course or not skill.moves]
        written = self._model.complete(
            self._preamble
            + goal_line(with_plain_cells(goal))
            + "".join(step.text() for step in steps),
            call_grammar(skills, grounds.numbers, may_finish=bool(steps)),
            _MAX_CALL_TOKENS,
            check_cancelled,
        )
        sure = written.probability >= self._settings.min_confidence
        call = None if written.text == DONE else SkillCall.read(written.text, skills, goal)
        if call and sure and grounds.goes_back(call) and written.probability < _SURE_TO_GO_BACK:
            # Most often that cell is where the robot was said to stand.
            return None
        if call is None:
            understood = sure or not on_course
        else:
            understood = (sure or not call.skill.moves) and grounds.take(call)
        return call if understood else SkillCall.read(_UNCLEAR, skills, goal)

    def _trouble(self, call: SkillCall, steps: list[_Step]) -> str | None:
        if len(steps) >= self._settings.max_steps:
            return f"gave up after {len(steps)} steps, the most that one goal may take"
        earlier = [step for step in steps if step.call.text == call.text]
        failed_before = not all(step.went_well for step in earlier)
        got_nowhere_new = len({step.outcome for step in earlier}) < len(earlier)
        run = [step.call.text for step in steps[-_MAX_SAME_CALLS:]]
        if failed_before or got_nowhere_new or run == [call.text] * _MAX_SAME_CALLS:
            return f"gave up: going round in circles on {call.call}"
        return None


def _attempt(call: SkillCall, robot: Robot) -> Outcome:
    try:
        return call.run(robot)
    except BeyondMeError as error:
        with contextlib.suppress(RidleyError):
            robot.voice.say(str(error))
        return Outcome(state="declined", detail=str(error))
    except RidleyError as error:
        return Outcome(state="failed", detail=str(error))


def _verdict(steps: list[_Step]) -> Outcome:
    for step in steps:
        if not step.went_well:
            return step.outcome
    return steps[-1].outcome
