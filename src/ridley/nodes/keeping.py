"""What a node keeps on disk, so that it outlasts a restart."""

import contextlib
import fcntl
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from ridley.contract.errors import RidleyError
from ridley.contract.messages import Place
from ridley.contract.state import StateFolder, write_whole

M = TypeVar("M", bound=BaseModel)
Complain = Callable[[str], None]


class Flag:
    """A file that is there or is not, and so cannot be damaged."""

    def __init__(self, path: Path, complain: Complain, token: str = "") -> None:
        """With a token, a flag that was raised under another does not count."""
        self._path, self._complain, self._token = path, complain, token

    def is_raised(self) -> bool:
        if not self._token:
            return self._path.exists()
        with contextlib.suppress(FileNotFoundError):
            return self._path.read_text() == self._token
        return False

    def set(self, raised: bool) -> None:
        try:
            if not raised:
                self._path.unlink(missing_ok=True)
            elif not self.is_raised():
                write_whole(self._path, self._token.encode(), durably=True)
        except OSError as error:
            self._complain(f"cannot write {self._path}: {error.strerror}")


class Note(Generic[M]):
    """For the next run of the node. It is written on another thread, since SD cards stall."""

    def __init__(self, path: Path, model: type[M], keeper: "Keeper") -> None:
        self._path, self._model, self._keeper = path, model, keeper
        self.last = self.read()

    def read(self) -> M | None:
        with contextlib.suppress(FileNotFoundError, ValidationError):
            return self._model.model_validate_json(self._path.read_bytes())
        return None

    def put(self, value: M) -> None:
        if value != self.last:
            self.last = value
            self._keeper.writer.submit(self._save, value)

    def _save(self, value: M) -> None:
        try:
            if value is self.last:
                write_whole(self._path, value.model_dump_json().encode(), durably=False)
        except OSError as error:
            self._keeper.complain(f"cannot write {self._path}: {error.strerror}")


class LastRun(BaseModel):
    """What `motion` leaves for its next run, and for a watchdog that has not heard from it."""

    launch_id: str
    boot_id: str
    place: Place | None
    moving: bool


class Presence:
    """A lock that `motion` holds while it lives. The kernel frees it, however that ends."""

    def __init__(self, path: Path) -> None:
        self._file = path.open("a")

    def claim(self) -> None:
        fcntl.flock(self._file, fcntl.LOCK_SH)

    def is_claimed(self) -> bool:
        try:
            fcntl.flock(self._file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
        fcntl.flock(self._file, fcntl.LOCK_UN)
        return False


class Keeper:
    """Robots in other namespaces or ROS domains, and simulated ones, each have a folder."""

    def __init__(self, launch_id: str, folder: StateFolder, complain: Complain) -> None:
        self.folder = folder
        robot, domain = self.folder.path, os.environ.get("ROS_DOMAIN_ID") or 0
        self._running = robot / f"{self.folder.kind}-on-domain-{domain}"
        try:
            self._running.mkdir(parents=True, exist_ok=True)
            self.presence = Presence(self._running / "motion.lock")
        except OSError as error:
            raise RidleyError(f"cannot use the state_dir {robot}: {error.strerror}") from None
        self.complain = complain
        self.writer = ThreadPoolExecutor(1)
        self.launch_id = launch_id
        self.is_simulated = folder.kind == "sim"
        # A real robot stays held until it is released. A simulated one is new at each launch.
        self.hold = Flag(self._running / "held", complain, launch_id * self.is_simulated)
        self.leave_to_roam = Flag(robot / "may-roam", complain)

    def note(self, name: str, model: type[M]) -> Note[M]:
        return Note(self._running / f"{name}.json", model, self)
