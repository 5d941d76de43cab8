"""Options that several verbs share."""

import argparse
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ridley.agent.planner import Planner
    from ridley.launching.parameters import Parameters


def add_config(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--config", metavar="FILE", help="a ROS parameter file, as a launch takes")


def parameters_of(args: argparse.Namespace, **arguments: object) -> "Parameters":
    from ridley.launching.parameters import gather

    return gather("sim", args.config, {k: v for k, v in arguments.items() if v is not None})


def planner_of(parameters: "Parameters") -> "Planner":
    from ridley.agent.planner import Planner
    from ridley.contract.settings import PlannerSettings, read_settings

    return Planner(read_settings(PlannerSettings, parameters["planner"]))
