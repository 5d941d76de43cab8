"""Skills that lean on what was said before."""

from ridley.agent.skill import skill
from ridley.agent.skills.driving import go_to_cell
from ridley.agent.skills.remembering import name_a_cell
from ridley.agent.skills.talking import ask
from ridley.agent.skills.visiting import go_to_place
from ridley.contract.errors import BeyondMeError
from ridley.contract.messages import REPLACED, Outcome
from ridley.contract.ports import Robot
from ridley.contract.settings import Coordinate


@skill("ask", {}, verb="clarify", stages=("doubtful",))
def clarify(robot: Robot) -> Outcome:
    """Asks about a place that was unknown or ambiguous."""
    return ask.run(robot, robot.focus.question)


@skill("go_to", {}, verb="accept", moves=True, stages=("answered",))
def accept(robot: Robot) -> Outcome:
    """Drives to the place that it asked about, when the answer is yes."""
    if not robot.focus.offered:
        raise BeyondMeError("I do not know which place you mean.")
    return go_to_place.run(robot, robot.focus.offered)


@skill("go_to", {}, verb="locate", moves=True, stages=("answered",))
def locate(robot: Robot, x: Coordinate, y: Coordinate) -> Outcome:
    """Learns where the place that it asked about is, and drives there."""
    place, robot.focus.wanted = robot.focus.wanted, ""
    if place:
        name_a_cell.run(robot, place, x, y)
    return go_to_cell.run(robot, x, y)


@skill("other", {"no, the other one": "other()"}, moves=True, stages=("start", "answered"))
def other(robot: Robot) -> Outcome:
    """Takes the other place of that kind, or the last move or turn the other way."""
    instead, robot.focus.other = robot.focus.other, None
    if instead is None:
        raise BeyondMeError("I know of no other one. Tell me its name, or its cell.")
    robot.focus.finish = instead
    return instead(robot)


@skill("resume", {"go back to what you were doing": "resume()"}, moves=True, stages=("start",))
def resume(robot: Robot) -> Outcome:
    """Takes up the last unfinished goal where it left off."""
    # Where there is one, the planner takes it up and this is not run.
    raise BeyondMeError("I have no unfinished goal to go back to.")


@skill("new", {}, ends_goal=True, stages=("answered",))
def new_goal(robot: Robot) -> Outcome:
    """Takes what was said for a new goal, and not for an answer."""
    robot.person.take_answer_as_goal()
    return REPLACED
