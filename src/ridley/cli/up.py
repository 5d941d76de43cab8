"""Starts a launch without `ros2 launch`. Ctrl-C stops it all."""

import argparse
import contextlib
import signal
import sys

from ridley.contract.errors import RidleyError
from ridley.launching.arguments import ARGUMENTS, LAUNCHES, RESERVED_ARGUMENTS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("launch", metavar="NAME", help=", ".join(LAUNCHES))
    parser.add_argument("arguments", metavar="arg:=value", nargs="*", help=", ".join(ARGUMENTS))
    parser.add_argument(
        "--dry-run", action="store_true", help="print each node as JSON, and start none"
    )


def main(args: argparse.Namespace) -> int:
    from ridley.launching.processes import processes_of
    from ridley.launching.supervisor import outlast, running

    arguments = dict(map(_split, args.arguments))
    nodes = processes_of(args.launch.lower().removesuffix(".launch.py"), arguments)
    for name in RESERVED_ARGUMENTS:
        if arguments.get(name, "").lower() not in ("", "false", "0"):
            print(f"ridley: {name} has no effect in this release", file=sys.stderr)
    if args.dry_run:
        print(*(node.model_dump_json() for node in nodes), sep="\n")
        return 0
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt), running(nodes) as children:
        outlast(children)
        return 1
    return 0


def _split(argument: str) -> tuple[str, str]:
    name, separator, value = argument.partition(":=")
    if not separator:
        raise RidleyError(f"the launch argument {argument!r} must look like name:=value")
    return name, value
