"""A search as a person meets it: the leave to roam, and what is said of the result."""

from collections import Counter
from collections.abc import Sequence

from ridley.agent import wants
from ridley.contract.english import listed, one
from ridley.contract.errors import BeyondMeError, RidleyError
from ridley.contract.grid import Cell
from ridley.contract.messages import ROAMING_QUESTION, ROOTED, Aim, Landmark
from ridley.contract.ports import Robot
from ridley.seeking.impressions import NAMES_A_ROOM, Impressions
from ridley.seeking.scout import Scout
from ridley.seeking.search import Search, Target
from ridley.seeking.sightings import Lead, lead_at

_MOST_RECALLED = 3
_SURE_OF_A_ROOM = 0.75


class Quest:
    """It may look for several things in turn, and asks for leave only once."""

    def __init__(self, robot: Robot, needs_eyes: bool = True) -> None:
        if needs_eyes and (problem := robot.eyes.problem()):
            raise BeyondMeError(problem)
        self.scout = Scout(robot)
        self._robot = robot
        self._has_leave = False
        self._search: Search | None = None

    def describe(self, aim: Aim) -> str:
        """Looks from where it stands, and keeps what that shows of the room."""
        scene = self.scout.look("", aim)
        rooms = [each for each in self._robot.memory.recall().landmarks if each.kind == "room"]
        self.scout.name_room(Impressions(self.scout.layout, [scene], rooms))
        return scene.description

    def locate(
        self, target: Target, explores: bool = True, first: Sequence[Landmark] = ()
    ) -> Lead | None:
        """It ends in the room, or in sight of the thing."""
        robot, scout = self._robot, self.scout
        memory, cell_size = robot.memory.recall(), robot.body.state().cell_size
        self._search = search = Search(scout, target, wants.named_rooms(memory, cell_size))
        recalled = [*first, *(each for each, _ in wants.remembered(target, memory))]
        leads = (lead_at(each.name, each.point, scout.layout) for each in recalled[:_MOST_RECALLED])
        if target.things:
            found = search.follow_up(leads)
        else:
            # A room that it is not sure of gets more glances, if it may search.
            sure = [room for room in recalled if room.certainty >= _SURE_OF_A_ROOM or not explores]
            found = Lead(sure[0].name, sure[0].point) if sure else None
        if found is None and explores:
            self.get_leave()
            found = search.explore()
        if found and not target.things and not scout.drive(found.point):
            raise RidleyError(f"I found the {found.name}, but could not get into it")
        return found

    def reach(
        self, target: Target, explores: bool = True, first: Sequence[Landmark] = ()
    ) -> str | None:
        """Drives up to it, and returns where it is."""
        found = self.locate(target, explores, first)
        if found is None:
            return None
        if not target.things:
            return f"I am in the {found.name}, at {self._robot.body.state().cell}."
        if not self.scout.drive_up_to(found):
            raise RidleyError(f"I can see {one(found.name)}, but could not get up to it")
        return f"I found {one(found.name)} {self.place_of(found)}."

    def place_of(self, lead: Lead) -> str:
        cell = Cell.holding(lead.point, self._robot.body.state().cell_size)
        room = None
        if self._search:
            room = self._search.impressions().kind_of(self.scout.layout.room_at(lead.point))
        is_sure = room is not None and room.certainty >= NAMES_A_ROOM
        return f"in the {room.name}, at {cell}" if room and is_sure else f"at {cell}"

    def in_vain(self, wanted: str) -> str:
        """What was searched."""
        assert self._search is not None
        kinds = Counter(
            room.name if room.certainty >= NAMES_A_ROOM else "unnamed room"
            for room in self._search.rooms_seen()
        )
        rooms = [one(kind) if count == 1 else f"{count} {kind}s" for kind, count in kinds.items()]
        searched = f"in {listed(rooms)}" if rooms else "all round me"
        ending = f" I stopped because {why}." if (why := self._search.cut_short) else ""
        return f"I did not find {wanted}. I looked {searched}.{ending}"

    def get_leave(self) -> None:
        if self._has_leave:
            return
        robot = self._robot
        if robot.body.state().base != "wheels":
            raise BeyondMeError(ROOTED)
        if not robot.body.state().may_roam and not robot.focus.is_agreed(ROAMING_QUESTION):
            raise BeyondMeError("I will not search without your leave.")
        # After a yes, the drives are the person's own request.
        self._has_leave, self.scout.roams = True, robot.body.state().may_roam
