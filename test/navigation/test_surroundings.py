import numpy as np
import pytest

from ridley.contract.grid import Pose
from ridley.contract.maps import FREE, OCCUPIED, UNKNOWN
from ridley.navigation.charts import Chart
from ridley.navigation.points import position
from ridley.sim.crowd import Disc
from support.floors import ROOM, assert_reaches, body_in, drawn_map, go, wait

LIDARS = ["lds-01", "lds-02", "lds-03", "gazebo"]
FURNISHED = [*ROOM, (1 + 1j, 3 + 1j), (-2 + 2.5j, -1 + 2.5j)]


def grid_at(body, *points):
    return Chart(body.floor()).at(np.array(points)).tolist()


def is_near_an_obstacle(body, point):
    return bool((np.abs(body.driver.around.obstacles() - point) < 0.1).any())


def error_m(body):
    return abs(position(body.state().pose) - position(body.simulator.base.pose))


@pytest.mark.parametrize("lidar", LIDARS)
def test_no_return_is_unknown_and_not_clear(tmp_path, lidar):
    body = body_in(drawn_map(tmp_path, [(-1 + 1.52j, 1 + 1.52j)]), lidar=lidar)
    assert grid_at(body, 0.1 + 1j, 0.1 + 1.58j, 1.2 + 0.3j) == [FREE, UNKNOWN, UNKNOWN]
    assert OCCUPIED in grid_at(body, 0.025 + 1.475j, 0.075 + 1.475j)


@pytest.mark.parametrize("lidar", LIDARS)
@pytest.mark.parametrize("walls", [ROOM, []], ids=["before a wall", "in the open"])
def test_an_obstacle_that_leaves_is_forgotten(tmp_path, lidar, walls):
    body = body_in(drawn_map(tmp_path, walls), lidar=lidar, start_y=3)
    body.simulator.crowd.discs.append(Disc(1.5j, 0.15))
    outcome = body.follow_moves(["up"] * 5)
    assert "the way ahead is blocked during move 2 (up)" in outcome.detail
    assert is_near_an_obstacle(body, 1.35j)
    body.simulator.crowd.discs.clear()
    assert body.follow_moves(["up"] * 3).state == "succeeded"


@pytest.mark.parametrize("lidar", LIDARS)
@pytest.mark.parametrize("speed_m_s", [0.1, 0.8])
def test_an_obstacle_that_enters_the_blind_band_is_remembered(lidar, speed_m_s):
    body = body_in(start_x=8, start_y=8, lidar=lidar)
    body.simulator.crowd.discs.append(disc := Disc(2 + 2.8j, 0.03))
    while disc.centre.imag > 2.08:
        disc.centre = complex(2, max(disc.centre.imag - speed_m_s * 0.05, 2.08))
        body.tick()
    wait(body, 10)
    assert not (body.simulator.scan().ranges_m < np.inf).any() or lidar == "lds-01"
    assert "blocked" in body.follow_moves(["up"]).detail
    assert_reaches(body, 2 + 3j)


def test_a_dark_leg_that_an_lds_02_loses_within_a_metre_is_still_avoided(tmp_path):
    body = body_in(drawn_map(tmp_path, ROOM), lidar="lds-02")
    body.simulator.crowd.discs.append(Disc(1.5j, 0.03))
    scan = body.simulator.scan

    def filtered():
        sweep = scan()
        sweep.ranges_m[sweep.ranges_m < 1] = np.nan
        return sweep

    body.simulator.scan = filtered
    assert "blocked" in body.follow_moves(["up"] * 8).detail
    assert_reaches(body, 2j)


@pytest.mark.parametrize("lidar", LIDARS)
def test_scans_take_out_the_drift_that_odometry_builds_up(tmp_path, lidar):
    world, errors_m = drawn_map(tmp_path, FURNISHED), []
    for match_scans in (True, False):
        body = body_in(world, lidar=lidar, slip=0.03, gyro_drift_deg_s=0.1, match_scans=match_scans)
        body.follow_moves(["left"] * 4 + ["up"] * 6 + ["right"] * 5 + ["up"] * 6)
        errors_m.append(error_m(body))
    assert errors_m[0] < 0.03 < 0.09 < errors_m[1]


def test_people_in_an_empty_hall_do_not_drag_the_pose():
    body = body_in(start_x=20, start_y=20, people=3)
    wait(body, 30)
    assert error_m(body) < 0.01


def test_with_a_map_the_start_is_only_a_first_guess(tmp_path):
    world = drawn_map(tmp_path, FURNISHED)
    body = body_in(world, map=world, believing={"start_x": -3, "start_heading": "southwest"})
    assert (body.state().cell, body.state().heading) == ((0, 0), "north")
    assert_reaches(body, 1 + 2j)


def test_a_robot_that_is_carried_off_finds_itself_again(tmp_path):
    world = drawn_map(tmp_path, FURNISHED)
    body = body_in(world, map=world)
    body.simulator.base.pose = Pose(1.5, 2.8, 0.4)
    wait(body, 5)
    assert_reaches(body, 2j)


def test_between_two_like_places_it_stays_still_until_it_is_told_where_it_is(tmp_path):
    world = drawn_map(tmp_path, ROOM)
    body = body_in(world, map=world, start_x=-4, start_y=-4, believing={"start_x": 2, "start_y": 4})
    assert "does not show where" in go(body, 1j).detail
    assert body.simulator.base.distance_m == 0
    body.driver.around.on_guess(Pose(-0.7, -1.2, 1.3))
    assert_reaches(body, 1j)


def test_clutter_far_from_any_mapped_wall_does_not_make_it_lost(tmp_path):
    world = drawn_map(tmp_path, [(-4 + 4.8j, 4 + 4.8j)])
    body = body_in(world, map=world)
    body.simulator.crowd.discs += [Disc(1.2 * 1j**quarter + 0.6j, 0.3) for quarter in range(4)]
    wait(body, 8)
    assert_reaches(body, 0.75j)


def test_another_localisers_pose_outranks_the_scans(tmp_path):
    body = body_in(drawn_map(tmp_path, FURNISHED))
    taken_s, taken_at = body.now_s, body.state().pose
    body.follow_moves(["up"])
    body.driver.around.on_localiser(taken_at._replace(x_m=0.08), taken_s)
    wait(body, 3)
    assert body.state().pose[:2] == pytest.approx((0.08, 0.25), abs=0.015)


def test_a_journey_goes_on_to_its_goal_after_a_leap_of_the_pose():
    body = body_in()

    def leap(_velocity):
        if body.now_s > 3 and not body.driver.around.leaps:
            body.driver.around.on_localiser(Pose(1, 1, 0), body.now_s)

    body.on_tick = leap
    assert go(body, 2j).detail.startswith("at (0, 8)")


def test_a_leap_of_the_pose_ends_a_list_of_moves():
    body = body_in()
    body.on_tick = lambda _v: body.now_s > 3 and body.driver.around.on_localiser(Pose(5, 5, 0), 9)
    assert "somewhere else" in body.follow_moves(["up"] * 8).detail


def test_a_wall_on_the_owners_map_binds_even_if_the_lidar_sees_through_it(tmp_path):
    glass = drawn_map(tmp_path, [*FURNISHED, (-0.4 + 0.8j, 0.4 + 0.8j)], "glass")
    body = body_in(drawn_map(tmp_path, FURNISHED), map=glass)
    assert "blocked" in body.follow_moves(["up"] * 6).detail
    assert_reaches(body, 1.5j)
    assert body.simulator.base.distance_m > 1.9
