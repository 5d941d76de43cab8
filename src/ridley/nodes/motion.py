"""The `motion` node: `moves`, `stop` and the planner's commands in, `cmd_vel` out. No model."""

import math
from typing import Any

import numpy as np
from nav_msgs.msg import Odometry
from sensor_msgs.msg import LaserScan
from std_msgs.msg import Bool

from ridley.contract import topics
from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose
from ridley.contract.messages import Command, Outcome, Status, new_id
from ridley.contract.requests import MAX_TEXT_CHARS, read_request
from ridley.contract.sensing import Scan
from ridley.contract.settings import MotionSettings
from ridley.navigation.driver import Driver
from ridley.navigation.moves import read_moves
from ridley.nodes.common import HEARTBEAT_S, INPUTS, SENSORS, RidleyNode, run
from ridley.nodes.wheels import Wheels

_LONGEST_GAP_S = 0.07


class MotionNode(RidleyNode):
    def __init__(self) -> None:
        super().__init__("motion")
        settings = self.settings(MotionSettings)
        self._driver = Driver(settings)
        self._wheels = Wheels(self, settings)
        self._announce_state = self.announcer(topics.BODY)
        self._announce_status = self.announcer(topics.STATUS)
        self._ticked_s = -math.inf
        self.create_subscription(Odometry, topics.ODOM, self._on_odometry, SENSORS)
        self.create_subscription(LaserScan, topics.SCAN, self._on_scan, SENSORS)
        self.create_subscription(Bool, topics.STOP, self._on_stop, INPUTS)
        self.take_requests(topics.MOVES, self._on_moves)
        self.listen(topics.COMMAND, self._on_command)
        self.every(_LONGEST_GAP_S, self._tick_if_overdue)
        self.every(HEARTBEAT_S, lambda: self._announce_state(self._driver.state()))

    def close(self) -> None:
        self._wheels.stop()
        self._driver.abandon("cancelled", "the motion node shut down", self.now_s())
        self._announce_state(self._driver.state().model_copy(update={"moving": False}))

    def _on_odometry(self, message: Odometry) -> None:
        self._driver.on_odometry(_planar(message.pose.pose), self.now_s())
        self._tick()

    def _on_scan(self, message: LaserScan) -> None:
        scan = Scan(
            message.angle_min,
            message.angle_increment,
            message.range_min,
            message.range_max,
            np.asarray(message.ranges, np.float64),
        )
        self._driver.on_scan(scan, self.now_s())

    def _on_stop(self, message: Bool) -> None:
        self._driver.hold(message.data, self.now_s())
        self._tick()

    def _on_command(self, command: Command) -> None:
        before = self._driver.finished
        self._driver.obey(command, self.now_s())
        if self._driver.finished is not before:
            self._tick()
            self._announce_state(self._driver.state())

    def _on_moves(self, payload: str) -> None:
        running = Status(id=new_id(), goal=payload[:MAX_TEXT_CHARS], state="running")

        def report(outcome: Outcome) -> None:
            self._announce_status(running.model_copy(update=dict(outcome)))
            self.get_logger().info(f"moves {outcome.state}: {outcome.detail}")

        try:
            request = read_request(payload)
            running = running.model_copy(update={"id": request.id or running.id})
            moves = read_moves(request.text)
        except RidleyError as error:
            report(Outcome(state="failed", detail=str(error)))
            return
        self._announce_status(running)
        self._driver.follow_moves(running.id, moves, report, self.now_s())

    def _tick_if_overdue(self) -> None:
        """Odometry paces the control loop, and this keeps it going when odometry stops."""
        if self.now_s() - self._ticked_s >= _LONGEST_GAP_S:
            self._tick()

    def _tick(self) -> None:
        self._ticked_s = self.now_s()
        if (velocity := self._driver.tick(self._ticked_s)) is not None:
            # The watchdog hears of a move before the wheels do.
            self._announce_state(self._driver.state())
            self._wheels.send(velocity)


def _planar(pose: Any) -> Pose:
    q = pose.orientation
    yaw_rad = math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y * q.y + q.z * q.z))
    return Pose(pose.position.x, pose.position.y, yaw_rad)


def main() -> None:
    run(MotionNode)


if __name__ == "__main__":
    main()
