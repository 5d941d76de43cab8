import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.contract.grid import Pose
from ridley.contract.sensing import Scan, Velocity
from ridley.contract.settings import MotionSettings
from ridley.navigation.guard import Guard

HERE = Pose(1.0, 2.0, 0.7)
FORWARD, BACK, SPIN = Velocity(0.1, 0), Velocity(-0.1, 0), Velocity(0, 1)


def guard_seeing(ranges, angle_min=0.0):
    guard = Guard(MotionSettings())
    guard.see(Scan(angle_min, math.tau / len(ranges), 0.0, 100.0, np.array(ranges)), HERE, 0)
    return guard


@given(st.builds(Velocity, st.floats(), st.floats()), st.floats(0, 10))
def test_no_request_takes_a_burgers_wheel_past_its_limit(wanted, elapsed_s):
    linear, angular = Guard(MotionSettings()).limit(wanted, Velocity(0.2, 1.0), elapsed_s)
    assert abs(linear) + 0.08 * abs(angular) <= 0.2 + 1e-9


@pytest.mark.parametrize("nothing", [0.0, math.nan, math.inf])
def test_no_return_is_no_obstacle(nothing):
    assert guard_seeing([nothing] * 250).objection(FORWARD, HERE, 0) is None


def test_beams_are_placed_by_angle_and_not_by_index():
    ranges = [0.2] + [math.nan] * 249
    assert "ahead" in guard_seeing(ranges).objection(FORWARD, HERE, 0)
    assert guard_seeing(ranges).objection(BACK, HERE, 0) is None
    assert guard_seeing(ranges, math.pi).objection(FORWARD, HERE, 0) is None
    assert "behind" in guard_seeing(ranges, math.pi).objection(BACK, HERE, 0)


def test_a_turn_needs_room_for_the_rear_corners():
    assert guard_seeing([0.3] * 360).objection(SPIN, HERE, 0) is None
    assert "no room" in guard_seeing([0.14] * 360).objection(SPIN, HERE, 0)


def test_a_silent_lidar_forbids_motion_unless_the_owner_says_there_is_none():
    assert "lidar" in guard_seeing([2.0] * 360).objection(FORWARD, HERE, 1)
    assert Guard(MotionSettings(require_lidar=False)).objection(FORWARD, HERE, 1) is None
