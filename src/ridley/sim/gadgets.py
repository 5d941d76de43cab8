"""An Arduino and a speech box on pseudo-terminals, which can be unplugged and plugged in again."""

import contextlib
import os
import re
import tty
from pathlib import Path


class Gadget:
    def __init__(self, link: Path) -> None:
        self.link = link
        self._ends: tuple[int, int] | None = None
        self.plug_in()

    @property
    def is_plugged_in(self) -> bool:
        return self._ends is not None

    def plug_in(self) -> None:
        self.unplug()
        self._ends = device, port = os.openpty()
        tty.setraw(port)
        os.set_blocking(device, False)
        self.link.symlink_to(os.ttyname(port))

    def unplug(self) -> None:
        self.link.unlink(missing_ok=True)
        for end in self._ends or ():
            os.close(end)
        self._ends = None

    def read(self) -> bytes:
        with contextlib.suppress(BlockingIOError):
            return os.read(self._ends[0], 65_536) if self._ends else b""
        return b""

    def write(self, data: bytes) -> None:
        if self._ends:
            os.write(self._ends[0], data)


class Uno(Gadget):
    def answer(self) -> list[tuple[int, int]]:
        """Acknowledges what has come, and returns each order's power and milliseconds."""
        orders = re.findall(rb"\$T,(-?\d+),(\d+)\*\w\w\n", self.read())
        self.write(b"$OK*04\n" * len(orders))
        return [(int(power), int(milliseconds)) for power, milliseconds in orders]
