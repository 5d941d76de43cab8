"""The half that runs the models."""

from launch import LaunchDescription

from ridley.nodes.description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("brain")
