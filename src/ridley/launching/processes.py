"""Turns a launch's name and arguments into the processes to start."""

import shutil
import sys
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from ridley.contract import topics
from ridley.contract.character import read_character
from ridley.contract.errors import RidleyError, explain, unknown
from ridley.contract.messages import new_id
from ridley.contract.settings import NODE_SETTINGS, SimSettings, Stateful, read_settings
from ridley.launching.arguments import ARGUMENTS, LAUNCHES
from ridley.launching.namespaces import checked_namespace
from ridley.launching.parameters import RVIZ_FILE, Parameters, gather, owners_knowledge


class NodeProcess(BaseModel):
    name: str
    command: list[str]
    namespace: str
    parameters: dict[str, Any]
    remappings: list[tuple[str, str]]
    restarts: bool


def processes_of(launch: str, arguments: Mapping[str, str]) -> list[NodeProcess]:
    if launch not in LAUNCHES:
        raise unknown("launch", launch, LAUNCHES)
    for name in arguments.keys() - ARGUMENTS.keys():
        raise unknown("launch argument", name, ARGUMENTS)
    given = {name: value for name, value in arguments.items() if value}
    if given.get("dashboard_port", "").lower() in ("false", "none"):
        given["dashboard_port"] = "0"
    namespace = checked_namespace(given.get("namespace", ""))
    parameters = gather(launch, given.get("config"), given, namespace)
    if launch == "sim" or "world" in given:
        _tell_motion_of_the_world(parameters, is_simulated=launch == "sim")
    if "planner" in LAUNCHES[launch]:
        read_character(str(parameters["planner"].get("character", "none")))
    launch_id = new_id()
    for node, model in NODE_SETTINGS.items():
        if issubclass(model, Stateful):
            parameters[node]["launch_id"] = launch_id
    shared = {"use_sim_time": _flag("use_sim_time", given)} if "use_sim_time" in given else {}
    remappings = _remappings(launch, given.get("cmd_vel"))
    commands = {
        node: [sys.executable, "-m", f"ridley.nodes.{node}"]
        for node in LAUNCHES[launch]
        if _is_wanted(node, parameters[node])
    }
    if "rviz" in given and _flag("rviz", given):
        if rviz := shutil.which("rviz2"):
            commands["rviz"] = [rviz, "-d", str(RVIZ_FILE)]
        else:
            print("ridley: rviz2 is not installed, so only the nodes start", file=sys.stderr)
    return [
        NodeProcess(
            name=node,
            command=command,
            namespace=f"/{namespace}",
            parameters=_as_ros_takes_them(parameters.get(node, {}) | shared),
            remappings=remappings,
            restarts=node != "rviz",
        )
        for node, command in commands.items()
    ]


def _is_wanted(node: str, parameters: Mapping[str, Any]) -> bool:
    if node == "dashboard":
        return str(parameters.get("dashboard_port")) != "0"
    return node != "listener" or str(parameters.get("microphone", "none")).lower() != "none"


def _remappings(launch: str, cmd_vel: str | None) -> list[tuple[str, str]]:
    if launch == "sim" and cmd_vel:
        raise RidleyError("the sim launch takes no cmd_vel, so that it cannot reach a real base")
    if launch == "sim":
        return [(topic, topics.SIM_PREFIX + topic) for topic in topics.SIMULATED]
    if not cmd_vel:
        return []
    root = "/" * cmd_vel.strip().startswith("/")
    return [(topics.CMD_VEL, root + checked_namespace(cmd_vel, "cmd_vel topic"))]


def _tell_motion_of_the_world(parameters: Parameters, is_simulated: bool) -> None:
    # Imported late, to spare a real robot's launch the memory.
    from ridley.sim.simulator import Simulator
    from ridley.sim.world import load_world

    settings = read_settings(SimSettings, parameters["sim"])
    # A real robot's start cell is only a first guess, so it may lie in a wall.
    world = Simulator(settings).world if is_simulated else load_world(settings.world, settings.seed)
    bounds = world.bounds(settings.cell_size)
    parameters["motion"] |= owners_knowledge(settings.world, bounds, parameters["motion"])


def _flag(name: str, given: Mapping[str, str]) -> bool:
    try:
        return TypeAdapter(bool).validate_python(given[name].strip())
    except ValidationError as error:
        raise RidleyError(f"wrong parameter {name}: {explain(error)}") from None


def _as_ros_takes_them(values: Mapping[str, Any]) -> dict[str, Any]:
    """ROS has no null, no empty list or map, and no list of lists."""
    given = {name: value for name, value in values.items() if value not in (None, [], {})}
    if isinstance(zones := given.get("keep_out"), list) and isinstance(zones[0], list):
        given["keep_out"] = {f"zone_{number}": zone for number, zone in enumerate(zones, 1)}
    return given
