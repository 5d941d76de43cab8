"""Everything, beside a real Turtlebot3's own bringup."""

from launch import LaunchDescription

from ridley.nodes.description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("robot")
