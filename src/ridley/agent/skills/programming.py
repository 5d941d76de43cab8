"""Skills that run routines, and that keep them for later."""

from typing import Annotated

from ridley.agent.skill import WholeGoal, skill, told
from ridley.contract.consulting import Claim, Routine, Teach
from ridley.contract.errors import BeyondMeError, HaltedError, RidleyError
from ridley.contract.messages import Appointment, Outcome
from ridley.contract.ports import Robot
from ridley.contract.teachings import Save

_SURE_OF_A_PROGRAM = 0.25
_NO_LEAVE = " To drive then, I need leave: publish true on `allow_roaming`."


@skill("routine", {"drive a square": "routine()"}, moves=True, ends_goal=True, stages=("start",))
def routine(robot: Robot, request: Annotated[str, WholeGoal()]) -> Outcome:
    """Writes a short program for a goal with repetition, conditions or geometry, and runs it."""
    written, probability = robot.mind.routine_for(request, robot.memory.routine_names(), False)
    _check_meaning(written, probability, robot)
    return robot.mind.run(written.program, robot)


@skill(
    "remember",
    {"when I say hop, turn left": "teach()"},
    verb="teach",
    ends_goal=True,
    stages=("start",),
)
def teach(robot: Robot, lesson: Annotated[str, WholeGoal()]) -> Outcome:
    """Saves a routine under a name, or puts routines on the agenda. Nothing moves now."""
    saved, taught = robot.memory.routine_names(), Teach(routines=[], appointments=[])
    for each in robot.mind.teachings_in(lesson):
        written, probability = robot.mind.routine_for(each.request, saved, True)
        _check_meaning(written, probability, robot)
        if not isinstance(each, Save):
            taught.appointments.append((each, written))
        elif robot.mind.verb_for(each.name) == "stop":
            raise BeyondMeError(f'"{each.name}" tells me to stop, and must keep that meaning.')
        else:
            taught.routines.append(written.model_copy(update={"name": each.name}))
    news = robot.memory.consult(taught).text
    return told(
        robot, news + _NO_LEAVE * bool(taught.appointments and not robot.body.state().may_roam)
    )


def keep(appointment: Appointment, robot: Robot) -> Outcome:
    program = robot.memory.consult(Claim(appointment=appointment.id)).text
    if appointment.is_late:
        raise RidleyError("its time was long past, so I passed it over")
    if not program:
        raise RidleyError("it names cells of a map that I do not recognise from here")
    return robot.mind.run(program, robot)


def _check_meaning(written: Routine, probability: float, robot: Robot) -> None:
    robot.focus.trace(written.program.strip())
    steps = "; ".join(line.strip() for line in written.program.splitlines()[1:] if line)
    question = f"I am not sure that I understood. Do you want me to run: {steps}?"
    if probability < _SURE_OF_A_PROGRAM and not robot.focus.is_agreed(question):
        raise HaltedError(Outcome(state="cancelled", detail="called off"))
