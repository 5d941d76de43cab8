"""The skill that follows directions past landmarks."""

from functools import partial

from ridley.agent import places, wants
from ridley.agent.itinerary import Option, best_choices
from ridley.agent.plain_cells import BRACKETED_CELL
from ridley.agent.quest import Quest
from ridley.agent.skill import skill, succeeded
from ridley.agent.skills.driving import go_to_cell
from ridley.agent.skills.visiting import locate_listed, visit
from ridley.contract.errors import RidleyError
from ridley.contract.grid import Cell
from ridley.contract.messages import Landmark, Outcome
from ridley.contract.ports import Robot

_MOST_OPTIONS = 4
_PASSES_WITHIN_M = 1.0


@skill(
    "route",
    {"pass the sofa, bear left at the plant and stop by the blue door": (
        'route(["sofa", "plant", "blue door"])'
    )},
    moves=True,
)  # fmt: skip
def route(robot: Robot, landmarks: list[str]) -> Outcome:
    """Passes landmarks in order. It searches for any that it has not seen or been told of."""
    known = robot.memory.recall().places
    told = [n for n in landmarks if BRACKETED_CELL.fullmatch(n) or places.sure_matches(n, known)]
    if told == landmarks or robot.eyes.problem():
        return visit([(name, locate_listed(robot, name)) for name in landmarks], 0, robot)
    return _pass(landmarks, {name: locate_listed(robot, name) for name in told}, robot)


def _pass(landmarks: list[str], told: dict[str, Cell], robot: Robot) -> Outcome:
    quest = Quest(robot)
    for at, name in enumerate(landmarks):
        robot.focus.finish = partial(_pass, landmarks[at:], told)
        if name in told:
            if (outcome := go_to_cell.run(robot, *told[name])).state != "succeeded":
                return outcome.model_copy(update={"detail": f"{name}: {outcome.detail}"})
            continue
        # What was seen on the way so far may change the choice.
        first, target = _best_sighting(landmarks[at:], told, quest), wants.for_name(name)
        go = quest.reach if at == len(landmarks) - 1 else quest.locate
        if not go(target, first=first):
            robot.voice.say(report := quest.in_vain(f"the {name}"))
            raise RidleyError(report)
    return succeeded(f"passed {', '.join(landmarks)}; now {robot.body.state().whereabouts()}")


def _best_sighting(landmarks: list[str], told: dict[str, Cell], quest: Quest) -> list[Landmark]:
    """Of the first landmark, with the rest in mind. Empty if it has not been seen."""
    robot, layout = quest.scout.robot, quest.scout.layout
    memory, body = robot.memory.recall(), robot.body.state()
    seen = [wants.remembered(wants.for_name(name), memory)[:_MOST_OPTIONS] for name in landmarks]
    if len(seen[0]) < 2:
        return [sighting for sighting, _ in seen[0]]

    def option(sighting: Landmark, weight: float) -> Option:
        stand = layout.stand_facing(sighting.point, _PASSES_WITHIN_M)
        return Option(Cell.holding(stand, body.cell_size), weight)

    options = [
        [Option(told[name], 1)] if name in told else [option(*match) for match in matches]
        for name, matches in zip(landmarks, seen, strict=True)
    ]
    chosen = best_choices(body.cell, options, robot.body.distances)[0]
    return [] if chosen is None else [seen[0][chosen][0]]
