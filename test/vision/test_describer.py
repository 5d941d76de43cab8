import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image, ImageDraw, ImageFont

from ridley.contract.errors import CancelledError
from ridley.contract.messages import BELIEVED, SUSPECTED, Aim, Region
from ridley.contract.pictures import read_picture
from ridley.contract.settings import DescriberSettings, SimSettings
from ridley.sim.simulator import Simulator
from ridley.vision.describer import Describer
from ridley.vision.frames import cropped, flaw_of, looks_the_same
from ridley.vision.listing import things_in


def view_of(tmp_path, **things):
    world = tmp_path / "world.yaml"
    listed = ", ".join(f"{{name: {name}, x: {x}, y: 1.6}}" for name, x in things.items())
    world.write_text(f"rooms: [{{name: a, x: [-2, 2], y: [-1, 2.2]}}]\nthings: [{listed}]")
    return Simulator(SimSettings(world=str(world))).picture()


def noisy(picture, levels=8):
    noise = np.random.default_rng(0).normal(0, levels, picture.shape)
    return np.clip(picture + noise, 0, 255).astype(np.uint8)


@pytest.fixture(scope="module")
def describer(models):
    return Describer(DescriberSettings())


def test_one_encoding_gives_the_room_the_sides_and_every_further_answer(describer, tmp_path):
    picture, before = view_of(tmp_path, toilet=-0.55, plant=0.6), describer.encodings
    view = describer.look(picture)
    assert view.room == "bathroom"
    assert next(each.side for each in view.objects if "toilet" in each.name) == "left"
    assert describer.look(noisy(picture), "Is there a toilet?").answer.lower().startswith("yes")
    plant, bicycle = describer.look(picture, "", Aim(sought=("plant", "bicycle"))).sought
    assert (plant.chance > BELIEVED, plant.side) == (True, "right")
    assert bicycle.chance < SUSPECTED
    studied = describer.look(picture, "", Aim(depth="socratic"))
    assert studied.description.startswith("It looks like a bathroom. I see a toilet")
    assert describer.encodings == before + 1


def test_a_picture_outlasts_a_look_at_its_part_and_a_look_that_gave_way(models, tmp_path):
    someone_waits = []
    describer = Describer(DescriberSettings(), lambda: bool(someone_waits))
    picture, question = view_of(tmp_path, toilet=0), "What is the white thing?"
    first = describer.look(picture, question)
    describer.look(picture, "", Aim(depth="close", region=Region(across=0.1, share=0.2)))
    someone_waits.append(True)
    assert describer.look(picture, question).answer == first.answer
    with pytest.raises(CancelledError):
        describer.look(view_of(tmp_path, bed=0))
    assert describer.has_read(picture)
    assert describer.look(picture, question).answer == first.answer


def test_a_close_look_reads_a_sign(describer):
    sign = Image.new("RGB", (640, 480), "grey")
    ImageDraw.Draw(sign).rectangle((180, 170, 460, 300), "white")
    ImageDraw.Draw(sign).text((215, 190), "EXIT", "red", ImageFont.load_default(90))
    aim = Aim(depth="close", sought=("sign",))
    view = describer.look(np.asarray(sign)[..., ::-1], "What is written on the sign?", aim)
    assert "exit" in view.answer.lower()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [(lambda p: p // 12, "dark"), (lambda p: cv2.GaussianBlur(p, (0, 0), 12), "blurred")],
)
def test_a_dark_or_blurred_frame_costs_no_inference(describer, tmp_path, spoil, cause):
    picture, before = view_of(tmp_path, bed=0), describer.encodings
    view = describer.look(noisy(spoil(picture), 3), "Is there a bed?")
    assert cause in view.answer
    assert (view.is_clear, view.objects, describer.encodings) == (False, [], before)
    assert flaw_of(picture // 3) is None


def test_sensor_noise_is_no_change_but_a_small_thing_is(tmp_path):
    picture = view_of(tmp_path, cup=0)
    assert looks_the_same(picture, noisy(picture))
    assert not looks_the_same(picture, view_of(tmp_path, apple=0))


@given(st.floats(-2, 3), st.floats(-2, 3), st.floats(1e-4, 50), st.integers(1, 90))
def test_a_region_is_never_empty(across, down, share, height):
    assert cropped(np.zeros((height, 40, 3)), Region(across=across, down=down, share=share)).size


def test_a_sentence_gives_each_thing_once():
    sentence = "a cat sitting on a red sofa, a bowl, a bowl, and a few objects in the image."
    assert things_in(sentence) == ["cat", "red sofa", "bowl"]


@pytest.mark.parametrize(("mode", "suffix"), [("L", "jpg"), ("RGBA", "png"), ("I;16", "png")])
def test_a_phone_photo_comes_out_upright_and_in_colour(tmp_path, mode, suffix):
    levels = np.zeros((20, 40), np.uint8)
    levels[:, :20] = 128
    image = Image.fromarray(levels.astype(np.uint16) * 257 if mode == "I;16" else levels)
    exif = Image.Exif()
    exif[0x0112] = 6
    image.convert(mode).save(tmp_path / f"a.{suffix}", exif=exif)
    picture = read_picture(tmp_path / f"a.{suffix}")
    assert picture.shape == (40, 20, 3)
    assert picture[[5, 35], 10, 0] == pytest.approx([128, 0], abs=3)


def test_what_is_transparent_is_white(tmp_path):
    Image.new("RGBA", (8, 8)).save(tmp_path / "a.png")
    assert read_picture(tmp_path / "a.png").min() == 255
