"""Hands a wheeled base's odometry and scans to the driver: all of them, unless the robot rests."""

import math
from collections.abc import Callable

from nav_msgs.msg import Odometry
from sensor_msgs.msg import LaserScan

from ridley.contract import topics
from ridley.contract.grid import Pose
from ridley.navigation.driver import Driver
from ridley.nodes.common import SENSORS, RidleyNode
from ridley.nodes.geometry import planar, scan_of
from ridley.nodes.map_topics import MapTopics
from ridley.nodes.throttle import Throttled

RESTING_PERIOD_S = 0.25

_RESTS_AFTER_S = 5.0
_STILL_M, _STILL_RAD = 0.001, 0.003
# With the wait for odometry, short of the age at which the guard calls a scan stale.
_RESTING_SCAN_S = 0.3


class Senses:
    def __init__(
        self, node: RidleyNode, driver: Driver, maps: MapTopics, tick: Callable[[], None]
    ) -> None:
        self._node, self._driver, self._maps, self._tick = node, driver, maps, tick
        self._reading, self._stirred_s = Pose(0, 0, 0), math.inf
        self._waiting: tuple[LaserScan, float] | None = None
        resting = Throttled(0.8 * RESTING_PERIOD_S, lambda: self.is_resting)
        node.create_subscription(
            Odometry, topics.ODOM, self._on_odometry, SENSORS, callback_group=resting
        )
        node.create_subscription(LaserScan, topics.SCAN, self._on_scan, SENSORS)

    @property
    def is_resting(self) -> bool:
        return not self._driver.moving and self._node.now_s() > self._stirred_s + _RESTS_AFTER_S

    def catch_up(self) -> None:
        """Before a drive, so that it sets off on the newest scan."""
        if self._waiting:
            (message, heard_s), self._waiting = self._waiting, None
            self._maps.take_new_chart()
            self._driver.around.on_scan(scan_of(message), heard_s, self.is_resting)

    def _on_odometry(self, message: Odometry) -> None:
        reading, now_s, around = planar(message.pose.pose), self._node.now_s(), self._driver.around
        step, self._reading = self._reading.inverse().then(reading), reading
        has_moved = not (step.distance_to(0, 0) < _STILL_M and abs(step.yaw_rad) < _STILL_RAD)
        if has_moved:
            # A joystick has it, and where the waiting scan was taken is not known.
            self._waiting = None
        is_unplaced = around.is_lost or around.is_taking_bearings or not around.homing.frame
        if has_moved or self._driver.moving or is_unplaced or now_s < self._stirred_s:
            self._stirred_s = now_s
        self._driver.on_odometry(reading, now_s)
        if now_s > around.scanned_s + _RESTING_SCAN_S:
            self.catch_up()
        self._tick()
        self._maps.place_odometry(message.header.frame_id)

    def _on_scan(self, message: LaserScan) -> None:
        self._waiting = message, self._node.now_s()
        if not self.is_resting:
            self.catch_up()
