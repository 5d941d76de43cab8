"""Gets the subject of a look into view, and says where it is."""

from ridley.agent import places, wants
from ridley.agent.quest import Quest
from ridley.agent.skills.driving import go_to_cell
from ridley.contract.errors import HaltedError, RidleyError
from ridley.contract.messages import BELIEVED, SUSPECTED, Aim, Region, Scene, Sighting
from ridley.contract.ports import Robot
from ridley.inference.sense import common_sense
from ridley.seeking.scout import CONFIRMED
from ridley.seeking.sightings import placed

UNASKED_NAMES = ("start", "home", "previous")
_BESIDE_CELLS = 2
_SECOND_LOOK_SHARE = 0.6


def clear(scene: Scene) -> Scene:
    """A dark view must not pass for a no."""
    if not scene.is_clear:
        raise RidleyError(scene.description)
    return scene


def may_be_there(sighting: Sighting) -> bool:
    return (sighting.chance or 0) >= SUSPECTED


def whereabouts(thing: str, quest: Quest) -> str | None:
    """In words, if two looks from where it stands agree that it is there."""
    scout = quest.scout
    scene = clear(scout.look("", Aim(sought=(thing,))))
    if not may_be_there(sighting := scene.sought[0]):
        return None
    region = Region(across=sighting.across, share=_SECOND_LOOK_SHARE)
    closer = scout.look("", Aim(depth="close", region=region, sought=(thing,))).sought
    chances = [each.chance or 0 for each in (sighting, *closer)]
    if not closer or sum(chances) / 2 < BELIEVED:
        return None
    side = "ahead" if sighting.side == "centre" else f"on the {sighting.side}"
    lead = placed(thing, sighting.across, scene, scout.layout)[0]
    if not lead.is_ranged:
        return f"{side}, beyond my lidar's reach"
    scout.note([lead], CONFIRMED)
    return f"{side}, about {abs(lead.point - scout.layout.here):.1f} m away, {quest.place_of(lead)}"


def go_to_any_named_in(text: str, robot: Robot, explores: bool = False) -> bool:
    """A place that it has been told of, or a room or thing that it is sure of. False if none."""
    if robot.eyes.problem() or not robot.focus.is_sure:
        return False
    memory, text = robot.memory.recall(), text.lower()
    told = {name: cell for name, cell in memory.places.items() if name not in UNASKED_NAMES}
    sure = [each for each in memory.landmarks if each.kind == "room" or each.certainty >= CONFIRMED]
    names = places.loose_matches(text, [*told, *(each.name for each in sure)])
    if not names:
        return False
    quest = Quest(robot)
    if names[0] not in told:
        if quest.locate(wants.for_name(names[0]), explores) is None:
            raise RidleyError(f"the {names[0]} is not where I last saw it")
        return True
    there, here = told[names[0]], robot.body.state().cell
    if max(abs(there.x - here.x), abs(there.y - here.y)) > _BESIDE_CELLS:
        outcome = go_to_cell.run(robot, *there)
        if outcome.state != "succeeded":
            raise HaltedError(outcome)
    return True


def bring_into_view(subject: str, robot: Robot) -> bool:
    if go_to_any_named_in(subject, robot, explores=True):
        return True
    quest = Quest(robot)
    scene = quest.scout.look("", Aim(sought=(subject,)))
    if any(map(may_be_there, scene.sought)):
        return True
    if not robot.focus.is_sure:
        return False
    target = wants.for_name(subject)
    explores = not target.things or common_sense().is_household_thing(subject)
    return quest.locate(target, explores) is not None
