import numpy as np
import pytest

from ridley.contract.settings import DescriberSettings, SimSettings
from ridley.sim.simulator import Simulator
from ridley.vision.describer import Describer, looks_the_same


def view_of(tmp_path, thing):
    world = tmp_path / "world.yaml"
    world.write_text(
        f"rooms: [{{name: a, x: [-2, 2], y: [-1, 2]}}]\nthings: [{{name: {thing}, x: 0, y: 1.4}}]"
    )
    return Simulator(SimSettings(world=str(world))).picture()


@pytest.fixture(scope="module")
def describer(models):
    return Describer(DescriberSettings())


@pytest.mark.parametrize(("thing", "absent"), [("toilet", "bed"), ("bed", "toilet")])
def test_the_real_model_reads_the_simulators_pictures(describer, tmp_path, thing, absent):
    view = describer.glance(view_of(tmp_path, thing), f"Is there a {thing}?")
    assert thing in view.description.lower()
    assert absent not in view.description.lower()
    assert any(thing in sighting.name for sighting in view.objects)
    assert view.answer.lower().startswith("yes")


def test_sensor_noise_is_no_change_but_a_small_thing_is(tmp_path):
    picture = view_of(tmp_path, "cup")
    noisy = np.clip(picture + np.random.default_rng(0).normal(0, 8, picture.shape), 0, 255)
    assert looks_the_same(picture, noisy.astype(np.uint8))
    assert not looks_the_same(picture, view_of(tmp_path, "apple"))
