import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ridley.contract.errors import RidleyError
from ridley.contract.settings import SimSettings
from ridley.sim.simulator import Simulator
from ridley.sim.things import KINDS, sprite
from ridley.sim.world import load_world

ROOM = "rooms:\n  - {name: lab, x: [-1, 1], y: [-1, 2]}\n"


@settings(max_examples=20)
@given(st.integers(0, 10_000), st.sampled_from(["home", "odd-home"]))
def test_every_room_of_a_home_can_be_driven_to(seed, name):
    world = Simulator(SimSettings(world=name, seed=seed)).world
    ground = world.obstacles
    _, regions = cv2.connectedComponents(
        cv2.erode((~ground.solid).astype(np.uint8), np.ones((13, 13)))
    )

    def region(x_m, y_m):
        row, column = (y_m - ground.south_m, x_m - ground.west_m)
        return regions[int(row / ground.resolution_m), int(column / ground.resolution_m)]

    assert region(0, 0)
    assert {region(sum(room.x) / 2, sum(room.y) / 2) for room in world.rooms} == {region(0, 0)}


def test_an_odd_home_has_things_moved_and_missing():
    usual, odd = (load_world(name, 3) for name in ("home", "odd-home"))
    placed = [{(t.name, world.room_at(t.x, t.y)) for t in world.things} for world in (usual, odd)]
    assert len(odd.things) == len(usual.things) - 1
    assert placed[1] - placed[0]


@pytest.mark.parametrize("name", KINDS)
def test_every_thing_has_a_picture(name):
    assert len(np.unique(sprite(name)[sprite(name)[..., 3] == 255], axis=0)) > 3


def test_a_world_file_as_windows_saves_it(tmp_path):
    file = tmp_path / "lab.yaml"
    file.write_text(ROOM + "things: [{name: Sofa, x: 0, y: 1.2}]", "utf-8-sig", newline="\r\n")
    simulator = Simulator(SimSettings(world=str(file)))
    assert simulator.truth().room == "lab"
    assert simulator.scan().ranges_m[0] == pytest.approx(0.88, abs=0.04)


def test_a_nav2_map_is_the_right_way_up(tmp_path):
    image = np.full((80, 80), 254, np.uint8)
    image[:10] = 0
    cv2.imwrite(str(tmp_path / "map.pgm"), image)
    (tmp_path / "map.yaml").write_text("image: map.pgm\nresolution: 0.05\norigin: [-2, -2, 0]")
    ranges = Simulator(SimSettings(world=str(tmp_path / "map.yaml"))).scan().ranges_m
    assert ranges[[0, 180]] == pytest.approx([1.53, 0], abs=0.03)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rooms: [", "not valid YAML"),
        ("", "rooms: Field required"),
        (ROOM + "things: [{name: sofaa, x: 0, y: 1}]", "did you mean 'sofa'"),
        (ROOM + "things: [{name: sofa, x: 0, y: 0}]", "is in an obstacle .* is clear"),
        ("image: gone.pgm\nresolution: 0.05\norigin: [0, 0, 0]", "gone.pgm: No such file"),
    ],
)
def test_a_bad_world_file_names_its_cause(tmp_path, text, cause):
    (tmp_path / "world.yaml").write_text(text)
    with pytest.raises(RidleyError, match=cause):
        Simulator(SimSettings(world=str(tmp_path / "world.yaml")))
