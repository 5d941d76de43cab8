"""Turns a launch's name and arguments into the processes to start."""

import sys
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, TypeAdapter, ValidationError

from ridley.contract import topics
from ridley.contract.errors import RidleyError, explain, unknown
from ridley.contract.settings import SimSettings, read_settings
from ridley.launching.arguments import ARGUMENTS, LAUNCHES, RESERVED_ARGUMENTS
from ridley.launching.namespaces import checked_namespace
from ridley.launching.parameters import Parameters, gather


class NodeProcess(BaseModel):
    name: str
    command: list[str]
    namespace: str
    parameters: dict[str, Any]
    remappings: list[tuple[str, str]]


def processes_of(launch: str, arguments: Mapping[str, str]) -> list[NodeProcess]:
    if launch not in LAUNCHES:
        raise unknown("launch", launch, LAUNCHES)
    for name in arguments.keys() - {*ARGUMENTS, *RESERVED_ARGUMENTS}:
        raise unknown("launch argument", name, (*ARGUMENTS, *RESERVED_ARGUMENTS))
    given = {name: value for name, value in arguments.items() if value}
    namespace = checked_namespace(given.get("namespace", ""))
    parameters = gather(launch, given.get("config"), given, namespace)
    if launch == "sim" or "world" in given:
        _tell_motion_the_bounds(parameters)
    shared = {"use_sim_time": _flag(given["use_sim_time"])} if "use_sim_time" in given else {}
    moved = topics.SIMULATED if launch == "sim" else ()
    return [
        NodeProcess(
            name=node,
            command=[sys.executable, "-m", f"ridley.nodes.{node}"],
            namespace=f"/{namespace}",
            parameters=_as_ros_takes_them(parameters[node] | shared),
            remappings=[(topic, topics.SIM_PREFIX + topic) for topic in moved],
        )
        for node in LAUNCHES[launch]
    ]


def _tell_motion_the_bounds(parameters: Parameters) -> None:
    # Imported late, to spare a real robot's launch the memory.
    from ridley.sim.simulator import Simulator

    simulator = Simulator(read_settings(SimSettings, parameters["sim"]))
    parameters["motion"].setdefault("bounds", list(simulator.bounds))


def _flag(text: str) -> bool:
    try:
        return TypeAdapter(bool).validate_python(text)
    except ValidationError as error:
        raise RidleyError(f"wrong parameter use_sim_time: {explain(error)}") from None


def _as_ros_takes_them(values: Mapping[str, Any]) -> dict[str, Any]:
    """ROS has no null, and no empty list or map."""
    return {name: value for name, value in values.items() if value not in (None, [], {})}
