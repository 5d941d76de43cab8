"""The half that runs on the robot. It obeys moves, stop and say by itself."""

from launch import LaunchDescription

from ridley.nodes.description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("body")
