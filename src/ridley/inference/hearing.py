"""Voice detection by Silero and transcription by Whisper, both through faster-whisper."""

import itertools
import os
from pathlib import Path
from typing import Any

import numpy as np

from ridley.contract.english import words
from ridley.contract.errors import RidleyError
from ridley.contract.sensing import SAMPLE_RATE_HZ, Sound
from ridley.inference.catalogue import locate
from ridley.inference.threads import default_threads

_NO_SPEECH_ABOVE, _UNSURE_BELOW, _LOOPING_ABOVE = 0.6, -1.0, 2.4
_MOST_TOKENS = 100
_FRAMES_A_SECOND, _WHOLE_WINDOW_S = 100, 30
# The less there is after the words, the more often Whisper says them twice.
_PADDING_S = 14
_PLAIN_ABOVE = -0.5


class Hearing:
    def __init__(self, model: str, threads: int) -> None:
        # ONNX Runtime's wheels can report their use to their makers.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            from faster_whisper import WhisperModel
            from faster_whisper.vad import get_vad_model
        except ImportError:
            raise RidleyError("listening is an extra; run `make listen`") from None
        named = Path(model).expanduser()
        folder = named if named.is_dir() else locate(model).model.parent
        if not (folder / "tokenizer.json").is_file():
            # The library would go to the network for one.
            raise RidleyError(f"cannot load {folder}: it has no tokenizer.json")
        self._detector = get_vad_model()
        try:
            self._whisper = WhisperModel(
                str(folder), "cpu", compute_type="int8", cpu_threads=threads or default_threads()
            )
        except (RuntimeError, ValueError) as error:
            raise RidleyError(f"cannot load {folder}: {error}") from None
        self._encode = self._whisper.encode

    def chance_of_speech(self, sound: Sound) -> float:
        """At its end."""
        return float(np.max(self._detector(sound.copy())[-2:]))

    def words_in(self, sound: Sound, name: str) -> str:
        """Given noise, Whisper invents words, but is unsure of them or says them over and over."""
        segments = self._segments(sound, name, len(sound) // SAMPLE_RATE_HZ + _PADDING_S)
        if not _is_plain(segments):
            segments = self._segments(sound, name, _WHOLE_WINDOW_S)
        return " ".join(
            segment.text.strip()
            for segment in segments
            if segment.no_speech_prob < _NO_SPEECH_ABOVE
            and segment.avg_logprob > _UNSURE_BELOW
            and segment.compression_ratio < _LOOPING_ABOVE
        )

    def _segments(self, sound: Sound, name: str, window_s: int) -> list[Any]:
        """The library pads every sound to the whole window, and most of its time goes on that."""
        frames = window_s * _FRAMES_A_SECOND
        self._whisper.encode = lambda features: self._encode(features[:, :frames])
        segments, _ = self._whisper.transcribe(
            sound,
            language="en",
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=_MOST_TOKENS,
            # Prompted with the bare name, it takes that as said already, and leaves it out.
            initial_prompt=f"The robot's name is {name}, and they talk to it.",
        )
        return list(segments)


def _is_plain(segments: list[Any]) -> bool:
    """In a short window it can repeat itself and be sure of it, so no repeat is trusted."""
    pairs = list(itertools.pairwise(said := words(" ".join(each.text for each in segments))))
    repeats = len(set(pairs)) < len(pairs) or any(one == other for one, other in pairs)
    is_sure = all(
        each.avg_logprob > _PLAIN_ABOVE and each.no_speech_prob < _NO_SPEECH_ABOVE
        for each in segments
    )
    return bool(said) and is_sure and not repeats
