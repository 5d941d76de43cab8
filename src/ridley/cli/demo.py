"""Starts the real nodes with the simulator, in a private ROS domain, and sends them a few goals."""

import argparse
import functools
import sys
import tempfile

from ridley.cli.output import show_news
from ridley.contract.errors import RidleyError

_TOUR = {
    "go to 0, 1": "succeeded",
    "turn right, then drive forward 1.5 metres": "succeeded",
    "what do you see?": "succeeded",
    "bring me a cup of tea": "declined",
    "go to 500, 3": "failed",
    "go back to where you were and say I am back": "succeeded",
    "I'm thirsty": "succeeded",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def main(args: argparse.Namespace) -> int:
    from ridley.launching.isolation import isolate
    from ridley.launching.processes import processes_of
    from ridley.launching.supervisor import running
    from ridley.nodes.client import connected

    isolate()
    state = tempfile.TemporaryDirectory(prefix="ridley-")
    nodes = processes_of(
        "sim", {"world": "home", "seed": "14", "robot_model": "burger", "state_dir": state.name}
    )
    print(
        f"Starting {', '.join(node.name for node in nodes)} in a simulated flat.", file=sys.stderr
    )
    with state, tempfile.TemporaryFile() as log, running(nodes, log), connected() as client:
        try:
            for goal, expected in _TOUR.items():
                print(file=sys.stderr)
                if (
                    client.send(goal, functools.partial(show_news, args.json), wait_s=120).state
                    != expected
                ):
                    raise RidleyError(f"that goal should have {expected}")
        except RidleyError:
            log.seek(0)
            print(log.read().decode(errors="replace"), file=sys.stderr)
            raise
    print('\nNow try your own: .venv/bin/ridley run "go to 27, 25"', file=sys.stderr)
    return 0
