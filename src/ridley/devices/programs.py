"""Starts the system's sound programs, which know its sound server and convert its formats."""

import shutil
import subprocess
import tempfile
from typing import IO

from ridley.contract.errors import RidleyError

_PACKAGES = {"espeak-ng": "espeak-ng", "aplay": "alsa-utils", "arecord": "alsa-utils"}


def check_installed(*programs: str) -> None:
    for program in programs:
        if not shutil.which(program):
            raise RidleyError(f"{program} is missing; run `sudo apt install {_PACKAGES[program]}`")


class Program:
    def __init__(self, *command: str, stdin: IO[bytes] | int = subprocess.DEVNULL) -> None:
        check_installed(command[0])
        self._name = command[0]
        self._complaints = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            command, stdin=stdin, stdout=subprocess.PIPE, stderr=self._complaints
        )
        assert self.process.stdout is not None
        self.output = self.process.stdout

    def failure(self) -> RidleyError:
        self._complaints.seek(0)
        lines = self._complaints.read().decode(errors="replace").splitlines()
        return RidleyError(f"{self._name} failed: {lines[-1] if lines else 'it gave no reason'}")

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.output.close()
        self._complaints.close()
