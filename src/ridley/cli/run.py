"""Carries out goals in the simulator, on a simulated clock, with real models and no ROS."""

import argparse
import re
import sys
from pathlib import Path

from ridley.cli.options import add_config, parameters_of, planner_of
from ridley.cli.output import show_step
from ridley.contract.errors import RidleyError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("goals", metavar="TEXT", nargs="+", help="one goal, or answer, each")
    parser.add_argument(
        "--world", help="grid (the default), home, odd-home, a world file or a Nav2 map"
    )
    parser.add_argument("--start", metavar="X,Y,HEADING", help="by default 0,0,north")
    parser.add_argument("--seed", metavar="N", help="lays out the home, and seeds the noise")
    parser.add_argument("--state-dir", metavar="D", help="remember there, from one run to the next")
    parser.add_argument(
        "--picture",
        metavar="FILE",
        type=Path,
        help="save the run as a .png, a .jpg or an animated .gif",
    )
    add_config(parser)


def main(args: argparse.Namespace) -> int:
    from ridley.contract.messages import Trace
    from ridley.contract.requests import tidy
    from ridley.offline.film import Film
    from ridley.offline.robot import Listener, OfflineRobot, Report

    given = {"world": args.world, "seed": args.seed, "state_dir": args.state_dir}
    parameters = parameters_of(args, **given, **_start(args.start))
    robot = OfflineRobot(parameters, keeps_state=bool(args.state_dir))
    film = Film(robot.body.simulator, args.picture) if args.picture else None
    planner = planner_of(parameters)
    states = []

    def show(report: Report) -> None:
        states.append(report.state)
        print(report.model_dump_json() if args.json else f"{report.state}: {report.detail}")
        sys.stdout.flush()

    def on_step(step: Trace) -> None:
        if not args.json:
            show_step(step)
        if film:
            film.note_step(step)

    def on_text(text: str) -> None:
        if not args.json:
            print(f"> {text}", flush=True)
        if film:
            film.note_text(text)

    if film:
        robot.body.on_tick = film.note_pose
    robot.converse(map(tidy, args.goals), planner, Listener(show, on_step, on_text))
    if film:
        film.save()
    return 0 if set(states) <= {"succeeded", "waiting"} and not robot.has_dropped_a_goal else 1


def _start(text: str | None) -> dict[str, str]:
    if text is None:
        return {}
    parts = re.findall(r"[^\s,()]+", text)
    if len(parts) not in (2, 3):
        raise RidleyError(f"--start must look like 25,24,south, not {text!r}")
    return dict(zip(("start_x", "start_y", "start_heading"), parts, strict=False))
