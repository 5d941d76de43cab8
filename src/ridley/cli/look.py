"""Describes pictures, as the robot's glance does."""

import argparse
import sys
from pathlib import Path

from ridley.cli.options import add_config, parameters_of
from ridley.cli.output import emit
from ridley.contract.errors import RidleyError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("images", metavar="IMAGE", nargs="+", type=Path)
    parser.add_argument("--ask", metavar="QUESTION", help="a question about each picture")
    parser.add_argument(
        "--depth",
        choices=("glance", "close", "socratic"),
        default="glance",
        help="`close` spends more on the question, and `socratic` on the description",
    )
    add_config(parser)


def main(args: argparse.Namespace) -> int:
    from ridley.contract.messages import Aim
    from ridley.contract.pictures import read_picture
    from ridley.contract.requests import checked_text
    from ridley.contract.settings import DescriberSettings, read_settings
    from ridley.vision.describer import Describer

    question = "" if args.ask is None else checked_text(args.ask, "question")
    describer = Describer(read_settings(DescriberSettings, parameters_of(args)["describer"]))
    status = 0
    for path in args.images:
        try:
            view = describer.look(read_picture(path), question, Aim(depth=args.depth))
        except RidleyError as error:
            print(f"ridley: {error}", file=sys.stderr)
            status = 1
            continue
        objects = (f"{thing.name} ({thing.side})" for thing in view.objects)
        lines = [
            f"{path}  [{view.seconds:.1f} s]",
            view.description,
            f"room: {view.room}",
            f"objects: {', '.join(objects)}",
            *([f"answer: {view.answer}"] if question else []),
        ]
        emit(args.json, {"image": str(path), **view.model_dump()}, "\n  ".join(lines))
    return status
