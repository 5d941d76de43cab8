"""The skills that the planner can call."""

from collections.abc import Mapping

from ridley.agent.skill import Skill
from ridley.agent.skills import (
    driving,
    finding,
    looking,
    programming,
    referring,
    remembering,
    routing,
    talking,
    visiting,
)


def skills_in(*namespaces: Mapping[str, object]) -> tuple[Skill, ...]:
    found = (each for names in namespaces for each in names.values() if isinstance(each, Skill))
    return tuple(dict.fromkeys(found))


SKILLS = skills_in(
    *map(vars, (driving, visiting, routing, finding, looking)),
    *map(vars, (remembering, programming, talking, referring)),
)
