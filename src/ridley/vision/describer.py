"""A glance: one encoding of a picture, and a few short questions about it."""

import re
import time

import cv2
import numpy as np

from ridley.contract.messages import Sighting, View
from ridley.contract.sensing import Picture
from ridley.contract.settings import DescriberSettings
from ridley.inference.vision import LocalVisionModel

_MAX_OBJECTS = 8
# The model puts nearly everything "on the left side of the image", wherever it is.
_WHERE_IN_IMAGE = re.compile(r" (on|in|at) the ([\w ]{1,20} of the )?(image|picture)")
_BETWEEN_THINGS = re.compile(
    r",|\b(?:and|with|on which|on top of|in front of|next to|on|in|near|under|behind|it)\b"
)
_THUMBNAIL_PX = (32, 24)
_CHANGED_LEVELS = 16


class Describer:
    def __init__(self, settings: DescriberSettings) -> None:
        self._model = LocalVisionModel(settings)

    def glance(self, picture: Picture, question: str = "") -> View:
        began_s = time.perf_counter()
        ask = self._model.ask
        self._model.show(picture)
        # Left to begin its own answer, a model this small talks about the picture's style.
        room = ask("What room is this?", 5, begin_with=" This is a")
        seen = _WHERE_IN_IMAGE.sub("", ask("What do you see?", 32, begin_with=" I see")).rstrip(
            " ,."
        )
        return View(
            room=_bare(_BETWEEN_THINGS.split(room)[0]),
            objects=[Sighting(name=name) for name in _things_in(seen)],
            description=f"I see {seen}.",
            answer=ask(question, 48) if question else None,
            seconds=time.perf_counter() - began_s,
        )


def looks_the_same(one: Picture, other: Picture) -> bool:
    """True when no part of the view differs by more than a sensor's noise."""
    first, second = (
        cv2.resize(each, _THUMBNAIL_PX, interpolation=cv2.INTER_AREA) for each in (one, other)
    )
    return bool(np.max(cv2.absdiff(first, second)) < _CHANGED_LEVELS)


def _bare(phrase: str) -> str:
    return re.sub(r"^(that )?(there (is|are) )?(an? |the |some )?", "", phrase.lower().strip(" ."))


def _things_in(sentence: str) -> list[str]:
    names = map(_bare, _BETWEEN_THINGS.split(sentence))
    return list(dict.fromkeys(filter(None, names)))[:_MAX_OBJECTS]
