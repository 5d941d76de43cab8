"""Paints a dream: as a collage of the things that it names, or by an image server."""

import base64
import binascii
import functools
import unicodedata
import zlib
from random import Random

import numpy as np
from PIL import Image, ImageDraw
from pydantic import BaseModel, Field

from ridley.contract.emoji import is_drawn, painted
from ridley.contract.english import key_words, words
from ridley.contract.errors import RidleyError
from ridley.contract.pictures import read_picture
from ridley.contract.sensing import Picture
from ridley.inference.sense import Vectors, common_sense

_SIDE_PX = 512
_MOST_THINGS, _NAMED = 4, 0.62
_PAINTS_WITHIN_S = 240.0
# Weather, plants, food, buildings, animals, people, furniture and vehicles, but no faces or signs.
_PICTURES = (
    *((0x2600, 0x2604), (0x26F0, 0x26FA), (0x2B50, 0x2B50), (0x1F300, 0x1F3F0), (0x1F400, 0x1F43F)),
    *((0x1F451, 0x1F47E), (0x1F4BA, 0x1F4FC), (0x1F680, 0x1F6A4), (0x1F6AA, 0x1F6D2)),
    *((0x1F916, 0x1F916), (0x1F940, 0x1F9AE), (0x1F9D9, 0x1F9FF), (0x1FA80, 0x1FABF)),
)
_SKIES_AND_GROUNDS = (
    ("lightskyblue", "yellowgreen"),
    ("lightsalmon", "khaki"),
    ("slateblue", "seagreen"),
    ("thistle", "white"),
    ("paleturquoise", "steelblue"),
)


class _Painting(BaseModel):
    b64_json: str


class _Paintings(BaseModel):
    data: list[_Painting] = Field(min_length=1)


def commission(scene: str, endpoint: str, model: str) -> Picture:
    """A link in place of the picture is not followed, since it could lead anywhere."""
    from ridley.inference.server import Server

    route, key = "/images/generations", "RIDLEY_PAINTER_API_KEY"
    request = {"prompt": scene, "size": f"{_SIDE_PX}x{_SIDE_PX}", "response_format": "b64_json"}
    reply = Server(endpoint, route, key, _PAINTS_WITHIN_S, most_mb=20).ask(
        request | ({"model": model} if model else {}), _Paintings, "a picture", lambda: None
    )
    try:
        return read_picture(base64.b64decode(reply.data[0].b64_json))
    except binascii.Error:
        raise RidleyError(f"the picture from {endpoint} is not in base64") from None


def paint(scene: str) -> Picture:
    rng = Random(zlib.crc32(scene.encode()))
    sky, ground = rng.choice(_SKIES_AND_GROUNDS)
    canvas = Image.new("RGB", (_SIDE_PX, _SIDE_PX), sky)
    hill = (-rng.randrange(100, 500), rng.randrange(240, 320), rng.randrange(600, 1000), 900)
    ImageDraw.Draw(canvas).ellipse(hill, ground)
    things = things_named_in(scene) or [rng.choice(_catalogue()[0])]
    lanes = rng.sample(range(len(things)), len(things))
    for rank, (emoji, lane) in reversed(list(enumerate(zip(things, lanes, strict=True)))):
        glyph = painted(emoji)
        glyph = glyph.crop(glyph.getbbox())
        glyph.thumbnail((240 - 35 * rank,) * 2)
        left = round((_SIDE_PX - glyph.width) * (lane + 0.5 * (len(lanes) == 1)) / max(*lanes, 1))
        top = rng.randrange(20, 60) if lane % 2 else _SIDE_PX - glyph.height - rng.randrange(20, 70)
        canvas.paste(glyph, (left, top), glyph)
    return np.ascontiguousarray(np.asarray(canvas)[..., ::-1])


def things_named_in(scene: str) -> list[str]:
    """The emoji whose names are nearest in meaning to its words, nearest first."""
    if not (named := [word for word in words(scene) if key_words(word)]):
        return []
    emoji, vectors = _catalogue()
    likeness = common_sense().embed(named) @ vectors.T
    rows = [row for row in sorted(likeness, key=lambda row: -row.max()) if row.max() >= _NAMED]
    return list(dict.fromkeys(emoji[row.argmax()] for row in rows))[:_MOST_THINGS]


@functools.cache
def _catalogue() -> tuple[list[str], Vectors]:
    points = (chr(point) for first, last in _PICTURES for point in range(first, last + 1))
    emoji = [each for each in points if unicodedata.name(each, "") and is_drawn(each)]
    return emoji, common_sense().embed(list(map(unicodedata.name, emoji)))
