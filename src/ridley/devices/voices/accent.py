"""The Aicom Accent SA."""

from ridley.devices.voices.box import Box
from ridley.devices.voices.wording import SPOKEN_CHARS_PER_S

# Until it is told otherwise, a carriage return starts no speech and Ctrl-X stops none.
_SET_UP = b"\x1b=F\x1b=M\x1bT2\r"
_CTRL_X = b"\x18"
# The box holds 800 bytes and a three-wire cable has no flow control, so it is fed at its own pace.
_BUFFER_CHARS = 600


class Accent(Box):
    commands = "~"

    def can_take(self, phrase: bytes, now_s: float) -> bool:
        return (self._silent_at_s - now_s) * SPOKEN_CHARS_PER_S + len(phrase) <= _BUFFER_CHARS

    def speak(self, phrase: bytes, now_s: float) -> None:
        self._line.write(phrase + b"\r")
        self._expect(phrase, now_s)

    def interrupt(self, now_s: float) -> None:
        self._silent_at_s = now_s
        self._line.discard_unsent()
        self._line.write(_CTRL_X)

    def _set_up(self, now_s: float) -> None:
        self._line.write(_SET_UP)
