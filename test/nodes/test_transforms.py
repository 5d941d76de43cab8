"""The wheels of ROS have no tf2_msgs, so a stand-in holds the real TransformStamped messages."""

import math
import sys
from types import SimpleNamespace

import pytest

from ridley.contract.grid import Pose
from ridley.nodes.frames import Transforms


def test_a_link_is_a_parent_a_child_and_the_childs_pose(monkeypatch):
    monkeypatch.setitem(sys.modules, "tf2_msgs.msg", SimpleNamespace(TFMessage=SimpleNamespace))
    sent = []

    def stamped(message, frame):
        message.header.frame_id = frame
        return message

    def create_publisher(kind, topic, _depth):
        return SimpleNamespace(msg_type=kind, publish=lambda message: sent.append((topic, message)))

    node = SimpleNamespace(create_publisher=create_publisher, stamped=stamped)
    Transforms(node).send(("map", "odom", Pose(1.0, -2.0, math.pi / 2)))
    ((topic, message),) = sent
    (link,) = message.transforms
    assert (topic, link.header.frame_id, link.child_frame_id) == ("/tf", "map", "odom")
    shift, turn = link.transform.translation, link.transform.rotation
    assert (shift.x, shift.y, turn.z, turn.w) == pytest.approx((1, -2, 0.5**0.5, 0.5**0.5))
