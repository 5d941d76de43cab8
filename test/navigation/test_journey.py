import cmath
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ridley.contract.sensing import Velocity
from ridley.navigation.points import position
from ridley.sim.crowd import Disc
from support.floors import ROOM, assert_reaches, body_in, drawn_map, go, wait

BASES = ["burger", "waffle"]
PARTITION = [(-2 + 1j, 0.9 + 1j), (1.7 + 1j, 3 + 1j)]


@settings(max_examples=12)
@given(
    st.floats(0, 0.25),
    st.floats(-0.6, 0.6),
    st.sampled_from(BASES),
    st.sampled_from(["lds-01", "lds-02"]),
    st.booleans(),
)
def test_it_passes_a_70_cm_doorway_wherever_that_lies(
    tmp_path_factory, shift_m, slant_rad, robot_model, lidar, has_map
):
    door, along = complex(0.8, 1.2) + shift_m * (1 + 1j), cmath.exp(1j * slant_rad)
    sides = [(door + way * 0.35 * along, door + way * 5 * along) for way in (1, -1)]
    world = drawn_map(tmp_path_factory.mktemp("door"), ROOM + sides)
    body = body_in(
        world, start_y=-3, robot_model=robot_model, lidar=lidar, map=world if has_map else "none"
    )
    assert_reaches(body, 0.5 + 3j, within_m=0.04)


def test_only_a_burger_fits_a_35_cm_gap(tmp_path):
    world = drawn_map(tmp_path, [*ROOM, (-2 + 1j, 1j), (0.35 + 1j, 3 + 1j)])
    assert_reaches(body_in(world, map=world), 2j)
    waffle = body_in(world, map=world, robot_model="waffle")
    assert "leave no way" in go(waffle, 2j).detail
    assert waffle.simulator.base.distance_m == 0


def test_it_blends_corners_and_ends_square_to_the_grid(tmp_path):
    world = drawn_map(tmp_path, ROOM + PARTITION)
    body, speeds = body_in(world, map=world, start_heading="northeast"), []
    body.on_tick = lambda velocity: speeds.append(velocity.linear_m_s)
    assert_reaches(body, 2j)
    rolling = [tick for tick, speed in enumerate(speeds) if speed]
    assert min(speeds[rolling[0] + 10 : rolling[-1] - 25]) > 0.05
    assert abs(math.remainder(body.simulator.base.pose.yaw_rad, math.pi / 4)) < 0.03


def test_it_faces_the_way_that_it_is_told_to():
    body = body_in()
    assert go(body, 1 + 1j, yaw_rad=-2.0).state == "succeeded"
    assert body.simulator.base.pose.yaw_rad == pytest.approx(-2.0, abs=0.02)


@pytest.mark.parametrize("lidar", ["lds-01", "lds-02", "lds-03", "gazebo"])
def test_it_goes_round_a_box_that_appears_in_a_hall_too_wide_to_see(lidar):
    body = body_in(start_x=8, lidar=lidar)

    def drop(_velocity):
        if body.simulator.base.pose.y_m > 0.5 and not body.simulator.crowd.discs:
            body.simulator.crowd.discs.append(Disc(2 + 1.1j, 0.25))

    body.on_tick = drop
    assert_reaches(body, 2 + 2.5j)
    assert body.simulator.base.distance_m < 3.1


def test_it_takes_another_door_when_one_is_blocked(tmp_path):
    walls = [(-2 + 1j, -0.4 + 1j), (0.4 + 1j, 1.8 + 1j), (2.6 + 1j, 3 + 1j)]
    world = drawn_map(tmp_path, ROOM + walls)
    body = body_in(world, map=world)
    body.simulator.crowd.discs.append(Disc(1j, 0.3))
    assert_reaches(body, 2j)


def test_it_goes_to_see_whether_a_door_is_still_blocked(tmp_path):
    walls = [*PARTITION, (-0.6 + 1j, -0.6 - 1j)]
    world = drawn_map(tmp_path, ROOM + walls)
    body = body_in(world, map=world, start_x=5)
    body.simulator.crowd.discs.append(Disc(1.3 + 1j, 0.3))
    assert "blocked" in go(body, 1.25 + 2j).detail
    assert_reaches(body, -1.25 + 0.25j)
    body.simulator.crowd.discs.clear()
    assert_reaches(body, 1.25 + 2j)


@pytest.mark.parametrize(
    ("goal", "has_map", "cause"),
    [
        (1 + 2.5j, True, "leave no way"),
        (1 + 2.5j, False, "every way there is blocked"),
        (1 + 1j, True, "in an obstacle on the map"),
        (1 + 0.87j, True, "too close to a mapped obstacle"),
        (1 + 0.93j, False, "something is there"),
    ],
)
def test_an_unreachable_goal_fails_with_the_reason(tmp_path, goal, has_map, cause):
    world = drawn_map(tmp_path, [*ROOM, (-2 + 1j, 3 + 1j)])
    body = body_in(world, map=world if has_map else "none")
    outcome = go(body, goal)
    assert (outcome.state, body.simulator.base.collisions) == ("failed", 0)
    assert cause in outcome.detail
    assert not has_map or body.simulator.base.distance_m == 0


def test_a_search_for_a_way_has_a_limit(tmp_path):
    world = drawn_map(tmp_path, [(-5 + 4j, 5 + 4j)])
    body = body_in(world, max_detour_m=1)
    assert "found no way there in" in go(body, 4.5j).detail


@pytest.mark.parametrize("heading", ["north", "east", "south", "northeast"])
def test_a_waffle_with_no_room_to_turn_works_its_way_out(tmp_path, heading):
    world = drawn_map(tmp_path, [(0.26 - 2j, 0.26 + 2j)])
    assert_reaches(body_in(world, robot_model="waffle", start_heading=heading), -1 - 1j)


def test_a_waffle_backs_out_of_a_dead_end(tmp_path):
    walls = [(x - 0.6j, x + 0.4j) for x in (-0.27, 0.27)] + [(-0.3 + 0.4j, 0.3 + 0.4j)]
    assert_reaches(body_in(drawn_map(tmp_path, walls), robot_model="waffle"), 1 - 1.5j)


def test_it_keeps_within_the_bounds_on_a_detour():
    body, west_m = body_in(), []
    body.simulator.crowd.discs.append(Disc(0.15 + 1j, 0.25))
    body.on_tick = lambda _velocity: west_m.append(body.simulator.base.pose.x_m)
    assert_reaches(body, 2j)
    assert min(west_m) > -0.125


@pytest.mark.parametrize("robot_model", BASES)
def test_it_touches_nobody_in_a_crowd(robot_model):
    body = body_in("home", people=4, robot_model=robot_model, seed=5)
    for goal in (3j, 0j):
        assert_reaches(body, goal, within_m=0.06)


def test_a_far_goal_on_open_ground_is_planned_round_what_is_near():
    body = body_in(bounds=(-2000, -2000, 2000, 2000))
    body.simulator.crowd.discs.append(Disc(0.7 + 0.7j, 0.2))
    body.on_tick = lambda _v: 15 < body.now_s < 15.1 and body.driver.hold(True, body.now_s)
    assert go(body, 150 + 150j).state == "cancelled"
    assert abs(position(body.simulator.base.pose)) > 2
    assert body.simulator.base.collisions == 0


def test_a_base_that_answers_late_still_arrives():
    body, queue = body_in(start_x=4, start_y=4), [Velocity()] * 4
    command = body.simulator.base.command
    body.simulator.base.command = lambda velocity: (queue.append(velocity), command(queue.pop(0)))
    assert_reaches(body, 0.25 + 0.5j)
    wait(body, 1)
    assert abs(position(body.simulator.base.pose) - (0.25 + 0.5j)) < 0.03
