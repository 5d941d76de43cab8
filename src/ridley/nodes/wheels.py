"""Publishes `cmd_vel` in whichever type the base subscribes to."""

import os
import time
from typing import Any

from geometry_msgs.msg import Twist, TwistStamped

from ridley.contract import topics
from ridley.contract.sensing import Velocity
from ridley.contract.settings import BaseLink
from ridley.nodes.common import HEARTBEAT_S, RidleyNode

_BY_SETTING = {"twist": Twist, "twist_stamped": TwistStamped}
_BY_ROS_NAME = {"geometry_msgs/msg/Twist": Twist, "geometry_msgs/msg/TwistStamped": TwistStamped}
_BASE_NODE = "turtlebot3_node"


def velocity_type(settings: BaseLink) -> Any:
    """The type to use with nothing else to go by: that of the distribution's stock bringup."""
    stock = Twist if os.environ.get("ROS_DISTRO") == "humble" else TwistStamped
    return _BY_SETTING.get(settings.cmd_vel_type, stock)


class Wheels:
    """The base may start later than Ridley, so the graph is watched, not read once."""

    def __init__(self, node: RidleyNode, settings: BaseLink) -> None:
        self._node = node
        self._settings = settings
        self._publisher: Any = None
        self._match_base()
        node.every(HEARTBEAT_S, self._match_base)

    @property
    def is_heard(self) -> bool:
        return self._publisher is not None and self._publisher.get_subscription_count() > 0

    def send(self, velocity: Velocity) -> None:
        if self._publisher is None:
            self._publish_as(velocity_type(self._settings))
        twist = Twist()
        twist.linear.x, twist.angular.z = map(float, velocity)
        if self._publisher.msg_type is Twist:
            self._publisher.publish(twist)
            return
        stamped = TwistStamped(twist=twist)
        stamped.header.stamp = self._node.get_clock().now().to_msg()
        self._publisher.publish(stamped)

    def stop(self) -> None:
        """A last word before exiting, said more than once."""
        for _ in range(3):
            self.send(Velocity())
            time.sleep(0.02)

    def _match_base(self) -> None:
        if self._settings.cmd_vel_type != "auto":
            self._publish_as(velocity_type(self._settings))
            return
        topic = self._node.resolve_topic_name(topics.CMD_VEL)
        readers = self._node.get_subscriptions_info_by_topic(topic)
        # A recorder or an echo may be listening too, in the other type.
        readers = [reader for reader in readers if reader.node_name == _BASE_NODE] or readers
        types = {_BY_ROS_NAME[r.topic_type] for r in readers if r.topic_type in _BY_ROS_NAME}
        if len(types) == 1:
            self._publish_as(types.pop())

    def _publish_as(self, message_type: Any) -> None:
        if self._publisher is not None:
            if self._publisher.msg_type is message_type:
                return
            self._node.destroy_publisher(self._publisher)
        self._publisher = self._node.create_publisher(message_type, topics.CMD_VEL, 1)
