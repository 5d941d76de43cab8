import math
from types import SimpleNamespace

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.messages import Aim, Sighting, View
from ridley.contract.rooms import ROOMS


class KeenEyes:
    """A test double for the describer, which reads the simulator's truth instead of the picture."""

    def __init__(self, simulator, imagines=()):
        self.simulator = simulator
        self.imagines = imagines
        """Things that every glance claims to see, and no close look."""
        self.aims = []

    def look(self, _picture, question="", aim=None):
        self.aims.append(aim := aim or Aim())
        seen = self.in_view(aim.region)
        rooms = [self.simulator.world.room_at(thing.x, thing.y) for thing, _ in seen]
        room = max(rooms, key=rooms.count, default="hall")
        room = room if room in ROOMS else "bedroom"
        across = {thing.name: at for thing, at in seen}
        believed = across | dict.fromkeys(() if aim.region else self.imagines, 0.5)
        return View(
            room=room,
            rooms={kind: 0.9 if kind == room else 0.01 for kind in ROOMS},
            objects=[Sighting(name=name, across=at) for name, at in across.items()],
            sought=[
                Sighting(name=name, across=believed.get(name, 0.5), chance=float(name in believed))
                for name in aim.sought
            ],
            description=f"I see {', '.join(across) or 'nothing'}.",
            answer=f"{question} {', '.join(across)}" if question else None,
        )

    def in_view(self, region):
        world, pose = self.simulator.world, self.simulator.base.pose
        seen = []
        for thing in world.things:
            ahead, left, _ = pose.inverse().then(Pose(thing.x, thing.y, 0))
            across = 0.5 - left / max(ahead, 1e-6) / 1.206
            bearing = np.array([pose.yaw_rad + math.atan2(left, ahead)])
            wall = world.walls.cast(pose.x_m, pose.y_m, bearing, 10)[0]
            is_framed = not region or abs(across - region.across) < region.share / 2
            if 0 < across < 1 and is_framed and math.hypot(ahead, left) < min(wall, 4.5):
                seen.append((thing, (int(across * 8) + 0.5) / 8))
        return seen


def seeing(robot, text, chance=1.0):
    """Whatever it is asked, it answers with the text, and gives what is sought that chance."""

    def look(_picture, _question, aim):
        sought = [Sighting(name=name, across=0.5, chance=chance) for name in (aim or Aim()).sought]
        return View(description=text, answer=text, sought=sought)

    robot.describer = SimpleNamespace(look=look)
    return robot


def with_keen_eyes(robot, **options):
    robot.describer = KeenEyes(robot.body.simulator, **options)
    return robot
