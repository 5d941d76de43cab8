"""A glance: one encoding of a picture, and a few short questions about it."""

import re
import time

import cv2
import numpy as np

from ridley.contract.messages import Sighting, View
from ridley.contract.sensing import Picture
from ridley.contract.settings import DescriberSettings
from ridley.inference.vision import LocalVisionModel

_MAX_OBJECTS = 6
_THUMBNAIL_PX = (32, 24)
_CHANGED_LEVELS = 16


class Describer:
    def __init__(self, settings: DescriberSettings) -> None:
        self._model = LocalVisionModel(settings)

    def glance(self, picture: Picture, question: str = "") -> View:
        began_s = time.perf_counter()
        ask = self._model.ask
        self._model.show(picture)
        room = ask("What room is this? Answer with its name only.", 6)
        objects = ask("What objects are in this picture? List them, with commas.", 24)
        description = ask("Describe this picture in one short sentence.", 40)
        return View(
            room=_bare(room),
            objects=[Sighting(name=name) for name in _listed(objects)],
            description=_first_sentence(description),
            answer=_first_sentence(ask(question, 48)) if question else None,
            seconds=time.perf_counter() - began_s,
        )


def looks_the_same(one: Picture, other: Picture) -> bool:
    """True when no part of the view differs by more than a sensor's noise."""
    first, second = (
        cv2.resize(each, _THUMBNAIL_PX, interpolation=cv2.INTER_AREA) for each in (one, other)
    )
    return bool(np.max(cv2.absdiff(first, second)) < _CHANGED_LEVELS)


def _bare(phrase: str) -> str:
    return re.sub(r"^(an?|the) ", "", phrase.lower().strip(" ."))


def _listed(text: str) -> list[str]:
    names = (_bare(part) for part in re.split(r",| and ", _first_sentence(text)))
    return list(dict.fromkeys(filter(None, names)))[:_MAX_OBJECTS]


def _first_sentence(text: str) -> str:
    return re.split(r"(?<=[.!?]) ", text, maxsplit=1)[0]
