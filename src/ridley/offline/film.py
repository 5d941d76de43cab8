"""A picture or an animation of a run: the world from above, the camera's view, and the words."""

import cmath
import textwrap
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from ridley.contract.errors import RidleyError
from ridley.contract.grid import Pose
from ridley.contract.messages import Trace
from ridley.sim.camera import render
from ridley.sim.simulator import Simulator
from ridley.sim.things import KINDS, sprite

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif")

_MAP_PX, _SIDE_PX, _MARGIN_PX = 480, 320, 12
_MOST_FRAMES, _FRAME_MS, _LAST_FRAME_MS = 90, 160, 3000
_COLUMNS, _LINES, _LINE_PX = 40, 11, 19
_INK, _BLUE = "#22262b", "#2a72e8"


class _Moment(NamedTuple):
    pose: Pose
    lines: int
    """How many had been written by then."""


class Film:
    def __init__(self, simulator: Simulator, path: Path) -> None:
        if path.suffix.lower() not in SUFFIXES or not path.absolute().parent.is_dir():
            raise RidleyError(
                f"cannot write {path}: name a .png, .jpg or .gif in a folder that exists"
            )
        self._simulator, self._path = simulator, path
        self._moments = [_Moment(simulator.base.pose, 0)]
        self._lines: list[tuple[str, str]] = []
        self._font = ImageFont.load_default(15)

    def note_pose(self, _velocity: object = None) -> None:
        self._moments.append(_Moment(self._simulator.base.pose, len(self._lines)))

    def note_text(self, text: str) -> None:
        self._write(f"> {text}", _BLUE)

    def note_step(self, step: Trace) -> None:
        self._write(step.observation, _INK)

    def save(self) -> None:
        self.note_pose()
        count = min(len(self._moments), _MOST_FRAMES) if self._path.suffix.lower() == ".gif" else 1
        ends = np.linspace(len(self._moments) - 1, 0, count).round().astype(int)[::-1]
        self._fit()
        world = self._world()
        first, *rest = (self._frame(world, end) for end in ends)
        lasting_ms = [*[_FRAME_MS] * len(rest), _LAST_FRAME_MS]
        animated = {"save_all": True, "append_images": rest, "duration": lasting_ms, "loop": 0}
        try:
            first.save(self._path, **animated if rest else {})  # type: ignore[arg-type]
        except OSError as error:
            raise RidleyError(f"cannot write {self._path}: {error.strerror}") from None

    def _write(self, text: str, colour: str) -> None:
        self._lines += ((line, colour) for line in textwrap.wrap(text, _COLUMNS, max_lines=4))
        self.note_pose()

    def _fit(self) -> None:
        """To the walls, or on open ground to the path."""
        walls, path = self._simulator.world.walls, np.array([m.pose[:2] for m in self._moments])
        corners = np.reshape(walls.extent_m, (2, 2)) if walls.solid.size else path
        low, high = corners.min(axis=0), corners.max(axis=0)
        self._middle = complex(*(low + high) / 2)
        self._px_per_m = _MAP_PX / (max(high - low) + (0.4 if walls.solid.size else 2))

    def _pixel(self, point: complex) -> tuple[float, float]:
        offset = (point - self._middle) * self._px_per_m
        return _MAP_PX / 2 + offset.real, _MAP_PX / 2 - offset.imag

    def _world(self) -> Image.Image:
        world, steps_m = self._simulator.world, (np.arange(_MAP_PX) - _MAP_PX / 2) / self._px_per_m
        solid = world.walls.is_solid(
            *np.meshgrid(self._middle.real + steps_m, self._middle.imag - steps_m)
        )
        canvas = Image.new("RGB", (_MAP_PX + _SIDE_PX, _MAP_PX), "#f6f4ef")
        canvas.paste(_INK, (0, 0), Image.fromarray(solid))
        for thing in world.things:
            side = max(round(0.8 * KINDS[thing.name].size_m * self._px_per_m), 12)
            glyph = Image.fromarray(sprite(thing.name)[..., [2, 1, 0, 3]]).resize((side, side))
            left, top = (round(at - side / 2) for at in self._pixel(complex(thing.x, thing.y)))
            canvas.paste(glyph, (left, top), glyph)
        for room in world.rooms:
            corner = self._pixel(complex(room.x[0] + 0.15, room.y[1] - 0.1))
            ImageDraw.Draw(canvas).text(corner, room.name, "#7a7f87", ImageFont.load_default(12))
        return canvas

    def _frame(self, world: Image.Image, end: int) -> Image.Image:
        frame, (pose, lines) = world.copy(), self._moments[end]
        pen, here = ImageDraw.Draw(frame), complex(*pose[:2])
        pen.line([self._pixel(complex(*m.pose[:2])) for m in self._moments[: end + 1]], _BLUE, 2)
        nose = cmath.rect(11 / self._px_per_m, pose.yaw_rad)
        pen.polygon(
            [self._pixel(here + nose * c) for c in (1, -0.7 + 0.6j, -0.7 - 0.6j)], "#d3222a"
        )
        view = Image.fromarray(
            render(self._simulator.world, pose, self._simulator.settings)[..., ::-1]
        )
        frame.paste(view := view.resize((_SIDE_PX, _SIDE_PX * 3 // 4)), (_MAP_PX, 0))
        for row, (line, colour) in enumerate(self._lines[:lines][-_LINES:]):
            corner = _MAP_PX + _MARGIN_PX, view.height + _MARGIN_PX + row * _LINE_PX
            pen.text(corner, line, colour, self._font)
        return frame
