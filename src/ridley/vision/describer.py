"""Looks at a picture: one encoding for a glance, and a second for a close look."""

import functools
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ridley.contract.english import is_plural, listed, one
from ridley.contract.errors import RidleyError
from ridley.contract.messages import BELIEVED, SUSPECTED, Aim, Region, Sighting, View
from ridley.contract.rooms import ROOMS
from ridley.contract.sensing import Picture
from ridley.contract.settings import DescriberSettings
from ridley.inference.vision import Grid, LocalVisionModel
from ridley.vision.frames import DARK, cropped, flaw_of, looks_the_same
from ridley.vision.listing import things_in
from ridley.vision.painter import commission, paint

_ROOM_WORDS = [{"hall": "hallway", "store room": "storage room"}.get(room, room) for room in ROOMS]
_SMOLVLM_LEANINGS = np.array([-1.5, -4.3, -3.4, -4.2, -5.1, -7.4, -4.5, -6.1, -6.8, -8.6, -7.7])
"""Its mean log probability of each room, whatever it is shown. Most of that is taken back out."""
_DISCOUNT = np.exp(-0.65 * _SMOLVLM_LEANINGS)
_LIST_TOKENS, _ANSWER_TOKENS = 20, 48
_A_GUESS, _SURE_OF_AN_ANSWER = 0.2, 0.5
_ZOOM_SHARE = 0.5
_MOST_ROUNDS = 4


@dataclass
class _Reading:
    """What has been made of one picture."""

    picture: Picture | None = None
    grid: Grid | None = None
    glanced: View | None = None
    sightings: dict[str, Sighting] = field(default_factory=dict)

    def is_of(self, picture: Picture) -> bool:
        return self.picture is not None and looks_the_same(picture, self.picture)


@dataclass
class _Eye:
    """A model, with its reading of the picture that it holds."""

    model: LocalVisionModel
    held: _Reading = field(default_factory=_Reading)
    whole: _Reading = field(default_factory=_Reading)
    """Kept through close looks at its parts, so that to come back costs no encoding."""

    def show(self, picture: Picture, region: Region | None = None) -> None:
        picture = cropped(picture, region) if region else picture
        if self.held.is_of(picture):
            return
        reading = self.whole if self.whole.is_of(picture) else _Reading(picture)
        try:
            reading.grid = self.model.show(picture, reading.grid)
        except RidleyError:
            self.held = _Reading()
            raise
        self.held, self.whole = reading, self.whole if region else reading

    def glance(self) -> View:
        if self.held.glanced is None:
            # Left to begin its own answer, a model this small talks about the picture's style.
            odds = self.model.odds("What type of room is this?", " It is the", _ROOM_WORDS)
            if self.model.has_grid:
                odds = odds * _DISCOUNT / (odds @ _DISCOUNT)
            objects = list(map(self.sighting, self.names("List the objects in this room.")))
            self.held.glanced = View(
                room=ROOMS[int(odds.argmax())],
                rooms=dict(zip(ROOMS, odds.astype(float).round(3).tolist(), strict=True)),
                objects=objects,
                description=_seeing(objects),
            )
        return self.held.glanced

    def names(self, question: str) -> list[str]:
        """A list is cut where the model begins to guess."""
        listing = self.model.ask(question, _LIST_TOKENS, " There is a", least=_A_GUESS)
        whole = listing.text if listing.is_whole else listing.text.rpartition(",")[0]
        return things_in(whole or listing.text)

    def sighting(self, name: str, chance: float | None = None) -> Sighting:
        is_careful = chance is not None and chance >= SUSPECTED
        return Sighting(name=name, across=self.model.spot(name, is_careful).across, chance=chance)

    def seek(self, things: tuple[str, ...]) -> list[Sighting]:
        sightings = self.held.sightings
        chances = {name: self.chance_of(name) for name in things if name not in sightings}
        sightings |= {name: self.sighting(name, chance) for name, chance in chances.items()}
        return [sightings[name] for name in things]

    def chance_of(self, thing: str) -> float:
        """Told to answer yes or no, the model leans to no, and otherwise to yes. This asks both."""
        asked = f"Are there {thing}" if is_plural(thing) else f"Is there {one(thing)}"
        wordings = (f"{asked} in this image? Answer yes or no.", f"{asked}?")
        return float(1 / (1 + np.exp(-np.mean(list(map(self.model.lean_to_yes, wordings))))))


class Describer:
    def __init__(
        self, settings: DescriberSettings, gives_way: Callable[[], bool] = lambda: False
    ) -> None:
        """A look that has to encode raises CancelledError as soon as `gives_way` says so."""
        self._settings, self._gives_way = settings, gives_way
        self._flawed: Picture | None = None
        self._eye = self._eye_of(settings.vision_model, settings.mmproj)

    @property
    def encodings(self) -> int:
        """How many pictures the glancing model has had to encode."""
        return self._eye.model.encodings

    @functools.cached_property
    def _close_eye(self) -> _Eye:
        """A larger model is loaded when it is first needed."""
        name, mmproj = self._settings.close_model, self._settings.close_mmproj
        return self._eye_of(name, mmproj) if name else self._eye

    def _eye_of(self, name: str, mmproj: str) -> _Eye:
        return _Eye(LocalVisionModel(name, mmproj, self._settings.threads, self._gives_way))

    def has_read(self, picture: Picture) -> bool:
        """False after a close look at a part of it, since a question would then have to wait."""
        last = self._flawed if self._flawed is not None else self._eye.held.picture
        return last is not None and looks_the_same(picture, last)

    def look(self, picture: Picture, question: str = "", aim: Aim | None = None) -> View:
        began_s, aim = time.perf_counter(), aim or Aim()
        self._flawed = picture if (flaw := flaw_of(picture)) else None
        if flaw:
            answer = flaw if question else None
            view = View(description=flaw, answer=answer, is_clear=False, is_dark=flaw == DARK)
        else:
            view = self._view_of(picture, question, aim)
        return view.model_copy(update={"seconds": time.perf_counter() - began_s})

    def dream(self, scene: str) -> tuple[Picture, View]:
        """Paints a scene, and tells what the painting shows."""
        settings = self._settings
        if settings.painter_endpoint:
            picture = commission(scene, settings.painter_endpoint, settings.painter_model)
        else:
            picture = paint(scene)
        self._eye.show(picture)
        seen = self._eye.model.ask("What is in this picture?", _ANSWER_TOKENS, " There is")
        return picture, View(description=f"There is {seen.text}")

    def _view_of(self, picture: Picture, question: str, aim: Aim) -> View:
        eye = self._eye if aim.depth == "glance" else self._close_eye
        eye.show(picture, aim.region)
        view = eye.glance()
        if aim.depth == "socratic":
            view = _questioned(eye, view)
        view = view.model_copy(update={"sought": eye.seek(aim.sought)})
        if not question:
            return view
        if aim.options:
            odds = eye.model.odds(question, " I will", aim.options)
            return view.model_copy(update={"odds": odds.tolist()})
        answer = eye.model.ask(question, _ANSWER_TOKENS)
        if aim.depth == "close" and not aim.region and answer.sureness < _SURE_OF_AN_ANSWER:
            across, down = eye.model.spot(aim.sought[0]) if aim.sought else (0.5, 0.5)
            eye.show(picture, Region(across=across, down=down, share=_ZOOM_SHARE))
            answer = max(answer, eye.model.ask(question, _ANSWER_TOKENS), key=lambda a: a.sureness)
        return view.model_copy(update={"answer": answer.text})


def _questioned(eye: _Eye, view: View) -> View:
    """Socratic Models: each answer prompts the next question, until nothing new comes."""
    kept: list[Sighting] = []
    heard: set[str] = set()
    new = [thing.name for thing in view.objects]
    for _ in range(_MOST_ROUNDS):
        heard.update(new)
        kept += [eye.sighting(name) for name in new if eye.chance_of(name) >= BELIEVED]
        known = f"This is the {view.room}. {_seeing(kept)}"
        more = eye.names(f"{known} List the other objects in this room.")
        if not (new := [name for name in more if name not in heard]):
            break
    doing = eye.model.ask(f"{known} What is going on here?", _ANSWER_TOKENS).text
    description = f"It looks like {one(view.room)}. {_seeing(kept)} {doing}"
    return view.model_copy(update={"objects": kept, "description": description})


def _seeing(objects: list[Sighting]) -> str:
    return f"I see {listed([one(thing.name) for thing in objects]) or 'nothing that I can name'}."
