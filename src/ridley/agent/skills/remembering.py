"""Skills that use memory."""

from typing import Annotated, Literal

from ridley.agent import places
from ridley.agent.skill import Quoted, skill, told
from ridley.contract.english import one
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.grid import Cell
from ridley.contract.messages import Outcome, Recollection
from ridley.contract.ports import Robot
from ridley.contract.settings import Coordinate

MAX_PLACES = 1000

Subject = Literal["pose", "scene", "actions", "places"]


@skill("remember", {"this is the pantry": 'name("pantry")'}, verb="name")
def name_this_place(robot: Robot, place: str) -> Outcome:
    """Gives a name to where it stands. That lasts until the memory node exits."""
    return name_a_cell.run(robot, place, *robot.body.state().cell)


@skill("remember", {"the shed is at 4, 9": 'pin("shed", 4, 9)'}, verb="pin")
def name_a_cell(robot: Robot, place: str, x: Coordinate, y: Coordinate) -> Outcome:
    """Gives a name to a cell. That lasts until the memory node exits."""
    known = robot.memory.recall().places
    if place not in known and len(known) >= MAX_PLACES:
        raise RidleyError(f"I know {len(known)} places, and can learn no more")
    robot.memory.learn_place(place, Cell(x, y))
    return told(robot, f"I now know {place}, at {Cell(x, y)}.")


@skill("remember", {"my hat is on the bed": 'note("my hat is on the bed")'}, verb="note")
def note(robot: Robot, fact: Annotated[str, Quoted()]) -> Outcome:
    """Told a fact to keep. It declines, as it keeps only places."""
    raise BeyondMeError('I cannot keep facts, only places. Try "this is the kitchen".')


@skill("recall", {"where are you?": 'recall("pose")'})
def recall(robot: Robot, subject: Subject) -> Outcome:
    """Says where it is, what it last saw or did, or which places it knows."""
    return told(robot, _answer(robot.memory.recall(), subject))


@skill("recall", {"where is the shed?": 'answer("where is the shed")'}, verb="answer")
def answer(robot: Robot, question: Annotated[str, Quoted()]) -> Outcome:
    """Answers from memory. That holds only where places and things are."""
    memory, cell_size = robot.memory.recall(), robot.body.state().cell_size
    seen = {each.name: Cell.holding(each.point, cell_size) for each in memory.landmarks[::-1]}
    named = places.loose_matches(question.lower(), memory.places | seen)
    if not named:
        raise BeyondMeError("I do not know that. I remember only where places and things are.")
    if (name := named[0]) in memory.places:
        return told(robot, f"All I know is that {name} is at {memory.places[name]}.")
    return told(robot, f"All I know is that I saw what looked like {one(name)} at {seen[name]}.")


def _answer(memory: Recollection, subject: Subject) -> str:
    if subject == "pose":
        return f"I am {memory.body.whereabouts()}." if memory.body else "I do not know where I am."
    if subject == "scene":
        return (
            f"I last saw this: {memory.scene.description}"
            if memory.scene
            else "I have seen nothing."
        )
    if subject == "places":
        return f"I know {', '.join(f'{name} at {cell}' for name, cell in memory.places.items())}."
    actions = [
        step.call.in_words() + ("" if step.state == "succeeded" else f" ({step.state})")
        for step in memory.actions[-3:]
    ]
    return f"My last actions: {'; '.join(actions)}." if actions else "I have done nothing yet."
