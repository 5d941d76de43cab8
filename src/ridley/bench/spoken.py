"""From the end of a spoken question to the answer's first byte at a speech box, over real nodes."""

import math
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import cv2
import numpy as np

from ridley.bench.figures import Figure
from ridley.bench.sight import doorway_frames
from ridley.contract.errors import RidleyError
from ridley.contract.sensing import SAMPLE_RATE_HZ
from ridley.launching.isolation import isolate
from ridley.launching.processes import processes_of
from ridley.launching.supervisor import running
from ridley.sim.gadgets import Gadget
from ridley.sim.talking import record, silence, spoken

_QUESTIONS = (
    *("What do you see?", "How are you today?", "Tell me a joke.", "What is your name?"),
    *("Do you like the rain?", "Is there a cat?", "What time is it?", "Are you ever lonely?"),
    *("What colour is the floor?", "What is your favourite animal?"),
)
_WARMS_UP_S, _APART_S, _LONGEST_QUESTION_S = 20.0, 13.0, 2.5
_FRAME_S = 4


def measure(rounds: int, config: str | None) -> Iterator[Figure]:
    """The view keeps changing, so the eyes are busy. Between questions, it has its own thoughts."""
    isolate()
    sounds = [spoken(question) for question in _QUESTIONS * rounds]
    ends_s = [_WARMS_UP_S + _APART_S * (number + 1) for number in range(len(sounds))]
    with tempfile.TemporaryDirectory(prefix="ridley-") as name:
        folder, box = Path(name), Gadget(Path(name, "box"))
        gaps = (silence(_APART_S - len(sound) / SAMPLE_RATE_HZ) for sound in sounds)
        parts = (part for pair in zip(gaps, sounds, strict=True) for part in pair)
        record(folder / "questions.wav", silence(_WARMS_UP_S), *parts)
        film(folder / "yard.avi", views=6)
        # In its quiet hours it speaks only to answer, and so is never talked over.
        (folder / "quiet.yaml").write_text("name: Thistle\nquiet_hours: 00:00-23:59")
        files = {"microphone": "questions.wav", "camera": "yard.avi", "character": "quiet.yaml"}
        given = {key: str(folder / file) for key, file in (files | {"voice_port": "box"}).items()}
        nodes = processes_of("yard", given | {"voice": "accent", "config": config or ""})
        with (folder / "log").open("wb") as log, running(nodes, log):
            while "listening, as" not in (logged := (folder / "log").read_text()):
                if "ridley listener:" in logged:
                    raise RidleyError(logged)
                time.sleep(0.02)
            began_s, waits_s = time.monotonic(), []
            for end_s in ends_s:
                time.sleep(max(began_s + end_s - time.monotonic(), 0))
                waits_s.append(_wait_s(box, began_s + end_s))
    for question, wait_s in zip(_QUESTIONS, waits_s, strict=False):
        yield _figure(question, wait_s)
    yield _figure(f"median of {len(waits_s)}", np.median(waits_s))
    yield _figure("worst", max(waits_s))


def _wait_s(box: Gadget, asked_s: float) -> float:
    """Infinite if nothing has come when the next question is due."""
    box.read()
    while not box.read():
        if time.monotonic() > asked_s + _APART_S - _LONGEST_QUESTION_S:
            return math.inf
        time.sleep(0.01)
    return time.monotonic() - asked_s


def film(path: Path, views: int) -> None:
    pictures = [frame.picture for frame in doorway_frames(views, 0)]
    video = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"MJPG"), 5, pictures[0].shape[1::-1])
    for picture in np.repeat(pictures, 5 * _FRAME_S, axis=0):
        video.write(picture)
    video.release()


def _figure(measure: str, seconds: float) -> Figure:
    return Figure(suite="spoken", measure=measure, value=seconds, unit="s", target="under 3")
