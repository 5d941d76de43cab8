"""The computer's own speaker, through eSpeak NG."""

import math

from ridley.contract.errors import RidleyError
from ridley.contract.settings import VoiceSettings
from ridley.devices.programs import Program, check_installed
from ridley.devices.voices.box import Mouth
from ridley.devices.voices.wording import SPOKEN_CHARS_PER_S

_HUNG_AFTER_S = 15.0


class Speaker(Mouth):
    commands = r"[\[\]]"

    def __init__(self, settings: VoiceSettings) -> None:
        self._settings = settings
        self._programs: list[Program] = []
        self._hung_at_s = math.inf

    def poll(self, now_s: float) -> None:
        check_installed(*("espeak-ng", "aplay") * (not self._programs))
        statuses = [program.process.poll() for program in self._programs]
        if None in statuses and now_s < self._hung_at_s:
            return
        # When the player fails, the engine only dies of a broken pipe.
        failed = [
            p for p, status in zip(self._programs, statuses, strict=True) if (status or 0) > 0
        ]
        failure = failed[0].failure() if failed else None
        self.close()
        if failure or None in statuses:
            raise failure or RidleyError("the speaker does not play")

    def can_take(self, phrase: bytes, now_s: float) -> bool:
        return not self._programs

    def speak(self, phrase: bytes, now_s: float) -> None:
        voice, device = self._settings.speaker_voice, self._settings.speaker_device
        engine = Program("espeak-ng", "-v", voice, "--stdout", "--", phrase.decode())
        self._programs = [engine, Program("aplay", "-q", "-D", device, stdin=engine.output)]
        engine.output.close()
        self._hung_at_s = now_s + _HUNG_AFTER_S + 3 * len(phrase) / SPOKEN_CHARS_PER_S

    def is_speaking(self, now_s: float) -> bool:
        return bool(self._programs)

    def interrupt(self, now_s: float) -> None:
        self.close()

    def close(self) -> None:
        while self._programs:
            self._programs.pop().close()
