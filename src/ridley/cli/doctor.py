"""Checks the set-up for a launch, and says how to mend each fault. It never moves the robot."""

import argparse

from ridley.cli.options import add_config, add_launch, nodes_of
from ridley.cli.output import emit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_launch(parser, default="robot")
    add_config(parser)


def main(args: argparse.Namespace) -> int:
    from ridley.checkup.rounds import check_launch

    levels = set()
    for finding in check_launch(nodes_of(args)):
        emit(args.json, finding.model_dump(), str(finding))
        levels.add(finding.level)
    return int("fault" in levels)
