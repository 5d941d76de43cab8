"""Skills that need eyes."""

from ridley.agent.skill import skill, succeeded
from ridley.contract.messages import Outcome
from ridley.contract.ports import Robot


@skill("look", {"what do you see?": "look()"}, observes=True)
def look(robot: Robot) -> Outcome:
    """Says what the camera shows."""
    return _tell(robot, robot.eyes.look("").description)


@skill("look", {"check whether the gate is shut": 'look("Is the gate shut?")'}, observes=True)
def look_and_answer(robot: Robot, question: str) -> Outcome:
    """Answers a question about what the camera shows."""
    view = robot.eyes.look(question)
    return _tell(robot, view.answer or view.description)


def _tell(robot: Robot, seen: str) -> Outcome:
    robot.voice.say(seen)
    return succeeded(seen)
