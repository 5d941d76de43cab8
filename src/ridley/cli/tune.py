"""Trains the planner's LoRA adapter on sentences that it makes from the phrasebook."""

import argparse
from pathlib import Path

from ridley.cli.output import emit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("output", metavar="OUTPUT.gguf", type=Path)
    parser.add_argument("--model", default="smollm2-135m", help="the base, from the manifest")
    parser.add_argument(
        "--episodes", type=int, default=19_200, help="how many to learn from (19200)"
    )
    parser.add_argument("--seed", type=int, default=0)


def main(args: argparse.Namespace) -> int:
    from ridley.tuning.build import build_adapter

    build_adapter(args.model, args.episodes, args.seed, args.output)
    emit(
        args.json,
        {"adapter": str(args.output)},
        f"Set the planner's `adapter` to {args.output.absolute()}",
    )
    return 0
