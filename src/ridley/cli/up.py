"""Starts a launch without `ros2 launch`. Ctrl-C stops it all."""

import argparse
import contextlib
import signal
import time

from ridley.cli.options import add_launch, nodes_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_launch(parser)
    parser.add_argument(
        "--dry-run", action="store_true", help="print each node as JSON, and start none"
    )


def main(args: argparse.Namespace) -> int:
    from ridley.launching.supervisor import Supervisor, running

    nodes = nodes_of(args)
    if args.dry_run:
        print(*(node.model_dump_json() for node in nodes), sep="\n")
        return 0
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), running(nodes) as children:
        supervisor = Supervisor(nodes, children)
        while supervisor.tend():
            time.sleep(0.2)
        return 1
    return 0
