"""Publishes on `/tf`, wherever tf2_msgs is installed."""

from typing import Any

from geometry_msgs.msg import Pose as PoseMessage
from geometry_msgs.msg import TransformStamped

from ridley.contract.grid import Pose
from ridley.nodes.common import RidleyNode
from ridley.nodes.geometry import fill_pose

_DEPTH = 100


class Transforms:
    def __init__(self, node: RidleyNode) -> None:
        self._node = node
        self._publisher: Any = None
        try:
            from tf2_msgs.msg import TFMessage
        except ImportError:
            return
        self._publisher = node.create_publisher(TFMessage, "/tf", _DEPTH)

    @property
    def is_heard(self) -> bool:
        return self._publisher is not None and self._publisher.get_subscription_count() > 0

    def send(self, *links: tuple[str, str, Pose]) -> None:
        """Each is a parent, a child, and the child's pose in the parent."""
        self._publisher.publish(self._publisher.msg_type(transforms=list(map(self._of, links))))

    def _of(self, link: tuple[str, str, Pose]) -> TransformStamped:
        parent, child, pose = link
        message, filled = TransformStamped(child_frame_id=child), PoseMessage()
        fill_pose(filled, pose)
        shift = message.transform.translation
        shift.x, shift.y = filled.position.x, filled.position.y
        message.transform.rotation = filled.orientation
        return self._node.stamped(message, parent)
