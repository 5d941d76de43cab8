"""ROS's poses and scans, to and from Ridley's."""

import math
from typing import Any

import numpy as np
from sensor_msgs.msg import LaserScan

from ridley.contract.grid import Pose
from ridley.contract.sensing import Scan


def planar(pose: Any) -> Pose:
    q = pose.orientation
    # This form suits a quaternion of any length, such as people type.
    yaw_rad = math.atan2(2 * (q.w * q.z + q.x * q.y), q.w * q.w + q.x * q.x - q.y * q.y - q.z * q.z)
    return Pose(pose.position.x, pose.position.y, yaw_rad)


def fill_pose(message: Any, pose: Pose) -> None:
    message.position.x, message.position.y = float(pose.x_m), float(pose.y_m)
    message.orientation.z = math.sin(pose.yaw_rad / 2)
    message.orientation.w = math.cos(pose.yaw_rad / 2)


def frame_of(message: Any) -> str:
    """Without the prefix that a namespace gives it."""
    return str(message.header.frame_id).rpartition("/")[2]


def scan_of(message: LaserScan) -> Scan:
    return Scan(
        message.angle_min,
        message.angle_increment,
        message.range_min,
        message.range_max,
        np.asarray(message.ranges, np.float64),
        message.scan_time or abs(message.time_increment) * len(message.ranges),
    )
