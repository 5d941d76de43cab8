"""Measures Ridley, beside the published and the stock methods where there are any."""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

from ridley.cli.options import add_config, parameters_of, planner_of
from ridley.cli.output import emit
from ridley.contract.errors import RidleyError

if TYPE_CHECKING:
    from pydantic import BaseModel

    from ridley.bench.figures import Figure

_COUNTS = {"grid": 200, "drift": 60, "goals": 500, "speed": 100, "paths": 1, "stops": 5}
_COUNTS |= {"commands": 0, "tasks": 100, "malformed": 10_000, "planner": 5, "mechanisms": 100}
_COUNTS |= {"sight": 20, "search": 30, "needs": 0, "routes": 0}
_COUNTS |= {"facts": 60, "unknowns": 200, "routines": 0, "retrieval": 100_000, "kills": 200}
_COUNTS |= {"homing": 20, "cycle": 10, "turns": 1000, "week": 7, "spoken": 1, "across": 5}
_COUNTS |= {"talk": 40}
_LIVING = ("cycle", "turns", "talk", "week", "spoken", "across")
_REMEMBERING = ("facts", "unknowns", "routines", "retrieval", "kills", "homing")
_SEEING = ("sight", "search", "needs", "routes")
_SLOW_COUNTS = {"sight": 2, "search": 10, "facts": 60, "cycle": 3}
_PLANNING = ("commands", "tasks", "malformed", "planner", "mechanisms")
_MOTION = ("drift", "goals", "speed", "paths", "stops")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "suite",
        choices=(*_COUNTS, "motion"),
        nargs="?",
        default="grid",
        help=f"`motion` is all of {', '.join(_MOTION)}",
    )
    parser.add_argument(
        "files",
        metavar="FILE",
        nargs="*",
        type=Path,
        help="a file of commands, needs, routes, routines or wordings of facts; a folder of "
        "photos; or Nav2 maps to use beside "
        "the seeded homes, Moving AI scenarios, or folders of them",
    )
    parser.add_argument(
        "--goals", "--trials", type=int, metavar="N", help="how many, instead of the suite's own"
    )
    parser.add_argument(
        "--baseline-goals",
        type=int,
        metavar="N",
        help="how many goals the slow methods get: 30; 2 for sight, 10 for search, 60 for facts, "
        "3 for cycle",
    )
    parser.add_argument("--seed", type=int, default=0)
    add_config(parser)


def main(args: argparse.Namespace) -> int:
    if args.baseline_goals is None:
        args.baseline_goals = _SLOW_COUNTS.get(args.suite, 30)
    if (args.goals is not None and args.goals < 1) or args.baseline_goals < 0 or args.seed < 0:
        raise RidleyError("--goals must be at least 1, and --baseline-goals and --seed at least 0")
    if args.suite == "grid":
        _bench_grid(args)
        return 0
    families = {_PLANNING: _planning_rows, _SEEING: _seeing_rows, _REMEMBERING: _remembering_rows}
    families[_LIVING] = _living_rows
    if rows := next((rows for suites, rows in families.items() if args.suite in suites), None):
        for row in rows(args):
            emit(args.json, row.model_dump(mode="json"), str(row))
        return 0
    maps, scenarios = _sorted_by_kind(args.files)
    if args.suite == "paths" and not scenarios:
        raise RidleyError("name a Moving AI scenario, a .scen file with its .map beside it")
    for suite in _MOTION if args.suite == "motion" else (args.suite,):
        for figure in _figures(suite, args.goals or _COUNTS[suite], args.seed, maps, scenarios):
            emit(args.json, figure.model_dump(mode="json"), str(figure))
    return 0


def _bench_grid(args: argparse.Namespace) -> None:
    from ridley.bench import grid

    parameters = parameters_of(args)
    trials = grid.random_trials(args.goals or _COUNTS["grid"], args.seed)
    if not args.json:
        print(grid.HEADER)
    for row in grid.measure(trials, args.baseline_goals, parameters, planner_of(parameters)):
        emit(args.json, row.model_dump(), str(row))


def _planning_rows(args: argparse.Namespace) -> Iterator["BaseModel"]:
    from ridley.bench import commands, malformed, mechanisms, tasks
    from ridley.contract.settings import PlannerSettings, read_settings

    parameters, count = parameters_of(args), args.goals or _COUNTS[args.suite]
    settings = read_settings(PlannerSettings, parameters["planner"])
    files = args.files or [commands.OWN_COMMANDS]
    given = [command for file in files for command in commands.read_commands(file)]
    # Whatever is wrong with the settings shows here, and not in a worker.
    planner = planner_of(parameters)
    if args.suite == "commands":
        yield from commands.measure(given[: args.goals], args.baseline_goals, args.seed, planner)
    elif args.suite == "mechanisms":
        if not args.json:
            print(mechanisms.HEADER)
        yield from mechanisms.measure(given, count, args.seed, settings)
    elif args.suite == "planner":
        from ridley.bench import process

        yield from process.measure(count, args.config)
    else:
        yield from (tasks if args.suite == "tasks" else malformed).measure(
            count, args.seed, settings
        )


def _seeing_rows(args: argparse.Namespace) -> Iterator["BaseModel"]:
    from ridley.bench import searches, understanding
    from ridley.contract.settings import DescriberSettings, read_settings

    parameters = parameters_of(args)
    counts = args.goals or _COUNTS[args.suite], args.baseline_goals, args.seed
    if args.suite == "sight":
        from ridley.bench import sight

        settings = read_settings(DescriberSettings, parameters["describer"])
        yield from sight.measure(*counts, args.files, settings)
        yield from sight.measure_process(args.config)
    elif args.suite == "search":
        yield from searches.measure(*counts, parameters, planner_of(parameters))
    elif args.suite == "needs":
        yield from understanding.measure_needs(args.files, planner_of(parameters))
    else:
        yield from understanding.measure_routes(args.files, planner_of(parameters))


def _remembering_rows(args: argparse.Namespace) -> Iterator["BaseModel"]:
    from ridley.bench import facts, homing, routines, storing

    parameters, count = parameters_of(args), args.goals or _COUNTS[args.suite]
    if args.suite in ("kills", "homing"):
        yield from (storing.kills if args.suite == "kills" else homing.measure)(count, args.seed)
        return
    planner = planner_of(parameters)
    if args.suite == "retrieval":
        yield from storing.retrieval(count, args.seed, parameters, planner)
    elif args.suite == "routines":
        yield from routines.measure(args.files, parameters, planner)
    elif args.suite == "facts":
        yield from facts.measure(
            count, args.baseline_goals, args.seed, args.files, parameters, planner
        )
    else:
        yield from facts.measure_unknowns(count, args.seed, args.files, parameters, planner)


def _living_rows(args: argparse.Namespace) -> Iterator["BaseModel"]:
    count = args.goals or _COUNTS[args.suite]
    if args.suite in ("spoken", "across"):
        from ridley.bench import across, spoken

        yield from (spoken if args.suite == "spoken" else across).measure(count, args.config)
        return
    from ridley.bench import talk, week, yard

    if args.suite in ("week", "talk"):
        yield from (week if args.suite == "week" else talk).measure(count, args.seed)
    elif args.suite == "cycle":
        yield from yard.cycles(count, args.baseline_goals, args.seed, parameters_of(args))
    else:
        yield from yard.free_run(count, args.seed, parameters_of(args))


def _figures(
    suite: str, count: int, seed: int, maps: list[str], scenarios: list[Path]
) -> Iterator["Figure"]:
    from ridley.bench import drift, goals, moving_ai, speed

    if suite == "paths":
        for scenario in scenarios:
            yield from moving_ai.measure(scenario)
    elif suite == "stops":
        from ridley.bench import stopping

        yield from stopping.measure(count, seed)
    elif suite == "drift":
        yield from drift.measure(count, seed)
    else:
        yield from (goals if suite == "goals" else speed).measure(count, seed, maps)


def _sorted_by_kind(paths: list[Path]) -> tuple[list[str], list[Path]]:
    from ridley.contract.maps import is_map_file, read_map

    files = []
    for path in paths:
        if path.is_dir():
            files += [*filter(is_map_file, path.rglob("*.y*ml")), *path.rglob("*.scen")]
        else:
            files.append(path)
    maps = sorted(file for file in files if file.suffix != ".scen")
    for file in maps:
        read_map(file)
    return list(map(str, maps)), sorted(file for file in files if file.suffix == ".scen")
