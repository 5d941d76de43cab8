"""Everything, with a simulated Turtlebot3 whose base topics are under sim/."""

from launch import LaunchDescription

from ridley.nodes.description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("sim")
