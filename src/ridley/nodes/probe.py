"""For `ridley bench stops`: relays scans, keeps the models busy, and watches the wheels."""

import contextlib
import math
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import rclpy
from geometry_msgs.msg import PoseStamped
from rclpy.executors import SingleThreadedExecutor
from rclpy.qos import qos_profile_sensor_data
from rclpy.signals import SignalHandlerOptions
from sensor_msgs.msg import LaserScan
from std_msgs.msg import Bool, String

from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose
from ridley.contract.messages import BodyState, LookRequest, new_id
from ridley.contract.settings import BaseLink
from ridley.nodes.common import INPUTS, RidleyNode
from ridley.nodes.geometry import fill_pose
from ridley.nodes.wheels import velocity_type

RELAYED_SCAN = "probe/scan"


class Probe(RidleyNode):
    def __init__(self) -> None:
        super().__init__("probe")
        self.relays_scans = True
        self.speed_m_s = 0.0
        self.is_driving = False
        self._boot_id = self._forgotten = ""
        self.still_since_s = math.inf
        self._texts = {
            name: self.create_publisher(String, name, INPUTS)
            for name in (topics.GOAL, topics.MOVES)
        }
        self._stop = self.create_publisher(Bool, topics.STOP, INPUTS)
        self._scans = self.create_publisher(LaserScan, RELAYED_SCAN, qos_profile_sensor_data)
        prefix = topics.SIM_PREFIX
        self.create_subscription(
            LaserScan, prefix + topics.SCAN, self._on_scan, qos_profile_sensor_data, raw=True
        )
        self.create_subscription(
            velocity_type(BaseLink()), prefix + topics.CMD_VEL, self._on_velocity, 10
        )
        self._goal_poses = self.create_publisher(PoseStamped, topics.GOAL_POSE, INPUTS)
        self._look = self.announcer(replace(topics.LOOK, name=prefix + topics.LOOK.name))
        self.listen(replace(topics.BODY, name=prefix + topics.BODY.name), self._on_body)
        self.every(0.1, self._keep_models_busy)
        self._spinner = SingleThreadedExecutor()
        self._spinner.add_node(self)

    @property
    def motion_is_ready(self) -> bool:
        return self._boot_id != self._forgotten

    def forget_motion(self) -> None:
        self._forgotten = self._boot_id

    def send_to(self, point: complex) -> None:
        message = PoseStamped()
        fill_pose(message.pose, Pose(point.real, point.imag, 0.0))
        self._goal_poses.publish(message)

    def tell(self, topic: str, text: str) -> None:
        self._texts[topic].publish(String(data=text))

    def hold(self, held: bool) -> None:
        self._stop.publish(Bool(data=held))

    def wait(self, seconds: float, until: Callable[[], bool] = lambda: False) -> bool:
        deadline_s = time.monotonic() + seconds
        while not until() and (left_s := deadline_s - time.monotonic()) > 0:
            self._spinner.spin_once(timeout_sec=min(left_s, 0.1))
        return until()

    def insist(self, until: Callable[[], bool], otherwise: str) -> None:
        if not self.wait(60, until):
            raise RidleyError(otherwise)

    def _keep_models_busy(self) -> None:
        self.tell(topics.GOAL, f"{new_id()} said so: go to 12, 7, turn left and then back up 30 cm")
        self._look(LookRequest(id=new_id(), question="What is there?"))

    def _on_body(self, body: BodyState) -> None:
        self._boot_id, self.is_driving = body.boot_id, body.moving

    def _on_scan(self, serialised: bytes) -> None:
        if self.relays_scans:
            self._scans.publish(serialised)

    def _on_velocity(self, message: Any) -> None:
        twist = getattr(message, "twist", message)
        self.speed_m_s = twist.linear.x
        is_zero = not twist.linear.x and not twist.angular.z
        self.still_since_s = min(self.still_since_s, time.monotonic()) if is_zero else math.inf


@contextlib.contextmanager
def probing() -> Iterator[Probe]:
    rclpy.init(args=[], signal_handler_options=SignalHandlerOptions.NO)
    try:
        yield Probe()
    finally:
        rclpy.try_shutdown()
