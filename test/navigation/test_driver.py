import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ridley.contract.grid import GRID_WAYS
from ridley.contract.messages import Command, Halt, Reach, Spin
from ridley.contract.sensing import Velocity
from ridley.navigation.moves import read_moves
from support.offline import offline_robot

FAR = Reach(x_m=0, y_m=5, way="path")
STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


def body_at(x=0, y=0, heading="north", **arguments):
    return offline_robot(start_x=x, start_y=y, start_heading=heading, **arguments).body


def under_way(moves=("up",) * 20):
    body, outcomes = body_at(), []
    body.driver.follow_moves("list", list(moves), outcomes.append, body.now_s)
    for _ in range(40):
        body.tick()
    assert body.simulator.base.velocity.linear_m_s > 0.15
    return body, outcomes


def assert_stands_at(body, cell, heading=None):
    truth = body.simulator.truth()
    assert truth.pose.distance_to(cell[0] * 0.25, cell[1] * 0.25) < 0.015
    assert heading in (None, truth.heading)
    assert body.simulator.base.velocity == pytest.approx((0, 0), abs=0.01)
    assert body.simulator.base.refused_commands == 0


@pytest.mark.parametrize("robot_model", ["burger", "waffle"])
@pytest.mark.parametrize(
    ("start", "moves", "cell", "heading"),
    [
        ((0, 0, "north"), "step forward, turn right, step forward", (1, 1), "east"),
        ((25, 24, "south"), "right, right, up", (27, 25), "north"),
        ((5, 5, "west"), "up-right, step forward, turn left, turn left", (7, 7), "southwest"),
    ],
)
def test_moves_end_where_they_should(robot_model, start, moves, cell, heading):
    body = body_at(*start, robot_model=robot_model)
    assert body.follow_moves(read_moves(moves)).state == "succeeded"
    assert_stands_at(body, cell, heading)


@settings(max_examples=25)
@given(st.lists(st.sampled_from(list(GRID_WAYS)), min_size=1, max_size=20), st.integers(0, 99))
def test_errors_do_not_add_up_over_a_list(moves, seed):
    body = body_at(25, 25, seed=seed)
    body.follow_moves(moves)
    steps = [STEPS[way] for move in moves for way in move.split("-")]
    assert_stands_at(body, [25 + sum(axis) for axis in zip(*steps, strict=True)])


@settings(max_examples=25)
@given(st.integers(0, 49), st.integers(0, 49), st.sampled_from(["north", "west", "southeast"]))
def test_a_cell_is_reached_in_a_straight_line(x, y, heading):
    body = body_at(20, 30, heading)
    assert body.perform(Reach(x_m=x / 4, y_m=y / 4, way="path")).state == "succeeded"
    assert_stands_at(body, (x, y))
    assert body.simulator.truth().distance_m == pytest.approx(
        math.hypot(x - 20, y - 30) / 4, abs=0.04
    )


def test_a_spin_goes_the_long_way_when_told_to():
    body, yaws = body_at(), []
    advance = body.simulator.base.advance
    body.simulator.base.advance = lambda s: (
        advance(s),
        yaws.append(body.simulator.base.velocity[1] * s),
    )
    body.perform(Spin(angle_rad=-2.5 * math.pi))
    assert sum(yaws) == pytest.approx(-2.5 * math.pi, abs=0.03)


def test_a_list_that_leaves_the_world_is_refused_before_its_first_move():
    body = body_at()
    outcome = body.follow_moves(["up", "right", "left", "left"])
    assert outcome.state == "failed"
    assert "moves 3 to 4 (left): cell (-1, 1) is outside the world" in outcome.detail
    assert body.simulator.truth().distance_m == 0


@pytest.mark.parametrize("way", ["straight", "reverse"])
def test_it_stops_short_of_a_wall_and_says_so(way):
    body = body_at(world="home")
    outcome = body.perform(Reach(x_m=0, y_m=-0.95, way=way))
    assert (outcome.state, body.simulator.truth().collisions) == ("failed", 0)
    assert "blocked" in outcome.detail


def test_a_new_list_replaces_the_running_one_and_ends_on_a_cell():
    body, outcomes = under_way()
    assert body.follow_moves(["right"]).state == "succeeded"
    assert [outcome.state for outcome in outcomes] == ["cancelled"]
    assert_stands_at(body, (1, body.state().cell.y), "east")


def test_a_list_is_cancelled_by_its_own_id_only():
    body, outcomes = under_way()
    for only, states in (("another", []), ("list", ["cancelled"])):
        command = Command(id=only, boot_id=body.driver.boot_id, action=Halt(only=only))
        body.driver.obey(command, body.now_s)
        assert [outcome.state for outcome in outcomes] == states


def test_stop_holds_and_its_release_resumes_nothing():
    body, outcomes = under_way()
    body.driver.hold(True, body.now_s)
    assert body.driver.tick(body.now_s) == Velocity()
    assert "held" in body.follow_moves(["up"]).detail
    body.driver.hold(False, body.now_s)
    assert body.driver.tick(body.now_s + 1) is None
    assert [outcome.state for outcome in outcomes] == ["cancelled"]


def test_silent_odometry_stops_the_wheels():
    body, outcomes = under_way()
    assert body.driver.tick(body.now_s + 0.6) == Velocity()
    for tick in range(13, 80):
        body.driver.tick(body.now_s + tick / 20)
    assert "no odometry" in outcomes[0].detail


def test_silent_odometry_is_not_taken_for_a_stall():
    body, _ = under_way()
    for tick in range(1, 80):
        body.driver.tick(body.now_s + tick / 20)
    assert not body.driver.guard.is_stalled


def test_an_odometry_reset_stops_the_robot_and_keeps_its_place():
    body, outcomes = under_way()
    before = body.driver.state().pose
    body.simulator.base.reset_odometry()
    body.tick()
    assert "jumped" in outcomes[0].detail
    assert body.driver.state().pose == pytest.approx(before)


def test_a_base_that_ignores_commands_is_noticed():
    body = body_at()
    body.simulator.base.command = lambda _velocity: None
    assert "does not move" in body.perform(FAR).detail


def test_a_command_lapses_when_the_planner_stops_repeating_it():
    body = body_at()
    body.driver.obey(Command(id="a", boot_id=body.driver.boot_id, action=FAR), body.now_s)
    assert "lost contact" in body.state().finished["a"].detail
    assert body.simulator.truth().distance_m < 0.35


def test_a_command_for_an_earlier_run_is_ignored():
    body = body_at()
    body.driver.obey(Command(id="a", boot_id="earlier", action=FAR), body.now_s)
    assert not body.driver.moving
