"""Skills that need eyes."""

from typing import Annotated

from ridley.agent.skill import Quoted, skill, succeeded
from ridley.contract.messages import Outcome
from ridley.contract.ports import Robot


@skill("look", {"what do you see?": "look()"})
def look(robot: Robot) -> Outcome:
    """Says what the camera shows."""
    return _tell(robot, "")


@skill("look", {"is the gate shut?": 'look("is the gate shut")'}, verb="check", observes=True)
def look_and_answer(robot: Robot, question: Annotated[str, Quoted()]) -> Outcome:
    """Answers a question about what the camera shows."""
    return _tell(robot, f"{question[0].upper()}{question[1:]}?")


@skill("look", {"see if the tap is on": 'verify("the tap is on")'}, verb="verify", observes=True)
def verify(robot: Robot, claim: str) -> Outcome:
    """Says whether something is so."""
    return _tell(robot, f"Is it true that {claim}? Answer yes or no.")


@skill("look", {"can you see a ball?": 'spot("ball")'}, verb="spot", observes=True)
def spot(robot: Robot, thing: str) -> Outcome:
    """Says whether a thing is in view."""
    return _tell(robot, f"Are there any {thing}?" if thing[-1] == "s" else f"Is there a {thing}?")


@skill("look", {"have a look at the shelf": 'inspect("shelf")'}, verb="inspect")
def inspect(robot: Robot, subject: str) -> Outcome:
    """Describes one thing in view."""
    return _tell(robot, f"Describe the {subject}.")


def _tell(robot: Robot, question: str) -> Outcome:
    robot.focus.question = question
    view = robot.eyes.look(question)
    seen = view.answer or view.description
    robot.voice.say(seen)
    return succeeded(seen)
