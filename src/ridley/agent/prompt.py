"""The preamble that teaches the skills to a model without an adapter."""

from collections.abc import Iterable

from ridley.agent.skill import Skill
from ridley.agent.transcript import DONE, FAILED, OK, goal_line, observation_line

_SEQUENCES = {
    "go to 8 15, then turn around": [("go_to(8, 15)", OK), ('turn("around")', OK)],
    "head for (41, 2) and say hi": [("go_to(41, 2)", FAILED)],
    "can you get to column 20, row 6?": [("go_to(20, 6)", OK)],
}


def preamble(skills: Iterable[Skill]) -> str:
    lines = ["A robot carries out each goal with these calls, and then writes done.\n"]
    examples = []
    for skill in skills:
        lines.append(f"{skill.signature}: {skill.summary}\n")
        observation = "a plain wall" if skill.observes else OK
        examples += [(goal, [(call, observation)]) for goal, call in skill.examples.items()]
    for goal, steps in [*examples, *_SEQUENCES.items()]:
        lines += ["\n", goal_line(goal), *(call + observation_line(seen) for call, seen in steps)]
        lines.append(f"{DONE}\n")
    return "".join([*lines, "\n"])
