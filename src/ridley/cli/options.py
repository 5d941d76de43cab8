"""Options that several verbs share."""

import argparse
from typing import TYPE_CHECKING

from ridley.contract.errors import RidleyError
from ridley.launching.arguments import ARGUMENTS, LAUNCHES

if TYPE_CHECKING:
    from ridley.agent.planner import Planner
    from ridley.launching.parameters import Parameters
    from ridley.launching.processes import NodeProcess


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", metavar="FILE", help="a ROS parameter file, as a launch takes")


def add_launch(parser: argparse.ArgumentParser, default: str | None = None) -> None:
    names = ", ".join(LAUNCHES) + f" (by default {default})" * bool(default)
    parser.add_argument(
        "launch", metavar="NAME", nargs=default and "?", default=default, help=names
    )
    parser.add_argument("arguments", metavar="arg:=value", nargs="*", help=", ".join(ARGUMENTS))


def nodes_of(args: argparse.Namespace) -> "list[NodeProcess]":
    from ridley.launching.processes import processes_of

    launch, given = args.launch, args.arguments
    if ":=" in launch and "config" in args:
        launch, given = "robot", [launch, *given]
    arguments = {"config": vars(args).get("config") or ""} | dict(map(_split, given))
    return processes_of(launch.lower().removesuffix(".launch.py"), arguments)


def _split(argument: str) -> tuple[str, str]:
    name, separator, value = argument.partition(":=")
    if not separator:
        raise RidleyError(f"the launch argument {argument!r} must look like name:=value")
    return name, value


def add_robot(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--sim", action="store_true", help="the simulated robot's")
    parser.add_argument("--namespace", default="", help="the robot's, if it has one")


def parameters_of(args: argparse.Namespace, **arguments: object) -> "Parameters":
    from ridley.launching.parameters import gather

    return gather("sim", args.config, {k: v for k, v in arguments.items() if v is not None})


def planner_of(parameters: "Parameters") -> "Planner":
    from ridley.agent.planner import Planner
    from ridley.contract.settings import PlannerSettings, read_settings

    return Planner(read_settings(PlannerSettings, parameters["planner"]))
