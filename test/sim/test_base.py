import numpy as np
import pytest

from ridley.contract.sensing import Velocity
from ridley.contract.settings import SimSettings
from ridley.sim.crowd import Disc
from ridley.sim.simulator import Simulator


def driven(velocity, seconds, **settings):
    simulator = Simulator(SimSettings(**settings))
    began = simulator.base.odometry()
    simulator.base.command(Velocity(*velocity))
    for _ in range(seconds * 20):
        simulator.base.advance(0.05)
    return simulator, simulator.base.odometry().distance_to(*began[:2])


def test_one_command_holds_for_ever_and_the_grid_does_not_slip():
    simulator, counted_m = driven((0.2, 0), 30)
    assert simulator.truth().distance_m == pytest.approx(6, abs=0.05)
    assert counted_m == pytest.approx(simulator.truth().distance_m, abs=0.002)


@pytest.mark.parametrize("velocity", [(0.22, 0), (0, 2.84), (0.009, 0.009)])
def test_the_advertised_top_speeds_and_tiny_ones_move_nothing(velocity):
    simulator, _ = driven(velocity, 2)
    assert simulator.base.velocity == (0, 0)


def test_a_refused_wheel_keeps_its_last_goal():
    simulator, _ = driven((0.2, 0.5), 1)
    assert simulator.base.velocity.angular_rad_s == pytest.approx(-1, abs=0.05)


def test_wheels_slip_indoors():
    simulator, counted_m = driven((0.2, 0), 15, world="home")
    assert counted_m - simulator.truth().distance_m > 0.015


def test_odometry_runs_on_against_a_wall_that_the_lidar_is_too_close_to_see():
    simulator, counted_m = driven((0.2, 0), 15, world="home", start_heading="south")
    assert counted_m > 2.9
    assert simulator.truth().distance_m < 1
    assert simulator.truth().collisions >= 1
    simulator.scan()
    assert simulator.scan().ranges_m[0] == 0


def test_the_motors_cut_out_after_six_seconds_below_eleven_volts():
    simulator, _ = driven((0.1, 0), 1)
    simulator.base.voltage, speeds = 10.9, []
    for _ in range(7):
        simulator.base.advance(1)
        speeds.append(round(simulator.base.velocity.linear_m_s, 1))
    assert speeds == [0.1] * 5 + [0] * 2


def test_an_lds_02_leaves_out_the_ends_of_a_scan_that_have_no_return():
    simulator = Simulator(SimSettings(lidar="lds-02"))
    assert not simulator.scan().ranges_m.size
    simulator.crowd.discs.append(Disc(-1 + 0j, 0.1))
    scan = simulator.scan()
    assert scan.angle_min_rad == pytest.approx(1.45, abs=0.04)
    assert (len(scan.ranges_m) < 12, scan.range_min_m, scan.range_max_m) == (True, 0, 100)


def test_the_lidar_measures_from_its_own_place_anticlockwise():
    ranges = Simulator(SimSettings(world="home", start_x=1, start_y=-2)).scan().ranges_m
    assert ranges[[90, 180, 270]] == pytest.approx(np.array([0.95, 0.418, 0.45]), abs=0.02)
