"""Sends a goal to a running robot and shows its steps. Ctrl-C cancels the goal."""

import argparse
import functools

from ridley.cli.output import show_news


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", metavar="TEXT", nargs="+")
    parser.add_argument("--namespace", default="", help="the robot's, if it has one")
    parser.add_argument(
        "--wait",
        type=float,
        default=20,
        metavar="SECONDS",
        help="how long to look for the robot (20)",
    )


def main(args: argparse.Namespace) -> int:
    from ridley.nodes.client import connected  # noqa: I001  First, as ROS's wheels restart Python.
    from ridley.contract.requests import tidy
    from ridley.launching.namespaces import checked_namespace

    with connected(checked_namespace(args.namespace)) as client:
        status = client.send(
            tidy(" ".join(args.text)), functools.partial(show_news, args.json), args.wait
        )
    return 0 if status.state == "succeeded" else 1
