import pytest

from ridley.contract.grid import Pose
from ridley.contract.messages import Reach
from ridley.contract.settings import MotionSettings, SimSettings
from ridley.navigation.shelf import Shelf
from ridley.offline.body import SimulatedBody
from ridley.sim.simulator import Simulator


def switched_on(folder, complaints, seed=1, at=None):
    """Wherever it is, it takes itself to be at the default start."""
    placed = {"start_x": at.x, "start_y": at.y, "start_heading": "west"} if at else {}
    simulator = Simulator(SimSettings(world="home", seed=seed, **placed))
    return SimulatedBody(simulator, MotionSettings(), shelf=Shelf(folder, complaints.append))


@pytest.fixture
def mapped(tmp_path):
    body = switched_on(tmp_path, [])
    room = next(room for room in body.simulator.world.rooms if room.name == "kitchen")
    outcome = body.perform(Reach(x_m=sum(room.x) / 2, y_m=sum(room.y) / 2, way="path"))
    assert outcome.state == "succeeded"
    return body.state()


def test_switched_on_elsewhere_it_finds_itself(tmp_path, mapped):
    body = switched_on(tmp_path, complaints := [], at=mapped.cell)
    state = body.state()
    assert (state.frame, state.cell, state.heading, state.start) == (
        mapped.frame,
        mapped.cell,
        "west",
        mapped.cell,
    )
    assert complaints == []


def test_in_another_home_it_says_that_it_cannot_and_keeps_the_old_map(tmp_path, mapped):
    stored = (path := tmp_path / f"{mapped.frame}.npz").read_bytes()
    body = switched_on(tmp_path, complaints := [], seed=5)
    assert body.state().frame not in ("", mapped.frame)
    assert "cannot find myself" in complaints[0]
    assert path.read_bytes() == stored


def test_a_wrong_word_on_where_it_is_does_not_keep_the_map(tmp_path, mapped):
    body = switched_on(tmp_path, [])
    body.driver.around.on_localiser(Pose(30, 30, 1), body.now_s)
    body.wait(1)
    assert body.state().frame not in ("", mapped.frame)


def test_a_damaged_map_is_reported_and_left_alone(tmp_path, mapped):
    (path := tmp_path / f"{mapped.frame}.npz").write_bytes(b"PK\3\4 torn")
    assert switched_on(tmp_path, complaints := []).state().frame != mapped.frame
    assert "cannot read the map" in complaints[0]
    assert path.read_bytes() == b"PK\3\4 torn"
