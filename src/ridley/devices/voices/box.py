"""What the voices have in common."""

import abc
import math

from ridley.contract.settings import VoiceSettings
from ridley.devices.line import SerialLine
from ridley.devices.voices.wording import SPOKEN_CHARS_PER_S


class Mouth(abc.ABC):
    """Any call may raise RidleyError. The next `poll` then tries afresh."""

    commands: str
    """Matches the printable text that it would take for a command."""

    @abc.abstractmethod
    def poll(self, now_s: float) -> None: ...

    @abc.abstractmethod
    def can_take(self, phrase: bytes, now_s: float) -> bool: ...

    @abc.abstractmethod
    def speak(self, phrase: bytes, now_s: float) -> None: ...

    @abc.abstractmethod
    def is_speaking(self, now_s: float) -> bool: ...

    @abc.abstractmethod
    def interrupt(self, now_s: float) -> None: ...

    @abc.abstractmethod
    def close(self) -> None: ...


class Box(Mouth):
    """It is set up whenever its port opens, so one that is plugged in late, or again, works."""

    def __init__(self, settings: VoiceSettings) -> None:
        self._line = SerialLine("voice_port", settings.voice_port, settings.baud, settings.rtscts)
        self._silent_at_s = -math.inf

    def poll(self, now_s: float) -> None:
        if self._line.connect():
            self._silent_at_s = -math.inf
            self._set_up(now_s)
        self._exchange(self._line.read(), now_s)

    def is_speaking(self, now_s: float) -> bool:
        return now_s < self._silent_at_s

    def close(self) -> None:
        self._line.close()

    def _expect(self, phrase: bytes, now_s: float) -> None:
        self._silent_at_s = max(self._silent_at_s, now_s) + len(phrase) / SPOKEN_CHARS_PER_S

    @abc.abstractmethod
    def _set_up(self, now_s: float) -> None: ...

    def _exchange(self, heard: bytes, now_s: float) -> None:
        """Takes what the box has sent, and sends whatever was waiting for that."""
