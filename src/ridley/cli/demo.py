"""Starts the real nodes with the simulator, in a private ROS domain, and sends them a few goals."""

import argparse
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
    "go back to where you started and say I am home": "succeeded",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """It takes none."""


def main(args: argparse.Namespace) -> int:
    from ridley.launching.isolation import isolate
    from ridley.launching.processes import processes_of
    from ridley.launching.supervisor import running
    from ridley.nodes.client import connected

    isolate()
    nodes = processes_of("sim", {"world": "home", "robot_model": "burger"})
    print(f"Starting {', '.join(node.name for node in nodes)} in a simulated flat.", flush=True)
    with tempfile.TemporaryFile() as log, running(nodes, log), connected() as client:
        try:
            for goal, expected in _TOUR.items():
                print()
                if client.send(goal, show_news, wait_s=120).state != expected:
                    raise RidleyError(f"that goal should have {expected}")
        except RidleyError:
            log.seek(0)
            print(log.read().decode(errors="replace"), file=sys.stderr)
            raise
    print('\nNow try your own: .venv/bin/ridley run "go to 27, 25"')
    return 0
