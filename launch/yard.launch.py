"""The stationary character robot: a webcam, a voice and an Arduino's turntable."""

from launch import LaunchDescription

from ridley.nodes.description import describe


def generate_launch_description() -> LaunchDescription:
    return describe("yard")
