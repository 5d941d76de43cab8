"""The `sim` node: a Turtlebot3's bringup and a camera, simulated in real time."""

import math
import time
from typing import Any

from geometry_msgs.msg import TwistStamped
from nav_msgs.msg import Odometry
from pydantic import BaseModel
from rclpy.qos import qos_profile_sensor_data
from rclpy.time import Time
from rosgraph_msgs.msg import Clock
from sensor_msgs.msg import BatteryState, CompressedImage, LaserScan

from ridley.contract import topics
from ridley.contract.grid import Pose
from ridley.contract.pictures import to_jpeg
from ridley.contract.sensing import Velocity
from ridley.contract.settings import SimSettings
from ridley.nodes.common import RidleyNode, run
from ridley.nodes.frames import Transforms
from ridley.nodes.geometry import fill_pose
from ridley.nodes.image_topic import compressed
from ridley.nodes.wheels import velocity_type
from ridley.sim.simulator import ODOMETRY_PERIOD_S, Simulator, Truth

_FRAME_PERIOD_S = 0.3
_EMPTY_V, _FULL_V = 10.5, 12.3


class _LastPose(BaseModel):
    """A real base stays put when its bringup restarts, and its odometry starts from zero."""

    launch_id: str
    pose: Pose


class SimNode(RidleyNode):
    """Its topics are always under `sim/`, so it can never pass for a real base."""

    def __init__(self) -> None:
        super().__init__("sim")
        settings = self.settings(SimSettings)
        self._simulator = Simulator(settings)
        self._launch_id = settings.launch_id
        self._note = self.keeper(settings).note("sim", _LastPose)
        if (last := self._note.last) and last.launch_id and last.launch_id == settings.launch_id:
            self._simulator.base.pose = last.pose
            self._simulator.base.reset_odometry()
        self._transforms = Transforms(self)
        # As the real bringup names them.
        self._frame = f"{self.get_namespace().strip('/')}/".lstrip("/")
        self._began_s = self._advanced_s = time.monotonic()
        self._ticks = 0
        self._yaw_rad = self._simulator.base.odometry().yaw_rad
        prefix = topics.SIM_PREFIX
        self._odom = self.create_publisher(Odometry, prefix + topics.ODOM, 10)
        self._scan = self.create_publisher(LaserScan, prefix + topics.SCAN, qos_profile_sensor_data)
        self._battery = self.create_publisher(BatteryState, prefix + topics.BATTERY, 10)
        self._frames = self.create_publisher(CompressedImage, topics.SIM_CAMERA, 1)
        self._announce_truth = self.announcer(topics.JsonTopic(topics.SIM_TRUTH, Truth))
        keeps_time = self.get_clock().ros_time_is_active
        self._sim_time = self.create_publisher(Clock, "/clock", 1) if keeps_time else None
        self.create_subscription(
            velocity_type(settings), prefix + topics.CMD_VEL, self._on_velocity, 10
        )
        self.every(ODOMETRY_PERIOD_S, self._tick)
        self.start_worker(self._film, niceness=5)

    def _on_velocity(self, message: Any) -> None:
        twist = message.twist if isinstance(message, TwistStamped) else message
        self._advance()
        self._simulator.base.command(Velocity(twist.linear.x, twist.angular.z))

    def _advance(self) -> None:
        now_s = time.monotonic()
        # Time that this process missed is dropped, so that the robot cannot jump through a wall.
        self._simulator.base.advance(min(now_s - self._advanced_s, 2 * ODOMETRY_PERIOD_S))
        self._advanced_s = now_s

    def _tick(self) -> None:
        self._advance()
        if self._sim_time:
            self._sim_time.publish(
                Clock(clock=Time(seconds=self._advanced_s - self._began_s).to_msg())
            )
        self._publish_odometry()
        self._publish_battery()
        if self._ticks % self._simulator.ticks_per_scan == 0:
            self._publish_scan()
            self._announce_truth(self._simulator.truth())
            self._note.put(_LastPose(launch_id=self._launch_id, pose=self._simulator.base.pose))
        self._ticks += 1

    def _publish_odometry(self) -> None:
        base, scanner = self._frame + "base_footprint", self._frame + "base_scan"
        message = self.stamped(Odometry(child_frame_id=base), self._frame + "odom")
        odom, twist = self._simulator.base.odometry(), message.twist.twist
        fill_pose(message.pose.pose, odom)
        twist.linear.x = self._simulator.base.velocity.linear_m_s
        # The real base does not wrap this difference either, so it spikes when the yaw passes pi.
        twist.angular.z = (odom.yaw_rad - self._yaw_rad) / ODOMETRY_PERIOD_S
        self._yaw_rad = odom.yaw_rad
        self._odom.publish(message)
        if self._transforms.is_heard:
            lidar = Pose(self._simulator.base.chassis.lidar_x_m, 0, 0)
            self._transforms.send((message.header.frame_id, base, odom), (base, scanner, lidar))

    def _publish_scan(self) -> None:
        scan = self._simulator.scan()
        message = LaserScan(
            angle_min=scan.angle_min_rad,
            angle_max=scan.angle_min_rad + (len(scan.ranges_m) - 1) * scan.angle_step_rad,
            angle_increment=scan.angle_step_rad,
            scan_time=scan.sweep_s,
            range_min=scan.range_min_m,
            range_max=scan.range_max_m,
        )
        message.ranges.extend(scan.ranges_m.tolist())
        self._scan.publish(self.stamped(message, self._frame + "base_scan"))

    def _publish_battery(self) -> None:
        voltage = self._simulator.base.voltage
        # Like the real base's, this runs from 0 to past 100, and not from 0 to 1.
        percentage = 100 * (voltage - _EMPTY_V) / (_FULL_V - _EMPTY_V)
        message = BatteryState(
            voltage=voltage, percentage=percentage, design_capacity=1.8, present=True
        )
        self._battery.publish(self.stamped(message, ""))

    def _film(self) -> None:
        drawn_at: Pose | None = None
        jpeg = b""
        while self.context.ok():
            time.sleep(_FRAME_PERIOD_S)
            if not self._frames.get_subscription_count():
                continue
            stamp, pose = self.get_clock().now().to_msg(), self._simulator.base.pose
            if drawn_at is None or math.dist(pose, drawn_at) > 1e-3:
                drawn_at, jpeg = pose, to_jpeg(self._simulator.picture())
            frame = compressed(self, jpeg)
            frame.header.stamp = stamp
            self._frames.publish(frame)


def main() -> None:
    run(SimNode)


if __name__ == "__main__":
    main()
