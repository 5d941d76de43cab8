"""Skills that need eyes. Each is one of the tools that MM-ReAct's planner picks among."""

import contextlib
from typing import Annotated

from ridley.agent import subjects
from ridley.agent.quest import Quest
from ridley.agent.skill import Quoted, skill, told
from ridley.contract import queries
from ridley.contract.consulting import UNKNOWN, Ask
from ridley.contract.english import key_words, one
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.messages import Aim, Outcome
from ridley.contract.ports import Robot
from ridley.contract.updates import ANYWHERE
from ridley.inference.sense import common_sense

_OF_A_THING = (
    queries.Holds | queries.Within | queries.Many | queries.Get | queries.Test | queries.Which
)


@skill("look", {"what do you see?": "look()"})
def look(robot: Robot) -> Outcome:
    """Says what the camera shows."""
    return told(robot, Quest(robot).describe(Aim()))


@skill("look", {"what is going on?": "study()"}, verb="study")
def study(robot: Robot) -> Outcome:
    """Questions the view until nothing new comes."""
    return told(robot, Quest(robot).describe(Aim(depth="socratic")))


@skill("look", {"is the gate shut?": 'look("is the gate shut")'}, verb="check", observes=True)
def look_and_answer(robot: Robot, question: Annotated[str, Quoted()]) -> Outcome:
    """Answers a question about what the camera shows, unless memory holds the answer."""
    subject = None
    if goal := robot.focus.whole_goal:
        with contextlib.suppress(RidleyError):
            asked = Ask(text=goal, queries=robot.mind.queries_in(goal))
            if isinstance(asked.queries[0], _OF_A_THING):
                subject, reply = _subject_of(asked.queries[0]), robot.memory.consult(asked)
                if reply.is_known:
                    return told(robot, reply.text)
    if problem := robot.eyes.problem():
        raise BeyondMeError(f"{UNKNOWN}. {problem}")
    subjects.go_to_any_named_in(question, robot)
    # Asked about what is not there, a small vision model makes an answer up.
    if subject and not subjects.whereabouts(subject, Quest(robot)):
        return told(robot, f"{UNKNOWN}. I see no {subject} from here.")
    return _answer(robot, f"{question[0].upper()}{question[1:]}?")


@skill("look", {"see if the tap is on": 'verify("the tap is on")'}, verb="verify", observes=True)
def verify(robot: Robot, claim: str) -> Outcome:
    """Says whether something is so."""
    subjects.go_to_any_named_in(claim, robot)
    return _answer(robot, f"Is it true that {claim}? Answer yes or no.")


@skill("look", {"can you see a ball?": 'spot("ball")'}, verb="spot", observes=True)
def spot(robot: Robot, thing: str) -> Outcome:
    """Says whether a thing is in view."""
    where = subjects.whereabouts(thing, Quest(robot))
    robot.focus.verdict = "yes" if where else "no"
    return told(robot, f"Yes, I see {one(thing)} {where}." if where else f"No, I see no {thing}.")


@skill("look", {"how far is the sofa?": 'sight("sofa")'}, verb="sight")
def sight(robot: Robot, thing: str) -> Outcome:
    """Says where a thing in view is, and puts it on the map."""
    where = subjects.whereabouts(thing, Quest(robot))
    return told(robot, f"I see {one(thing)} {where}." if where else f"I see no {thing} from here.")


@skill("look", {"have a look at the shelf": 'inspect("shelf")'}, verb="inspect")
def inspect(robot: Robot, subject: str) -> Outcome:
    """Describes one thing, after going to it if need be."""
    subject = "person" if subject == "me" else subject
    if not subjects.bring_into_view(subject, robot):
        robot.voice.say(report := f"I do not see the {subject}, and do not know where it is.")
        raise RidleyError(report)
    return _answer(robot, f"Describe the {subject}.")


@skill("look", {"what does the label say?": 'read("label")'}, verb="read")
def read(robot: Robot, subject: str) -> Outcome:
    """Reads a sign, or other writing."""
    subjects.go_to_any_named_in(subject, robot)
    scene = subjects.clear(robot.eyes.look("", Aim(sought=(subject, "word"))))
    if not any(map(subjects.may_be_there, scene.sought)):
        return told(robot, f"I see no {subject} to read.")
    return _answer(robot, f"What is written on the {subject}?", (subject,))


def _subject_of(query: queries.Query) -> str | None:
    """What must be in view for the camera to answer."""
    subject: str = getattr(query, "thing", None) or getattr(query, "holder", ANYWHERE)
    is_general = (
        subject == ANYWHERE or not key_words(subject) or subject.startswith(("any", "some"))
    )
    return None if is_general or common_sense().room_meant(subject) else subject


def _answer(robot: Robot, question: str, about: tuple[str, ...] = ()) -> Outcome:
    robot.focus.question = question
    scene = subjects.clear(robot.eyes.look(question, Aim(depth="close", sought=about)))
    return told(robot, scene.answer or scene.description)
