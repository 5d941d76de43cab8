"""Skills that run routines, and that keep them for later."""

from typing import Annotated

from ridley.agent.skill import WholeGoal, skill, told
from ridley.contract.consulting import Claim, Teach
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.messages import Appointment, Outcome
from ridley.contract.ports import Robot
from ridley.contract.teachings import Save

_SURE_OF_A_PROGRAM = 0.25
_NO_LEAVE = " To drive then, I need leave: publish true on `allow_roaming`."


@skill("routine", {"drive a square": "routine()"}, moves=True, ends_goal=True, stages=("start",))
def routine(robot: Robot, request: Annotated[str, WholeGoal()]) -> Outcome:
    """Writes a short program for a goal with repetition, conditions or geometry, and runs it."""
    written, probability = robot.mind.routine_for(request, robot.memory.routine_names(), False)
    robot.focus.trace(written.program.strip())
    if probability < _SURE_OF_A_PROGRAM:
        steps = "; ".join(line.strip() for line in written.program.splitlines()[1:] if line)
        if not robot.focus.is_agreed(
            f"I am not sure that I understood. Do you want me to run: {steps}?"
        ):
            return Outcome(state="cancelled", detail="called off")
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
        written, _ = robot.mind.routine_for(each.request, saved, True)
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
    """Nobody may be watching, so it drives only with leave to roam."""
    program = robot.memory.consult(Claim(appointment=appointment.id)).text
    if appointment.is_late:
        raise RidleyError("its time was long past, so I passed it over")
    if not program:
        raise RidleyError("it names cells of a map that I do not recognise from here")
    return robot.mind.run(program, robot, robot.body.state().may_roam)
