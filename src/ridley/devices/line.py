"""A serial line that may be unplugged at any time. No call waits."""

import contextlib
import os
import termios
from collections.abc import Iterator

import serial

from ridley.contract.errors import RidleyError

_MOST_READ = 4096
_PORT_ERRORS = (OSError, ValueError, termios.error)


class SerialLine:
    def __init__(self, setting: str, path: str, baud: int, rtscts: bool = False) -> None:
        """`setting` is the parameter that names the port. No port is ever guessed."""
        self._setting, self._path, self._baud, self._rtscts = setting, path, baud, rtscts
        self._port: serial.Serial | None = None

    def connect(self) -> bool:
        """True if it has only now been opened, so that the device needs setting up."""
        if not self._path:
            raise RidleyError(f"`{self._setting}` is not set; name a port under /dev/serial/by-id")
        if self._port is not None:
            return False
        with self._explained():
            self._port = serial.Serial(
                self._path,
                self._baud,
                rtscts=self._rtscts,
                timeout=0,
                exclusive=True,
            )
        return True

    def read(self) -> bytes:
        with self._explained():
            return self._port.read(_MOST_READ) if self._port else b""

    def write(self, data: bytes) -> None:
        """pyserial's time-out also fires on a good write, if this process was kept waiting."""
        with self._explained():
            try:
                is_whole = not self._port or os.write(self._port.fileno(), data) == len(data)
            except BlockingIOError:
                is_whole = False
            if not is_whole:
                raise OSError("it has stopped taking bytes")

    def discard_unsent(self) -> None:
        with self._explained():
            if self._port:
                self._port.reset_output_buffer()

    def close(self) -> None:
        port, self._port = self._port, None
        if port is not None:
            with contextlib.suppress(*_PORT_ERRORS):
                # The kernel would wait half a minute for a stalled line to drain.
                if port.out_waiting:
                    port.reset_output_buffer()
            port.close()

    @contextlib.contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except _PORT_ERRORS as error:
            self.close()
            raise RidleyError(f"cannot use the {self._setting} {self._path}: {error}") from None
