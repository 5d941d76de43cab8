"""A person at the microphone: eSpeak NG's voices, into a file that a listener can be given."""

import io
import subprocess
import wave
from pathlib import Path

import numpy as np
from scipy.signal import resample_poly

from ridley.contract.sensing import SAMPLE_RATE_HZ, Sound

_AUDIBLE = 0.01


def spoken(text: str, voice: str = "en-us") -> Sound:
    """Without the silence at its end."""
    command = ("espeak-ng", "-v", voice, "-s", "150", "--stdout", "--", text)
    with wave.open(io.BytesIO(subprocess.check_output(command))) as recording:
        samples = np.frombuffer(recording.readframes(recording.getnframes()), "<i2") / 2**15
        sound = resample_poly(samples, SAMPLE_RATE_HZ, recording.getframerate())
    return np.asarray(sound[: np.flatnonzero(np.abs(sound) > _AUDIBLE)[-1]], np.float32)


def silence(seconds: float) -> Sound:
    return np.zeros(round(seconds * SAMPLE_RATE_HZ), np.float32)


def record(path: Path, *sounds: Sound) -> None:
    with wave.open(str(path), "wb") as recording:
        recording.setparams((1, 2, SAMPLE_RATE_HZ, 0, "NONE", ""))
        recording.writeframes((np.concatenate(sounds).clip(-1, 1) * 32_767).astype("<i2").tobytes())
