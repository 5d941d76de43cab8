"""Drawings of the furniture that has no emoji, in the same flat style."""

from typing import NamedTuple

from PIL import Image, ImageDraw

_PX_A_CM = 3
_WHITE, _STEEL, _DARK, _GLASS = "#f7f7f7", "#b9bec4", "#35383d", "#92d3f5"
_WOOD, _DARK_WOOD, _RED, _GREEN, _BLUE = "#c58f55", "#7a4e2a", "#ea5a47", "#5c9e31", "#4f8fcf"


class Shape(NamedTuple):
    """Lengths are in centimetres, from the floor at the left."""

    colour: str
    left: float
    low: float
    width: float
    height: float
    is_round: bool = False


def _counter(top: str) -> list[Shape]:
    doors = [Shape(_WOOD, left, 4, 38, 72) for left in (2, 41)]
    handles = [Shape(_STEEL, left, 52, 3, 16) for left in (33, 45)]
    return [Shape(_DARK_WOOD, 0, 0, 81, 80), *doors, *handles, Shape(top, 0, 80, 81, 6)]


def _tap(left: float, low: float) -> list[Shape]:
    spout = [Shape(_STEEL, left, low + 18, 16, 4), Shape(_STEEL, left + 12, low + 13, 4, 6)]
    return [Shape(_STEEL, left, low, 4, 20), *spout, Shape(_GLASS, left + 12, low + 3, 4, 8, True)]


def _chair(back: float, seat: float) -> list[Shape]:
    legs = [Shape(_DARK_WOOD, left, 0, 4, 42) for left in (seat, seat + 28)]
    return [*legs, Shape(_DARK_WOOD, back, 0, 4, 88), Shape(_WOOD, seat, 40, 32, 5)]


FURNITURE = {
    "fridge": [
        Shape(_WHITE, 0, 0, 65, 100),
        Shape(_WHITE, 0, 101, 65, 49),
        Shape(_DARK, 6, 58, 3, 34),
        Shape(_DARK, 6, 108, 3, 24),
        Shape(_RED, 40, 78, 8, 8, True),
        Shape(_GREEN, 46, 122, 7, 7, True),
    ],
    "stove": [
        Shape(_STEEL, 0, 0, 62, 82),
        Shape(_WHITE, 4, 8, 54, 56),
        Shape(_DARK, 11, 18, 40, 30),
        Shape(_DARK, 8, 55, 46, 3),
        *(Shape(_DARK, left, 70, 7, 7, True) for left in (7, 20, 35, 48)),
        *(Shape(_DARK, left, 82, 22, 3) for left in (5, 35)),
        Shape(_RED, 6, 85, 20, 15),
        Shape(_RED, 4, 100, 24, 3),
        Shape(_DARK, 14, 103, 4, 3),
        Shape(_STEEL, 36, 85, 20, 7),
        Shape(_DARK, 50, 92, 12, 2),
    ],
    "sink": [
        *_counter(_WHITE),
        Shape(_STEEL, 18, 74, 44, 13),
        *_tap(32, 87),
        *(Shape(_WOOD, left, 122, 38, 38) for left in (2, 41)),
        *(Shape(_STEEL, left, 126, 3, 10) for left in (33, 45)),
    ],
    "desk": [
        Shape(_WOOD, 0, 0, 5, 70),
        *(Shape(_WOOD, 75, low, 35, 23) for low in (0, 23, 46)),
        *(Shape(_STEEL, 87, low, 11, 3) for low in (11, 34, 57)),
        Shape(_DARK_WOOD, 0, 69, 110, 5),
        Shape(_DARK, 47, 74, 6, 10),
        Shape(_DARK, 24, 82, 52, 33),
        Shape(_GLASS, 27, 85, 46, 27),
        Shape(_STEEL, 30, 74, 40, 3),
    ],
    "dining table": [
        *_chair(0, 0),
        *_chair(136, 108),
        *(Shape(_DARK_WOOD, left, 0, 5, 70) for left in (40, 95)),
        Shape(_WHITE, 26, 58, 88, 15),
    ],
}


def drawing(name: str) -> Image.Image:
    shapes = FURNITURE[name]
    side_cm = max(max(each.left + each.width, each.low + each.height) for each in shapes)
    canvas = Image.new("RGBA", (round(side_cm * _PX_A_CM) + 1,) * 2)
    pen = ImageDraw.Draw(canvas)
    for colour, left, low, width, height, is_round in shapes:
        box = (left, side_cm - low - height, left + width, side_cm - low)
        paint = pen.ellipse if is_round else pen.rectangle
        paint([edge * _PX_A_CM for edge in box], colour, "black", _PX_A_CM)
    return canvas
