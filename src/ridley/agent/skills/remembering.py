"""Skills that use memory."""

from typing import Annotated, Literal

from ridley.agent.skill import WholeGoal, skill, told
from ridley.contract.consulting import Ask, Forget, Tell
from ridley.contract.english import sentences
from ridley.contract.errors import BeyondMeError
from ridley.contract.grid import Cell
from ridley.contract.messages import Outcome, Recollection, Reply
from ridley.contract.ports import Robot
from ridley.contract.settings import Coordinate
from ridley.contract.updates import Nothing

Subject = Literal["pose", "scene", "actions", "places"]


@skill("remember", {"this is the pantry": 'name("pantry")'}, verb="name")
def name_this_place(robot: Robot, place: str) -> Outcome:
    """Gives a name to where it stands."""
    return name_a_cell.run(robot, place, *robot.body.state().cell)


@skill("remember", {"the shed is at 4, 9": 'pin("shed", 4, 9)'}, verb="pin")
def name_a_cell(robot: Robot, place: str, x: Coordinate, y: Coordinate) -> Outcome:
    """Gives a name to a cell."""
    robot.memory.learn_place(place, Cell(x, y))
    return told(robot, f"I now know {place}, at {Cell(x, y)}.")


@skill("remember", {"my hat is on the bed": "note()"}, verb="note")
def note(robot: Robot, fact: Annotated[str, WholeGoal()]) -> Outcome:
    """Keeps what it is told, and brings its world state up to date."""
    return _converse(robot, fact, is_a_question=False)


@skill("forget", {"forget about my hat": 'forget("hat")'}, stages=("start",), ends_goal=True)
def forget(robot: Robot, subject: str) -> Outcome:
    """Forgets a thing, a place, a routine or the agenda, and all that it derived from that."""
    if not robot.focus.is_sure and not robot.focus.is_agreed(
        f"Do you want me to forget {subject}?"
    ):
        return Outcome(state="cancelled", detail="called off")
    return told(robot, robot.memory.consult(Forget(subject=subject)).text)


@skill("recall", {"where are you?": 'recall("pose")'})
def recall(robot: Robot, subject: Subject) -> Outcome:
    """Says where it is, what it last saw or did, or which places it knows."""
    return told(robot, _answer(robot.memory.recall(), subject))


@skill("recall", {"where is the shed?": "answer()"}, verb="answer")
def answer(robot: Robot, question: Annotated[str, WholeGoal()]) -> Outcome:
    """Answers from its world state, its records, its notes, a calculator or a clock."""
    return _converse(robot, question, is_a_question=True)


def _converse(robot: Robot, text: str, is_a_question: bool) -> Outcome:
    """Statements and questions may come in one goal, and are taken a sentence at a time."""
    mind, parts, replies = robot.mind, sentences(text), []
    answers: list[bool] = []
    for part in parts:
        verb = mind.verb_for(part) if len(parts) > 1 else ""
        if verb in ("answer", "check") or (is_a_question and not verb):
            replies.append(robot.memory.consult(Ask(text=part, queries=mind.queries_in(part))))
            answers.append(replies[-1].is_known)
        elif verb in ("note", "") and (updates := mind.updates_in(part)) != [Nothing()]:
            replies.append(robot.memory.consult(Tell(text=part, updates=updates)))
        elif verb in ("note", "decline"):
            replies.append(Reply(text=f'I did not take in "{part}"', is_known=False))
        elif verb in ("spot", "sight"):
            answers.append(False)
    if not replies:
        raise BeyondMeError("I did not understand that. Try one short sentence.")
    said = " ".join(reply.text for reply in replies)
    if not any(reply.is_known for reply in replies):
        raise BeyondMeError(said)
    if len(parts) > 1:
        robot.focus.answers = tuple(answers)
    return told(robot, said)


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
