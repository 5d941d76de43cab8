"""The `camera` node: hands over the newest frame when asked, and says why if it cannot."""

import cv2
import numpy as np
from sensor_msgs.msg import CompressedImage, Image

from ridley.contract import topics
from ridley.contract.messages import NO_CAMERA, CameraState, FrameRequest
from ridley.contract.pictures import to_jpeg
from ridley.contract.sensing import Picture
from ridley.contract.settings import CameraSettings
from ridley.devices.capture import Capture, is_capture_source
from ridley.nodes.common import HEARTBEAT_S, RidleyNode, run
from ridley.nodes.image_topic import ImageTopic, compressed

_PREVIEW_PX = 320


class CameraNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("camera")
        self._settings = self.settings(CameraSettings)
        self._frames = self.create_publisher(CompressedImage, topics.FRAME, 1)
        self._is_requested = False
        self._preview = self.create_publisher(Image, topics.PREVIEW, 1)
        self._preview_jpeg = self.create_publisher(CompressedImage, topics.PREVIEW_JPEG, 1)
        self.every(HEARTBEAT_S, self._preview_if_watched)
        self._announce = self.announcer(topics.CAMERA)
        self._source: Capture | ImageTopic | None = None
        name = self._settings.camera
        if name.lower() in ("none", ""):
            self.log.info("there is no camera, so goals that need eyes will be declined")
        elif is_capture_source(name):
            self._source = Capture(name, self._hand_over)
        else:
            self._source = ImageTopic(self, name, self._hand_over)
        self.listen(topics.FRAME_REQUEST, self._on_request)
        self.every(HEARTBEAT_S, self._tell)

    def close(self) -> None:
        if self._source:
            self._source.close()

    def _on_request(self, _request: FrameRequest) -> None:
        if self._source:
            self._is_requested = True
            self._source.want()

    def _preview_if_watched(self) -> None:
        watchers = (each.get_subscription_count() for each in (self._preview, self._preview_jpeg))
        if self._source and any(watchers) and not self._source.wanted.is_set():
            self._source.want()

    def _hand_over(self, picture: Picture) -> None:
        upright = np.ascontiguousarray(np.rot90(picture, -self._settings.rotate_deg // 90))
        if self._is_requested:
            self._is_requested = False
            self._frames.publish(compressed(self, to_jpeg(upright)))
        if self._preview_jpeg.get_subscription_count():
            self._preview_jpeg.publish(compressed(self, to_jpeg(_shrunk(upright))))
        if self._preview.get_subscription_count():
            height, width, _ = (small := _shrunk(upright)).shape
            image = Image(height=height, width=width, step=3 * width, encoding="bgr8")
            image.data.frombytes(small.tobytes())
            self._preview.publish(self.stamped(image, "map"))

    def _tell(self) -> None:
        problem: str | None = NO_CAMERA
        if self._source:
            self.report_problem(self._source.problem)
            problem = self._source.problem and f"I cannot look: {self._source.problem}."
        self._announce(CameraState(problem=problem, mount=self._settings))


def _shrunk(picture: Picture) -> Picture:
    scale = min(_PREVIEW_PX / max(picture.shape), 1)
    return np.asarray(cv2.resize(picture, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))


def main() -> None:
    run(CameraNode)


if __name__ == "__main__":
    main()
