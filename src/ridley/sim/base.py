"""A Turtlebot3's base, with the habits of the real one."""

import cmath
import math
from random import Random
from typing import NamedTuple

import numpy as np

from ridley.contract.grid import Pose
from ridley.contract.sensing import Velocity
from ridley.contract.settings import SimSettings
from ridley.sim.crowd import Crowd
from ridley.sim.world import World


class Chassis(NamedTuple):
    wheel_separation_m: float
    linear_clamp_m_s: float
    angular_clamp_rad_s: float
    servo_limit_units: int
    body_x_m: tuple[float, float]
    half_width_m: float
    lidar_x_m: float


BURGER = Chassis(0.160, 0.2108, 2.635, 265, (-0.102, 0.038), 0.089, -0.032)
WAFFLE = Chassis(0.287, 0.2661, 1.854, 337, (-0.197, 0.069), 0.153, -0.064)

_SERVO_UNITS_PER_M_S = 1263.63
_FIRMWARE_CLAMP_UNITS = 337
_WHEEL_LAG_S = 0.05
_WHEEL_NOISE = 0.01
_READING_NOISE_M, _READING_NOISE_RAD = 0.0002, 0.0005
_FULL_V, _CUT_OFF_V = 12.6, 11.0
_CUT_OFF_AFTER_S = 6.0
_RUN_TIME_S = 2.5 * 3600


class Base:
    """It keeps its last velocity for ever, and a servo ignores a goal that is past its limit."""

    def __init__(self, settings: SimSettings, world: World, crowd: Crowd, rng: Random) -> None:
        self.chassis = chassis = BURGER if settings.robot_model == "burger" else WAFFLE
        self.pose = settings.start_pose
        self.distance_m = 0.0
        self.collisions = 0
        self.refused_commands = 0
        self.voltage = _FULL_V
        self._world = world
        self._crowd = crowd
        self._rng = rng
        self._flat_for_s = 0.0
        # Bringup has been running a while, so the odometry does not start from zero.
        self._odom = Pose(rng.uniform(-2, 2), rng.uniform(-2, 2), rng.uniform(-math.pi, math.pi))
        self._slip = settings.slip * world.slippery
        drift_deg_s = settings.gyro_drift_deg_s * rng.choice((-1, 1)) * world.slippery
        self._drift_rad_s = math.radians(drift_deg_s)
        self._goals_m_s = [0.0, 0.0]
        self._wheels_m_s = [0.0, 0.0]
        self._in_contact = False
        along, across = np.meshgrid(
            np.linspace(*chassis.body_x_m, 12), np.linspace(-1, 1, 14) * chassis.half_width_m
        )
        self._body_points = (along + 1j * across).ravel()

    def command(self, velocity: Velocity) -> None:
        chassis = self.chassis
        linear = _as_firmware_takes_it(velocity.linear_m_s, chassis.linear_clamp_m_s)
        angular = _as_firmware_takes_it(velocity.angular_rad_s, chassis.angular_clamp_rad_s)
        for wheel, side in enumerate((-1, 1)):
            units = int(
                (linear + side * angular * chassis.wheel_separation_m / 2) * _SERVO_UNITS_PER_M_S
            )
            units = max(-_FIRMWARE_CLAMP_UNITS, min(units, _FIRMWARE_CLAMP_UNITS))
            if abs(units) > chassis.servo_limit_units:
                self.refused_commands += 1
            else:
                self._goals_m_s[wheel] = units / _SERVO_UNITS_PER_M_S

    @property
    def velocity(self) -> Velocity:
        left, right = self._wheels_m_s
        return Velocity((left + right) / 2, (right - left) / self.chassis.wheel_separation_m)

    def odometry(self) -> Pose:
        x_m, y_m, yaw_rad = self._odom
        noise = self._rng.gauss
        return Pose(
            noise(x_m, _READING_NOISE_M),
            noise(y_m, _READING_NOISE_M),
            noise(yaw_rad, _READING_NOISE_RAD),
        )

    def reset_odometry(self) -> None:
        self._odom = Pose(0.0, 0.0, 0.0)

    def advance(self, elapsed_s: float) -> None:
        self._crowd.advance(elapsed_s, lambda point: self.gap_to(point, self.pose))
        self._flat_for_s = self._flat_for_s + elapsed_s if self.voltage < _CUT_OFF_V else 0.0
        powered = self._flat_for_s < _CUT_OFF_AFTER_S
        catch_up = 1 - math.exp(-elapsed_s / _WHEEL_LAG_S)
        self._wheels_m_s = [
            speed + (goal * powered * self._rng.gauss(1, _WHEEL_NOISE) - speed) * catch_up
            for speed, goal in zip(self._wheels_m_s, self._goals_m_s, strict=True)
        ]
        # Only driving drains it, so that a simulator left running does not go flat.
        if any(self._goals_m_s) and powered:
            self.voltage -= (_FULL_V - _CUT_OFF_V) * elapsed_s / _RUN_TIME_S
        rolled_m, turned_rad = (rate * elapsed_s for rate in self.velocity)
        grip = 1 - self._rng.uniform(0, 2 * self._slip)
        turned_rad *= grip
        if not self._move(rolled_m * grip, turned_rad):
            turned_rad = 0.0
        # Distance comes from the encoders, which count a slipping wheel; heading from the gyro.
        self._odom = _arc(self._odom, rolled_m, turned_rad + self._drift_rad_s * elapsed_s)

    def gap_to(self, point: complex, pose: Pose) -> float:
        local = (point - complex(pose.x_m, pose.y_m)) * cmath.exp(-1j * pose.yaw_rad)
        rear_m, front_m = self.chassis.body_x_m
        return math.hypot(
            max(rear_m - local.real, local.real - front_m, 0.0),
            max(abs(local.imag) - self.chassis.half_width_m, 0.0),
        )

    def touches_obstacle(self, pose: Pose) -> bool:
        if any(self.gap_to(disc.centre, pose) < disc.radius_m for disc in self._crowd.discs):
            return True
        if not self._world.obstacles.solid.size:
            return False
        points = complex(pose.x_m, pose.y_m) + self._body_points * np.exp(1j * pose.yaw_rad)
        return bool(self._world.obstacles.is_solid(points.real, points.imag).any())

    def _move(self, forward_m: float, turned_rad: float) -> bool:
        pose = _arc(self.pose, forward_m, turned_rad)
        touching = self.touches_obstacle(pose)
        self.collisions += touching and not self._in_contact
        self._in_contact = touching
        if not touching:
            self.pose = pose
            self.distance_m += abs(forward_m)
        return not touching


def _as_firmware_takes_it(value: float, clamp: float) -> float:
    hundredths = int(value * 100) if math.isfinite(value) else 0
    return max(-clamp, min(hundredths / 100, clamp))


def _arc(pose: Pose, forward_m: float, turned_rad: float) -> Pose:
    midway_rad = pose.yaw_rad + turned_rad / 2
    return Pose(
        pose.x_m + forward_m * math.cos(midway_rad),
        pose.y_m + forward_m * math.sin(midway_rad),
        math.remainder(pose.yaw_rad + turned_rad, math.tau),
    )
