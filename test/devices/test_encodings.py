import numpy as np
import pytest

from ridley.contract.errors import RidleyError
from ridley.devices.encodings import decode_image

Y, U, V = 82, 90, 240
RED_ROWS = {
    "bgr8": [[0, 0, 255] * 4] * 4,
    "rgb8": [[255, 0, 0] * 4] * 4,
    "bgra8": [[0, 0, 255, 255] * 4] * 4,
    "rgba8": [[255, 0, 0, 255] * 4] * 4,
    "rgb16": [[7, 255, 7, 0, 7, 0] * 4] * 4,
    "yuv422_yuy2": [[Y, U, Y, V] * 2] * 4,
    "yuv422": [[U, Y, V, Y] * 2] * 4,
    "nv21": [[Y] * 4] * 4 + [[V, U] * 2] * 2,
    "bayer_rggb8": [[255, 0] * 2, [0] * 4] * 2,
}


@pytest.mark.parametrize("encoding", RED_ROWS)
@pytest.mark.parametrize("padding", [0, 5])
def test_red_stays_red_whatever_the_layout_and_stride(encoding, padding):
    rows = [row + [99] * padding for row in RED_ROWS[encoding]]
    picture = decode_image(np.array(rows, np.uint8).tobytes(), encoding, 4, 4, len(rows[0]))
    assert picture.shape == (4, 4, 3)
    assert np.abs(picture.astype(int) - (0, 0, 255)).max() < 4


def test_nv24_has_colour_at_every_pixel():
    picture = decode_image(bytes([76] * 16 + [85, 255] * 16), "nv24", 4, 4, 4)
    assert np.abs(picture.astype(int) - (0, 0, 255)).max() < 40


@pytest.mark.parametrize(
    ("encoding", "width", "cause"),
    [("32FC1", 4, "unknown image"), ("rgb8", 9, "48 bytes"), ("rgb8", 0, "0 x 4")],
)
def test_a_bad_image_names_its_cause(encoding, width, cause):
    with pytest.raises(RidleyError, match=cause):
        decode_image(bytes(48), encoding, width, 4, 12)
