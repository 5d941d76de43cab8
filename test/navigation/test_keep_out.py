import math

import pytest

from ridley.contract.messages import Reach, Spin
from ridley.sim.crowd import Disc
from support.floors import assert_reaches, body_in, drawn_map, go


@pytest.fixture(params=["rectangle", "mask"])
def body(request, tmp_path):
    """The zone is cells (3, 4) to (5, 4), and hides something that the lidar cannot see."""
    zones = {"keep_out": {"stairs": [5, 4, 3, 4]}}
    if request.param == "mask":
        zones = {"keep_out_mask": drawn_map(tmp_path, [(0.625 + 1j, 1.375 + 1j)], "mask", 0.25)}
    body = body_in(start_x=4, **zones)
    body.simulator.crowd.discs += [Disc(x + 1j, 0.125, low=True) for x in (0.75, 0.9, 1.1, 1.25)]
    return body


def test_a_path_goes_round_a_zone(body):
    assert_reaches(body, 1 + 2j)


def test_a_goal_in_a_zone_is_refused(body):
    assert "(4, 4) is in" in go(body, 1 + 1j).detail
    assert "keep-out zone" in body.follow_moves(["up"] * 4).detail
    assert body.simulator.base.distance_m == 0


def test_moves_stop_short_of_a_zone_and_can_leave_it(body):
    outcome = body.follow_moves(["up"] * 8)
    assert "a keep-out zone lies ahead during move 3 (up)" in outcome.detail
    assert_reaches(body, 1 + 0j)


def test_a_zone_binds_reversing(body):
    body.perform(Spin(angle_rad=math.pi))
    outcome = body.perform(Reach(x_m=1, y_m=2, way="reverse"))
    assert "keep-out zone lies behind" in outcome.detail
    assert body.simulator.base.collisions == 0


def test_a_robot_inside_a_zone_does_not_move():
    body = body_in(keep_out=[-4, -4, 4, 4])
    assert "inside the keep-out zone '1'" in go(body, 3j).detail
    assert body.simulator.base.distance_m == 0


def test_roaming_needs_leave_and_ends_when_that_is_withdrawn():
    body = body_in()
    body.driver.may_roam = False
    assert "cannot see stairs" in go(body, 1j, roams=True).detail
    assert body.simulator.base.distance_m == 0
    body.driver.may_roam = True
    assert go(body, 0.25j, roams=True).state == "succeeded"
    body.on_tick = lambda _velocity: setattr(body.driver, "may_roam", False)
    assert "withdrawn" in go(body, 2j, roams=True).detail
