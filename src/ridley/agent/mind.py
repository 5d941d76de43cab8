"""The planner's model and skills, as the skills that read statements and run routines use them."""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from typing import Any

from ridley.agent import notations
from ridley.agent.adviser import Adviser
from ridley.agent.calls import SkillCall
from ridley.agent.grounds import Grounds
from ridley.agent.notations import Notation, Script, Written
from ridley.agent.performer import Performer
from ridley.agent.routines.drafting import Drafter, routine_meant
from ridley.agent.routines.interpreter import Run
from ridley.agent.routines.parsing import parse
from ridley.agent.transcript import Transcript
from ridley.contract.consulting import Routine
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.language import CheckCancelled, Reply
from ridley.contract.messages import Outcome
from ridley.contract.ports import Robot

_SURE_OF_A_READING = 0.7
_MOST_PLAIN_STEPS = 12
_TRIES, _BEYOND_DOUBT, _DOUBT = 4, 0.95, 0.25


class LentMind:
    def __init__(self, adviser: Adviser, performer: Performer, check: CheckCancelled) -> None:
        self._adviser, self._performer, self._check = adviser, performer, check
        self._skills = adviser.skills
        self.script = cache(self._script)

    def verb_for(self, text: str) -> str:
        reply = next(self._adviser.calls(Transcript.of(text), self._check), None)
        return reply.meaning.skill.verb if reply and reply.meaning.skill else ""

    def updates_in(self, statement: str) -> list[Any]:
        return self._typed(notations.UPDATES, statement)

    def queries_in(self, question: str) -> list[Any]:
        return self._typed(notations.QUERIES, question)

    def teachings_in(self, lesson: str) -> list[Any]:
        return self._typed(notations.TEACHINGS, lesson)

    def is_a_yes(self, question: str, answer: str) -> bool:
        reading = self._adviser.reading(question, answer, ("yes", "no"), self._check)
        if reading.probability < _SURE_OF_A_READING:
            raise RidleyError(f"I could not tell whether this is a yes or a no: {answer}")
        return reading.meaning == "yes"

    def routine_for(
        self, request: str, saved: Sequence[str], is_a_goal: bool
    ) -> tuple[Routine, float]:
        programs, odds = notations.programs(self._skills), [1.0]

        def draft(text: str) -> Script:
            odds.append((reply := self.script(programs, text)).probability)
            return reply.meaning

        if name := routine_meant(request, saved):
            script: Script = (
                Written(next(f for f in programs.forms if f.verb == "do"), {"helper": name}),
            )
        else:
            script = (self._plain_steps(request) if is_a_goal else None) or draft(request)
        text = Drafter(draft, self._skills, saved).text_of(request, script)
        names_cells = parse(text, self._skills).names_cells
        return Routine(name=request, program=text, names_cells=names_cells), min(odds)

    def run(self, program: str, robot: Robot) -> Outcome:
        return Run(program, self._skills).carry_out(robot)

    def perform(
        self, verb: str, args: dict[str, Any], instead: Callable[[Robot], Outcome] | None
    ) -> Outcome:
        self._check()
        skill = next(each for each in self._skills if each.verb == verb)
        return self._performer.perform(
            SkillCall(skill, args, verb, False, Grounds()), instead
        ).outcome

    def _script(self, notation: Notation, text: str) -> Reply[Script]:
        """The likeliest that leaves no stated number out, or else the likeliest, with a doubt."""
        tried = []
        for reply in itertools.islice(self._adviser.scripts(notation, text, self._check), _TRIES):
            if notations.takes_every_number(reply.meaning, text):
                return reply
            tried.append(reply)
            if reply.probability >= _BEYOND_DOUBT:
                return reply
        if not tried:
            raise RidleyError(f"I could not make out {text!r}")
        return replace(tried[0], probability=tried[0].probability * _DOUBT)

    def _typed(self, notation: Notation, text: str) -> list[Any]:
        return [each.typed() for each in self.script(notation, text).meaning]

    def _plain_steps(self, goal: str) -> Script | None:
        """The planner's own calls, unless the goal takes a program."""
        transcript, steps = Transcript.of(goal), list[Written]()
        while reply := next(self._adviser.calls(transcript, self._check), None):
            call = reply.meaning
            if call.skill is None:
                break
            if call.skill.verb == "routine" or (call.awaits_news and not call.is_last):
                return None
            if (
                call.skill not in notations.in_routines(self._skills)
                or len(steps) >= _MOST_PLAIN_STEPS
            ):
                raise BeyondMeError(f'I cannot make a routine of "{goal}".')
            steps.append(Written(call.skill, call.args))
            if call.is_last:
                break
            transcript = transcript.after(call, "ok")
        return tuple(steps)
