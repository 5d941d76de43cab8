"""The things that a world can hold, and their pictures."""

import functools
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ridley.contract.emoji import painted
from ridley.sim.furniture import drawing


class Kind(NamedTuple):
    emoji: str | None
    size_m: float
    """The longer side of its picture."""
    stand_m: float = 0.0
    """The height of the low table that it is put on."""
    foot_share: float = 0.35
    """The radius that it takes up on the floor, over its size."""


KINDS = {
    "apple": Kind("\N{RED APPLE}", 0.25, 0.2),
    "banana": Kind("\N{BANANA}", 0.25, 0.2),
    "basket": Kind("\N{BASKET}", 0.4),
    "bath": Kind("\N{BATHTUB}", 0.9),
    "bed": Kind("\N{BED}", 1.0),
    "bicycle": Kind("\N{BICYCLE}", 0.8),
    "books": Kind("\N{BOOKS}", 0.3, 0.2),
    "box": Kind("\N{PACKAGE}", 0.45),
    "bread": Kind("\N{BREAD}", 0.28, 0.2),
    "cat": Kind("\N{CAT}", 0.4),
    "chair": Kind("\N{CHAIR}", 0.6),
    "clock": Kind("\N{ALARM CLOCK}", 0.25, 0.2),
    "cup": Kind("\N{HOT BEVERAGE}", 0.25, 0.2),
    "desk": Kind(None, 1.15, foot_share=0.3),
    "dining table": Kind(None, 1.4, foot_share=0.27),
    "fridge": Kind(None, 1.5, foot_share=0.2),
    "frying pan": Kind("\N{COOKING}", 0.35, 0.2),
    "laptop": Kind("\N{PERSONAL COMPUTER}", 0.4, 0.2),
    "plant": Kind("\N{POTTED PLANT}", 0.55),
    "plate": Kind("\N{FORK AND KNIFE WITH PLATE}", 0.35, 0.2),
    "sink": Kind(None, 1.6, foot_share=0.21),
    "sofa": Kind("\N{COUCH AND LAMP}", 1.0),
    "stove": Kind(None, 1.05, foot_share=0.28),
    "teddy bear": Kind("\N{TEDDY BEAR}", 0.35),
    "television": Kind("\N{TELEVISION}", 0.55, 0.2),
    "toilet": Kind("\N{TOILET}", 0.65),
    "toilet paper": Kind("\N{ROLL OF PAPER}", 0.22, 0.2),
    "toolbox": Kind("\N{TOOLBOX}", 0.4),
}


@functools.cache
def sprite(name: str) -> NDArray[np.uint8]:
    """A square picture in blue, green, red and alpha, with the thing standing on its lower edge."""
    canvas = painted(emoji) if (emoji := KINDS[name].emoji) else drawing(name)
    glyph = canvas.crop(canvas.getbbox())
    side = max(glyph.size)
    square = Image.new("RGBA", (side, side))
    square.paste(glyph, ((side - glyph.width) // 2, side - glyph.height))
    return np.ascontiguousarray(np.asarray(square)[..., [2, 1, 0, 3]])
