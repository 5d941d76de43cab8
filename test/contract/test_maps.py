import numpy as np
import pytest
from PIL import Image

from ridley.contract.errors import RidleyError
from ridley.contract.maps import FREE, OCCUPIED, UNKNOWN, FloorMap, map_from_grid, read_map
from ridley.navigation.charts import Chart

SHADES = np.array([[0, 205], [254, 254]], np.uint8)
CELLS = [[FREE, FREE], [OCCUPIED, UNKNOWN]]
YAML = "image: {image}\nresolution: 0.05\norigin: [-1.5, 2, 0]\n"


def saved(folder, pixels=SHADES, image="map.pgm", text=YAML):
    Image.fromarray(pixels).save(folder / image)
    (folder / "map.yaml").write_text(text.format(image=image), "utf-8-sig", newline="\r\n")
    return folder / "map.yaml"


@pytest.mark.parametrize(
    ("pixels", "image", "more"),
    [
        (SHADES, "map.pgm", ""),
        (SHADES, "my map.png", "mode: Trinary"),
        (np.dstack([SHADES] * 3), "map.png", ""),
        (np.dstack([SHADES * 0 + [[0, 0], [255, 255]], [[9, 0], [9, 9]]]).astype("B"), "a.png", ""),
        (SHADES.astype(np.uint16) * 257, "map.png", ""),
        (255 - SHADES, "map.pgm", "negate: 1"),
        (np.array([[100, 255], [0, 0]], np.uint8), "map.pgm", "mode: raw"),
    ],
)
def test_every_way_to_save_a_map_reads_the_same(tmp_path, pixels, image, more):
    floor = read_map(saved(tmp_path, pixels, image, YAML + more))
    assert (floor.cells.tolist(), floor.west_m, floor.south_m) == (CELLS, -1.5, 2)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("0.05", "0", "resolution of 0 m"),
        ("0.05", ".nan", "resolution.*finite"),
        ("resolution: 0.05", "", "resolution: Field required"),
        (", 0]", "]", "origin"),
        (", 0]", ", 1.2]", "yaw"),
        ("-1.5", "1e9", "100 km"),
        ("{image}", "gone.pgm", "gone.pgm: No such file"),
        ("{image}", "map.yaml", "not a picture"),
        ("0]\n", "0]\nfree_thresh: 0.9", "free_thresh is above"),
    ],
)
def test_a_malformed_map_names_its_cause(tmp_path, old, new, cause):
    with pytest.raises(RidleyError, match=cause):
        read_map(saved(tmp_path, text=YAML.replace(old, new)))


@pytest.mark.parametrize(
    ("header", "cause"),
    [
        (b"P5 6000 6000 255 ", "25,000,000 pixels"),
        (b"P5 99999 99999 255 ", "exceeds limit"),
        (b"P5 30000 2 255 ", "1500 m across"),
        (b"P5 50 50 255 ", "cannot read"),
    ],
)
def test_an_oversized_or_cut_short_image_is_refused(tmp_path, header, cause):
    file = saved(tmp_path)
    (tmp_path / "map.pgm").write_bytes(header + bytes(10))
    with pytest.raises(RidleyError, match=cause):
        read_map(file)


def test_a_map_of_noise_is_refused():
    noise = OCCUPIED * np.random.default_rng(0).integers(0, 2, (1000, 1000), np.int8)
    with pytest.raises(RidleyError, match="too intricate"):
        Chart(FloorMap(noise, 0, 0, 0.05))


def test_a_grid_from_a_topic_is_read_and_checked():
    percents = np.array([0, 20, 100, -1], np.int8)
    assert map_from_grid(percents, 2, 2, 0.05, (0, 0, 0)).cells.tolist() == CELLS
    with pytest.raises(RidleyError, match="3 x 2, but has 4 cells"):
        map_from_grid(percents, 3, 2, 0.05, (0, 0, 0))
