"""Every room in turn: those that it has been told of, and then those that it can find."""

from ridley.agent.quest import Quest
from ridley.contract.errors import RidleyError
from ridley.contract.ports import Robot
from ridley.inference.sense import common_sense
from ridley.seeking.rounds import enter_next_room


class Round:
    def __init__(self, robot: Robot) -> None:
        places, size = robot.memory.recall().places, robot.body.state().cell_size
        self._told = [name for name in places if common_sense().room_meant(name)]
        self._visited = [complex(*places[name].centre(size)) for name in self._told]
        self._barred: list[complex] = []
        self._has_leave = False

    def next_place(self, robot: Robot) -> str | None:
        """A name, or the cell in an unnamed room that it has just driven to."""
        if self._told:
            return self._told.pop(0)
        quest = Quest(robot, needs_eyes=False)
        has_walls = quest.scout.layout.walls.any()
        if not has_walls and not self._visited:
            raise RidleyError('I know no rooms, and see no walls; try "this is the kitchen"')
        if not has_walls or (
            self._visited and not (self._has_leave or robot.body.state().may_roam)
        ):
            return None
        if not self._has_leave:
            quest.get_leave()
            self._has_leave = True
        quest.scout.roams = robot.body.state().may_roam
        if enter_next_room(quest.scout, self._visited, self._barred):
            return str(robot.body.state().cell)
        return None
