import queue
import time

import cv2
import numpy as np
import pytest

from ridley.devices.capture import Capture, is_capture_source
from support.ros import eventually


def test_a_video_gives_the_frame_of_the_moment_and_not_the_next_in_line(tmp_path):
    video = cv2.VideoWriter(
        str(tmp_path / "ramp.avi"), cv2.VideoWriter_fourcc(*"MJPG"), 25, (64, 48)
    )
    for level in range(250):
        video.write(np.full((48, 64, 3), level, np.uint8))
    video.release()
    frames = queue.Queue()
    capture = Capture(str(tmp_path / "ramp.avi"), frames.put)
    levels = []
    for _ in range(2):
        capture.wanted.set()
        levels.append(frames.get(timeout=10).mean())
        time.sleep(1)
    capture.close()
    assert levels[1] - levels[0] > 15
    assert frames.empty()


@pytest.mark.parametrize("source", ["gone.mp4", "empty.mp4", "97"])
def test_an_unreadable_source_is_named_without_noise(source, tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "empty.mp4").write_bytes(bytes(100))
    capture = Capture(source, print)
    assert source in eventually(lambda: capture.problem)
    capture.close()
    assert capfd.readouterr().err == ""


@pytest.mark.parametrize(
    ("camera", "expected"),
    [("0", True), ("/dev/video2", True), ("clip.mp4", True), ("/camera/image_raw", False)],
)
def test_topics_are_told_from_devices(camera, expected):
    assert is_capture_source(camera) == expected
