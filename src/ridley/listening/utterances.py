"""Cuts a stream of sound into utterances."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from ridley.contract.sensing import CHUNK_SAMPLES, SAMPLE_RATE_HZ, Sound

CHUNK_S = CHUNK_SAMPLES / SAMPLE_RATE_HZ
LONGEST_S = 20.0

_JUDGED_CHUNKS = 6
_BEGINS_AT, _GOES_ON_AT = 0.5, 0.3
_LEAST_SPEECH_S = 0.18
_ECHO_S = 0.3
_SILENT_LEVEL = 1e-3
# Speech over its own voice has no pause to end it, and a "stop" in it must not wait for one.
_OVER_ITS_VOICE_S = 2.5


class Utterance(NamedTuple):
    sound: Sound
    is_over_its_voice: bool
    is_cut_short: bool


class Cutter:
    def __init__(self, chance_of_speech: Callable[[Sound], float], pause_s: float) -> None:
        """`chance_of_speech` judges the end of a sound."""
        self._chance_of_speech, self._pause_s = chance_of_speech, pause_s
        self._latest = deque[Sound](maxlen=_JUDGED_CHUNKS)
        self._kept: list[Sound] = []
        self._speech_s = self._silence_s = 0.0
        self._since_its_voice_s = np.inf
        self._is_over_its_voice = False

    @property
    def is_hearing(self) -> bool:
        return self._speech_s >= _LEAST_SPEECH_S and not self._is_over_its_voice

    def take(self, chunk: Sound, is_speaking: bool) -> Utterance | None:
        """What began over the robot's voice ends with it, so that what follows is heard clean."""
        self._since_its_voice_s = 0.0 if is_speaking else self._since_its_voice_s + CHUNK_S
        is_echoing = self._since_its_voice_s < _ECHO_S
        ended = None
        if self._is_over_its_voice != is_echoing:
            ended, self._is_over_its_voice = self._end(), is_echoing
            self._latest.clear()
        self._latest.append(chunk)
        is_audible = np.abs(chunk).max() > _SILENT_LEVEL
        chance = self._chance_of_speech(np.concatenate(self._latest)) if is_audible else 0.0
        if self._kept:
            self._kept.append(chunk)
        elif chance >= _BEGINS_AT:
            self._kept = list(self._latest)
        else:
            return ended
        is_speech = chance >= _GOES_ON_AT
        self._speech_s += CHUNK_S * is_speech
        self._silence_s = 0.0 if is_speech else self._silence_s + CHUNK_S
        if self._silence_s >= self._pause_s:
            return self._end()
        if len(self._kept) * CHUNK_S >= (_OVER_ITS_VOICE_S if is_echoing else LONGEST_S):
            return self._end(is_cut_short=True)
        return ended

    def _end(self, is_cut_short: bool = False) -> Utterance | None:
        kept, speech_s = self._kept, self._speech_s
        self._kept, self._speech_s, self._silence_s = [], 0.0, 0.0
        if speech_s < _LEAST_SPEECH_S:
            return None
        return Utterance(np.concatenate(kept), self._is_over_its_voice, is_cut_short)
