"""Listens to the graph for `ridley doctor`. It has no publisher."""

import contextlib
import os
import time
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import rclpy
from nav_msgs.msg import Odometry
from sensor_msgs.msg import BatteryState, LaserScan

from ridley.contract import topics
from ridley.contract.sensing import Scan
from ridley.nodes.common import SENSORS
from ridley.nodes.geometry import scan_of
from ridley.nodes.image_topic import IMAGE_TYPES

_LEAST_S, _MOST_S = 2.0, 6.0
_ENOUGH_MESSAGES = 5
_STREAMS = {topics.ODOM: Odometry, topics.SCAN: LaserScan, topics.BATTERY: BatteryState}


@dataclass
class Heard:
    times_s: list[float] = field(default_factory=list)
    wrong_type: str = ""
    last: Any = None

    @property
    def rate_hz(self) -> float:
        times_s = self.times_s
        return (len(times_s) - 1) / (times_s[-1] - times_s[0]) if len(times_s) > 1 else 0.0


@dataclass
class Examination:
    heard: dict[str, Heard]
    velocity_types: set[str]
    has_camera: bool
    other_nodes: int

    @property
    def scan(self) -> Scan | None:
        return scan_of(last) if (last := self.heard[topics.SCAN].last) else None

    @property
    def voltage(self) -> float:
        return float(last.voltage) if (last := self.heard[topics.BATTERY].last) else 0.0


def examine(
    namespace: str, remappings: list[tuple[str, str]], camera: str, expects_base: bool
) -> Examination:
    rules = [part for old, new in remappings for part in ("-r", f"{old}:={new}")]
    rclpy.init(args=["--ros-args", "--disable-external-lib-logs", *rules])
    with contextlib.ExitStack() as stack:
        stack.callback(rclpy.try_shutdown)
        node = rclpy.create_node(f"ridley_doctor_{os.getpid()}", namespace=namespace)
        heard = {topic: Heard() for topic in _STREAMS}
        for topic, kind in _STREAMS.items():
            node.create_subscription(kind, topic, partial(_note, heard[topic]), SENSORS)
        began_s = time.monotonic()
        while (waited_s := time.monotonic() - began_s) < _MOST_S:
            rclpy.spin_once(node, timeout_sec=0.1)
            has_enough = all(len(each.times_s) >= _ENOUGH_MESSAGES for each in heard.values())
            if waited_s > _LEAST_S and (has_enough or not expects_base):
                break

        def types_on(topic: str, ends: Any = node.get_publishers_info_by_topic) -> set[str]:
            return {end.topic_type for end in ends(node.resolve_topic_name(topic))}

        for topic, kind in _STREAMS.items():
            others = {name for name in types_on(topic) if not name.endswith(f"/{kind.__name__}")}
            heard[topic].wrong_type = "" if heard[topic].times_s else " and ".join(others)
        return Examination(
            heard,
            types_on(topics.CMD_VEL, node.get_subscriptions_info_by_topic),
            bool(camera and types_on(camera) & IMAGE_TYPES.keys()),
            len(node.get_node_names()) - 1,
        )


def _note(heard: Heard, message: Any) -> None:
    heard.times_s.append(time.monotonic())
    heard.last = message
