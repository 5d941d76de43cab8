import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ridley.contract.grid import Pose
from ridley.contract.messages import Command, Reach, Spin
from ridley.contract.sensing import Scan, Velocity
from ridley.contract.settings import MotionSettings
from ridley.navigation.driver import Driver
from ridley.navigation.guard import ACCELERATION_M_S2, ACCELERATION_RAD_S2
from ridley.sim.crowd import Disc
from support.floors import ROOM, body_in, drawn_map, wait

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

HERE = Pose(1.0, 2.0, 0.7)
FORWARD, BACK, SPIN = Velocity(0.2, 0), Velocity(-0.2, 0), Velocity(0, 1)
# From the firmware: half the track, the fastest wheel, and the fastest turn.
LIMITS = {"burger": (0.08, 0.2097, 2.635), "waffle": (0.1435, 0.2661, 1.854)}

anything = st.floats(width=32) | st.floats(-1, 1)
scans = st.builds(
    Scan,
    anything,
    anything,
    anything | st.just(0.0),
    anything | st.just(100.0),
    st.lists(anything, max_size=60).map(lambda ranges: np.array(ranges, float)),
    anything,
) | st.integers(0, 999).map(
    lambda seed: Scan(0, 0.025, 0, 100, np.random.default_rng(seed).uniform(0, 4, 251))
)
metres = st.floats(-3, 3) | st.floats(allow_nan=False, allow_infinity=False)
events = st.one_of(
    scans,
    st.builds(Pose, anything, anything, anything) | st.just(HERE),
    st.builds(Velocity, st.floats(), st.floats()) | st.builds(Velocity, anything, anything),
    st.builds(Reach, x_m=metres, y_m=metres, yaw_rad=st.none() | metres),
    st.builds(Spin, angle_rad=metres),
    st.sampled_from([0.0, 0.05, 0.6, 5.0, -1.0]),
)


def guard_seeing(ranges, angle_min=0.0, **settings):
    driver = Driver(MotionSettings(**settings))
    driver.on_odometry(HERE, 0)
    driver.around.on_scan(Scan(angle_min, math.tau / len(ranges), 0, 100, np.array(ranges)), 0)
    return driver.guard


@settings(max_examples=200)
@given(st.lists(events, max_size=30), st.sampled_from(list(LIMITS)))
def test_no_scan_odometry_or_request_takes_the_output_past_its_limits(happenings, robot_model):
    driver, now_s, last = Driver(MotionSettings(robot_model=robot_model)), 0.0, Velocity()
    half_track_m, wheel_m_s, turn_rad_s = LIMITS[robot_model]
    for _ in range(5):
        now_s += 0.2
        driver.on_odometry(HERE, now_s)
        driver.around.on_scan(Scan(0, 0.025, 0, 100, np.full(251, 3.0)), now_s)
    heard_s = scanned_s = now_s
    for number, event in enumerate(happenings):
        now_s += event if isinstance(event, float) else 0.05
        if isinstance(event, Scan):
            driver.around.on_scan(event, scanned_s := now_s)
        elif isinstance(event, Pose):
            driver.on_odometry(event, heard_s := now_s)
        elif isinstance(event, Reach | Spin):
            driver.obey(Command(id=str(number), boot_id=driver.boot_id, action=event), now_s)
        if isinstance(event, Velocity):
            linear, angular = driver.guard.admit(event, now_s)
        else:
            linear, angular = driver.tick(now_s) or Velocity()
        assert abs(linear) + half_track_m * abs(angular) <= wheel_m_s
        assert abs(angular) <= turn_rad_s
        assert abs(linear) <= abs(last[0]) * (linear * last[0] > 0) + 0.101 * ACCELERATION_M_S2
        assert abs(angular) <= abs(last[1]) * (angular * last[1] > 0) + 0.101 * ACCELERATION_RAD_S2
        if now_s - heard_s > 0.51 or now_s - scanned_s > 0.71:
            assert (linear, angular) == (0, 0)
        last = linear, angular


@settings(max_examples=20)
@given(st.integers(0, 999), st.sampled_from(list(LIMITS)), st.sampled_from(["lds-01", "lds-02"]))
def test_no_run_of_velocities_gets_past_it_into_an_obstacle(seed, robot_model, lidar):
    rng = np.random.default_rng(seed)
    body = body_in(start_x=20, start_y=20, robot_model=robot_model, lidar=lidar, seed=seed)
    spots = 5 + 5j + rng.uniform(0.5, 0.9, 12) * np.exp(1j * rng.uniform(0, math.tau, 12))
    body.simulator.crowd.discs += [Disc(spot, rng.uniform(0.03, 0.2)) for spot in spots]
    wait(body, 0.2)
    for _ in range(12):
        wanted = Velocity(rng.uniform(-0.3, 0.4), rng.choice([0, 0.3, 3]) * rng.normal())
        body.driver.tick = lambda now_s, wanted=wanted: body.driver.guard.admit(wanted, now_s)
        wait(body, 1.5)
    assert body.simulator.base.distance_m > 0.1
    assert (body.simulator.base.collisions, body.simulator.base.refused_commands) == (0, 0)


@pytest.mark.parametrize("nothing", [0.0, math.nan, math.inf, -math.inf])
def test_no_return_is_no_obstacle(nothing):
    assert any(guard_seeing([nothing] * 250).admit(FORWARD, 0))


def test_beams_are_placed_by_angle_and_not_by_index():
    ranges = [0.25] + [math.nan] * 249
    assert "ahead" in guard_seeing(ranges).obstruction(FORWARD)
    assert guard_seeing(ranges).obstruction(BACK) is None
    assert guard_seeing(ranges, math.pi).obstruction(FORWARD) is None
    assert "behind" in guard_seeing(ranges, math.pi).obstruction(BACK)


def test_a_slower_robot_may_come_closer():
    assert guard_seeing([0.2] + [0] * 359).obstruction(Velocity(0.05, 0)) is None


def test_a_turn_needs_room_for_the_rear_corners():
    assert guard_seeing([0.3] * 360).obstruction(SPIN) is None
    assert "no room" in guard_seeing([0.125] * 360).obstruction(SPIN)


def test_the_robots_own_mast_is_no_obstacle():
    assert guard_seeing([0.12] * 10 + [0] * 350, robot_model="waffle").obstruction(FORWARD) is None


def test_a_silent_lidar_forbids_motion_unless_the_owner_says_there_is_none():
    for require_lidar in (True, False):
        body = body_in(require_lidar=require_lidar)
        body.driver.around.on_scan = lambda _scan, _now_s: None
        outcome = body.follow_moves(["up"] * 3)
        assert ("no lidar" in outcome.detail) == require_lidar
        assert (body.simulator.base.distance_m < 0.15) == require_lidar


def test_wheels_that_spin_against_something_low_are_noticed(tmp_path):
    body = body_in(drawn_map(tmp_path, ROOM))
    body.simulator.crowd.discs.append(Disc(0.6j, 0.1, low=True))
    assert "stalled or slipping" in body.follow_moves(["up"] * 10).detail
    assert body.now_s < 7
    assert body.state().pose.y_m == pytest.approx(body.simulator.base.pose.y_m, abs=0.05)


@pytest.mark.parametrize(
    ("volts", "drives"),
    [([12.6], True), ([11.1], False), ([0.0], True), ([math.nan], True), ([11.1, 11.3], False)],
)
def test_it_stops_driving_before_the_battery_cuts_out(volts, drives):
    body = body_in()
    for body.simulator.base.voltage in volts:
        wait(body, 2)
    assert ("battery" not in body.follow_moves(["up"]).detail) == drives


def test_a_brief_sag_does_not_stop_it():
    guard = guard_seeing([2.0] * 360)
    guard.battery.note(11.6, -0.3)
    guard.battery.note(10.9, 0)
    assert guard.fault(0) is None
