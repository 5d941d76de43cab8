import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ridley.contract.grid import Pose, wrap, yaw_of

metres = st.floats(-100, 100)
poses = st.builds(Pose, metres, metres, st.floats(-math.pi, math.pi))


@given(poses, poses)
def test_inverse_undoes_a_pose(frame, local):
    back = frame.inverse().then(frame.then(local))
    assert back[:2] == pytest.approx(local[:2], abs=1e-9)
    assert wrap(back.yaw_rad - local.yaw_rad) == pytest.approx(0, abs=1e-9)


def test_up_is_north_and_right_is_east():
    assert Pose(0.01, 0, 0).after_steps(2, yaw_of("up"), 0.25) == (0, 0.5)
    assert Pose(0, 0, yaw_of("right")).heading == "east"
