"""Places the base's odometry on the grid."""

import math

from ridley.contract.grid import Pose, wrap

_JUMP_M, _JUMP_RAD = 0.15, 1.0
_FASTEST_M_S, _FASTEST_RAD_S = 0.5, 6.0


class Locator:
    """The first reading is the start pose, whatever the odometry says."""

    def __init__(self, start: Pose) -> None:
        self.pose = start
        self.heard_s = -math.inf
        self._odom_origin: Pose | None = None

    def update(self, odom: Pose, now_s: float) -> bool:
        """Returns whether the odometry jumped, as it does on a reset. The robot keeps its place."""
        if not all(map(math.isfinite, odom)):
            return False
        gap_s, self.heard_s = now_s - self.heard_s, now_s
        jumped = False
        if self._odom_origin is not None:
            pose = self._odom_origin.then(odom)
            # However long the silence, the base was stopped within a second of it.
            gap_s = min(gap_s, 1.0)
            jumped = (
                self.pose.distance_to(pose.x_m, pose.y_m) > _JUMP_M + _FASTEST_M_S * gap_s
                or abs(wrap(pose.yaw_rad - self.pose.yaw_rad)) > _JUMP_RAD + _FASTEST_RAD_S * gap_s
            )
            if not jumped:
                self.pose = pose
                return False
        self._odom_origin = self.pose.then(odom.inverse())
        return jumped
