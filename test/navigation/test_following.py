import json

import numpy as np
import pytest

from ridley.contract.messages import Follow
from ridley.navigation.points import position
from ridley.sim.crowd import Disc
from support.floors import body_in

ROOMS = [{"name": "a", "x": [-1.5, 1.5], "y": [-1, 4]}, {"name": "b", "x": [1.5, 6], "y": [-1, 4]}]
STOOLS = [{"name": "cup", "x": -0.4, "y": 0.7}, {"name": "cup", "x": -0.4, "y": 2}]


@pytest.fixture
def world(tmp_path):
    plan = {"rooms": ROOMS, "doors": [{"x": 1.5, "y": 2.8}], "things": STOOLS}
    (tmp_path / "world.yaml").write_text(json.dumps(plan))
    return str(tmp_path / "world.yaml")


def walk(body, corners, speed_m_s, spread_m=0.0):
    """A person, or two legs, sets off after 2 s. Returns the gaps to their middle as they go."""
    sides = {-spread_m, spread_m}
    discs = [Disc(corners[0] + side, 0.06 if spread_m else 0.15) for side in sides]
    body.simulator.crowd.discs += discs
    along_m, began_s, gaps_m = np.append(0, np.cumsum(np.abs(np.diff(corners)))), body.now_s, []

    def step(_velocity):
        middle = np.interp((body.now_s - began_s - 2) * speed_m_s, along_m, corners)
        for disc, side in zip(discs, sides, strict=True):
            disc.centre = middle + side
        gaps_m.append(abs(middle - position(body.simulator.base.pose)))

    body.on_tick = step
    return gaps_m


@pytest.mark.parametrize(
    ("robot_model", "lidar", "spread_m"), [("burger", "lds-01", 0), ("waffle", "lds-02", 0.1)]
)
def test_it_keeps_behind_a_walker_past_stools_and_through_a_door(
    world, robot_model, lidar, spread_m
):
    body = body_in(world, robot_model=robot_model, lidar=lidar)
    gaps_m = walk(body, [0.1 + 0.8j, 0.1 + 2.8j, 3 + 2.8j, 3.5 + 1.5j], 0.17, spread_m)
    assert body.perform(Follow()).state == "succeeded"
    assert min(gaps_m) > 0.5
    assert np.median(gaps_m) < 0.9
    assert 0.55 < gaps_m[-1] < 0.85
    assert body.simulator.base.collisions == 0


def test_it_stops_when_the_walker_gets_away(world):
    body = body_in(world)
    walk(body, [0.1 + 0.8j, 0.1 + 2.8j, 3 + 2.8j, 5], 1.0)
    outcome = body.perform(Follow())
    assert (outcome.state, outcome.detail.partition(";")[0]) == ("failed", "I have lost you")


def test_it_takes_no_stool_for_a_person(world):
    body = body_in(world)
    assert "nobody walked off" in body.perform(Follow()).detail
    assert body.simulator.base.distance_m == 0
