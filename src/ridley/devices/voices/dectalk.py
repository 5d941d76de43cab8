"""The DECtalk Express."""

import math

from ridley.contract.errors import RidleyError
from ridley.contract.settings import VoiceSettings
from ridley.devices.voices.box import Box

_SET_UP = b"[:error sp :name paul :rate 180 :tsr off] "
_SPEAK, _FLUSH = b"\x0b", b"\x03"
_FLUSHED, _XON, _XOFF = 0x01, 0x11, 0x13
# What 9600 baud carries between two polls, so that little is on its way when an XOFF comes.
_CHUNK_BYTES = 32
_FLUSHES_AGAIN_S, _FLUSHED_WITHIN_S = 0.5, 4.0
_LONGEST_XOFF_S = 120.0


class Dectalk(Box):
    """XON and XOFF are heeded here, since the kernel would hold the interrupt back too."""

    commands = r"[\[\]]"

    def __init__(self, settings: VoiceSettings) -> None:
        super().__init__(settings)
        self._unsent = b""
        self._full_since_s = self._flushing_since_s = self._flush_again_s = math.inf

    def can_take(self, phrase: bytes, now_s: float) -> bool:
        return not self._unsent

    def speak(self, phrase: bytes, now_s: float) -> None:
        self._unsent = phrase + _SPEAK
        self._expect(phrase, now_s)
        self._exchange(b"", now_s)

    def is_speaking(self, now_s: float) -> bool:
        return bool(self._unsent) or super().is_speaking(now_s)

    def interrupt(self, now_s: float) -> None:
        self._unsent, self._silent_at_s = b"", now_s
        self._flushing_since_s, self._flush_again_s = now_s, now_s + _FLUSHES_AGAIN_S
        self._line.discard_unsent()
        self._line.write(_FLUSH)

    def _set_up(self, now_s: float) -> None:
        self._unsent = b""
        self._full_since_s = self._flushing_since_s = self._flush_again_s = math.inf
        self._line.write(_SET_UP)

    def _exchange(self, heard: bytes, now_s: float) -> None:
        for byte in heard:
            if byte in (_XON, _XOFF):
                self._full_since_s = now_s if byte == _XOFF else math.inf
        if _FLUSHED in heard or now_s > self._flushing_since_s + _FLUSHED_WITHIN_S:
            self._full_since_s = self._flushing_since_s = self._flush_again_s = math.inf
        if now_s > self._flush_again_s:
            # The first flush after power-up can need two.
            self._flush_again_s = math.inf
            self._line.write(_FLUSH)
        if now_s > self._full_since_s + _LONGEST_XOFF_S:
            self._line.close()
            raise RidleyError("the DECtalk sent XOFF and never XON")
        if self._unsent and self._full_since_s == self._flushing_since_s == math.inf:
            chunk, self._unsent = self._unsent[:_CHUNK_BYTES], self._unsent[_CHUNK_BYTES:]
            self._line.write(chunk)
