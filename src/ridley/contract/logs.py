"""Log files that rotate."""

import logging
import os
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path

from ridley.contract.errors import RidleyError

FILE_BYTES, OLDER_FILES = 1_000_000, 2


def log_folder(namespace: str, is_simulated: bool) -> Path:
    """Within ROS's own."""
    ros_home = Path(os.environ.get("ROS_HOME") or "~/.ros")
    root = Path(os.environ.get("ROS_LOG_DIR") or ros_home / "log").expanduser()
    return root / ("ridley-sim" if is_simulated else "ridley") / namespace.strip("/")


def to_file(path: Path, form: str = "%(asctime)s %(levelname)s %(message)s") -> logging.Handler:
    """It holds what people said, so only its owner may read it."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        handler = RotatingFileHandler(path, "a", FILE_BYTES, OLDER_FILES, encoding="utf-8")
    except OSError as error:
        raise RidleyError(f"cannot write the log {path}: {error.strerror}") from None
    handler.setFormatter(logging.Formatter(form))
    return handler


def blank_lines(folder: Path, is_unwanted: Callable[[str], bool]) -> None:
    """In place and at the same length, since running nodes go on appending to these files."""
    for path in sorted([*folder.glob("*.log*"), *folder.glob("*.jsonl*")]):
        try:
            with path.open("r+b") as file:
                lines = file.read().split(b"\n")
                kept = [
                    b" " * len(line) if is_unwanted(line.decode(errors="replace")) else line
                    for line in lines
                ]
                if kept != lines:
                    file.seek(0)
                    file.write(b"\n".join(kept))
        except OSError as error:
            raise RidleyError(f"cannot clear the log {path}: {error.strerror}") from None
