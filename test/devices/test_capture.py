import queue
import time

import cv2
import numpy as np
import pytest

from ridley.devices.capture import Capture, is_capture_source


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


def test_a_missing_file_is_named(tmp_path):
    capture = Capture(str(tmp_path / "gone.mp4"), print)
    time.sleep(0.5)
    capture.close()
    assert "gone.mp4" in capture.problem


@pytest.mark.parametrize(
    ("camera", "expected"),
    [("0", True), ("/dev/video2", True), ("clip.mp4", True), ("/camera/image_raw", False)],
)
def test_topics_are_told_from_devices(camera, expected):
    assert is_capture_source(camera) == expected
