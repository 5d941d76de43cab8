"""The view that a character already has."""

from dataclasses import dataclass

from ridley.contract.messages import Aim, Scene
from ridley.contract.ports import Robot


def present_scene(robot: Robot) -> Scene:
    """The describer glances at its own pace, and is asked only if the robot has moved since."""
    held = robot.memory.recall()
    if held.scene and held.scene.was_taken_from(held.body):
        return held.scene
    return robot.eyes.look()


@dataclass(frozen=True)
class HeldEyes:
    """For a robot that is rooted: it answers at once, from the picture that it has read already."""

    robot: Robot

    def look(self, question: str = "", aim: Aim | None = None) -> Scene:
        aim = aim or Aim()
        if aim.depth == "socratic":
            return self.robot.eyes.look(question, aim)
        if not question and not aim.sought and not self.problem():
            return present_scene(self.robot)
        return self.robot.eyes.look(question, Aim(sought=aim.sought, is_held=True, is_urgent=True))

    def problem(self) -> str | None:
        return self.robot.eyes.problem()
