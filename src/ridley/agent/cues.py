"""Goals whose meaning turns on what the robot was taught or has just been told."""

from ridley.agent import notations
from ridley.agent.calls import SkillCall
from ridley.agent.mind import LentMind
from ridley.agent.routines.drafting import routine_meant
from ridley.agent.skill import Skill
from ridley.agent.skills import programming, remembering
from ridley.agent.transcript import Transcript
from ridley.contract.english import key_words
from ridley.contract.ports import Robot

_SURE = 0.6


def cued_call(
    goal: str, robot: Robot, mind: LentMind, follows_a_statement: bool
) -> SkillCall | None:
    """After a statement, "sorry, I meant the hall" corrects it, and must not start a drive."""
    if routine_meant(goal, robot.memory.routine_names()) and mind.verb_for(goal) != "stop":
        return _with_goal(programming.routine, goal)
    if follows_a_statement:
        reply = mind.script(notations.UPDATES, goal)
        if reply.meaning[0].form.verb in ("meant", "undo") and reply.probability >= _SURE:
            return _with_goal(remembering.note, goal)
    return None


def routine_named_in(goal: str, robot: Robot) -> SkillCall | None:
    said = set(key_words(goal))
    names = [
        name for name in robot.memory.routine_names() if set(key_words(name) or [name]) <= said
    ]
    return _with_goal(programming.routine, max(names, key=len)) if names else None


def _with_goal(skill: Skill, goal: str) -> SkillCall:
    args = dict.fromkeys(skill.fields, goal)
    return SkillCall(skill, args, skill.verb, True, Transcript.of(goal).grounds)
