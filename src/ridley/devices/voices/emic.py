"""The Parallax Emic 2. It takes one command at a time, and sends a colon when it has done."""

import math

from ridley.contract.errors import RidleyError
from ridley.contract.settings import VoiceSettings
from ridley.devices.voices.box import Box

_EPSON_PARSER = b"P1\n"
_ASKS_EVERY_S, _ANSWERS_WITHIN_S = 1.0, 10.0
# Its own colon at power-up may cross the one that was asked for.
_SETTLES_S = 0.1


class Emic(Box):
    commands = r"[\\<>_#\[\]]|:-+\)"

    def __init__(self, settings: VoiceSettings) -> None:
        super().__init__(settings)
        self._ready_at_s = self._ask_at_s = self._give_up_at_s = math.inf
        self._is_set_up = self._is_speaking = False

    def can_take(self, phrase: bytes, now_s: float) -> bool:
        return self._is_set_up and now_s >= self._ready_at_s

    def speak(self, phrase: bytes, now_s: float) -> None:
        self._expect(phrase, now_s)
        self._is_speaking = True
        # It may have been set to speak slowly.
        self._command(b"S" + phrase + b"\n", now_s + 3 * (self._silent_at_s - now_s + 1))

    def is_speaking(self, now_s: float) -> bool:
        return self._is_speaking

    def interrupt(self, now_s: float) -> None:
        """To an idle box, an X would be the start of a command."""
        self.poll(now_s)
        if self._is_speaking:
            self._is_speaking = False
            self._command(b"X", now_s + _ASKS_EVERY_S)

    def _set_up(self, now_s: float) -> None:
        self._is_set_up = self._is_speaking = False
        self._command(b"\n", now_s + _ASKS_EVERY_S)

    def _exchange(self, heard: bytes, now_s: float) -> None:
        if b":" in heard:
            self._ready_at_s, self._silent_at_s = now_s + _SETTLES_S, now_s
            self._ask_at_s = self._give_up_at_s = math.inf
            self._is_speaking = False
        if now_s > self._give_up_at_s:
            self._line.close()
            raise RidleyError("the Emic 2 does not answer; check its power and its wires")
        if now_s > self._ask_at_s:
            self._ask_at_s, self._is_speaking = now_s + _ASKS_EVERY_S, False
            self._line.write(b"\n")
        if not self._is_set_up and now_s >= self._ready_at_s:
            self._is_set_up = True
            self._command(_EPSON_PARSER, now_s + _ASKS_EVERY_S)

    def _command(self, command: bytes, overdue_at_s: float) -> None:
        self._ready_at_s, self._ask_at_s = math.inf, overdue_at_s
        self._give_up_at_s = overdue_at_s + _ANSWERS_WITHIN_S
        self._line.write(command)
