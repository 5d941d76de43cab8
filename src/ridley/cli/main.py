"""Parses the command line, and hands over to a verb."""

import argparse
import os
import re
import sys

from ridley.cli import bench, demo, doctor, look, memory, models, plan, replay, run, send, tune, up
from ridley.contract.errors import RidleyError

_VERBS = (up, send, run, plan, look, memory, replay, doctor, models, bench, tune, demo)


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="ridley", description="A mind for a small robot.")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    verbs = parser.add_subparsers(required=True, metavar="COMMAND")
    for verb in _VERBS:
        name = verb.__name__.rpartition(".")[2]
        options = verbs.add_parser(name, help=verb.__doc__, description=verb.__doc__)
        # Otherwise `--start -3,2,north` is taken for an option.
        options._negative_number_matcher = re.compile(r"-\d")
        options.add_argument(
            "--json",
            action="store_true",
            default=argparse.SUPPRESS,
            help="print one JSON object a line",
        )
        verb.add_arguments(options)
        options.set_defaults(main=verb.main)
    return parser


def main(argv: list[str] | None = None) -> int:
    args = build_parser().parse_args(argv)
    try:
        return int(args.main(args))
    except RidleyError as error:
        print(f"ridley: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would flush once more, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
