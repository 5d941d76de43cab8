"""Trains the planner's LoRA adapter, or searches for the best instruction for an untuned model."""

import argparse
from pathlib import Path
from typing import TYPE_CHECKING

from ridley.cli.options import add_config, parameters_of
from ridley.cli.output import emit
from ridley.contract.errors import RidleyError

if TYPE_CHECKING:
    from ridley.contract.settings import PlannerSettings

_LESSONS, _FURTHER_LESSONS = 28_000, 3000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("output", metavar="OUTPUT", type=Path, help="a .gguf; with --instruction, a config file")
    add("--model", help="the base, from the manifest; by default the planner's own")
    add("--start", metavar="ADAPTER", help="an adapter to train further, or `shipped`")
    add(
        "--episodes",
        type=int,
        help=f"how many to make up ({_LESSONS}, or {_FURTHER_LESSONS} with --start)",
    )
    add("--rounds", type=int, help="rounds of self-play (2, or 0 with --start)")
    add("--tasks", type=int, default=66, help="tasks in each round (66)")
    add("--instruction", action="store_true", help="search for an instruction, and train nothing")
    add("--sense", action="store_true", help="fit the common sense, to an .npz, and nothing else")
    add("--proposals", type=int, default=10, help="instructions to try (10)")
    add("--goals", type=int, default=60, help="goals to try each on (60)")
    add("--seed", type=int, default=0)
    add_config(parser)


def main(args: argparse.Namespace) -> int:
    from ridley.contract.settings import PlannerSettings, read_settings

    counts = (args.episodes, args.rounds, args.tasks - 1, args.proposals - 1, args.goals - 1)
    if min(count or 0 for count in (*counts, args.seed)) < 0:
        raise RidleyError("--tasks, --proposals and --goals must be at least 1, and the rest 0")
    if args.output.is_dir() or not args.output.absolute().parent.is_dir():
        raise RidleyError(f"cannot write {args.output}: name a file in a folder that exists")
    if args.sense:
        from ridley.tuning.sense import build_sense

        build_sense(args.output, args.seed)
        emit(args.json, {"sense": str(args.output)}, f"Wrote {args.output}")
        return 0
    settings = read_settings(PlannerSettings, parameters_of(args, model=args.model)["planner"])
    (_search if args.instruction else _train)(args, settings)
    return 0


def _train(args: argparse.Namespace, settings: "PlannerSettings") -> None:
    from ridley.inference.catalogue import existing, files_of
    from ridley.tuning.build import Course, build_adapter

    shipped = files_of(settings.model).adapter
    if args.start == "shipped" and shipped is None:
        raise RidleyError(f"no adapter ships with {settings.model}")
    start = shipped if args.start == "shipped" else args.start and existing(args.start)
    lessons = (_FURTHER_LESSONS if start else _LESSONS) if args.episodes is None else args.episodes
    rounds = (0 if start else 2) if args.rounds is None else args.rounds
    if not lessons and not (start and rounds):
        raise RidleyError("training needs at least one episode")
    build_adapter(settings, Course(lessons, rounds, args.tasks, args.seed, start), args.output)
    text = f"Set the planner's `adapter` to {args.output.absolute()}"
    emit(args.json, {"adapter": str(args.output)}, text)


def _search(args: argparse.Namespace, settings: "PlannerSettings") -> None:
    import yaml

    from ridley.tuning.instruction import search

    if args.output.exists():
        raise RidleyError(f"{args.output} exists; name a new file")
    instruction, found, before = search(settings, args.proposals, args.goals, args.seed)
    given = settings.model_dump(exclude_unset=True) | {
        "adapter": "none",
        "instruction": instruction,
    }
    args.output.write_text(yaml.safe_dump({"planner": {"ros__parameters": given}}))
    emit(
        args.json,
        {"config": str(args.output), "instruction": instruction, "right": found, "before": before},
        f"{instruction}\n{found:.0%} right, against {before:.0%}. Use --config {args.output}",
    )
