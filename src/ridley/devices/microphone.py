"""Sound from an ALSA device, or from a file at the pace of a microphone."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ridley.contract.errors import RidleyError
from ridley.contract.sensing import CHUNK_SAMPLES, SAMPLE_RATE_HZ, Sound
from ridley.devices.programs import Program

_MOST_FILE_BYTES = 100_000_000


def listen_to(source: str) -> Iterator[Sound]:
    """Chunks, without end. A file is heard once, and silence follows it."""
    path = Path(source).expanduser()
    return _played(path) if "/" in source or path.suffix or path.is_file() else _recorded(source)


def _recorded(device: str) -> Iterator[Sound]:
    form = ("-t", "raw", "-f", "S16_LE", "-c", "1", "-r", str(SAMPLE_RATE_HZ))
    recorder = Program("arecord", "-q", "-D", device, "--period-time=32000", *form)
    try:
        while len(raw := recorder.output.read(2 * CHUNK_SAMPLES)) == 2 * CHUNK_SAMPLES:
            yield (np.frombuffer(raw, "<i2") / 2**15).astype(np.float32)
        recorder.process.wait()
        raise RidleyError(f"cannot use the microphone {device}: {recorder.failure()}")
    finally:
        recorder.close()


def _played(path: Path) -> Iterator[Sound]:
    import av

    try:
        if path.stat().st_size > _MOST_FILE_BYTES:
            raise RidleyError(f"{path} is larger than the limit of {_MOST_FILE_BYTES} bytes")
        resampler = av.AudioResampler("flt", "mono", SAMPLE_RATE_HZ)
        with path.open("rb") as file, av.open(file, "r") as media:
            frames = (part for frame in media.decode(audio=0) for part in resampler.resample(frame))
            sound = np.concatenate([frame.to_ndarray()[0] for frame in frames])
    except (OSError, ValueError, IndexError, av.FFmpegError) as error:
        raise RidleyError(f"cannot read the sound file {path}: {error}") from None
    began_s, at = time.monotonic(), 0
    while True:
        chunk, at = sound[at : at + CHUNK_SAMPLES], at + CHUNK_SAMPLES
        time.sleep(max(began_s + at / SAMPLE_RATE_HZ - time.monotonic(), 0))
        yield np.pad(chunk, (0, CHUNK_SAMPLES - len(chunk)))
