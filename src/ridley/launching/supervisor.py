"""Runs a launch's processes without `ros2 launch`."""

import contextlib
import ctypes
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO

import yaml

from ridley.launching.processes import NodeProcess

_GRACE_S = 5.0
_PR_SET_PDEATHSIG = 1

Running = dict[str, subprocess.Popen[bytes]]


@contextlib.contextmanager
def running(nodes: list[NodeProcess], log: IO[bytes] | None = None) -> Iterator[Running]:
    """Starts the nodes, and stops them all on the way out."""
    libc = ctypes.CDLL(None)
    children: Running = {}
    with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
        try:
            for node in nodes:
                children[node.name] = subprocess.Popen(
                    _command_line(node, Path(folder)),
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    # However this process dies, no node is left to drive on.
                    preexec_fn=lambda: libc.prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),  # noqa: PLW1509
                )
            yield children
        finally:
            _stop(children)


def outlast(children: Running) -> None:
    """Returns when no node is left. One that exits leaves the others running."""
    left = dict(children)
    while left:
        time.sleep(0.2)
        for name in [name for name, child in left.items() if child.poll() is not None]:
            print(f"ridley: {name} exited with status {left.pop(name).returncode}", file=sys.stderr)


def _command_line(node: NodeProcess, folder: Path) -> list[str]:
    command = [*node.command, "--ros-args", "-r", f"__ns:={node.namespace}"]
    for old, new in node.remappings:
        command += ["-r", f"{old}:={new}"]
    if node.parameters:
        file = folder / f"{node.name}.yaml"
        file.write_text(yaml.safe_dump({"/**": {"ros__parameters": node.parameters}}))
        command += ["--params-file", str(file)]
    return command


def _stop(children: Running) -> None:
    for child in children.values():
        child.terminate()
    deadline_s = time.monotonic() + _GRACE_S
    for child in children.values():
        try:
            child.wait(max(deadline_s - time.monotonic(), 0))
        except subprocess.TimeoutExpired:
            child.kill()
            child.wait()
