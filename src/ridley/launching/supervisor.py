"""Runs a launch's processes without `ros2 launch`."""

import contextlib
import ctypes
import math
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any

import yaml

from ridley.launching.processes import NodeProcess
from ridley.launching.restarts import restart_delay_s

_GRACE_S = 5.0
_PR_SET_PDEATHSIG = 1

Running = dict[str, subprocess.Popen[bytes]]


@contextlib.contextmanager
def running(nodes: list[NodeProcess], log: IO[bytes] | None = None) -> Iterator[Running]:
    """Starts the nodes, and stops them all on the way out."""
    children: Running = {}
    with tempfile.TemporaryDirectory(prefix="ridley-") as folder:
        try:
            for node in nodes:
                children[node.name] = _start(_command_line(node, Path(folder)), log)
            yield children
        finally:
            _stop(children)


class Supervisor:
    """Starts a node again when it exits. A node dies with the thread that started it."""

    def __init__(
        self, nodes: list[NodeProcess], children: Running, log: IO[bytes] | None = None
    ) -> None:
        self._children, self._log = children, log
        self._restarts = {node.name: node.restarts for node in nodes}
        self._began_s = dict.fromkeys(children, time.monotonic())
        self._delay_s = dict.fromkeys(children, 0.0)
        self._due_s: dict[str, float] = {}

    def tend(self) -> bool:
        """False once no node is left."""
        now_s = time.monotonic()
        for name, child in self._children.items():
            if now_s >= self._due_s.get(name, math.inf):
                self._children[name] = _start(child.args, self._log)
                self._began_s[name] = now_s
                del self._due_s[name]
            elif name not in self._due_s and (status := child.poll()) is not None:
                delay_s = restart_delay_s(status, now_s - self._began_s[name], self._delay_s[name])
                self._delay_s[name] = delay_s = (self._restarts[name] and delay_s) or math.inf
                self._due_s[name] = now_s + delay_s
                again = f"; it starts again in {delay_s:g} s" * (delay_s < math.inf)
                print(f"ridley: {name} exited with status {status}{again}", file=sys.stderr)
        return any(self._due_s.get(name) != math.inf for name in self._children)


def _start(command: Any, log: IO[bytes] | None) -> subprocess.Popen[bytes]:
    libc = ctypes.CDLL(None)
    return subprocess.Popen(
        command,
        stdin=subprocess.DEVNULL,
        stdout=log,
        stderr=log,
        # However this process dies, no node is left to drive on.
        preexec_fn=lambda: libc.prctl(_PR_SET_PDEATHSIG, signal.SIGTERM),  # noqa: PLW1509
    )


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
