"""From a person's words to what a search looks for, and to what memory holds of it."""

from ridley.agent import places
from ridley.contract.grid import Cell
from ridley.contract.messages import Landmark, Recollection
from ridley.inference.sense import common_sense
from ridley.seeking.search import Target

_UNNAMED = ("something", "somewhere", "anything")
_MAY_BE_THE_SAME = 0.68
# Every home has the first four kinds of room, and some have the others.
_IN_EVERY_HOME, _IN_SOME_HOMES = ("kitchen", "bathroom", "bedroom", "living room"), 0.25


def for_need(need: str) -> Target:
    sense = common_sense()
    return Target(sense.rooms_for_need(need), tuple(sense.things_for(need)))


def for_name(phrase: str) -> Target:
    """A thing or a room."""
    sense = common_sense()
    if phrase.startswith(_UNNAMED):
        return for_need(f"i need {phrase}")
    if room := sense.room_meant(phrase):
        return Target({room: 1.0})
    return Target(sense.rooms_for_thing(phrase), (phrase,))


def likeliest_rooms(target: Target) -> list[str]:
    """In a home that has not been seen, which may lack a room."""
    odds = {
        room: share * (1 if room in _IN_EVERY_HOME else _IN_SOME_HOMES)
        for room, share in target.rooms.items()
    }
    return sorted(odds, key=lambda room: -odds[room])


def remembered(target: Target, memory: Recollection) -> list[tuple[Landmark, float]]:
    """What has been seen that may be it, each with a weight of up to 1. The best comes first."""
    if not target.things:
        rooms = (each for each in memory.landmarks if each.kind == "room")
        matches = [(room, room.certainty) for room in rooms if room.name in target.rooms]
    else:
        things = [each for each in memory.landmarks if each.kind == "thing"]
        likeness = [max(_likeness(want, each.name) for want in target.things) for each in things]
        matches = [
            (thing, alike * thing.certainty)
            for thing, alike in zip(things, likeness, strict=True)
            if alike >= _MAY_BE_THE_SAME
        ]
    return sorted(matches, key=lambda match: -match[1])


def named_rooms(memory: Recollection, cell_size: float) -> list[Landmark]:
    """Those that it has seen, and those that it has been told of."""

    def told(kind: str, cell: Cell) -> Landmark:
        x_m, y_m = cell.centre(cell_size)
        return Landmark(name=kind, kind="room", x_m=x_m, y_m=y_m, certainty=1)

    kinds = ((common_sense().room_meant(name), cell) for name, cell in memory.places.items())
    seen = [each for each in memory.landmarks if each.kind == "room"]
    return [*seen, *(told(kind, cell) for kind, cell in kinds if kind)]


def _likeness(wanted: str, seen: str) -> float:
    if places.sure_matches(wanted, [seen]) and wanted.split()[-1] == seen.split()[-1]:
        return 1.0
    return common_sense().likeness(wanted, [seen])[0]
