"""Measures Ridley beside the published and the stock methods, with real models."""

import argparse

from ridley.cli.options import add_config, parameters_of, planner_of
from ridley.cli.output import emit
from ridley.contract.errors import RidleyError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("suite", choices=("grid",), nargs="?", default="grid")
    parser.add_argument(
        "--goals", type=int, default=200, metavar="N", help="goals for Ridley (200)"
    )
    parser.add_argument(
        "--baseline-goals",
        type=int,
        default=30,
        metavar="N",
        help="how many of them the slow methods get too (30); 0 spares a 1 GB model",
    )
    parser.add_argument("--seed", type=int, default=0)
    add_config(parser)


def main(args: argparse.Namespace) -> int:
    from ridley.bench import grid

    if args.goals < 1 or args.baseline_goals < 0:
        raise RidleyError("--goals must be at least 1, and --baseline-goals at least 0")
    parameters = parameters_of(args)
    trials = grid.random_trials(args.goals, args.seed)
    if not args.json:
        print(grid.HEADER)
    for row in grid.measure(trials, args.baseline_goals, parameters, planner_of(parameters)):
        emit(args.json, row.model_dump(), str(row))
    return 0
