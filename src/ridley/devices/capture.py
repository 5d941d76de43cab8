"""Frames from an OpenCV device or a video file."""

import os
import threading
import time
from collections.abc import Callable
from pathlib import Path

import cv2
import numpy as np

from ridley.contract.sensing import Picture

_RETRY_S = 2.0
_DEFAULT_FPS = 30.0

# A missing camera is reported once, and not by OpenCV at every new try. OpenCV 5 moved the call.
os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
getattr(cv2.utils, "logging", cv2).setLogLevel(0)


def is_capture_source(camera: str) -> bool:
    """Anything else is a topic. ROS names have no dots, so a missing `clip.mp4` is still a file."""
    return (
        camera.isdecimal() or camera.startswith("/dev/") or "." in camera or Path(camera).is_file()
    )


class Capture:
    """Grabs without pause, since the driver queues frames, but decodes only the wanted ones."""

    def __init__(self, source: str, deliver: Callable[[Picture], None]) -> None:
        self.problem: str | None = None
        self.wanted = threading.Event()
        self._source = source if source.isdecimal() else str(Path(source).expanduser())
        self._is_video = Path(self._source).is_file()
        self._deliver = deliver
        self._closed = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def want(self) -> None:
        self.wanted.set()

    def close(self) -> None:
        self._closed.set()
        self._thread.join(_RETRY_S)

    def _run(self) -> None:
        while not self._closed.is_set():
            # A video starts again when it ends.
            if not self._play():
                self.problem = f"cannot read the camera {self._source}"
                self._closed.wait(_RETRY_S)

    def _play(self) -> bool:
        if not (self._source.isdecimal() or Path(self._source).exists()):
            return False
        capture = cv2.VideoCapture(int(self._source) if self._source.isdecimal() else self._source)
        fps = capture.get(cv2.CAP_PROP_FPS)
        began_s, frames = time.monotonic(), 0
        while not self._closed.is_set():
            wanted = self.wanted.is_set()
            if not capture.grab():
                break
            self.problem, frames = None, frames + 1
            if wanted and (frame := capture.retrieve()[1]) is not None:
                self.wanted.clear()
                self._deliver(np.asarray(frame, np.uint8))
            if self._is_video:
                self._closed.wait(
                    began_s + frames / (fps if fps > 0 else _DEFAULT_FPS) - time.monotonic()
                )
        capture.release()
        return frames > 0
