"""The ReAct loop for one goal: choose a call, run it, hear how it went, go on."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ridley.agent.calls import SkillCall
from ridley.agent.cues import cued_call, routine_named_in
from ridley.agent.deliberation import Deliberation
from ridley.agent.errands import REST
from ridley.agent.history import Bookmark, History
from ridley.agent.mind import LentMind
from ridley.agent.performer import Performed, Performer
from ridley.agent.skill import Skill, succeeded
from ridley.agent.skills import (
    driving,
    finding,
    looking,
    programming,
    referring,
    remembering,
    talking,
    visiting,
)
from ridley.agent.transcript import Transcript
from ridley.contract.language import CheckCancelled
from ridley.contract.messages import Appointment, Outcome, Trace
from ridley.contract.ports import Robot
from ridley.contract.settings import PlannerSettings

_MAX_SAME_CALLS = 4
_WORTH_ASKING = 0.15
_SURE_OF_A_READING = 0.7
_SURE_TO_FALL_BACK, _SURE_TO_GO_BACK, _SURE_OF_ANY_ORDER = 0.8, 0.95, 0.9
_DEEDS: dict[Skill | None, str] = {
    finding.meet_need: "look for something that would help",
    programming.routine: "write a routine for that and run it",
    referring.accept: "go there",
    referring.other: "take the other one",
    referring.resume: "go back to what I was doing",
}
_NOT_UNDERSTOOD = ("decline unable", "decline unclear")
_CALLED_OFF = Outcome(state="cancelled", detail="called off")


class _EndedError(Exception):
    """The goal is over, with this outcome."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


@dataclass(frozen=True)
class _Step:
    call: SkillCall
    outcome: Outcome


class Pursuit:
    """Without a robot, it only plans, up to the first call whose result matters."""

    def __init__(
        self,
        deliberation: Deliberation,
        settings: PlannerSettings,
        robot: Robot | None,
        history: History,
        on_step: Callable[[Trace], None],
        check_cancelled: CheckCancelled,
    ) -> None:
        self._deliberation, self._settings = deliberation, settings
        self._history, self._check = history, check_cancelled
        self._performer = Performer(None, deliberation.usage, on_step)
        self._mind = LentMind(deliberation.adviser, self._performer, check_cancelled)
        self._robot = self._performer.robot = robot and replace(robot, lent_mind=self._mind)
        self._steps: list[_Step] = []
        self._failure: Outcome | None = None
        self.bookmark: Bookmark | None = None

    def run(self, goal: str, appointment: Appointment | None = None) -> Outcome:
        """The skills' own checks decide how it went, never the model."""
        transcript = Transcript.of(goal)
        was_told, self._history.has_just_been_told = self._history.has_just_been_told, False
        try:
            if robot := self._robot:
                robot.focus.wanted = robot.focus.offered = ""
                robot.focus.answers = None
                self._hold_to(transcript, is_sure=True)
                if appointment:
                    call = _call(programming.routine, transcript, request=goal)
                    self._take_step(
                        Bookmark(goal, transcript, call, partial(programming.keep, appointment))
                    )
                if cued := cued_call(goal, robot, self._mind, was_told):
                    self._take_step(Bookmark(goal, transcript, cued))
            while True:
                if self._failure is None:
                    self.bookmark = Bookmark(goal, transcript)
                call, finish = self._choose(transcript), None
                if taken_up := self._unfinished_goal_for(call, transcript):
                    goal, transcript, finish = taken_up.goal, taken_up.transcript, taken_up.finish
                    if taken_up.call is None:
                        continue
                    call = taken_up.call
                transcript = self._take_step(Bookmark(goal, transcript, call, finish))
        except _EndedError as ended:
            if ended.outcome is _CALLED_OFF:
                self.bookmark = None
            return ended.outcome

    def _choose(self, transcript: Transcript) -> SkillCall:
        decision = self._deliberation.decide(transcript, self._is_feasible, self._check)
        self._performer.thought = decision.thought
        call, confidence = decision.call, decision.confidence
        sure = confidence >= self._settings.min_confidence
        self._hold_to(transcript, sure)
        if transcript.stage in ("failed", "doubtful"):
            if call and call.skill is referring.clarify and not self._settings.answer_timeout_s:
                raise self._ended()
            if not call or not call.skill or (call.is_fallback and confidence < _SURE_TO_FALL_BACK):
                raise self._ended()
            return call
        if call and self._asks_again(call):
            raise self._ended()
        if call and self._failure and call.call.skill not in ("go_to", "other", "stop"):
            # Asked where a place is, the person spoke of something else.
            return _call(referring.new_goal, transcript)
        if call and call.skill is None and sure:
            raise self._ended()
        if self._robot and transcript.stage == "start" and call and call.text in _NOT_UNDERSTOOD:
            named = routine_named_in(transcript.grounds.typed, self._robot)
            if named and self._is_agreed(
                f"Do you want me to run {named.args['request']}?", transcript
            ):
                return named
        if not call or not call.skill:
            return _call(talking.decline, transcript, reason="unclear")
        if (
            call.skill is visiting.tour
            and set(call.args["order"]) == {REST}
            and confidence < _SURE_OF_ANY_ORDER
        ):
            # The order given suits both a person who meant it and one who did not mind.
            call = replace(call, args=call.args | {"order": call.args["stops"]})
        # Most often that cell is where the robot was said to stand.
        goes_back = transcript.grounds.goes_back_to(tuple(call.args.values()))
        if not call.moves or (confidence >= _SURE_TO_GO_BACK if goes_back else sure):
            return call
        if confidence < _WORTH_ASKING or not self._settings.answer_timeout_s:
            return _call(talking.decline, transcript, reason="unclear")
        if not self._is_agreed(f"Do you want me to {_deed_of(call)}?", transcript):
            raise self._ended() if goes_back else _EndedError(_CALLED_OFF)
        return call

    def _hold_to(self, transcript: Transcript, is_sure: bool) -> None:
        if self._robot:
            self._robot.focus.is_sure = is_sure
            self._robot.focus.is_agreed = partial(self._is_agreed, transcript=transcript)

    def _is_agreed(self, question: str, transcript: Transcript) -> bool:
        answer, _ = self._perform(_call(talking.ask, transcript, question=question))
        if answer.state != "succeeded":
            raise _EndedError(answer)
        choices = ("yes", "no", "new")
        reading = self._deliberation.adviser.reading(question, answer.detail, choices, self._check)
        if reading.meaning == "new" or reading.probability < _SURE_OF_A_READING:
            raise _EndedError(self._perform(_call(referring.new_goal, transcript))[0])
        return reading.meaning == "yes"

    def _unfinished_goal_for(self, call: SkillCall, transcript: Transcript) -> Bookmark | None:
        """The goal that this one only takes up again, or corrects."""
        history = self._history
        if transcript.stage != "start" or self._robot is None:
            return None
        corrects = call.skill is referring.other and self._robot.focus.other
        if corrects and (left := history.just_left()) and (wrong := left.bookmark.call):
            righted = replace(wrong, skill=referring.other, args={})
            return replace(history.take(left), call=righted, finish=None)
        if call.skill is not referring.resume or not (candidates := history.candidates()):
            return None
        self.bookmark = None
        chosen, *others = candidates
        question = f'Do you want me to go back to "{chosen.bookmark.goal}"?'
        if others and not self._is_agreed(question, transcript):
            chosen = others[0]
        self._perform(call, lambda _robot: succeeded(f'going back to "{chosen.bookmark.goal}"'))
        return history.take(chosen)

    def _asks_again(self, call: SkillCall) -> bool:
        """Memory takes all of a goal's sentences at once, and a look would overrule its answer."""
        if self._robot is None or (answers := self._robot.focus.answers) is None:
            return False
        if call.skill in (looking.look_and_answer, looking.spot, looking.sight):
            return call.is_last and set(answers) == {True}
        return call.skill in (remembering.note, remembering.answer)

    def _take_step(self, at: Bookmark) -> Transcript:
        call, transcript = at.call, at.transcript
        assert call is not None
        if trouble := self._trouble(call):
            raise _EndedError(self._failure or Outcome(state="failed", detail=trouble))
        if self._robot:
            self._robot.focus.whole_goal = at.goal * (call.is_last and transcript.stage == "start")
        try:
            outcome, observation = self._perform(call, at.finish)
        finally:
            if self._failure is None and self._robot:
                self.bookmark = replace(at, finish=self._robot.focus.finish)
        self._steps.append(_Step(call, outcome))
        self._history.has_just_been_told = call.skill is remembering.note
        if outcome.state in ("declined", "cancelled") or call.skill is programming.routine:
            raise _EndedError(outcome)
        if outcome.state == "failed":
            if call.call.skill == "ask":
                raise _EndedError(self._failure or outcome)
            self._failure = self._after_failure(call, outcome)
            return transcript.after(call, observation)
        if call.call.skill == "ask":
            return transcript.answered(call, outcome.detail)
        if self._failure and call.moves:
            if call.is_fallback:
                self._steps[-1] = _Step(call, self._after_failure(call, outcome))
            elif self.bookmark and self.bookmark.call:
                # The goal goes on as if the call that raised the question had gone well.
                call, transcript = self.bookmark.call, self.bookmark.transcript
            self._failure = None
        if call.skill is driving.stop and transcript.stage == "answered":
            raise _EndedError(_CALLED_OFF)
        if call.is_last or self._failure:
            raise self._ended()
        if call.awaits_news:
            observation = self._yes_or_no(call, outcome.detail, transcript)
        return transcript.after(call, observation)

    def _after_failure(self, call: SkillCall, outcome: Outcome) -> Outcome:
        """A fallback's outcome also says what it stood in for."""
        if not (self._failure and call.is_fallback):
            return outcome
        detail = f"{self._failure.detail}; instead, {outcome.detail}"
        return Outcome(state=outcome.state, detail=detail)

    def _perform(
        self, call: SkillCall, instead: Callable[[Robot], Outcome] | None = None
    ) -> Performed:
        self._check()
        performed = self._performer.perform(call, instead)
        if self._robot is None and call.awaits_news:
            raise _EndedError(performed.outcome)
        return performed

    def _yes_or_no(self, call: SkillCall, seen: str, transcript: Transcript) -> str:
        assert self._robot is not None
        if self._robot.focus.verdict:
            return self._robot.focus.verdict
        adviser, question = self._deliberation.adviser, self._robot.focus.question
        reading = adviser.reading(question, seen, ("yes", "no"), self._check)
        if reading.probability < _SURE_OF_A_READING:
            replies = (adviser.calls(transcript.after(call, w), self._check) for w in ("yes", "no"))
            if len({(reply := next(each, None)) and reply.meaning.text for each in replies}) > 1:
                detail = f"I could not tell whether this is a yes or a no: {seen}"
                raise _EndedError(Outcome(state="failed", detail=detail))
        return reading.meaning

    def _is_feasible(self, call: SkillCall) -> bool:
        return self._robot is None or call.is_feasible(self._robot)

    def _trouble(self, call: SkillCall) -> str | None:
        steps = self._steps
        if len(steps) >= self._settings.max_steps:
            return f"gave up after {len(steps)} steps, the most that one goal may take"
        if call.skill in (referring.clarify, referring.other, referring.accept):
            return None
        earlier = [step.outcome for step in steps if step.call.text == call.text]
        failed_before = any(outcome.state != "succeeded" for outcome in earlier)
        got_nowhere_new = self._robot is not None and len(set(earlier)) < len(earlier)
        run = [step.call.text for step in steps[-_MAX_SAME_CALLS:]]
        if failed_before or got_nowhere_new or run == [call.text] * _MAX_SAME_CALLS:
            return f"gave up: going round in circles on {call.call}"
        return None

    def _ended(self) -> _EndedError:
        last = self._steps[-1].outcome if self._steps else succeeded("nothing was left to do")
        return _EndedError(self._failure or last)


def _deed_of(call: SkillCall) -> str:
    if call.skill is visiting.tour:
        stops, order = (", ".join(call.args[name]) for name in ("stops", "order"))
        return f"visit {stops}" + f", in the order {order}" * (order not in (stops, REST))
    return _DEEDS.get(call.skill) or call.call.in_words()


def _call(skill: Skill, transcript: Transcript, **args: str) -> SkillCall:
    return SkillCall(skill, args, skill.verb, skill.ends_goal, transcript.grounds)
