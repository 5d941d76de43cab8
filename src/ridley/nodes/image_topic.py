"""Frames from another program's Image or CompressedImage topic."""

import threading
import time
from collections.abc import Callable
from typing import Any

from rclpy.exceptions import InvalidTopicNameException
from rclpy.serialization import deserialize_message
from rclpy.validate_topic_name import validate_topic_name
from sensor_msgs.msg import CompressedImage, Image

from ridley.contract.errors import RidleyError
from ridley.contract.pictures import read_picture
from ridley.contract.sensing import Picture
from ridley.devices.encodings import decode_image
from ridley.nodes.common import HEARTBEAT_S, SENSORS, RidleyNode, seconds_of

IMAGE_TYPES = {"sensor_msgs/msg/Image": Image, "sensor_msgs/msg/CompressedImage": CompressedImage}
_SILENT_AFTER_S = 5.0
_LONGEST_LAG_S = 2.0
"""Past this, it is the camera's clock that is behind."""


class ImageTopic:
    """Decodes only the first frame that is taken after one is wanted."""

    def __init__(self, node: RidleyNode, topic: str, deliver: Callable[[Picture], None]) -> None:
        try:
            validate_topic_name(topic)
        except InvalidTopicNameException:
            raise RidleyError(
                f"the camera {topic!r} is not an index, a device, a file or a topic"
            ) from None
        self.wanted = threading.Event()
        self._node = node
        self._topic = topic
        self._deliver = deliver
        self._type: Any = None
        self._heard_s = time.monotonic()
        self._wanted_at_s: float | None = None
        self._undecodable: str | None = None
        node.every(HEARTBEAT_S, self._subscribe)

    @property
    def problem(self) -> str | None:
        if time.monotonic() - self._heard_s > _SILENT_AFTER_S:
            return f"no pictures are arriving on the camera topic {self._topic}"
        return self._undecodable

    def want(self) -> None:
        self._wanted_at_s = None
        self.wanted.set()

    def close(self) -> None:
        """The subscription goes with the node."""

    def _subscribe(self) -> None:
        if self._type is not None:
            return
        for writer in self._node.get_publishers_info_by_topic(
            self._node.resolve_topic_name(self._topic)
        ):
            if writer.topic_type in IMAGE_TYPES:
                self._type = IMAGE_TYPES[writer.topic_type]
                self._node.create_subscription(
                    self._type, self._topic, self._on_frame, SENSORS, raw=True
                )
                return

    def _on_frame(self, serialised: bytes) -> None:
        self._heard_s = time.monotonic()
        if not (self.wanted.is_set() or self._undecodable):
            return
        image, now_s = deserialize_message(serialised, self._type), self._node.stamp_s()
        self._wanted_at_s = self._wanted_at_s or now_s
        taken_s = seconds_of(image.header.stamp)
        if now_s - _LONGEST_LAG_S < taken_s < self._wanted_at_s:
            return
        self._wanted_at_s = None
        try:
            picture = _decode(image)
        except RidleyError as error:
            self._undecodable = f"on the camera topic {self._topic}: {error}"
            return
        self._undecodable = None
        self.wanted.clear()
        self._deliver(picture)


def _decode(image: Any) -> Picture:
    if isinstance(image, CompressedImage):
        return read_picture(bytes(image.data))
    return decode_image(
        bytes(image.data),
        image.encoding,
        image.width,
        image.height,
        image.step,
        bool(image.is_bigendian),
    )


def compressed(node: RidleyNode, jpeg: bytes) -> CompressedImage:
    message = CompressedImage(format="jpeg")
    message.header.stamp = node.get_clock().now().to_msg()
    message.data.frombytes(jpeg)
    return message
