"""The body of every launch file.

`ros2 launch` runs under the system's Python, which may lack Ridley's libraries. So the `ridley`
command, which colcon tied to the right Python, is asked what to start.
"""

import json
import subprocess
from pathlib import Path

from ament_index_python.packages import get_package_prefix
from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch_ros.actions import Node

from ridley.launching.arguments import ARGUMENTS, RESERVED_ARGUMENTS


def describe(launch: str) -> LaunchDescription:
    arguments = ARGUMENTS | dict.fromkeys(RESERVED_ARGUMENTS, "Has no effect in this release.")

    def nodes(context: LaunchContext) -> list[Node]:
        ridley = Path(get_package_prefix("ridley"), "lib", "ridley", "ridley")
        given = [f"{name}:={context.launch_configurations[name]}" for name in arguments]
        asked = subprocess.run(
            [ridley, "up", launch, *given, "--dry-run"], stdout=subprocess.PIPE, check=False
        )
        if asked.returncode:
            raise RuntimeError("Ridley did not start, for the reason above")
        return [
            Node(
                executable=node["command"][0],
                arguments=node["command"][1:],
                exec_name=node["name"],
                # A relative namespace lets an including launch file push one of its own.
                namespace=node["namespace"].lstrip("/") or None,
                parameters=[node["parameters"]] if node["parameters"] else [],
                remappings=[tuple(pair) for pair in node["remappings"]],
                output="screen",
            )
            for node in map(json.loads, asked.stdout.splitlines())
        ]

    declared = [
        DeclareLaunchArgument(name, default_value="", description=text)
        for name, text in arguments.items()
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=nodes)])
