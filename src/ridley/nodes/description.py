"""The body of every launch file.

`ros2 launch` runs under the system's Python, which may lack Ridley's libraries. So the `ridley`
command, which colcon tied to the right Python, is asked what to start.
"""

import json
import subprocess
import time
from pathlib import Path
from typing import Any

from ament_index_python.packages import get_package_prefix
from launch import LaunchContext, LaunchDescription
from launch.actions import DeclareLaunchArgument, OpaqueFunction, TimerAction
from launch_ros.actions import Node

from ridley.launching.arguments import ARGUMENTS
from ridley.launching.restarts import restart_delay_s


def describe(launch: str) -> LaunchDescription:
    def nodes(context: LaunchContext) -> list[Node]:
        ridley = Path(get_package_prefix("ridley"), "lib", "ridley", "ridley")
        given = [f"{name}:={context.launch_configurations[name]}" for name in ARGUMENTS]
        asked = subprocess.run(
            [ridley, "up", launch, *given, "--dry-run"], stdout=subprocess.PIPE, check=False
        )
        if asked.returncode:
            raise RuntimeError("Ridley did not start, for the reason above")
        # An including launch file may have pushed a namespace, which a restart no longer sees.
        pushed = context.launch_configurations.get("ros_namespace", "").rstrip("/")
        return [_action(json.loads(line), pushed, 0.0) for line in asked.stdout.splitlines()]

    declared = [
        DeclareLaunchArgument(name, default_value="", description=text)
        for name, text in ARGUMENTS.items()
    ]
    return LaunchDescription([*declared, OpaqueFunction(function=nodes)])


def _action(node: dict[str, Any], pushed: str, delayed_s: float) -> Node:
    """Launch's own `respawn` would also restart, for ever, a node that refuses its settings."""
    began_s = time.monotonic() + delayed_s

    def restart(event: Any, context: LaunchContext) -> list[TimerAction]:
        delay_s = restart_delay_s(event.returncode, time.monotonic() - began_s, delayed_s)
        if context.is_shutdown or not node["restarts"] or delay_s is None:
            return []
        return [TimerAction(period=delay_s, actions=[_action(node, pushed, delay_s)])]

    return Node(
        executable=node["command"][0],
        arguments=node["command"][1:],
        exec_name=node["name"],
        namespace=(pushed + node["namespace"]).rstrip("/") or None,
        parameters=[node["parameters"]] if node["parameters"] else [],
        remappings=[tuple(pair) for pair in node["remappings"]],
        output="screen",
        on_exit=restart,
    )
