"""The `camera` node: hands over the newest frame when asked, and says why if it cannot."""

import numpy as np
from sensor_msgs.msg import CompressedImage

from ridley.contract import topics
from ridley.contract.messages import NO_CAMERA, CameraState, FrameRequest
from ridley.contract.pictures import to_jpeg
from ridley.contract.sensing import Picture
from ridley.contract.settings import CameraSettings
from ridley.devices.capture import Capture, is_capture_source
from ridley.nodes.common import HEARTBEAT_S, RidleyNode, run
from ridley.nodes.image_topic import ImageTopic, compressed


class CameraNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("camera")
        self._settings = self.settings(CameraSettings)
        self._frames = self.create_publisher(CompressedImage, topics.FRAME, 1)
        self._announce = self.announcer(topics.CAMERA)
        self._source: Capture | ImageTopic | None = None
        name = self._settings.camera
        if name.lower() in ("none", ""):
            self.get_logger().info("there is no camera, so goals that need eyes will be declined")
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
            self._source.wanted.set()

    def _hand_over(self, picture: Picture) -> None:
        upright = np.ascontiguousarray(np.rot90(picture, -self._settings.rotate_deg // 90))
        self._frames.publish(compressed(self, to_jpeg(upright)))

    def _tell(self) -> None:
        problem: str | None = NO_CAMERA
        if self._source:
            self.report_problem(self._source.problem)
            problem = self._source.problem and f"I cannot look: {self._source.problem}."
        self._announce(CameraState(problem=problem, mount=self._settings))


def main() -> None:
    run(CameraNode)


if __name__ == "__main__":
    main()
