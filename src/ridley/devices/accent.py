"""The Aicom Accent SA speech box."""

import contextlib
import re
import termios
import textwrap
import time
import unicodedata

import serial

from ridley.contract.errors import RidleyError
from ridley.contract.numbers import spell
from ridley.contract.settings import VoiceSettings

# Until it is told otherwise, a carriage return starts no speech and Ctrl-X stops none.
SET_UP = b"\x1b=F\x1b=M\x1bT2\r"

_PHRASE_CHARS = 200
_WRITE_TIMEOUT_S = 5.0
# The box holds 800 bytes and a three-wire cable has no flow control, so it is fed at its own pace.
_BUFFER_CHARS = 600
_SPOKEN_CHARS_PER_S = 12.0
_PORT_ERRORS = (OSError, ValueError, termios.error)


def phrases(text: str) -> list[bytes]:
    """Plain ASCII only: to the box, ESC, control bytes and a tilde are commands."""
    folded = unicodedata.normalize("NFKD", text.replace("\u2019", "'")).encode("ascii", "ignore")
    printable = re.sub(r"[^ -}]", " ", folded.decode())
    # It would read 100 as three digits.
    worded = re.sub(r"(?<![\w.,])-?\d{1,3}(?![\w]|[.,]\d)", lambda n: spell(int(n[0])), printable)
    lines = textwrap.wrap(" ".join(worded.split()), _PHRASE_CHARS)
    return [(line if line[-1] in ".!?" else f"{line}.").encode() + b"\r" for line in lines]


class Accent:
    """Opens its port when it needs it, so a box that is plugged in late, or again, is found."""

    def __init__(self, settings: VoiceSettings) -> None:
        self._settings = settings
        self._port: serial.Serial | None = None
        self._silent_at_s = 0.0

    def open(self) -> serial.Serial:
        settings = self._settings
        if not settings.voice_port:
            raise RidleyError(
                "`voice_port` is not set; name the box's port under /dev/serial/by-id"
            )
        if self._port is None:
            try:
                self._port = serial.Serial(
                    settings.voice_port,
                    settings.baud,
                    rtscts=settings.rtscts,
                    write_timeout=_WRITE_TIMEOUT_S,
                    exclusive=True,
                )
                self._port.write(SET_UP)
            except _PORT_ERRORS as error:
                raise self._failure(error) from None
        return self._port

    def speak(self, text: str) -> None:
        for phrase in phrases(text):
            room_at_s = self._silent_at_s - (_BUFFER_CHARS - len(phrase)) / _SPOKEN_CHARS_PER_S
            time.sleep(max(room_at_s - time.monotonic(), 0))
            try:
                self.open().write(phrase)
            except _PORT_ERRORS as error:
                raise self._failure(error) from None
            self._silent_at_s = (
                max(self._silent_at_s, time.monotonic()) + len(phrase) / _SPOKEN_CHARS_PER_S
            )

    def _failure(self, error: Exception) -> RidleyError:
        port, self._port = self._port, None
        if port is not None:
            with contextlib.suppress(*_PORT_ERRORS):
                port.reset_output_buffer()
            port.close()
        return RidleyError(f"cannot use the voice port {self._settings.voice_port}: {error}")
