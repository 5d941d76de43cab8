"""The maps that the robot has made, a file each."""

import io
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ridley.contract.maps import FloorMap
from ridley.contract.state import write_whole
from ridley.navigation.occupancy import Occupancy
from ridley.navigation.points import CELL_M

FORMAT = 1
MAPS_TRIED = 6


class StoredMap(NamedTuple):
    picture: FloorMap
    """With the owner's map, if there was one."""
    occupancy: Occupancy


class Shelf:
    def __init__(
        self,
        folder: Path,
        complain: Callable[[str], None],
        submit: Callable[[Callable[[], None]], object] = lambda save: save(),
    ) -> None:
        """`submit` does the writing, since SD cards stall."""
        self.complain = complain
        self._folder, self._submit = folder, submit
        self._unreadable: set[str] = set()

    def frames(self) -> list[str]:
        """The largest and the latest, largest first: a small one may be a corner of it."""
        stats = {file.stem: file.stat() for file in self._folder.glob("*.npz")}
        by_size = sorted(stats, key=lambda frame: -stats[frame].st_size)
        latest = sorted(stats, key=lambda frame: -stats[frame].st_mtime)[: MAPS_TRIED // 2]
        return [f for at, f in enumerate(by_size) if at < MAPS_TRIED // 2 or f in latest]

    def read(self, frame: str, now_s: float) -> StoredMap | None:
        path = self._folder / f"{frame}.npz"
        try:
            with path.open("rb") as file, np.load(file) as stored:
                if (found := int(stored["format"])) != FORMAT:
                    raise ValueError(f"it has format {found}, and this release reads {FORMAT}")
                west_m, south_m = stored["corner"].tolist()
                picture = FloorMap(stored["picture"], west_m, south_m, CELL_M)
                return StoredMap(picture, Occupancy.of(stored, now_s))
        except FileNotFoundError:
            return None
        except (OSError, ValueError, KeyError, EOFError, zipfile.BadZipFile, zlib.error) as error:
            self._unreadable.add(frame)
            self.complain(f"cannot read the map {path}: {error}. It is left as it is")
            return None

    def write(self, frame: str, stored: StoredMap) -> None:
        picture = stored.picture
        arrays = stored.occupancy.arrays() | {"picture": picture.cells, "format": np.array(FORMAT)}
        arrays["corner"] = np.array([picture.west_m, picture.south_m])
        if frame not in self._unreadable:
            self._submit(lambda: self._save(self._folder / f"{frame}.npz", arrays))

    def _save(self, path: Path, arrays: dict[str, Any]) -> None:
        np.savez_compressed(content := io.BytesIO(), **arrays)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            write_whole(path, content.getvalue(), durably=True)
        except OSError as error:
            self.complain(f"cannot write {path}: {error.strerror}")
