"""Where a robot keeps what outlasts it, and how such a file is replaced."""

import os
from pathlib import Path


class StateFolder:
    """Robots in other namespaces, and simulated ones, never share a memory or a map."""

    def __init__(self, state_dir: str, namespace: str, is_simulated: bool) -> None:
        shared = Path(os.environ.get("XDG_STATE_HOME") or "~/.local/state", "ridley")
        self.path = Path(state_dir or shared, namespace.strip("/")).expanduser()
        self.kind = "sim" if is_simulated else "robot"
        self.memory = self.path / f"{self.kind}-memory.sqlite"
        self.maps = self.path / f"{self.kind}-maps"
        self.dreams = self.path / f"{self.kind}-dreams"


def write_whole(path: Path, content: bytes, durably: bool) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    try:
        with draft.open("wb") as file:
            file.write(content)
            if durably:
                file.flush()
                os.fsync(file)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
