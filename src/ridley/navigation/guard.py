"""The last step before `cmd_vel`: nothing that passes it is too fast, or aimed at an obstacle."""

import math

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.sensing import Floats, Scan, Velocity
from ridley.contract.settings import MotionSettings
from ridley.navigation.profiles import PROFILES

_SCAN_STALE_S = 0.8
# Measured from the lidar, which cannot see nearer than 0.16 m, and is up to a sweep behind.
_STOP_RANGE_M = 0.27
_SIDE_MARGIN_M = 0.015
_ACCELERATION_M_S2 = 0.6
_ACCELERATION_RAD_S2 = 4.0


class Guard:
    def __init__(self, settings: MotionSettings) -> None:
        self._settings = settings
        self._profile = PROFILES[settings.robot_model]
        self._obstacles: Floats = np.empty((0, 2))
        self._scan_heard_s = -math.inf

    def see(self, scan: Scan, pose: Pose, now_s: float) -> None:
        """Keeps the returns in the grid's frame, so that they stay put as the robot moves on."""
        ranges = scan.ranges_m
        # Zero, NaN and infinity all mean no return, depending on the lidar.
        beams = np.flatnonzero(
            np.isfinite(ranges)
            & (ranges > 0)
            & (ranges >= scan.range_min_m)
            & (ranges <= scan.range_max_m)
        )
        angles = pose.yaw_rad + scan.angle_min_rad + beams * scan.angle_step_rad
        lidar = pose.after_metres(self._profile.lidar_x_m, pose.yaw_rad)
        self._obstacles = lidar + ranges[beams, None] * np.c_[np.cos(angles), np.sin(angles)]
        self._scan_heard_s = now_s

    def objection(self, velocity: Velocity, pose: Pose, now_s: float) -> str | None:
        """Why the robot may not move like this now, if it may not."""
        if self._settings.require_lidar and now_s - self._scan_heard_s > _SCAN_STALE_S:
            return "no lidar scans are arriving on `scan`"
        if not self._obstacles.size:
            return None
        profile = self._profile
        cos, sin = math.cos(pose.yaw_rad), math.sin(pose.yaw_rad)
        ahead, left = ((self._obstacles - pose[:2]) @ [[cos, -sin], [sin, cos]]).T
        if not velocity.linear_m_s:
            too_near = np.hypot(ahead, left) < profile.swept_radius_m
            return "there is no room to turn" if too_near.any() else None
        onward = (ahead - profile.lidar_x_m) * math.copysign(1, velocity.linear_m_s)
        in_lane = np.abs(left) < profile.half_width_m + _SIDE_MARGIN_M
        if (in_lane & (onward > 0) & (onward < _STOP_RANGE_M)).any():
            return f"the way {'ahead' if velocity.linear_m_s > 0 else 'behind'} is blocked"
        return None

    def limit(self, wanted: Velocity, previous: Velocity, elapsed_s: float) -> Velocity:
        if not all(map(math.isfinite, wanted)):
            return Velocity()
        settings, profile = self._settings, self._profile
        linear = _ramp(
            wanted.linear_m_s,
            previous.linear_m_s,
            _ACCELERATION_M_S2 * elapsed_s,
            settings.max_speed_m_s,
        )
        angular = _ramp(
            wanted.angular_rad_s,
            previous.angular_rad_s,
            _ACCELERATION_RAD_S2 * elapsed_s,
            settings.max_turn_rad_s,
        )
        # Both are scaled together, so that the curve stays the same.
        outer_wheel = abs(linear) + abs(angular) * profile.wheel_separation_m / 2
        scale = profile.max_wheel_m_s / max(outer_wheel, profile.max_wheel_m_s)
        return Velocity(linear * scale, angular * scale)


def _ramp(wanted: float, previous: float, gain: float, top: float) -> float:
    """Speeding up is gradual; slowing down never is."""
    reachable = (abs(previous) if wanted * previous > 0 else 0.0) + gain
    return math.copysign(min(abs(wanted), reachable, top), wanted)
